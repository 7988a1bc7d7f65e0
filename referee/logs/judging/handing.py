"""Gives entries to the right players, in a log whose players an app filled in."""

from collections.abc import Sequence

from msgspec.structs import replace

from referee.core.game import AnyGame
from referee.core.model import Move, Pass, State
from referee.core.play import Step, check
from referee.logs.judging.replay import enter, passes
from referee.logs.model import Log


def moves_to_play(game: AnyGame, log: Log, step: Step) -> list[Move]:
    """The log's moves from its first step. Those after a fault stay as they were written."""
    written, moves = log.moves, log.moves
    if log.filled_in:
        for at, move in enumerate(written):
            moves[at] = handed(game, step, move, written)
            made, fault = enter(game, step, moves[at], at + 1)
            if fault:
                break
            step = made[-1] if made else step
    return moves


def handed(game: AnyGame, step: Step, move: Move, written: Sequence[Move | None]) -> Move:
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
    moments = [state, *(passed.state for passed in passes(game, step))]
    admitting = [moment for moment in moments if _admits(game, moment, type(move))]
    if not admitting:
        return _moved(state, move, seats)
    if not _admits(game, admitting[0], Pass):
        return replace(move, player=admitting[0].to_move)
    moved = _moved(state, move, seats)
    if not seats:  # a refused purchase is then a fault, and not another player's purchase
        return moved
    able = [
        candidate
        for moment in admitting
        if not check(game, moment, candidate := replace(move, player=moment.to_move))
    ]
    return moved if moved in able or not able else able[0]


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
