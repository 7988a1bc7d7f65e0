"""Sets up a log's game and plays its entries, supplying the passes that people do not write."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from referee.core import messages as say
from referee.core.game import AnyGame
from referee.core.model import Move, Pass, State
from referee.core.phrases import Message
from referee.core.play import (
    Step,
    advance,
    check,
    check_dealer,
    deal,
    outcome_of,
    passes,
    shuffled,
    start,
    with_dealer,
)
from referee.core.refusal import Refusal
from referee.core.secret import opened, unseal
from referee.logs.judging.filled_in import with_actual_player, with_written_buyer
from referee.logs.messages import BEGINS_MIDWAY
from referee.logs.model import Log

# A higher number means that the broken rule says less about an entry. A game's own rules have 0.
_VAGUENESS = {"phase": 1, "turn-order": 2, "game-over": 2}


# Given a step, the next move and all the written moves, this decides who made that move.
Reassign = Callable[[AnyGame, Step, Move, Sequence[Move]], Move]


class PlayedEntry(Struct, frozen=True):
    move: Move  # Its player is corrected, if an app filled in the players.
    steps: list[Step]  # These include the passes that were supplied.
    after: Step
    fault: Message | None


class Replay(Struct, frozen=True):
    """A game, played up to its log's first fault."""

    steps: list[Step]  # The first is the step that the replay started from.
    entries: list[PlayedEntry]  # If an entry is illegal, it is the last.

    @property
    def fault(self) -> Message | None:
        return self.entries[-1].fault if self.entries else None

    @property
    def accepted(self) -> int:
        """How many of the log's entries were legal."""
        return len(self.entries) - 1 if self.fault else len(self.entries)


def openings(game: AnyGame, log: Log, moves: Sequence[Move]) -> list[tuple[Message | None, Step]]:
    """List the first step of each possible setup, likeliest first, with a note on its guesses."""
    if log.start is not None:
        state = read_start(game, log)
        note = BEGINS_MIDWAY(round=state.round, move_number=state.move_number)
        if log.seed is not None:
            return [(note, shuffled(game, state, log.seed))]
        return [(note, Step(with_dealer(state, "seeded" if log.secret else "table"), log.secret))]
    if log.seed is not None:
        return [(None, start(game, log.players, log.options | {"dealer": "seeded"}, log.seed))]
    return [
        (note, start(game, log.players, options | {"dealer": "table"}))
        for options, note in game.guess_options(len(log.players), log.options, moves)
    ]


def read_start(game: AnyGame, log: Log) -> State:
    """The state in which a log begins midway. The log gives the options that the state lacks."""
    assert log.start is not None
    options = log.options | log.start.get("options", {})
    if log.seed is not None:
        options["dealer"] = "seeded"
    state: State = game.read_state(log.start | {"options": options})
    return state


def replay_log(game: AnyGame, log: Log, first: Step, until: int | None = None) -> Replay:
    """Replay a log's first `until` moves, correcting their players if an app filled those in.

    Purchases move round the table with their seller, unless only their written buyers are legal.
    """
    moves = log.moves[:until]
    if not log.filled_in:
        return replay(game, first, moves)
    shifted = replay(game, first, moves, with_actual_player)
    if not shifted.fault:
        return shifted
    by_name = replay(game, first, moves, with_written_buyer)
    return shifted if by_name.fault else by_name


def replay(
    game: AnyGame, first: Step, moves: Sequence[Move], reassign: Reassign | None = None
) -> Replay:
    """Play the moves to their end or their first fault."""
    entries = list(play_entries(game, first, moves, reassign))
    return Replay([first, *(step for entry in entries for step in entry.steps)], entries)


def play_entries(
    game: AnyGame, step: Step, moves: Sequence[Move], reassign: Reassign | None, begin: int = 0
) -> Iterator[PlayedEntry]:
    """Play `moves[begin:]` one at a time. An illegal entry is the last to be yielded."""
    for at in range(begin, len(moves)):
        move = reassign(game, step, moves[at], moves) if reassign else moves[at]
        made, fault = enter(game, step, move, at + 1)
        step = made[-1] if made else step
        yield PlayedEntry(move, made, step, fault)
        if fault:
            return


def enter(game: AnyGame, step: Step, move: Move, number: int) -> tuple[list[Step], Message | None]:
    """Play one entry. Return its steps, passes included, and the rule that it breaks, if any."""
    supplied: list[Step] = []
    if check(game, step.state, move):
        for passed in passes(game, step):
            supplied.append(passed)
            if not check(game, passed.state, move):
                step = passed
                break
        else:
            if isinstance(move, Pass):
                return [], None  # The pass was written for a player who was skipped.
            refusals = _refusals(game, step, supplied, move)
            count, why = min(refusals, key=lambda refusal: _vagueness(refusal[1]))
            return supplied[:count], why
    if move.outcome and (fault := _check_outcome(game, step, move)):
        return supplied, fault
    return [*supplied, advance(game, step, move, entry=number)], None


def closing_passes(game: AnyGame, step: Step) -> list[Step]:
    """The passes that end the game from here; none if passing does not end it."""
    steps = list(passes(game, step))
    return steps if steps and steps[-1].state.to_move is None else []


def final_state(game: AnyGame, step: Step) -> State:
    """The state in which a log ends if this is its last step, after any closing passes."""
    return [step, *closing_passes(game, step)][-1].state


def _check_outcome(game: AnyGame, step: Step, move: Move) -> Message | None:
    """A seeded log may record its outcomes, unlike a seeded move, but only the true ones."""
    if not step.secret:
        return check_dealer(game, step.state, move)
    if outcome_of(move) is not None and _pieces(move) != _pieces(deal(game, step, move)):
        # What the seed deals is still face down, so the released param `dealt` stays empty.
        return say.OUTCOME_NOT_DEALT(dealt=[], recorded=_pieces(move))
    return None


def _refusals(
    game: AnyGame, step: Step, supplied: Sequence[Step], move: Move
) -> Iterator[tuple[int, Message]]:
    """Yield why the move fails at each moment since the last entry, after how many passes."""
    moments = [(0, step.state, False), *((0, state, True) for state in step.skipped)]
    for count, passed in enumerate(supplied, 1):
        moments += [(count - 1, state, True) for state in passed.skipped]
        moments.append((count, passed.state, False))
    for count, state, was_skipped in moments:
        fault = check(game, state, move)
        # A skipped player's moment counts only if the move is one that they might have tried then.
        if fault and not (was_skipped and _vagueness(fault)):
            yield count, fault


def _vagueness(fault: Message) -> int:
    return _VAGUENESS.get(fault.phrase.rule, 0)


def _pieces(move: Move) -> list[str]:
    outcome = outcome_of(move)
    return sorted(outcome) if isinstance(outcome, tuple) else [outcome]


def with_secret(game: AnyGame, log: Log, text: str) -> Log:
    """Let a game's secret stand in for the seed that the log leaves out.

    The log's setup must have no faults. The secret may belong to a move that was taken back, so the
    log need not reach the secret's state.
    """
    if log.dealer not in (None, "seeded"):
        raise Refusal("wrong_secret", say.SECRET_UNUSED(dealer=log.dealer))
    if log.start is not None and log.seed is None:
        # The secret's seed would shuffle the supplies anew, so take them as the secret has them.
        return replace(log, secret=unseal(game, read_start(game, log), text))
    _, seed, counts = opened(text)
    dealt = replace(log, seed=seed)
    [(_, first)] = openings(game, dealt, log.moves)
    assert first.secret
    fault = replay(game, first, log.moves).fault
    if (
        log.seed not in (None, seed)
        or list(map(len, counts)) != list(map(len, first.secret.hidden))
        or (fault and fault.phrase is say.OUTCOME_NOT_DEALT)
    ):
        raise Refusal("wrong_secret", say.SECRET_FOREIGN())
    return dealt
