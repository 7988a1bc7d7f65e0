"""The one exception that the referee raises on purpose."""

from collections.abc import Sequence
from posixpath import commonpath
from typing import Any

from msgspec import Struct

from referee.core import messages as say
from referee.core.phrases import Json, Message


class TablePlace(Struct, frozen=True):
    """A part of the table that has a share in a fault."""

    pointer: str
    name: Message | None = None  # None if the fault's own sentence names it

    def holding(self, count: int) -> "TablePlace":
        return TablePlace(self.pointer, say.PLACE_HOLDING(place=self.name, count=count))


class Fault(Struct, frozen=True):
    """One reason why a state, board or setup cannot be, and the JSON pointer to it."""

    pointer: str
    message: Message
    places: tuple[TablePlace, ...] = ()  # if it lies in several

    @classmethod
    def across(cls, places: Sequence[TablePlace], message: Message, pointer: str = "") -> "Fault":
        """A fault that these places share. By default it points at what holds them all."""
        pointer = pointer or commonpath([place.pointer for place in places]).rstrip("/")
        return cls(pointer, message, tuple(places) if len(places) > 1 else ())

    @property
    def sentence(self) -> Message:
        names = [place.name for place in self.places if place.name]
        return say.FAULT_ACROSS(reason=self.message, places=names) if names else self.message

    def moved(self, old_root: str, new_root: str) -> "Fault":
        """The same fault in a document that keeps its parts under another member."""

        def move(pointer: str) -> str:
            return new_root + pointer.removeprefix(old_root)

        places = tuple(TablePlace(move(place.pointer), place.name) for place in self.places)
        return Fault(move(self.pointer), self.message, places)

    def to_json(self, root: str) -> Json:
        where: Json = {"pointer": root + self.pointer, "rule": self.message.phrase.rule}
        if self.places:
            where["pointers"] = [root + place.pointer for place in self.places]
        return where | self.message.to_json("detail") | {"detail": self.sentence}


class Refusal(Exception):
    """A request is refused. `code` says what kind of refusal, and `rule` which rule, if any."""

    def __init__(self, code: str, message: Message, **members: Any) -> None:
        super().__init__(code)
        self.code = code
        self.rule: str | None = message.phrase.rule or None
        rule = {"rule": self.rule} if self.rule else {}
        # Whoever hands the refusal to a caller replaces this with its worded form.
        self.problem: Json = {"code": code, **rule, **message.to_json("detail"), **members}

    def __str__(self) -> str:
        return str(self.problem["detail"])

    def __reduce__(self) -> tuple[Any, ...]:
        """Make a refusal picklable, so that another process can raise it again."""
        return Refusal.__new__, (Refusal, *self.args), self.__dict__

    def to_json(self) -> Json:
        """The members of the problem document that the HTTP service would send."""
        return dict(self.problem)


def pointer_token(name: str) -> str:
    """A member's name, escaped for use in a JSON pointer (RFC 6901)."""
    return name.replace("~", "~0").replace("/", "~1")


def refuse_faults(faults: Sequence[Fault], root: str = "") -> None:
    if not faults:
        return
    reason = faults[0].sentence
    message = (
        say.IMPOSSIBLE(reason=reason)
        if len(faults) == 1
        else say.IMPOSSIBLE_MANY(reason=reason, count=len(faults))
    )
    raise Refusal("impossible_state", message, errors=[fault.to_json(root) for fault in faults])
