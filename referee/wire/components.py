"""Turns marshmallow schemas into the components of an OpenAPI document."""

from inspect import cleandoc
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.common import resolve_schema_cls
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import Schema

from referee.core.phrases import Json, without_none
from referee.wire import parts, shared
from referee.wire.fields import Choice, Closed, Dict, Field, OneOf, String


def reference(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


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
            return self._named(field.title, union, rendered)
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

    def _named(self, title: str, schema: Json, rendered: Json) -> Json:
        self.spec.components.schemas.setdefault(title, schema)
        for keyword in set(rendered) - {"description"}:
            del rendered[keyword]
        return reference(title)
