"""The moves, and the phase that admits each."""

from typing import ClassVar

from referee.core import model
from referee.core.model import Pass


class Draw(model.Move, frozen=True, tag="draw"):
    tile: str | None = None

    outcome: ClassVar[str] = "tile"


class Load(model.Move, frozen=True, tag="load"):
    truck: int


class Take(model.Move, frozen=True, tag="take"):
    truck: int


class Place(model.Move, frozen=True, tag="place"):
    tile: str
    enclosure: int


class Store(model.Move, frozen=True, tag="store"):
    tile: str


class TakeOver(model.Move, frozen=True, tag="take_over"):
    opponent: str
    tile: str
    enclosure: int


class Discard(model.Move, frozen=True, tag="discard"):
    tile: str


Move = Draw | Load | Take | Place | Store | TakeOver | Discard | Pass

PHASES: dict[str, tuple[type[Move], ...]] = {
    "turn": (Draw, Take),
    "load": (Load,),
    "unload": (Place, Store),
    "bonus": (TakeOver, Discard, Pass),
    "over": (),
}
