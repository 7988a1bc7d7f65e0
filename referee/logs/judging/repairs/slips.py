"""The slips that a scorekeeper makes, as the edits that would undo them. It serves every game.

A slip's cost is minus the logarithm of its likelihood: that of its kind, times that of this very
one among all of its kind.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import log
from typing import Any, NamedTuple

from msgspec.structs import replace

from referee.core.model import Move, Pass
from referee.core.play import Step, check, outcome_of
from referee.logs.judging.replay import passes
from referee.logs.notation.moves import notation
from referee.wire.fields import Choice, Field, Integer, List
from referee.wire.game import ServedGame

WRONG_VALUE, DOUBLED, SWAPPED, MISSING, WRONG_TYPE, STRAY = 1.0, 2.0, 2.0, 2.0, 5.0, 7.0
SIMILAR = 0.7  # is taken off for a piece whose name starts like the one written
HIGHEST_TRIED = 9  # of a number whose schema is wider than any table
LONGEST_OUTCOME = 7

Moves = Sequence[Move | None]  # None for an entry that could not be read


class Edit(NamedTuple):
    at: int  # an index into the moves
    now: Move | None  # None deletes
    inserts: bool = False  # before that entry, which stays


class Slip(NamedTuple):
    cost: float
    edits: tuple[Edit, ...]
    values: tuple[object, object] | None = None  # what was written, and what was meant


class Suspects:
    """The slips that may have happened at one entry. Each leaves that entry legal."""

    def __init__(
        self, game: ServedGame, moves: Moves, at: int, step: Step, *, guessed: bool
    ) -> None:
        """`step` is the game just before the entry. Its options may have been `guessed`."""
        self.game, self.moves, self.at, self.guessed = game, moves, at, guessed
        self.players = [player.name for player in step.state.players]
        self.states = [step.state, *(it.state for it in passes(game, step))]
        self.legal = [
            move
            for state in self.states
            for move in game.legal_moves(state)
            if type(move) is not Pass
        ]

    def missing(self, *, thoroughly: bool) -> Iterator[Slip]:
        """An outcome of several values is hard to guess, so it is tried only `thoroughly`."""
        for move in self.legal:
            completed = list(self._completed(move, self.at, thoroughly=thoroughly))
            for it in completed:
                cost = MISSING + log(len(self.legal) * len(completed))
                yield Slip(cost, (Edit(self.at, it, inserts=True),))

    def mistaken(self, written: Move) -> Iterator[Slip]:
        at, moves = self.at, self.moves
        yield from self._wrong_values(written)
        yield Slip(DOUBLED if at and moves[at - 1] == written else STRAY, (Edit(at, None),))
        following = moves[at + 1] if at + 1 < len(moves) else None
        if following and following != written and self._is_legal(following):
            yield Slip(SWAPPED, (Edit(at, following), Edit(at + 1, written)))
        others = [
            it for it in self.legal if type(it) is not type(written) and it.player == written.player
        ]
        for other in others:
            completed = list(self._completed(other, at + 1, thoroughly=False))
            for it in completed:
                # Another piece as well is a second slip in the same entry.
                shared = [name for name in it.__struct_fields__ if hasattr(written, name)]
                differing = sum(getattr(it, name) != getattr(written, name) for name in shared)
                cost = WRONG_TYPE + log(len(others) * len(completed)) + STRAY * differing
                yield Slip(cost, (Edit(at, it),))

    def garbled(self) -> Iterator[Move]:
        """What an entry that cannot be read may have been."""
        for move in self.legal:
            yield from self._completed(move, self.at + 1, thoroughly=True)

    def _wrong_values(self, written: Move) -> Iterator[Slip]:
        form = notation(self.game).forms[type(written)]
        members: dict[str, Field | None] = {"player": None, **form.members}
        for name, field in members.items():
            if (value := getattr(written, name)) is None:
                continue
            changes = list(_changes(value, self.players if name in form.names else field))
            for was, now, whole in changes:
                if self._is_legal(move := replace(written, **{name: whole})):
                    cost = WRONG_VALUE + log(len(members) * len(changes))
                    similar = isinstance(was, str) and was[:3] == str(now)[:3]
                    yield Slip(cost - SIMILAR * similar, (Edit(self.at, move),), (was, now))
        if written.outcome and outcome_of(written) is None:
            for move in self._completed(written, self.at + 1, thoroughly=True):
                yield Slip(WRONG_VALUE, (Edit(self.at, move),))

    def _completed(self, move: Move, following: int, *, thoroughly: bool) -> Iterator[Move]:
        """The move with each outcome that is worth a try."""
        if not move.outcome:
            yield move
            return
        field = notation(self.game).forms[type(move)].members[move.outcome]
        if not isinstance(field, List):
            outcomes: Sequence[Any] = _values(field)
        else:
            outcomes = self._lists(field, following) if thoroughly else []
        for outcome in outcomes:
            if self._is_legal(completed := replace(move, **{move.outcome: outcome})):
                yield completed

    def _lists(self, field: List, following: int) -> list[tuple[Any, ...]]:
        """The dice or pieces that the next entries use, filled up with any one value."""
        values = _values(field.inner)
        later = islice(self.moves, following, following + 8 * LONGEST_OUTCOME)
        used = [it for move in later if move for it in values_of(move) if it in values]
        return list(
            dict.fromkeys(
                (*used[:known], *[filler] * (length - known))
                for length in range(1, LONGEST_OUTCOME + 1)
                for known in range(min(length, len(used)), -1, -1)
                for filler in values
            )
        )

    def _is_legal(self, move: Move) -> bool:
        for state in self.states:
            if not check(self.game, state, move):
                # A piece that the guess rules out may be the one that corrects the guess.
                outcome = outcome_of(move)
                unsure = outcome is None or (self.guessed and isinstance(outcome, str))
                return unsure or not self.game.check_outcome(state, move)
        return False


def renamed(move: Move | None, was: object, now: object) -> Move | None:
    """The move with another name for the piece that it handles; None if it handles no such."""
    if move and not move.outcome:
        for name in move.__struct_fields__[1:]:
            if getattr(move, name) == was:
                return replace(move, **{name: now})
    return None


def values_of(move: Move) -> list[Any]:
    """Its members, other than its player."""
    return [getattr(move, name) for name in move.__struct_fields__[1:]]


def _values(field: Field | list[str] | None) -> Sequence[Any]:
    if isinstance(field, Integer):
        return range(field.least or 0, min(field.most or 0, HIGHEST_TRIED) + 1)
    return field.choices if isinstance(field, Choice) else field if isinstance(field, list) else ()


def _changes(value: Any, field: Field | list[str] | None) -> Iterator[tuple[Any, Any, Any]]:
    """Each as what was written, what was meant, and the member's whole new value."""
    if not isinstance(field, List):
        yield from ((value, other, other) for other in _values(field) if other != value)
        return
    for at in sorted({value.index(item) for item in value}):
        before, after = value[:at], value[at + 1 :]
        for other in _values(field.inner):
            if other != value[at]:
                yield value[at], other, (*before, other, *after)
        yield value[at], None, before + after
    yield from ((None, other, (*value, other)) for other in _values(field.inner))
