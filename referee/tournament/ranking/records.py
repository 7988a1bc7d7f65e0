"""One player's tournament, and the measures that can rank it. All are exact."""

from collections.abc import Callable
from fractions import Fraction
from statistics import mean
from typing import Any

from msgspec import Struct

from referee.wire.parts import MAX_SEATS


class Seat(Struct, frozen=True):
    """One game, as one of its players had it."""

    place: int
    score: int  # 0 for a player who has none
    win: Fraction
    opponents: list[tuple["Record", int]]  # each with their score


class Record(Struct, eq=False):
    seats: list[Seat] = []
    points: Fraction = Fraction()


def _share(seat: Seat) -> Fraction:
    own = max(seat.score, 0)
    return Fraction(own, own + sum(max(score, 0) for _, score in seat.opponents) or 1)


def _margin(seat: Seat) -> int:
    return seat.score - max((score for _, score in seat.opponents), default=seat.score)


def _opposition(seat: Seat) -> Fraction:
    return mean([record.points for record, _ in seat.opponents] or [Fraction()])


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
}
USUAL_ORDER = ("points", "wins", "total_score")


def merit(key: str, value: Any) -> Any:
    """More is better. A mean place of 0 is that of a player with no games, and comes last."""
    return -(value or MAX_SEATS + 1) if key == "mean_place" else value
