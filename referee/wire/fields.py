"""The fields that schemas are written in. They describe bodies, and never load one."""

from collections.abc import Mapping, Sequence
from typing import Any

from marshmallow import Schema, fields, validate

from referee.core.names import MAX_NAME
from referee.core.phrases import Json

Field = fields.Field[Any]


class Closed(Schema):
    """Part of a request: a member that we do not know is a mistake."""


class Open(Schema):
    """Part of a response: a later release may add members."""


def _about(doc: str, options: Json) -> Json:
    """Unlike marshmallow's own, these fields are required unless they say otherwise."""
    required = not options.get("allow_none") and "load_default" not in options
    return {"required": required, "metadata": {"description": doc} if doc else {}} | options


class String(fields.String):
    def __init__(
        self, doc: str = "", most: int | None = None, least: int = 0, **options: Any
    ) -> None:
        bounds = validate.Length(least or None, most) if most else None
        super().__init__(validate=bounds, **_about(doc, options))
        self.least, self.most = least, most


class Name(String):
    """A player's name."""

    def __init__(self, doc: str = "", **options: Any) -> None:
        super().__init__(doc, most=MAX_NAME, least=1, **options)


class Choice(fields.String):
    """One of a few words. With a title it is a schema of its own, which clients make one enum."""

    def __init__(
        self, choices: Sequence[str], doc: str = "", title: str = "", **options: Any
    ) -> None:
        super().__init__(validate=validate.OneOf(choices), **_about(doc, options))
        self.choices = tuple(choices)
        self.title = title


class OpenChoice(String):
    """One of a few words in a response, to which a later release may add."""

    def __init__(self, choices: Sequence[str], title: str, doc: str) -> None:
        super().__init__(doc)
        self.choices = choices
        self.title = title


class Integer(fields.Integer):
    def __init__(
        self, doc: str = "", least: int | None = None, most: int | None = None, **options: Any
    ) -> None:
        super().__init__(validate=validate.Range(least, most), **_about(doc, options))
        self.least, self.most = least, most


class Float(fields.Float):
    def __init__(self, doc: str = "", **options: Any) -> None:
        super().__init__(**_about(doc, options))


class Boolean(fields.Boolean):
    def __init__(self, doc: str = "", **options: Any) -> None:
        super().__init__(**_about(doc, options))


class List(fields.List[Any]):
    def __init__(
        self,
        inner: Field | type[Schema],
        doc: str = "",
        most: int | None = None,
        least: int = 0,
        *,
        may_be_unknown: bool = False,
        **options: Any,
    ) -> None:
        bounds = None if most is None else validate.Length(least or None, most)
        item = Nested(inner) if isinstance(inner, type) else inner
        super().__init__(item, validate=bounds, **_about(doc, options))
        self.may_be_unknown = may_be_unknown
        self.most = most


class Nested(fields.Nested):
    def __init__(self, schema: type[Schema], **options: Any) -> None:
        super().__init__(schema, **_about("", options))


class Whole(Nested):
    """A request's object in a response, which has even the members that a request may leave out.

    Only a list that is marked `may_be_unknown` can still be missing.
    """

    def __init__(self, schema: type[Schema], title: str = "", **options: Any) -> None:
        super().__init__(schema, **options)
        self.title = title


class Dict(fields.Dict):
    """An object used as a map. Without `values` it may hold anything."""

    def __init__(
        self,
        values: Field | None = None,
        doc: str = "",
        most: int | None = None,
        keys: String | None = None,
        **options: Any,
    ) -> None:
        bounds = validate.Length(max=most) if most else None
        keys = keys or (Name() if most else None)
        super().__init__(keys=keys, values=values, validate=bounds, **_about(doc, options))
        self.most = most


class OneOf(fields.Field[Json]):
    """A union of schemas, told apart by their `type`."""

    def __init__(self, title: str, branches: Mapping[str, type[Schema]], **options: Any) -> None:
        super().__init__(**_about("", options))
        self.title = title
        self.branches = branches


class Completed(OneOf):
    """A move that has been made, so that it has its outcome if its type has one."""

    def __init__(self, move: OneOf, title: str, outcomes: Mapping[str, str]) -> None:
        super().__init__(move.title, move.branches)
        self.own_title = title
        self.outcomes = outcomes
