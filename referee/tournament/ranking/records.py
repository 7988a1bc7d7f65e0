"""One player's tournament, and the measures that can rank it. All are exact."""

from collections.abc import Callable, Set
from fractions import Fraction
from statistics import mean
from typing import Any

from msgspec import Struct

from referee.wire.parts import MAX_SEATS


class Seat(Struct, frozen=True):
    """One game, as one of its players had it."""

    number: int  # of the game, in the order of play
    points: Fraction
    place: int
    score: int  # 0 for a player who has none
    win: Fraction
    opponents: list["Opponent"]


class Record(Struct, eq=False):
    seats: list[Seat] = []  # those that count
    dropped: list[Seat] = []
    points: Fraction = Fraction()
    rivals: Set["Record"] = frozenset()  # tied with this one on the keys before `head_to_head`

    @property
    def played(self) -> list[Seat]:
        return [*self.seats, *self.dropped]

    def count_best(self, most: int | None) -> None:
        """Of results that are equally good, the earlier counts."""
        if most:
            ranked = sorted(self.seats, key=_worth, reverse=True)
            self.seats, self.dropped = ranked[:most], ranked[most:]
        self.points = sum((seat.points for seat in self.seats), Fraction())


class Opponent(Struct, frozen=True):
    record: Record
    score: int
    lead: int  # 1 if the player finished ahead of this opponent, -1 if behind, and 0 if level


def _worth(seat: Seat) -> tuple[Fraction, Fraction, int, int]:
    return seat.points, seat.win, seat.score, -seat.place


def _share(seat: Seat) -> Fraction:
    own = max(seat.score, 0)
    return Fraction(own, own + sum(max(it.score, 0) for it in seat.opponents) or 1)


def _margin(seat: Seat) -> int:
    return seat.score - max((it.score for it in seat.opponents), default=seat.score)


def _opposition(seat: Seat) -> Fraction:
    return mean([it.record.points for it in seat.opponents] or [Fraction()])


def _head_to_head(record: Record) -> int:
    """Dropped games count, or a meeting would count for its winner and not for its loser."""
    opponents = [opponent for seat in record.played for opponent in seat.opponents]
    return sum(it.lead for it in opponents if it.record in record.rivals)


def _places(record: Record) -> list[int]:
    """How many firsts, seconds and so on, down to the player's worst place."""
    places = [seat.place for seat in record.seats]
    return [places.count(place) for place in range(1, max(places, default=0) + 1)]


KEYS: dict[str, Callable[[Record], Any]] = {
    "points": lambda it: it.points,
    "wins": lambda it: sum(seat.win for seat in it.seats),
    "total_score": lambda it: sum(seat.score for seat in it.seats),
    "share": lambda it: sum(map(_share, it.seats)),
    "margin": lambda it: sum(map(_margin, it.seats)),
    "buchholz": lambda it: sum(map(_opposition, it.seats)),
    "mean_place": lambda it: Fraction(sum(seat.place for seat in it.seats), len(it.seats) or 1),
    "places": _places,
    "mean_points": lambda it: it.points / (len(it.seats) or 1),
    "head_to_head": _head_to_head,
}
USUAL_ORDER = ("points", "wins", "total_score")


def merit(key: str, value: Any) -> Any:
    """More is better. A mean place of 0 is that of a player with no games, and comes last."""
    if key == "places":
        return tuple(value)
    return -(value or MAX_SEATS + 1) if key == "mean_place" else value
