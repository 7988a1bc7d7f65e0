"""The parts that every game's states and moves have. They mirror the JSON, and never change."""

from hashlib import sha256
from typing import ClassVar, Self, TypeVar

from msgspec import Struct, json

from referee.core.chance import Bag

T = TypeVar("T")

VERSION = 1  # of states and logs: their format and the rules
MAX_COUNT = 1_000_000_000


class Board(Struct, frozen=True):
    """What one player has in front of them."""

    name: str


class Options(Struct, frozen=True):
    dealer: str = "random"


class State(Struct, frozen=True, kw_only=True, tag_field="game"):
    version: int = VERSION
    options: Options
    move_number: int = 0
    round: int = 1
    phase: str
    to_move: str | None = None
    players: tuple[Board, ...]

    def seat_of(self, name: str | None) -> int:
        for seat, player in enumerate(self.players):
            if player.name == name:
                return seat
        raise LookupError(name)

    def face_down(self) -> Bag:
        """The pieces that nobody can see."""
        raise NotImplementedError

    def in_order(self) -> Self:
        """The state with each list of pieces sorted, so that equal states compare equal."""
        raise NotImplementedError

    def fingerprint(self) -> str:
        """A digest of the state. Released secrets contain it, so it must never change."""
        return sha256(json.encode(self.in_order(), order="deterministic")).hexdigest()[:24]


class Move(Struct, frozen=True, tag_field="type", omit_defaults=True):
    player: str

    outcome: ClassVar[str] = ""  # the member that chance fills in, if there is one

    @classmethod
    def type_name(cls) -> str:
        return str(cls.__struct_config__.tag)


class Pass(Move, frozen=True, tag="pass"):
    pass


B = TypeVar("B", bound=Board)


def named(players: tuple[B, ...], name: str | None) -> B:
    for player in players:
        if player.name == name:
            return player
    raise LookupError(name)


def count_up(number: int) -> int:
    """Counters stop at the schema's bound, so that a returned state is always a valid request."""
    return number + 1 if number < MAX_COUNT else number


def swapped(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """The items, with one copy of this one removed."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
