"""Lists the slips that a scorekeeper may have made in any game, as the edits that undo them.

A slip's cost is minus the logarithm of its likelihood. That is the likelihood of its kind, times
the likelihood of this very slip among all of that kind.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import log
from typing import Any, NamedTuple

from msgspec.structs import replace

from referee.core.model import Move, Pass, State
from referee.core.play import (
    Step,
    advance,
    check,
    outcome_of,
    passes,
    with_outcome,
    without_outcome,
)
from referee.logs.judging.repairs.edits import Edit, Moves, values_of
from referee.logs.model import Players
from referee.logs.notation.moves import notation
from referee.logs.notation.spelling import likeness, respellings
from referee.wire.fields import Choice, Field, Integer, List
from referee.wire.game import ServedGame

# Each kind of slip has a cost.
WRONG_VALUE = 1.0
DOUBLED = 2.0
SWAPPED = 2.0
MISSING = 2.0
WRONG_TYPE = 5.0
STRAY = 7.0  # The entry stands for no move at all.
SIMILAR = 0.7  # This is taken off for a piece whose name starts like the one written.
SIMILAR_LETTERS = 3

# A guess at an unreadable entry costs more, the less it is like the text (from 0 to 1).
MISSPELT = 4.0  # A respelling costs this, times its unlikeness.
GARBLED = 2.0  # Any other legal move costs at least this.
GARBLED_UNLIKE = 8.0  # Such a move costs this much more, times its unlikeness.
DESPITE_RESPELLING = 3.0  # Such a move also costs this much more if the text has a respelling.

HIGHEST_TRIED = 9  # No higher number is tried, since schemas allow more than a real game needs.
LONGEST_OUTCOME = 7  # One move turns up at most this many dice or pieces.
OUTCOME_REACH = 8 * LONGEST_OUTCOME  # This many later entries may use an outcome's dice or pieces.

# Where an app filled in the players, a whole turn may be entered twice or forgotten.
DOUBLED_TURN = 0.5
FORGOTTEN_TURN = 1.0
# This weighs the logarithm of the number of choices at each move of a forgotten turn. It is below 1
# since many guesses at one turn are alike, and share their likelihood.
CHOICE = 0.4
MOST_GUESSES = 150  # This many forgotten turns are guessed for each move that may begin one.
LONGEST_TURN = 16  # A turn has at most this many entries, including passes.


class MixUp(NamedTuple):
    """One value was written for another. None means that a list's item was lacking or extra."""

    written: object
    meant: object


class Slip(NamedTuple):
    """One mistake of a scorekeeper, as the edits that undo it."""

    cost: float
    edits: tuple[Edit, ...]  # They are in the order of the log.
    mix_up: MixUp | None = None

    @property
    def miscalls(self) -> bool:
        """Whether the slip is a wrong name, which later entries may repeat."""
        return self.mix_up is not None and isinstance(self.mix_up.written, str)

    @property
    def resume_at(self) -> int:
        """The entry to play on from. A mix-up gains one edit a try, so only its last is new."""
        return self.edits[-1].at if self.mix_up else self.edits[0].at


class _Correction(NamedTuple):
    mix_up: MixUp
    value: object  # This is the member's whole new value: for a list, more than the item meant.


class Suspects:
    """The slips that may have happened at one entry. Each kind of slip is a method."""

    def __init__(
        self, game: ServedGame, moves: Moves, at: int, step: Step, *, options_guessed: bool
    ) -> None:
        """`step` is the game just before the entry."""
        self.game = game
        self.moves = moves
        self.at = at
        self.options_guessed = options_guessed
        self.is_seeded = step.secret is not None
        self.players = [player.name for player in step.state.players]
        self.states = [step.state, *(passed.state for passed in passes(game, step))]
        self.legal = [
            move
            for state in self.states
            for move in game.legal_moves(state)
            if type(move) is not Pass
        ]

    def slips(self, *, thoroughly: bool) -> Iterator[Slip]:
        """List the slips. A missing list of dice or pieces is guessed only if `thoroughly`."""
        yield from self._missing(thoroughly=thoroughly)
        if written := self._move_at(self.at):
            yield from self._wrong_values(written)
            yield from self._omitted_outcomes(written)
            yield self._surplus(written)
            yield from self._swapped(written)
            yield from self._wrong_types(written)

    def garbled(self, text: str, players: Players) -> Iterator[Slip]:
        """Guess what an unreadable entry was: a legal move, a respelling, or no move at all."""
        spellings = respellings(self.game, players, text)
        least = GARBLED + DESPITE_RESPELLING if spellings else GARBLED
        costs = {}
        for legal in self.legal:
            for move in self._completed(legal, self.at + 1, thoroughly=True):
                costs[move] = least + GARBLED_UNLIKE * (1 - likeness(self.game, move, text))
        for move in spellings:
            costs[move] = MISSPELT * (1 - likeness(self.game, move, text))
        for move, cost in costs.items():
            yield Slip(cost, (Edit(self.at, move),))
        yield Slip(STRAY, (Edit(self.at, None),))

    def _missing(self, *, thoroughly: bool) -> Iterator[Slip]:
        for legal in self.legal:
            completed = list(self._completed(legal, self.at, thoroughly=thoroughly))
            for move in completed:
                cost = MISSING + log(len(self.legal) * len(completed))
                yield Slip(cost, (Edit(self.at, move, inserts=True),))

    def _wrong_values(self, written: Move) -> Iterator[Slip]:
        form = notation(self.game).forms[type(written)]
        members: dict[str, Field | None] = {"player": None, **form.members}
        for name, field in members.items():
            if (value := getattr(written, name)) is None:
                continue
            corrections = list(_corrections(value, self.players if name in form.names else field))
            for correction in corrections:
                move = replace(written, **{name: correction.value})
                if self._is_legal(move):
                    cost = WRONG_VALUE + log(len(members) * len(corrections))
                    if _start_alike(correction.mix_up):
                        cost -= SIMILAR
                    yield Slip(cost, (Edit(self.at, move),), correction.mix_up)

    def _omitted_outcomes(self, written: Move) -> Iterator[Slip]:
        """A table's log must record each outcome. A seeded log may leave a wrong one out."""
        if written.outcome and self.is_seeded:
            if outcome_of(written) is not None:
                move = without_outcome(written)
                yield Slip(WRONG_VALUE, (Edit(self.at, move),))
        elif written.outcome and outcome_of(written) is None:
            for move in self._completed(written, self.at + 1, thoroughly=True):
                yield Slip(WRONG_VALUE, (Edit(self.at, move),))

    def _surplus(self, written: Move) -> Slip:
        cost = DOUBLED if self._move_at(self.at - 1) == written else STRAY
        return Slip(cost, (Edit(self.at, None),))

    def _swapped(self, written: Move) -> Iterator[Slip]:
        following = self._move_at(self.at + 1)
        if following and following != written and self._is_legal(following):
            yield Slip(SWAPPED, (Edit(self.at, following), Edit(self.at + 1, written)))

    def _wrong_types(self, written: Move) -> Iterator[Slip]:
        own = [move for move in self.legal if move.player == written.player]
        others = [move for move in own if type(move) is not type(written)]
        for other in others:
            completed = list(self._completed(other, self.at + 1, thoroughly=False))
            for move in completed:
                cost = WRONG_TYPE + log(len(others) * len(completed))
                # Each member that differs as well is one more slip in the same entry.
                cost += STRAY * len(_differing_members(move, written))
                yield Slip(cost, (Edit(self.at, move),))

    def _move_at(self, at: int) -> Move | None:
        return self.moves[at] if 0 <= at < len(self.moves) else None

    def _completed(self, move: Move, following: int, *, thoroughly: bool) -> Iterator[Move]:
        """Yield the move with each outcome that is worth a try, unless a seed deals the outcome."""
        if not move.outcome or self.is_seeded:
            yield move
            return
        field = notation(self.game).forms[type(move)].members[move.outcome]
        if not isinstance(field, List):
            outcomes: Sequence[Any] = _values(field)
        else:
            outcomes = self._lists(field, following) if thoroughly else []
        for outcome in outcomes:
            if self._is_legal(completed := with_outcome(move, outcome)):
                yield completed

    def _lists(self, field: List, following: int) -> list[tuple[Any, ...]]:
        """Guess a list outcome: what the next entries use, filled up with copies of any value."""
        values = _values(field.inner)
        later = islice(self.moves, following, following + OUTCOME_REACH)
        used = [value for move in later if move for value in values_of(move) if value in values]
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
                # A piece that the guessed options rule out may be the one that corrects the guess.
                outcome = outcome_of(move)
                unsure = outcome is None or (self.options_guessed and isinstance(outcome, str))
                return unsure or not self.game.check_outcome(state, move)
        return False


def with_plain_outcomes(game: ServedGame, state: State, move: Move) -> list[Move]:
    """Give a legal move each possible outcome. Only lists of one repeated value are tried."""
    if not move.outcome:
        return [move]
    field = notation(game).forms[type(move)].members[move.outcome]
    outcomes = _values(field)
    if isinstance(field, List):
        lengths = range(1, LONGEST_OUTCOME + 1)
        outcomes = [(value,) * length for value in _values(field.inner) for length in lengths]
    completed = [with_outcome(move, outcome) for outcome in outcomes]
    return [each for each in completed if not game.check_outcome(state, each)]


def renamed(move: Move | None, was: object, now: object) -> Move | None:
    """Rename the piece `was` in a move. Return None if the move does not handle that piece."""
    if move and not move.outcome:
        for name in move.__struct_fields__[1:]:
            if getattr(move, name) == was:
                return replace(move, **{name: now})
    return None


def _values(field: Field | list[str] | None) -> Sequence[Any]:
    if isinstance(field, Integer):
        return range(field.least or 0, min(field.most or 0, HIGHEST_TRIED) + 1)
    if isinstance(field, Choice):
        return field.choices
    return field if isinstance(field, list) else ()


def _corrections(value: Any, field: Field | list[str] | None) -> Iterator[_Correction]:
    """Yield each other value of a member. In a list, one item is changed, dropped or added."""
    if not isinstance(field, List):
        for other in _values(field):
            if other != value:
                yield _Correction(MixUp(value, other), other)
        return
    for item in dict.fromkeys(value):
        at = value.index(item)
        before, after = value[:at], value[at + 1 :]
        for other in _values(field.inner):
            if other != item:
                yield _Correction(MixUp(item, other), (*before, other, *after))
        yield _Correction(MixUp(item, None), before + after)
    for other in _values(field.inner):
        yield _Correction(MixUp(None, other), (*value, other))


def _start_alike(mix_up: MixUp) -> bool:
    written, meant = mix_up
    return isinstance(written, str) and written[:SIMILAR_LETTERS] == str(meant)[:SIMILAR_LETTERS]


def _differing_members(move: Move, other: Move) -> list[str]:
    shared = [name for name in move.__struct_fields__ if hasattr(other, name)]
    return [name for name in shared if getattr(move, name) != getattr(other, name)]


def begins_turn(game: ServedGame, move: Move | None) -> bool:
    return move is not None and game.info.begins_turn(type(move))


def doubled_turns(game: ServedGame, moves: Moves, at: int) -> Iterator[Slip]:
    """If the next turn repeats the one that begins at this entry, either may be deleted."""
    first = _turn_at(game, moves, at)
    second = _turn_at(game, moves, first.stop)
    if first and second and _anonymous_moves(moves, first) == _anonymous_moves(moves, second):
        for turn in (second, first):
            yield Slip(DOUBLED_TURN, tuple(Edit(index, None) for index in turn))


def _turn_at(game: ServedGame, moves: Moves, at: int) -> range:
    """The indexes of the turn that begins at this entry; empty if none does."""
    if at >= len(moves) or not begins_turn(game, moves[at]):
        return range(at, at)
    limit = min(at + LONGEST_TURN, len(moves))
    ends = (index for index in range(at + 1, limit) if begins_turn(game, moves[index]))
    return range(at, next(ends, limit))


def _anonymous_moves(moves: Moves, turn: range) -> list[Move | None]:
    """The moves of a turn, without their players and without passes."""
    done = [moves[index] for index in turn if not isinstance(moves[index], Pass)]
    return [move and replace(move, player="") for move in done]


class ForgottenTurns:
    """The turns that may be missing before one entry."""

    def __init__(self, game: ServedGame, at: int) -> None:
        self.steps = 0  # This counts the moves that were made to list the turns.
        self._game = game
        self._at = at
        self._seen: set[str] = set()

    def slips(self, step: Step) -> Iterator[Slip]:
        """`step` is the game just before the entry."""
        step = [step, *passes(self._game, step)][-1]
        if step.state.phase not in self._game.info.between_turns:
            return
        legal = self._game.legal_moves(step.state)
        for move in legal:
            cost = FORGOTTEN_TURN + CHOICE * log(len(legal))
            yield from islice(self._turns(step, move, (), cost), MOST_GUESSES)

    def _turns(self, step: Step, move: Move, made: Sequence[Move], cost: float) -> Iterator[Slip]:
        """Yield each way to end a turn that goes on with this move. Equal positions count once."""
        game = self._game
        # A seed deals its own outcomes.
        completed = [move] if step.secret else with_plain_outcomes(game, step.state, move)
        for option in completed:
            self.steps += 1
            after = advance(game, step, option)
            if (position := after.state.fingerprint()) in self._seen:
                continue
            self._seen.add(position)
            turn = made if isinstance(option, Pass) else (*made, option)
            so_far = cost + CHOICE * log(len(completed))
            if after.state.to_move is None or after.state.phase in game.info.between_turns:
                yield Slip(so_far, tuple(Edit(self._at, each, inserts=True) for each in turn))
                continue
            legal = game.legal_moves(after.state)
            for following in legal:
                yield from self._turns(after, following, turn, so_far + CHOICE * log(len(legal)))
