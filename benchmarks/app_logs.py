"""Whole turns that a family forgets or enters twice, in the log as an app would record it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, pairwise
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from referee.core.model import Move
from referee.logs.judging.repairs.slips import begins_turn
from referee.logs.judging.replay import openings, replay_log
from referee.logs.judging.report import Report
from referee.logs.judging.verdict import judge
from referee.logs.model import Entry, Log

LATEST_NOTICED = 10  # turns after the slip

# The entries that are made for one turn.
Mishap = Callable[[list[Move]], list[Move]]


class Case(NamedTuple):
    true: Log
    report: Report  # on the app's log


def forgotten(turn: list[Move]) -> list[Move]:
    return []


def entered_twice(turn: list[Move]) -> list[Move]:
    return turn * 2


MISHAPS: dict[str, Mishap] = {"A forgotten turn": forgotten, "A doubled turn": entered_twice}


def cases(mishap: Mishap, true_log: Callable[[str], Log], seed: str) -> Iterator[Case]:
    """Each log ends 1 to 10 turns after its slip. Those that are still legal are left out."""
    for number in count():
        log, rng = true_log(f"{seed} {number}"), Random(f"turns {seed} {number}")
        turns = _turns(log)
        later = rng.randint(1, LATEST_NOTICED)
        at = rng.randrange(len(turns) - later)
        before = [move for turn in turns[:at] for move in turn]
        after = [move for turn in turns[at + 1 : at + 1 + later] for move in turn]
        # The roll that opens a round is no part of the turn that follows it.
        rolls = [move for move in turns[at][:1] if _is_roll(log, move)]
        before, turn = before + rolls, turns[at][len(rolls) :]
        log = replace(log, scores=None, winners=None)
        report = judge(_as_recorded(with_moves(log, before + mishap(turn) + after)))
        if report.verdict == "illegal":
            yield Case(with_moves(log, before + turn + after), report)


def with_moves(log: Log, moves: Sequence[Move]) -> Log:
    return replace(log, entries=[Entry(move) for move in moves])


def table_after(log: Log, moves: Sequence[Move]) -> str:
    position = judge(with_moves(log, moves)).position
    assert position
    return str(replace(position["state"], move_number=0).fingerprint())


def differ_in_one_turn(true: Log, moves: Sequence[Move]) -> bool:
    """Whether these are the true moves and players, but for what one player did in one turn."""
    ours, theirs = _turns(true), _turns(with_moves(true, moves))
    if len(ours) != len(theirs):
        return False
    differing = [(one, other) for one, other in zip(ours, theirs, strict=True) if one != other]
    return len(differing) <= 1 and all(one[0].player == other[0].player for one, other in differing)


def _turns(log: Log) -> list[list[Move]]:
    """A round's roll is listed with its first turn."""
    assert log.game
    moves = log.moves
    starts = [
        at
        for at, move in enumerate(moves)
        if begins_turn(log.game, move) and not (at and _is_roll(log, moves[at - 1]))
    ]
    return [moves[start:stop] for start, stop in pairwise([*starts, len(moves)])]


def _is_roll(log: Log, move: Move) -> bool:
    assert log.game
    return type(move) in log.game.info.phases.get("roll", ())


def _as_recorded(log: Log) -> Log:
    """Each entry goes to whoever the app has to move.

    Those after its first refusal stay as many seats out as that one, to give nothing away.
    """
    log = replace(log, filled_in=True)
    assert log.game
    _, first = openings(log.game, log, log.moves)[0]
    true = log.moves
    moves = [entry.move for entry in replay_log(log.game, log, first).entries]
    moves += true[len(moves) :]
    refused = (judge(log).problem or {}).get("move", len(moves)) - 1
    seat = log.players.index
    seats = seat(moves[refused].player) - seat(true[refused].player)
    for at in range(refused + 1, len(moves)):
        player = log.players[(seat(true[at].player) + seats) % len(log.players)]
        moves[at] = replace(true[at], player=player)
    return with_moves(log, moves)
