"""Folds the repairs that differ only in what was turned up into one, which leaves that open."""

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


Choices = Mapping[int, Sequence[object]]  # the outcomes that would do, by an edit's index in a list


class Folded(NamedTuple):
    edits: list[Edit]
    choices: Choices


def grouped(repairs: Iterable[Repair]) -> Iterator[list[Repair]]:
    """The repairs, which come cheapest first, in groups that differ only in their outcomes."""
    groups = defaultdict(list)
    for repair in repairs:
        groups[shape(repair.edits)].append(repair)
    for first, *others in groups.values():
        if others and others[0].cost - first.cost >= CLEAR_LEAD:
            yield from ([first], others)
        else:
            yield [first, *others]


def shape(edits: Iterable[Edit]) -> tuple[Edit, ...]:
    return tuple(map(without_outcome, edits))


def folded(
    game: ServedGame, guesses: Sequence[Sequence[Edit]], would_do: Callable[[list[Edit]], bool]
) -> Folded:
    """The first guess, without each outcome that the log leaves open."""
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
    return Folded(edits, choices)


def _pieces(game: ServedGame, edit: Edit) -> Sequence[object]:
    """All that the move could turn up, if that is one piece. Lists are too many to try."""
    assert edit.now
    field = notation(game).forms[type(edit.now)].members[edit.now.outcome]
    return field.choices if isinstance(field, Choice) else ()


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
