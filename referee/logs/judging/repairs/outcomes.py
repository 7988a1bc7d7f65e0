"""Leaves out of a repair the outcomes (pieces drawn or dice rolled) that it must not state.

An outcome is left open if several would mend the log, and concealed if a seed still keeps it
secret.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from referee.core.model import Move
from referee.core.play import outcome_of
from referee.logs.judging.repairs.edits import (
    Edit,
    flattened,
    is_copied,
    mended,
    values_of,
    with_outcome,
    without_outcome,
)
from referee.logs.judging.repairs.variants import Repair
from referee.logs.judging.replay import openings, replay
from referee.logs.model import Log
from referee.logs.notation.moves import notation
from referee.wire.fields import Choice
from referee.wire.game import ServedGame

CLEAR_LEAD = 1.0  # A guess that costs this much less than the next, as a respelling does, is kept.


# These are the outcomes that would do, by the index of their edit in a list.
Choices = Mapping[int, Sequence[object]]


class OpenEdits(NamedTuple):
    """Edits that may leave outcomes open, and the outcomes that would do for those."""

    edits: list[Edit]
    choices: Choices


def grouped_by_edits(repairs: Iterable[Repair]) -> Iterator[list[Repair]]:
    """Group the repairs that differ only in their outcomes. They must come cheapest first."""
    groups = defaultdict(list)
    for repair in repairs:
        groups[without_outcomes(repair.edits)].append(repair)
    for first, *others in groups.values():
        if others and others[0].cost - first.cost >= CLEAR_LEAD:
            yield from ([first], others)
        else:
            yield [first, *others]


def without_outcomes(edits: Iterable[Edit]) -> tuple[Edit, ...]:
    return tuple(map(without_outcome, edits))


def with_open_outcomes(
    game: ServedGame, guesses: Sequence[Sequence[Edit]], would_do: Callable[[list[Edit]], bool]
) -> OpenEdits:
    """Take the first guess, and leave open each outcome for which several values `would_do`."""
    first = list(guesses[0])
    edits, choices = first.copy(), {}
    for index, edit in enumerate(first):
        moves = filter(None, (guess[index].now for guess in guesses))
        found = list(dict.fromkeys(map(outcome_of, moves)))
        if len(found) < 2:
            continue
        fitting = [
            outcome
            for outcome in dict.fromkeys([*found, *_pieces(game, edit)])
            if would_do([*first[:index], with_outcome(edit, outcome), *first[index + 1 :]])
        ]
        if len(fitting) > 1:
            edits[index], choices[index] = without_outcome(edit), fitting
    return OpenEdits(edits, choices)


def _pieces(game: ServedGame, edit: Edit) -> Sequence[object]:
    """List all that the move could turn up, if that is one piece. Lists are too many to try."""
    assert edit.now
    field = notation(game).forms[type(edit.now)].members[edit.now.outcome]
    return field.choices if isinstance(field, Choice) else ()


def is_seeded(log: Log) -> bool:
    return log.seed is not None or log.secret is not None


def concealed(game: ServedGame, log: Log, edits: Sequence[Edit]) -> list[Edit] | None:
    """Drop the outcomes that the seed deals. Return None if the edits would still betray one."""
    if not is_seeded(log):
        return list(edits)
    edits = [edit if is_copied(log, edit) else without_outcome(edit) for edit in edits]
    unseen = list(_unseen(game, log, mended(log, edits)))
    shift = 0  # This turns an index in the written log into one in the mended log.
    for edit in edits:
        hidden = flattened(outcome for at, outcome in unseen if at < edit.at + shift)
        if _values_added(log, edit) & set(hidden):
            return None
        if edit.inserts:
            shift += 1
        elif not edit.now:
            shift -= 1
    return edits


def _values_added(log: Log, edit: Edit) -> set[object]:
    if not edit.now or is_copied(log, edit):
        return set()
    replaced = [entry.move for entry in (log.entries or [])[edit.span] if entry.move]
    written = flattened(value for move in replaced for value in values_of(move))
    return set(flattened(values_of(edit.now))) - set(written)


def _unseen(game: ServedGame, log: Log, changed: Log) -> Iterator[tuple[int, object]]:
    """Yield the outcomes that the seed deals in the changed log, and that no player has seen.

    The changed log does not record them, and the written log never got to them. Each comes with the
    index of its entry.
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
