"""Gives entries to the right players, in a log whose players an app filled in."""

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
    """A move that was handed to one player, though another may have made it."""

    at: int  # the index of its step
    move: Move
    others: list[str]
    turn_of: str  # the player in whose turn it was made


def with_actual_player(
    game: AnyGame, step: Step, move: Move, written: Sequence[Move | None]
) -> Move:
    """The move, by the player who makes it after this step of the `written` log.

    Passes may be left out, so several players might make it, as with a purchase. It then moves
    round the table by as many seats as the entry before it did.
    """
    state = step.state
    if state.to_move is None or not _is_seated(state, move):
        return move
    seats = _seats_moved(step, written)
    if isinstance(move, Pass):
        return replace(move, player=state.to_move) if seats else move
    admitting = [moment for moment in _moments(game, step) if _admits(game, moment, type(move))]
    if not admitting:
        return _moved(state, move, seats)
    if not _admits(game, admitting[0], Pass):
        return replace(move, player=admitting[0].to_move)
    moved = _moved(state, move, seats)
    if not seats:  # a refused purchase is then a fault, and not another player's purchase
        return moved
    able = _able_players(game, admitting, move)
    return moved if moved.player in able or not able else replace(move, player=able[0])


def with_written_buyer(game: AnyGame, step: Step, move: Move, written: Sequence[Move]) -> Move:
    """Like `with_actual_player`, but a move that several might make keeps its written player."""
    if isinstance(move, Pass) and _seats_moved(step, written):
        # A replay ignores a pass by nobody, and supplies the passes that the written buyers need.
        return replace(move, player="")
    if _admits(game, step.state, Pass) and _admits(game, step.state, type(move)):
        return move
    return with_actual_player(game, step, move, written)


def doubts(game: AnyGame, steps: Sequence[Step], written: Sequence[Move]) -> Iterator[Doubt]:
    """The moves, such as purchases, whose player is a guess because their turn changed hands.

    A family may have entered a purchase for the true buyer, or at the buyer's place after the
    seller. The `steps` are those of the `written` log, once its entries were handed over.
    """
    turn_of, seats, is_table_known = "", 0, True
    last_move = steps[0]  # The passes since then were handed over too, so they rule nobody out.
    for at, (before, step) in enumerate(pairwise(steps), 1):
        if step.move is None or isinstance(step.move, Pass):
            continue
        move, entry = step.move, written[step.entry - 1]
        if not _admits(game, before.state, Pass):
            turn_of, seats = move.player, _seats_moved(step, written)
        elif seats and _is_seated(step.state, entry):
            named = [entry.player, _moved(step.state, entry, seats).player]
            able = _able_players(game, _moments(game, last_move), move)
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


def _moments(game: AnyGame, step: Step) -> list[State]:
    """The state after this step, and after each pass that may follow it."""
    return [step.state, *(passed.state for passed in passes(game, step))]


def _able_players(game: AnyGame, moments: Sequence[State], move: Move) -> list[str]:
    """Those who could make the move at one of these moments."""
    return [
        moment.to_move
        for moment in moments
        if moment.to_move and not check(game, moment, replace(move, player=moment.to_move))
    ]


def _admits(game: AnyGame, state: State, kind: type[Move]) -> bool:
    return kind in game.info.phases[state.phase]


def _seats_moved(step: Step, written: Sequence[Move | None]) -> int:
    """From the written player of the last entry played, to the one who made it."""
    previous = written[step.entry - 1] if step.entry else None
    if not (previous and step.move and _is_seated(step.state, previous)):
        return 0
    return step.state.seat_of(step.move.player) - step.state.seat_of(previous.player)


def _moved(state: State, move: Move, seats: int) -> Move:
    seat = (state.seat_of(move.player) + seats) % len(state.players)
    return replace(move, player=state.players[seat].name)


def _is_seated(state: State, move: Move) -> bool:
    return any(player.name == move.player for player in state.players)
