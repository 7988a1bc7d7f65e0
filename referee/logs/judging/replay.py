"""Plays a log's entries, supplying the passes that people do not write."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from referee.core import messages as say
from referee.core.chance import seeded
from referee.core.game import AnyGame
from referee.core.model import Move, Pass, State
from referee.core.phrases import Json, Message
from referee.core.play import Step, advance, check, check_dealer, outcome_of, start
from referee.logs.model import Entry, Log

_NOT_THEIR_CHANCE = ("game-over", "turn-order")


class Breach(Struct, frozen=True):
    number: int  # of the entry, from 1
    entry: Entry
    message: Message


class Replay:
    """A game as far as its log is good."""

    def __init__(self, game: AnyGame, log: Log, options: Json, until: int | None = None) -> None:
        self.game = game
        dealer = "table" if log.seed is None else "seeded"
        self.start, self.secret = start(game, log.players, options | {"dealer": dealer}, log.seed)
        self.state = self.start
        self.steps: list[Step] = []
        self.breach: Breach | None = None
        for number, entry in enumerate((log.entries or [])[:until], 1):
            if fault := self._enter(entry.move):
                self.breach = Breach(number, entry, fault)
                return
        if until is None and not log.unreadable_entry:
            passes = list(self._passes())
            if passes and passes[-1].state.to_move is None:
                self._commit(*passes)

    @property
    def is_over(self) -> bool:
        return self.state.to_move is None

    def _enter(self, move: Move) -> Message | None:
        if not check(self.game, self.state, move):
            return self._make(move)
        passes = list(self._passes())
        for count, step in enumerate(passes, 1):
            if not check(self.game, step.state, move):
                self._commit(*passes[:count])
                return self._make(move)
        if isinstance(move, Pass):
            return None  # written for a player who was skipped
        count, fault = min(self._refusals(move, passes), key=lambda it: _remoteness(it[1]))
        self._commit(*passes[:count])
        return fault

    def _make(self, move: Move) -> Message | None:
        """Make a legal move, unless its outcome is wrong."""
        if move.outcome and self.secret:
            dealt = self.game.deal(self.state, move, self.secret.hidden, seeded(self.secret.seed))
            if outcome_of(move) is not None and _pieces(move) != _pieces(dealt):
                return say.OUTCOME_NOT_DEALT(dealt=_pieces(dealt), recorded=_pieces(move))
            move = dealt if outcome_of(move) is None else move
        elif fault := check_dealer(self.game, self.state, move):
            return fault
        self._commit(advance(self.game, self.state, move, self.secret))
        return None

    def _commit(self, *steps: Step) -> None:
        for step in steps:
            self.steps.append(step)
            self.state, self.secret = step.state, step.secret

    def _passes(self) -> Iterator[Step]:
        """What happens if everyone who may pass from here on does."""
        state, secret = self.state, self.secret
        while state.to_move and Pass in self.game.info.phases[state.phase]:
            step = advance(self.game, state, Pass(state.to_move), secret)
            state, secret = step.state, step.secret
            yield step

    def _refusals(self, move: Move, passes: Sequence[Step]) -> Iterator[tuple[int, Message]]:
        """How the move fares at each moment since the last entry, after so many passes."""
        moments = [(0, self.state), *((0, it) for step in self.steps[-1:] for it in step.skipped)]
        for count, step in enumerate(passes, 1):
            moments += [*((count - 1, it) for it in step.skipped), (count, step.state)]
        real = {id(self.state), *(id(step.state) for step in passes)}
        for count, state in moments:
            fault = check(self.game, state, move)
            # A skipped player is told what was wrong with that choice, if it is one they tried.
            if fault and (id(state) in real or not _remoteness(fault)):
                yield count, fault


def with_dealer(state: State, dealer: str) -> State:
    return replace(state, options=replace(state.options, dealer=dealer))


def _remoteness(fault: Message) -> int:
    """A rule of the game says more than the phase, and the phase more than the turn."""
    rule = fault.phrase.rule
    return 2 if rule in _NOT_THEIR_CHANCE else 1 if rule == "phase" else 0


def _pieces(move: Move) -> list[str]:
    outcome = outcome_of(move)
    return sorted(outcome) if isinstance(outcome, tuple) else [outcome]
