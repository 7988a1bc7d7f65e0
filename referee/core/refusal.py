"""The one exception that the referee raises on purpose."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from referee.core import messages as say
from referee.core.phrases import Json, Message


class Fault(Struct, frozen=True):
    """One reason why a state, board or setup cannot be, and the JSON pointer to it."""

    pointer: str
    message: Message

    def to_json(self, root: str) -> Json:
        where = {"pointer": root + self.pointer, "rule": self.message.phrase.rule}
        return where | self.message.to_json("detail")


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


def refuse_faults(faults: Sequence[Fault], root: str = "") -> None:
    if not faults:
        return
    reason = faults[0].message
    message = (
        say.IMPOSSIBLE(reason=reason)
        if len(faults) == 1
        else say.IMPOSSIBLE_MANY(reason=reason, count=len(faults))
    )
    raise Refusal("impossible_state", message, errors=[fault.to_json(root) for fault in faults])
