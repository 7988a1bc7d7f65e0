"""The validator of python-jsonschema, for Pyodide.

A refusal leads with its first misfit and quotes values, so this one reports the misfits in the
order and the form that jsonschema-rs does.
"""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
from jsonschema import Draft202012Validator, ValidationError, validators

from referee.core.phrases import Json
from referee.wire.validators.base import Misfit

Errors = Iterator[ValidationError]

_TYPES = ("null", "boolean", "integer", "number", "string", "array", "object")
# Keywords are checked in this order, after any that are not listed.
_KEYWORDS = (
    "type",
    "enum",
    "minimum",
    "maximum",
    "minLength",
    "maxLength",
    "minItems",
    "maxItems",
    "maxProperties",
    "required",
    "pattern",
    "properties",
    "additionalProperties",
    "propertyNames",
    "items",
)
_RANKS = {keyword: rank for rank, keyword in enumerate(_KEYWORDS)}


class PortableValidator:
    def __init__(self, schema: Json) -> None:
        self._for_all = _FindsAll(schema)
        self._for_first = _FindsFirst(schema)

    def fits(self, data: Any) -> bool:
        return self.first_misfit(data) is None

    def misfits(self, data: Any) -> Iterator[Misfit]:
        return map(_misfit, self._for_all.iter_errors(data))

    def first_misfit(self, data: Any) -> Misfit | None:
        return next(map(_misfit, self._for_first.iter_errors(data)), None)


def _misfit(error: Any) -> Misfit:
    path = [str(part) for part in error.absolute_path if part != ""]
    value = msgspec.to_builtins(error.instance, order="sorted")
    return Misfit(error.validator, path, value, _detail(error))


def _detail(error: Any) -> Any:
    match error.validator:
        case "type" if isinstance(error.validator_value, str):
            return [error.validator_value]
        case "type":
            return sorted(error.validator_value, key=_TYPES.index)
        case "oneOf":
            return error.schema
        case _:
            return error.validator_value


def _in_order(schema: Any) -> list[tuple[str, Any]]:
    ranks = _RANKS
    if schema.get("additionalProperties") is False and len(schema.get("required", ())) == 1:
        ranks = _RANKS | {"required": len(_RANKS)}  # jsonschema-rs checks a lone one last
    return [(key, schema[key]) for key in sorted(schema, key=lambda key: ranks.get(key, -1))]


def _about_members(keyword: str, names: list[str]) -> ValidationError:
    """python-jsonschema's own errors name the members only inside an English sentence."""
    return ValidationError(keyword, validator=keyword, validator_value=names)


def _required(validator: Any, names: list[str], data: Any, schema: Any) -> Errors:
    if isinstance(data, dict):
        yield from (_about_members("required", [name]) for name in names if name not in data)


def _properties(validator: Any, known: Json, data: Any, schema: Any) -> Errors:
    """Goes through the members in the data's order, and not in the schema's."""
    if isinstance(data, dict):
        for name, value in data.items():
            if name in known:
                yield from validator.descend(value, known[name], path=name)


def _properties_or_unknown(validator: Any, known: Json, data: Any, schema: Any) -> Errors:
    """As `_properties`, but reports an unknown member as soon as it comes."""
    if isinstance(data, dict):
        for name, value in data.items():
            if name in known:
                yield from validator.descend(value, known[name], path=name)
            elif schema.get("additionalProperties") is False:
                yield _about_members("additionalProperties", [name])


def _additional_properties(validator: Any, allowed: Any, data: Any, schema: Any) -> Errors:
    if not isinstance(data, dict):
        return
    others = [name for name in data if name not in schema.get("properties", ())]
    if allowed is not False:
        for name in others:
            yield from validator.descend(data[name], allowed, path=name)
    elif others:
        yield _about_members("additionalProperties", others)


def _property_names(validator: Any, allowed: Json, data: Any, schema: Any) -> Errors:
    """The misfit is the object's, and not the name's."""
    if isinstance(data, dict):
        for name in data:
            for _ in validator.descend(name, allowed):
                yield _about_members("propertyNames", [name])


def _pattern(validator: Any, pattern: str, data: Any, schema: Any) -> Errors:
    """Python's `$` also matches before a last line break, and JSON Schema's does not."""
    if pattern.endswith("$"):
        pattern = pattern.removesuffix("$") + r"\Z"
    if isinstance(data, str) and not re.search(pattern, data):
        yield ValidationError("pattern")


_FindsAll: Any = validators.create(
    meta_schema=Draft202012Validator.META_SCHEMA,
    validators={
        **Draft202012Validator.VALIDATORS,
        "additionalProperties": _additional_properties,
        "pattern": _pattern,
        "properties": _properties,
        "propertyNames": _property_names,
        "required": _required,
    },
    applicable_validators=_in_order,
)
_FindsFirst: Any = validators.extend(_FindsAll, {"properties": _properties_or_unknown})  # type: ignore[no-untyped-call]
