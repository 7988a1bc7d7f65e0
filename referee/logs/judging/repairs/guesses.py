"""Folds the repairs that differ only in what was turned up into one, which leaves that open."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from referee.core.play import outcome_of
from referee.logs.judging.repairs.edits import Choices, with_outcome, without_outcome
from referee.logs.judging.repairs.slips import Edit
from referee.logs.judging.repairs.variants import Repair
from referee.logs.notation.moves import notation
from referee.wire.fields import Choice
from referee.wire.game import ServedGame

CLEAR_LEAD = 1.0  # A guess that costs this much less than the next, as a respelling does, is kept.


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
