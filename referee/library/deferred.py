"""Lets `Position` work out a member when it is first read, and still act as a plain dataclass."""

from typing import Any, ClassVar, Self, TypeVar

from referee.core.phrases import Json
from referee.library.played import MEMBERS, Played


class _Stored:
    # `_played` is a slot, so that it stays out of `vars`, pickles and copies.
    __slots__ = ("__dict__", "__weakref__", "_played")
    _played: Played  # unset unless `play` made the position

    @property
    def _stored(self) -> Json:
        """The members that have a value so far."""
        stored: Json = _INSTANCE_DICT.__get__(self)
        return stored


_INSTANCE_DICT = vars(_Stored)["__dict__"]  # the real one, which `Deferred.__dict__` hides


class Deferred(_Stored):
    __dataclass_fields__: ClassVar[dict[str, Any]]

    @classmethod
    def _deferring(cls, played: Played, **others: Any) -> Self:
        position = object.__new__(cls)
        object.__setattr__(position, "_played", played)
        position._stored.update(others)
        return position

    def _unedited(self) -> Played | None:
        """The move that led here, if play can go on from it without checking the state."""
        played: Played | None = getattr(self, "_played", None)
        return played if played and played.matches(self._stored) else None

    @property
    def __dict__(self) -> Json:  # type: ignore[override]
        """Make `vars` show every member, read or not, in the order of the fields."""
        names = list(self.__dataclass_fields__)
        if hasattr(self, "_played") and list(self._stored)[: len(names)] != names:
            _INSTANCE_DICT.__set__(self, {name: getattr(self, name) for name in names})
        return self._stored

    def __getstate__(self) -> Json:
        return vars(self)


class _OnFirstRead:
    """Like `functools.cached_property`, which would read `__dict__` and so work out them all."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, position: Deferred | None, owner: type) -> Any:
        if position is None:
            return self
        return position._stored.setdefault(self.name, position._played.member(self.name))


D = TypeVar("D", bound=Deferred)


def defer_members(cls: type[D]) -> type[D]:
    """Apply it after `dataclass`, which would take each descriptor for a default."""
    for name in MEMBERS:
        setattr(cls, name, _OnFirstRead(name))
    return cls
