"""From each board's points to ranks and winners."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

from msgspec import Raw, Struct, json

from referee.core.phrases import Json, Message


class Tally(Struct, frozen=True):
    """One board's score, were the game to end now."""

    score: int
    breakdown: Raw  # most of a response, so it is encoded once and cached with the tally
    tie_break: dict[str, int]
    merit: tuple[int, ...]  # what ranks it: the score, then the tie-break
    can_win: bool


def tallied(lines: Sequence[Json], *, can_win: bool = True, **tie_break: int) -> Tally:
    score = sum([line["points"] for line in lines])
    return Tally(score, Raw(json.encode(lines)), tie_break, (score, *tie_break.values()), can_win)


def score_line(message: Message) -> Json:
    """A line of a breakdown. The message has a rule, and `points` among its params."""
    return {"rule": message.phrase.rule, **message.params, **message.to_json()}


def ranks(merits: Sequence[Any]) -> list[int]:
    """The highest merit ranks first, and ties run 1, 1, 3."""
    rising = sorted(merits)
    return [len(rising) - bisect_right(rising, merit) + 1 for merit in merits]


def scoring(names: Sequence[str], tallies: Sequence[Tally], *, final: bool) -> Json:
    ranked = list(zip(names, tallies, ranks([tally.merit for tally in tallies]), strict=True))
    players = [
        {"name": name, "score": it.score, "rank": rank, **it.tie_break, "breakdown": it.breakdown}
        for name, it, rank in ranked
    ]
    winners = [name for name, it, rank in ranked if rank == 1 and it.can_win] if final else []
    return {"final": final, "winners": winners, "players": players}
