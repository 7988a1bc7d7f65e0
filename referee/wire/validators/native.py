"""The validator of jsonschema-rs, which is fast but has no wheel for WebAssembly."""

from collections.abc import Iterator
from typing import Any

import jsonschema_rs

from referee.core.phrases import Json
from referee.wire.validators.base import Misfit


class NativeValidator:
    def __init__(self, schema: Json) -> None:
        self._schema = schema
        self._validator = jsonschema_rs.Draft202012Validator(schema)

    def fits(self, data: Any) -> bool:
        return self._validator.is_valid(data)

    def misfits(self, data: Any) -> Iterator[Misfit]:
        return map(self._misfit, self._validator.iter_errors(data))

    def first_misfit(self, data: Any) -> Misfit | None:
        try:
            self._validator.validate(data)
        except jsonschema_rs.ValidationError as error:
            return self._misfit(error)
        return None

    def _misfit(self, error: jsonschema_rs.ValidationError) -> Misfit:
        keyword = str(error.schema_path[-1])
        if isinstance(error.kind, jsonschema_rs.ValidationErrorKind.PropertyNames):
            keyword = "propertyNames"  # the path ends in the keyword that the name breaks
        path = [str(part) for part in error.instance_path]
        return Misfit(keyword, path, error.instance, self._detail(keyword, error))

    def _detail(self, keyword: str, error: Any) -> Any:
        match keyword:
            case "required":
                return [error.kind.property]
            case "additionalProperties":
                return error.kind.unexpected
            case "enum":
                return error.kind.options
            case "type":
                return list(error.kind.types)
            case "oneOf":
                return self._schema["components"]["schemas"][error.schema_path[-2]]
            case _:
                return getattr(error.kind, "limit", None)
