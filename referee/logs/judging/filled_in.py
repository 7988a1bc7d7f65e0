"""Works out who made each move, in a log whose players an app filled in.

Such an app gives each entry to whoever it has to move. After a forgotten or doubled turn, all the
later entries therefore name the wrong players.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from referee.core.game import AnyGame
from referee.core.model import Move, Pass, State
from referee.core.phrases import Json
from referee.core.play import Step, check, passes
from referee.logs.judging import messages as say
from referee.logs.judging.deeds import in_words


class Doubt(NamedTuple):
    """A move that was assigned to one player, though one of the `others` may have made it."""

    at: int  # This indexes the replay's steps.
    move: Move
    others: list[str]
    turn_of: str  # The move was made in this player's turn.


def with_actual_player(
    game: AnyGame, step: Step, move: Move, written: Sequence[Move | None]
) -> Move:
    """Give the move to the player who makes it after this step of the `written` log.

    Passes may be left out, so several players might make the move, as with a purchase. Its player
    then shifts round the table by as many seats as the player of the previous entry did.
    """
    state = step.state
    if state.to_move is None or not _is_seated(state, move):
        return move
    seats = _seats_shifted(step, written)
    if isinstance(move, Pass):
        return replace(move, player=state.to_move) if seats else move
    states = _states_while_passing(game, step)
    admitting = [later for later in states if _phase_admits(game, later, type(move))]
    if not admitting:
        return _shifted(state, move, seats)
    if not _phase_admits(game, admitting[0], Pass):
        return replace(move, player=admitting[0].to_move)
    shifted = _shifted(state, move, seats)
    if not seats:  # A refused purchase is then a fault, and not another player's purchase.
        return shifted
    able = _able_players(game, admitting, move)
    return shifted if shifted.player in able or not able else replace(move, player=able[0])


def with_written_buyer(game: AnyGame, step: Step, move: Move, written: Sequence[Move]) -> Move:
    """Like `with_actual_player`, but a move that several might make keeps its written player."""
    if isinstance(move, Pass) and _seats_shifted(step, written):
        # A replay ignores a pass by nobody, and supplies the passes that the written buyers need.
        return replace(move, player="")
    if _phase_admits(game, step.state, Pass) and _phase_admits(game, step.state, type(move)):
        return move
    return with_actual_player(game, step, move, written)


def doubts(game: AnyGame, steps: Sequence[Step], written: Sequence[Move]) -> Iterator[Doubt]:
    """Find the moves, such as purchases, whose player is a guess because their turn changed hands.

    A family may have entered a purchase for the true buyer, or at the buyer's place after the
    seller. The `steps` are those of the `written` log, played with its players corrected.
    """
    turn_of, seats, is_table_known = "", 0, True
    last_move = steps[0]  # The passes since then were reassigned too, so they rule nobody out.
    for at, (before, step) in enumerate(pairwise(steps), 1):
        if step.move is None or isinstance(step.move, Pass):
            continue
        move, entry = step.move, written[step.entry - 1]
        if not _phase_admits(game, before.state, Pass):
            turn_of, seats = move.player, _seats_shifted(step, written)
        elif seats and _is_seated(step.state, entry):
            named = [entry.player, _shifted(step.state, entry, seats).player]
            able = _able_players(game, _states_while_passing(game, last_move), move)
            possible = [player for player in named if player in able] or able
            # Who is able now may depend on the answer to an earlier doubt.
            players = dict.fromkeys(possible if is_table_known else named + possible)
            if others := [player for player in players if player != move.player]:
                is_table_known = False
                yield Doubt(at, move, others, turn_of)
        last_move = step


def doubt_as_json(game: AnyGame, doubt: Doubt, number: int) -> Json:
    """A report's question about the move, which the caller knows by this number."""
    deed = in_words(game, doubt.move)
    return {
        "move": number,
        "players": [doubt.move.player, *doubt.others],
        "text": say.DOUBT(player=doubt.turn_of, deed=deed, others=doubt.others),
    }


def _states_while_passing(game: AnyGame, step: Step) -> list[State]:
    """The state after this step, and after each pass that may follow it."""
    return [step.state, *(passed.state for passed in passes(game, step))]


def _able_players(game: AnyGame, states: Sequence[State], move: Move) -> list[str]:
    """The players who could make the move in one of these states."""
    return [
        state.to_move
        for state in states
        if state.to_move and not check(game, state, replace(move, player=state.to_move))
    ]


def _phase_admits(game: AnyGame, state: State, kind: type[Move]) -> bool:
    return kind in game.info.phases[state.phase]


def _seats_shifted(step: Step, written: Sequence[Move | None]) -> int:
    """Count the seats from the last entry's written player to the player who really made it."""
    previous = written[step.entry - 1] if step.entry else None
    if not (previous and step.move and _is_seated(step.state, previous)):
        return 0
    return step.state.seat_of(step.move.player) - step.state.seat_of(previous.player)


def _shifted(state: State, move: Move, seats: int) -> Move:
    seat = (state.seat_of(move.player) + seats) % len(state.players)
    return replace(move, player=state.players[seat].name)


def _is_seated(state: State, move: Move) -> bool:
    return any(player.name == move.player for player in state.players)
