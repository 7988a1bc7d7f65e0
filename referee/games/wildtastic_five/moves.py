"""The moves, and the phase that admits each."""

from typing import ClassVar

from referee.core import model
from referee.core.model import Pass


class Roll(model.Move, frozen=True, tag="roll"):
    dice: tuple[int, ...] | None = None

    outcome: ClassVar[str] = "dice"


class Collect(model.Move, frozen=True, tag="collect"):
    die: int


class Reveal(model.Move, frozen=True, tag="reveal"):
    die: int
    animals: tuple[str, ...] | None = None

    outcome: ClassVar[str] = "animals"


class Place(model.Move, frozen=True, tag="place"):
    animal: str


class Buy(model.Move, frozen=True, tag="buy"):
    animal: str


Move = Roll | Collect | Reveal | Place | Buy | Pass

PHASES: dict[str, tuple[type[Move], ...]] = {
    "roll": (Roll,),
    "turn": (Collect, Reveal),
    "place": (Place,),
    "trade": (Buy, Pass),
    "second": (Buy, Pass),
    "over": (),
}
