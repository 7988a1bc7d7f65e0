"""Checks a request against an OpenAPI document, and says what does not fit."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Any

import jsonschema_rs
import msgspec

from referee.core.phrases import Json, counted, listed
from referee.core.refusal import Refusal
from referee.wire import messages as say

MAX_ERRORS = 20
# Listing every error takes time that grows with the square of the body: past this, only the first.
_LIST_ALL_UP_TO = 8192


class Contract:
    def __init__(self, document: Json) -> None:
        self._paths = document["paths"]
        self._components = document["components"]
        self._validator = cache(self._compile)

    def check(self, name: str, data: Any) -> Json:
        """Return the data, if it fits the schema of that name."""
        if not self._validator(name).is_valid(data):
            errors = self._errors(name, data, "")
            # The version comes first: in another version, anything else may differ.
            raise invalid(sorted(islice(errors, MAX_ERRORS), key=lambda e: "/version" not in e[0]))
        checked: Json = data
        return checked

    def check_query(self, path: str, query: Mapping[str, Sequence[str]]) -> Json:
        """The parameters that the POST to this path takes, in their types."""
        schemas = {it["name"]: it["schema"] for it in self._paths[path]["post"]["parameters"]}
        found, errors = {}, []
        for name, texts in query.items():
            pointer = f"?{_escaped(name)}"
            if name not in schemas:
                errors.append((pointer, f"The parameters are {listed(schemas)}."))
            elif len(texts) > 1:
                errors.append((pointer, "Expected this parameter once."))
            else:
                found[name] = _typed(texts[0], schemas[name]["type"])
                for error in jsonschema_rs.iter_errors(schemas[name], found[name]):
                    errors += _worded(error, str(error.schema_path[-1]), pointer)
        if errors:
            raise invalid(errors[:MAX_ERRORS])
        return found

    def _compile(self, name: str) -> jsonschema_rs.Draft202012Validator:
        schema = {"$ref": f"#/components/schemas/{name}", "components": self._components}
        return jsonschema_rs.Draft202012Validator(schema)

    def _errors(self, name: str, data: Any, root: str) -> Iterator[tuple[str, str]]:
        for error in self._raw_errors(name, data):
            pointer = root + "".join(f"/{_escaped(part)}" for part in error.instance_path)
            keyword = str(error.schema_path[-1])
            if keyword == "oneOf":
                yield from self._union_errors(str(error.schema_path[-2]), error.instance, pointer)
            else:
                yield from _worded(error, keyword, pointer)

    def _raw_errors(self, name: str, data: Any) -> Iterator[jsonschema_rs.ValidationError]:
        if len(msgspec.json.encode(data)) <= _LIST_ALL_UP_TO:
            yield from self._validator(name).iter_errors(data)
            return
        try:
            self._validator(name).validate(data)
        except jsonschema_rs.ValidationError as error:
            yield error

    def _union_errors(self, union: str, move: Any, pointer: str) -> Iterator[tuple[str, str]]:
        """A move is held against the branch that its type names."""
        branches = self._components["schemas"][union]["discriminator"]["mapping"]
        kind = move.get("type") if isinstance(move, dict) else None
        if isinstance(kind, str) and kind in branches:
            yield from self._errors(branches[kind].rpartition("/")[2], move, pointer)
        elif isinstance(move, dict):
            yield f"{pointer}/type", f"Expected {listed(branches, 'or')}, not {shown(kind)}."
        else:
            yield pointer, f"Expected an object, not {shown(move)}."


def invalid(errors: list[tuple[str, str]]) -> Refusal:
    pointer, reason = errors[0]
    return Refusal(
        "invalid_request",
        say.INVALID(pointer=pointer or "the top", reason=reason),
        errors=[{"pointer": pointer, "detail": detail} for pointer, detail in errors],
    )


def shown(value: Any) -> str:
    """A value as a message quotes it: in JSON, and cut short."""
    text = msgspec.json.encode(value).decode()
    return text if len(text) <= 60 else text[:57] + "..."


def _worded(error: Any, keyword: str, pointer: str) -> Iterator[tuple[str, str]]:
    kind, got = error.kind, shown(error.instance)
    match keyword:
        case "required":
            yield f"{pointer}/{kind.property}", f"The member {kind.property} is missing."
        case "additionalProperties":
            for member in kind.unexpected:
                yield f"{pointer}/{_escaped(member)}", f"There is no member {shown(member)}."
        case "minimum" | "maximum" if pointer.endswith("/version"):
            yield pointer, f"Version {got} is unknown: this referee reads version {kind.limit}."
        case "minimum" | "maximum":
            yield pointer, f"Expected a {keyword} of {kind.limit}, not {got}."
        case "enum":
            yield pointer, f"Expected {listed(map(shown, kind.options), 'or')}, not {got}."
        case "type":
            yield pointer, f"Expected type {listed(kind.types, 'or')}, not {got}."
        case "pattern":
            yield pointer, f"Expected numbers with commas between them, not {got}."
        case _ if hasattr(kind, "limit"):
            bound = "at least" if keyword.startswith("min") else "at most"
            noun = "character" if keyword.endswith("Length") else "item"
            yield (
                pointer,
                f"Expected {bound} {counted(kind.limit, noun)}, not {len(error.instance)}.",
            )
        case _:
            yield pointer, f"{error.message[:200]}."


def _typed(text: str, kind: str) -> Any:
    if kind == "integer" and re.fullmatch(r"-?[0-9]{1,18}", text):
        return int(text)
    return {"true": True, "false": False}.get(text.lower(), text) if kind == "boolean" else text


def _escaped(part: object) -> str:
    return str(part)[:80].replace("~", "~0").replace("/", "~1")
