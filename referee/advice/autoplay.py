"""Plays on for bots, and for those with no choice, until a person must decide."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from referee.advice.hints import ranked
from referee.core.chance import Chance
from referee.core.game import AnyGame
from referee.core.model import Move, State
from referee.core.play import Step, advance, check_dealer

MOST_SEARCHES = 4


class Autoplay(Struct, frozen=True):
    """The steps that were made, and why they ended if it was not for a person's decision."""

    steps: list[Step]
    out_of_steps: bool | None = None
    awaiting: Move | None = None  # chosen, but the table must give its outcome


def play_on(
    game: AnyGame, step: Step, bots: Mapping[str, str], luck: Chance, *, forced: bool, most: int
) -> Autoplay:
    """`bots` has each bot's level. `luck` only deals: no bot's choice depends on it."""
    steps: list[Step] = []
    searches = 0
    while (player := step.state.to_move) and (forced or player in bots):
        moves, level = game.legal_moves(step.state), bots.get(player)
        if len(moves) > 1 and not level:
            break
        searches += len(moves) > 1 and level == "search"
        if len(steps) >= most or searches > MOST_SEARCHES:
            return Autoplay(steps, out_of_steps=True)
        move = _choice(game, step.state, moves, level) if level else moves[0]
        if check_dealer(game, step.state, move):
            return Autoplay(steps, awaiting=move)
        steps.append(step := advance(game, step, move, luck))
    return Autoplay(steps)


def _choice(game: AnyGame, state: State, moves: Sequence[Move], level: str) -> Move:
    if len(moves) == 1:
        return moves[0]
    # The public state seeds the choice, so every request gets the same, and no secret leaks.
    return ranked(game, state, level, state.fingerprint())[0][0]
