"""Turns marshmallow schemas into the components of an OpenAPI document."""

from collections.abc import Iterable
from inspect import cleandoc
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.common import resolve_schema_cls
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import Schema

from referee.core.phrases import Json, Phrase, without_none
from referee.wire import narrowing, parts, shared
from referee.wire.fields import (
    Choice,
    Closed,
    Completed,
    Dict,
    Field,
    List,
    Nested,
    OneOf,
    OpenChoice,
    String,
    Whole,
)
from referee.wire.narrowing import reference


class Components:
    def __init__(self) -> None:
        self._prefix = ""
        plugin = MarshmallowPlugin(schema_name_resolver=self._name)
        plugin.Converter = _Converter
        self._spec = APISpec("", "", "3.1.0", plugins=[plugin])
        self._converter: Any = plugin.converter

    def refer(self, schema: type[Schema], prefix: str = "") -> Json:
        """Add a schema and all that it uses. `prefix` goes before the names of a game's own."""
        self._prefix = prefix
        found: Json = self._converter.resolve_nested_schema(schema)
        return found

    def narrow_events(self, name: str, phrases: Iterable[Phrase]) -> None:
        """Give each type of event its own members, in a schema that has the members of all."""
        schemas = self._spec.components.schemas
        schemas[f"{name}ByType"] = narrowing.events_by_type(phrases, schemas[name]["properties"])
        # TypeScript follows the reference alone, and a generated class has only what is beside it.
        schemas[name] |= reference(f"{name}ByType")

    def to_json(self) -> Json:
        return dict(sorted(self._spec.components.schemas.items()))

    def _name(self, schema: Any) -> str:
        kind: Any = resolve_schema_cls(schema)
        is_shared = kind.__module__ in (parts.__name__, shared.__name__)
        name: str = kind.__name__
        return name if is_shared or name.startswith(self._prefix) else self._prefix + name


class _Converter(OpenAPIConverter):
    def init_attribute_functions(self) -> None:
        super().init_attribute_functions()  # type: ignore[no-untyped-call]
        self.attribute_functions.append(self._custom)

    def schema2jsonschema(self, schema: Any) -> Json:
        rendered: Json = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        kind: Any = resolve_schema_cls(schema)
        # An explicit `additionalProperties: true` would make generators model the object as a map.
        rendered.pop("additionalProperties", None)
        if issubclass(kind, Closed):
            rendered["additionalProperties"] = False
        return ({"description": cleandoc(kind.__doc__)} if kind.__doc__ else {}) | rendered

    def _custom(self, field: Field, **found: Any) -> Json:
        """What apispec does not render, or renders badly."""
        rendered = found["ret"]
        if isinstance(field, OneOf):
            branches = {
                kind: self.resolve_nested_schema(schema)  # type: ignore[no-untyped-call]
                for kind, schema in field.branches.items()
            }
            mapping = {kind: branch["$ref"] for kind, branch in branches.items()}
            union = {
                "oneOf": list(branches.values()),
                "discriminator": {"propertyName": "type", "mapping": mapping},
            }
            move = self._named(field.title, union, rendered)
            if isinstance(field, Completed):
                return {"allOf": [self._completed(field, branches), move]}
            return move
        if isinstance(field, Whole):
            plain, whole = {"$ref": rendered.pop("$ref")}, narrowing.constraint(self._whole(field))
            return {"allOf": [self._named(field.title, whole, {}) if field.title else whole, plain]}
        if isinstance(field, OpenChoice):
            return self._named(field.title, narrowing.open_choice(field.choices), rendered)
        if isinstance(field, Choice) and field.title and not field.allow_none:
            return self._named(
                field.title, {"type": "string", "enum": list(field.choices)}, rendered
            )
        if isinstance(field, Dict):
            rendered.pop("maxLength", None)
            if field.most and isinstance(keys := field.key_field, String):
                names = without_none({"minLength": keys.least or None, "maxLength": keys.most})
                return {"maxProperties": field.most, "propertyNames": names}
        return {}

    def _completed(self, field: Completed, branches: Json) -> Json:
        moves = []
        for kind, branch in branches.items():
            if outcome := field.outcomes[kind]:
                member = self.field2property(field.branches[kind]().fields[outcome])
                moves.append(narrowing.requiring(branch, [outcome], {outcome: member}))
            else:
                moves.append(branch)
        return self._named(field.own_title, narrowing.constraint({"anyOf": moves}), {})

    def _whole(self, field: Field) -> Json:
        """The field's schema with all members required, at any depth; empty if they are already."""
        if isinstance(field, List):
            items = self._whole(field.inner)
            return items and {"type": "array", "items": items}
        if not isinstance(field, Nested):
            return {}
        members = field.schema.fields
        required = [
            name
            for name, member in members.items()
            if not member.required and not (isinstance(member, List) and member.may_be_unknown)
        ]
        narrower = {
            name: whole for name, member in members.items() if (whole := self._whole(member))
        }
        if not required and not narrower:
            return {}
        plain = self.resolve_nested_schema(field.schema)  # type: ignore[no-untyped-call]
        return narrowing.requiring(plain, required, narrower)

    def _named(self, title: str, schema: Json, rendered: Json) -> Json:
        self.spec.components.schemas.setdefault(title, schema)
        for keyword in set(rendered) - {"description"}:
            del rendered[keyword]
        return reference(title)
