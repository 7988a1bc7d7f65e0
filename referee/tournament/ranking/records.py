"""One player's tournament, and the measures that can rank the player. All are exact."""

from collections.abc import Callable, Set
from fractions import Fraction
from statistics import mean
from typing import Any

from msgspec import Struct

from referee.wire.parts import MAX_SEATS


class Outing(Struct, frozen=True):
    """One game, from the side of one of its players."""

    number: int  # of the game, in the order of play
    points: Fraction
    place: int
    score: int  # 0 for a player who has none
    win: Fraction
    opponents: list["Opponent"]


class Record(Struct, eq=False):
    outings: list[Outing] = []  # These count, and the dropped ones do not.
    dropped: list[Outing] = []
    points: Fraction = Fraction()
    rivals: Set["Record"] = frozenset()  # tied with this one on the keys before `head_to_head`

    @property
    def played(self) -> list[Outing]:
        return [*self.outings, *self.dropped]

    def count_best(self, most: int | None) -> None:
        """Of results that are equally good, the earlier counts."""
        if most:
            ranked = sorted(self.outings, key=_worth, reverse=True)
            self.outings, self.dropped = ranked[:most], ranked[most:]
        self.points = sum((outing.points for outing in self.outings), Fraction())


class Opponent(Struct, frozen=True):
    record: Record
    score: int
    lead: int  # 1 if the player finished ahead of this opponent, -1 if behind, and 0 if level


def _worth(outing: Outing) -> tuple[Fraction, Fraction, int, int]:
    return outing.points, outing.win, outing.score, -outing.place


def _share(outing: Outing) -> Fraction:
    own = max(outing.score, 0)
    return Fraction(own, own + sum(max(opponent.score, 0) for opponent in outing.opponents) or 1)


def _margin(outing: Outing) -> int:
    return outing.score - max(
        (opponent.score for opponent in outing.opponents), default=outing.score
    )


def _opposition(outing: Outing) -> Fraction:
    return mean([opponent.record.points for opponent in outing.opponents] or [Fraction()])


def _head_to_head(record: Record) -> int:
    """Dropped games count, or a meeting would count for its winner and not for its loser."""
    opponents = [opponent for outing in record.played for opponent in outing.opponents]
    return sum(opponent.lead for opponent in opponents if opponent.record in record.rivals)


def _places(record: Record) -> list[int]:
    """How many firsts, seconds and so on, down to the player's worst place."""
    places = [outing.place for outing in record.outings]
    return [places.count(place) for place in range(1, max(places, default=0) + 1)]


KEYS: dict[str, Callable[[Record], Any]] = {
    "points": lambda record: record.points,
    "wins": lambda record: sum(outing.win for outing in record.outings),
    "total_score": lambda record: sum(outing.score for outing in record.outings),
    "share": lambda record: sum(map(_share, record.outings)),
    "margin": lambda record: sum(map(_margin, record.outings)),
    "buchholz": lambda record: sum(map(_opposition, record.outings)),
    "mean_place": lambda record: Fraction(
        sum(outing.place for outing in record.outings), len(record.outings) or 1
    ),
    "places": _places,
    "mean_points": lambda record: record.points / (len(record.outings) or 1),
    "head_to_head": _head_to_head,
}
USUAL_ORDER = ("points", "wins", "total_score")


def merit(key: str, value: Any) -> Any:
    """More is better. A mean place of 0 is that of a player with no games, and comes last."""
    if key == "places":
        return tuple(value)
    return -(value or MAX_SEATS + 1) if key == "mean_place" else value
