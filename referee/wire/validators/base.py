"""What a validator reports, whichever library is behind it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Protocol


@dataclass(frozen=True)
class Misfit:
    """A value that breaks one keyword of a schema.

    `detail` is the keyword's limit, choices or types. For `required` and `additionalProperties`
    it lists the members at fault, and for `oneOf` it is the union's schema.
    """

    keyword: str
    path: list[str]
    value: Any
    detail: Any


class Validator(Protocol):
    def fits(self, data: Any) -> bool: ...

    def misfits(self, data: Any) -> Iterator[Misfit]: ...

    def first_misfit(self, data: Any) -> Misfit | None:
        """Stops at one misfit, so it stays quick on a large body that has many."""
