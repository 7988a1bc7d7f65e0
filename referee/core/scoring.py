"""From each board's points to ranks and winners."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from referee.core.phrases import Json, Message, Passage


class Tally(Struct, frozen=True):
    """One board's score, were the game to end now."""

    score: int
    breakdown: Passage
    tie_break: dict[str, int]
    merit: tuple[int, ...]  # what boards are ranked by: the score, then the tie-break
    can_win: bool

    @property
    def tie_break_count(self) -> int:
        """For a game that has a `TieBreakColumn`."""
        [count] = self.tie_break.values()
        return count


def tallied(lines: Sequence[Message], *, can_win: bool = True, **tie_break: int) -> Tally:
    """Add up a board's score lines. Each has a rule, and `points` among its params."""
    score = sum([line.params["points"] for line in lines])
    breakdown = Passage(
        lambda: [{"rule": line.phrase.rule, **line.params, **line.to_json()} for line in lines]
    )
    return Tally(score, breakdown, tie_break, (score, *tie_break.values()), can_win)


def ranks(merits: Sequence[Any]) -> list[int]:
    """The highest merit ranks first, and ties run 1, 1, 3."""
    rising = sorted(merits)
    return [len(rising) - bisect_right(rising, merit) + 1 for merit in merits]


def scoring(names: Sequence[str], tallies: Sequence[Tally], *, final: bool) -> Json:
    ranked = list(zip(names, tallies, ranks([tally.merit for tally in tallies]), strict=True))
    players = [
        {
            "name": name,
            "score": tally.score,
            "rank": rank,
            **tally.tie_break,
            "breakdown": tally.breakdown,
        }
        for name, tally, rank in ranked
    ]
    winners = [name for name, tally, rank in ranked if final and rank == 1 and tally.can_win]
    return {"final": final, "winners": winners, "players": players}
