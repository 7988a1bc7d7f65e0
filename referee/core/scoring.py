"""From each board's points to ranks and winners."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from referee.core.phrases import Json, Message


class Tally(Struct, frozen=True):
    """One board's score, were the game to end now."""

    score: int
    breakdown: Sequence[Json]
    tie_break: dict[str, int] = {}
    can_win: bool = True


def score_line(message: Message) -> Json:
    """A line of a breakdown. The message has a rule, and `points` among its params."""
    return {"rule": message.phrase.rule, **message.params, **message.to_json()}


def ranks(merits: Sequence[Any]) -> list[int]:
    """The highest merit ranks first, and ties run 1, 1, 3."""
    rising = sorted(merits)
    return [len(rising) - bisect_right(rising, merit) + 1 for merit in merits]


def scoring(names: Sequence[str], tallies: Sequence[Tally], *, final: bool) -> Json:
    places = ranks([(tally.score, *tally.tie_break.values()) for tally in tallies])
    players, winners = [], []
    for name, tally, rank in zip(names, tallies, places, strict=True):
        players.append(
            {
                "name": name,
                "score": tally.score,
                "rank": rank,
                **tally.tie_break,
                "breakdown": tally.breakdown,
            }
        )
        if final and rank == 1 and tally.can_win:
            winners.append(name)
    return {"final": final, "winners": winners, "players": players}
