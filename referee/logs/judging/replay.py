"""Plays a log's entries, supplying the passes that people do not write."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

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
    shuffled,
    start,
    with_dealer,
)
from referee.logs.messages import BEGINS_MIDWAY
from referee.logs.model import Log

# How little a broken rule says about an entry. The game's own rules, at 0, say most.
_VAGUENESS = {"phase": 1, "turn-order": 2, "game-over": 2}


class Replay(Struct, frozen=True):
    """A game, played up to its log's first fault."""

    steps: list[Step]  # beginning with the step that the replay started from
    accepted: int  # how many of the log's entries were legal
    fault: Message | None = None  # what is wrong with the next entry


def openings(game: AnyGame, log: Log, moves: Sequence[Move]) -> list[tuple[Message | None, Step]]:
    """The first step of each way to set the game up, likeliest first, with what it assumes."""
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


def replay(game: AnyGame, step: Step, moves: Sequence[Move]) -> Replay:
    """Goes on from any step of a log with these moves, to their end or their first fault."""
    steps = [step]
    for number in range(step.entry + 1, len(moves) + 1):
        made, fault = enter(game, steps[-1], moves[number - 1], number)
        steps += made
        if fault:
            return Replay(steps, number - 1, fault)
    return Replay(steps, len(moves))


def enter(game: AnyGame, step: Step, move: Move, number: int) -> tuple[list[Step], Message | None]:
    """The steps that one entry takes, passes included, and the rule that it breaks, if any."""
    supplied: list[Step] = []
    if check(game, step.state, move):
        for passed in passes(game, step):
            supplied.append(passed)
            if not check(game, passed.state, move):
                step = passed
                break
        else:
            if isinstance(move, Pass):
                return [], None  # written for a player who was skipped
            count, why = min(_refusals(game, step, supplied, move), key=lambda it: _vague(it[1]))
            return supplied[:count], why
    if move.outcome and (fault := _check_outcome(game, step, move)):
        return supplied, fault
    return [*supplied, advance(game, step, move, entry=number)], None


def passes(game: AnyGame, step: Step) -> Iterator[Step]:
    """What happens if everyone who may pass from here on does."""
    while step.state.to_move and Pass in game.info.phases[step.state.phase]:
        step = advance(game, step, Pass(step.state.to_move))
        yield step


def closing_passes(game: AnyGame, step: Step) -> list[Step]:
    """The passes that end the game from here; none if passing does not end it."""
    steps = list(passes(game, step))
    return steps if steps and steps[-1].state.to_move is None else []


def final_state(game: AnyGame, step: Step) -> State:
    """Where a log ends if this is its last step: after any closing passes."""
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
    """Why the move fails at each moment since the last entry, and after how many passes."""
    moments = [(0, step.state, False), *((0, state, True) for state in step.skipped)]
    for count, passed in enumerate(supplied, 1):
        moments += [(count - 1, state, True) for state in passed.skipped]
        moments.append((count, passed.state, False))
    for count, state, was_skipped in moments:
        fault = check(game, state, move)
        # A skipped player's moment counts only if the move is one that they might have tried then.
        if fault and not (was_skipped and _vague(fault)):
            yield count, fault


def _vague(fault: Message) -> int:
    return _VAGUENESS.get(fault.phrase.rule, 0)


def _pieces(move: Move) -> list[str]:
    outcome = outcome_of(move)
    return sorted(outcome) if isinstance(outcome, tuple) else [outcome]
