"""Keeps a seeded game's face-down pieces and future rolls out of the edits that are offered."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from referee.core.model import Move
from referee.core.play import outcome_of
from referee.logs.judging.repairs.edits import is_copied, mended, without_outcome
from referee.logs.judging.repairs.priorities import flattened
from referee.logs.judging.repairs.slips import Edit, values_of
from referee.logs.judging.replay import openings, replay
from referee.logs.model import Log
from referee.wire.game import ServedGame


def is_seeded(log: Log) -> bool:
    return log.seed is not None or log.secret is not None


def concealed(game: ServedGame, log: Log, edits: Sequence[Edit]) -> list[Edit] | None:
    """The edits without the outcomes that the seed deals. None if they would still tell one."""
    if not is_seeded(log):
        return list(edits)
    edits = [edit if is_copied(log, edit) else without_outcome(edit) for edit in edits]
    unseen = list(_unseen(game, log, mended(log, edits)))
    shift = 0  # from an index in the written log to one in the mended log
    for edit in edits:
        hidden = flattened(outcome for at, outcome in unseen if at < edit.at + shift)
        if _new_values(log, edit) & set(hidden):
            return None
        if edit.inserts:
            shift += 1
        elif not edit.now:
            shift -= 1
    return edits


def _new_values(log: Log, edit: Edit) -> set[object]:
    if not edit.now or is_copied(log, edit):
        return set()
    replaced = [entry.move for entry in (log.entries or [])[edit.span] if entry.move]
    written = flattened(value for move in replaced for value in values_of(move))
    return set(flattened(values_of(edit.now))) - set(written)


def _unseen(game: ServedGame, log: Log, changed: Log) -> Iterator[tuple[int, object]]:
    """The outcomes of the changed log that it does not record, and the log as written never got to.

    Each comes with the index of its entry.
    """
    seen = [move for _, move in _dealt(game, log)]
    moves = changed.moves
    for number, (at, move) in enumerate(_dealt(game, changed)):
        was_seen = number < len(seen) and replace(seen[number], player=move.player) == move
        if not was_seen and outcome_of(moves[at]) is None:
            yield at, outcome_of(move)


def _dealt(game: ServedGame, log: Log) -> Iterator[tuple[int, Move]]:
    [(_, first)] = openings(game, log, log.moves)
    for step in replay(game, first, log.moves).steps:
        if step.move and step.move.outcome:
            yield step.entry - 1, step.move
