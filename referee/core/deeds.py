"""How a game puts its moves into a family's words: "Zosia put an ostrich in enclosure 3"."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from referee.core import messages as say
from referee.core.model import Move, Pass
from referee.core.phrases import Message, Phrase


class Detail(Struct, frozen=True):
    """The words for one member of a move. They fit its sentence, and can also follow "not"."""

    named: Callable[[Any], Message]  # "an ostrich", or "in enclosure 3"
    # Only a piece or a die has these two, for when it cannot be named.
    some: Message | None = None  # "a tile"
    another: Message | None = None  # "another tile"


class Deed(Struct, frozen=True):
    """The words for one type of move."""

    to_do: Message  # "draw a tile"
    done: Phrase  # a sentence with no full stop, whose params are `player` and the details
    details: Mapping[str, Detail] = {}  # by member
    opens_turn: bool = False


Deeds = Mapping[type[Move], Deed]

PASSING: Deeds = {Pass: Deed(say.TO_PASS(), say.DID_PASS)}


def to_do(deeds: Deeds, kind: type[Move]) -> Message | str:
    """What a move of this type does. A game with no words for it gets the type's name."""
    return deeds[kind].to_do if kind in deeds else kind.type_name().replace("_", " ")
