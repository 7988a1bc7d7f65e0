"""Checks a request against an OpenAPI document, and says what does not fit."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Any

import msgspec

from referee.core.phrases import Json, Message
from referee.core.refusal import Refusal, pointer_token
from referee.language import CODES, ENGLISH, TAG_PATTERN, Language, code_of, load
from referee.wire import messages as say
from referee.wire.validators import DefaultValidator, Misfit, Validator

Error = tuple[str, Message]  # a JSON pointer, and what is wrong there

MAX_ERRORS = 20
# Listing every error takes time that grows with the square of the body: past this size, give one.
_LIST_ALL_UP_TO = 8192
_TAG = re.compile(TAG_PATTERN)


class Contract:
    def __init__(
        self, document: Json, new_validator: Callable[[Json], Validator] = DefaultValidator
    ) -> None:
        self._new_validator = new_validator
        self._paths = document["paths"]
        self._components = document["components"]
        self._validator = cache(self._compile)

    def check(self, name: str, data: Any) -> Json:
        """Return the data, if it fits the schema of that name."""
        if not self._validator(name).fits(data):
            errors = self._errors(name, data, "")
            # The version comes first: in another version, anything else may differ.
            raise invalid(sorted(islice(errors, MAX_ERRORS), key=lambda e: "/version" not in e[0]))
        checked: Json = data
        return checked

    def first_misfit(self, name: str, data: Any) -> list[str]:
        """The path to the first member that is wrong, missing or unknown; empty if all fit."""
        misfit = self._validator(name).first_misfit(data)
        if misfit is None:
            return []
        if misfit.keyword in ("required", "additionalProperties"):
            return [*misfit.path, misfit.detail[0]]
        if misfit.keyword == "oneOf" and isinstance(misfit.value, dict):
            branch = _branches(misfit.detail).get(str(misfit.value.get("type")))
            return misfit.path + (self.first_misfit(branch, misfit.value) if branch else ["type"])
        return misfit.path

    def check_query(self, path: str, query: Mapping[str, Sequence[str]]) -> Json:
        """The parameters that the POST to this path takes, in their types."""
        parameters = self._paths[path]["post"]["parameters"]
        schemas = {parameter["name"]: parameter["schema"] for parameter in parameters}
        found, errors = {}, []
        for name, texts in query.items():
            if name == "lang":  # read earlier, because any refusal is worded in that language
                continue
            pointer = f"?{_short_token(name)}"
            if name not in schemas:
                errors.append((pointer, say.PARAMETERS(names=list(schemas))))
            elif len(texts) > 1:
                errors.append((pointer, say.PARAMETER_TWICE()))
            else:
                found[name] = _typed(texts[0], schemas[name]["type"])
                for misfit in self._new_validator(schemas[name]).misfits(found[name]):
                    errors += _worded(misfit, pointer)
        if errors:
            raise invalid(errors[:MAX_ERRORS])
        return found

    def _compile(self, name: str) -> Validator:
        schema = {"$ref": f"#/components/schemas/{name}", "components": self._components}
        return self._new_validator(schema)

    def _errors(self, name: str, data: Any, root: str) -> Iterator[Error]:
        for misfit in self._misfits(name, data):
            pointer = root + "".join(f"/{_short_token(part)}" for part in misfit.path)
            if misfit.keyword == "oneOf":
                yield from self._union_errors(misfit.detail, misfit.value, pointer)
            else:
                yield from _worded(misfit, pointer)

    def _misfits(self, name: str, data: Any) -> Iterator[Misfit]:
        if len(msgspec.json.encode(data)) <= _LIST_ALL_UP_TO:
            yield from self._validator(name).misfits(data)
        elif first := self._validator(name).first_misfit(data):
            yield first

    def _union_errors(self, union: Json, move: Any, pointer: str) -> Iterator[Error]:
        """A move is checked against the branch that its type names."""
        branches = _branches(union)
        kind = move.get("type") if isinstance(move, dict) else None
        if isinstance(kind, str) and kind in branches:
            yield from self._errors(branches[kind], move, pointer)
        elif isinstance(move, dict):
            yield f"{pointer}/type", say.NO_CHOICE(choices=list(branches), found=shown(kind))
        else:
            yield pointer, say.NO_OBJECT(found=shown(move))


def chosen_language(tag: object) -> Language:
    """What a caller's `lang` names. English stands in for a language that the referee lacks."""
    if not isinstance(tag, str) or not _TAG.fullmatch(tag):
        found = shown(str(tag)[:80].encode(errors="replace").decode())
        raise invalid([("?lang", say.NO_CHOICE(choices=list(map(shown, CODES)), found=found))])
    code = code_of(tag)
    return load(code) if code in CODES else ENGLISH


def invalid(errors: list[Error]) -> Refusal:
    pointer, reason = errors[0]
    return Refusal(
        "invalid_request",
        say.INVALID(pointer=pointer or say.THE_TOP(), reason=reason),
        errors=[{"pointer": pointer, "detail": detail} for pointer, detail in errors],
    )


def shown(value: Any) -> str:
    """A value as a message quotes it: in JSON, and cut short."""
    text = msgspec.json.encode(value).decode()
    return text if len(text) <= 60 else text[:57] + "..."


def _branches(union: Json) -> dict[str, str]:
    """The name of the schema for each type of move."""
    mapping = union["discriminator"]["mapping"]
    return {kind: reference.rpartition("/")[2] for kind, reference in mapping.items()}


def _worded(misfit: Misfit, pointer: str) -> Iterator[Error]:
    keyword, detail, found = misfit.keyword, misfit.detail, shown(misfit.value)
    match keyword:
        case "required":
            for member in detail:
                yield f"{pointer}/{member}", say.MISSING(member=member)
        case "additionalProperties":
            for member in detail:
                yield f"{pointer}/{_short_token(member)}", say.NO_MEMBER(member=shown(member))
        case "minimum" | "maximum":
            phrase = say.VERSION if pointer.endswith("/version") else say.BOUNDS[keyword]
            yield pointer, phrase(limit=detail, found=found)
        case "enum":
            yield pointer, say.NO_CHOICE(choices=list(map(shown, detail)), found=found)
        case "type":
            yield pointer, say.OTHER_TYPE(types=detail, found=found)
        case "pattern":
            yield pointer, say.NO_NUMBERS(found=found)
        case _ if keyword in say.BOUNDS:
            yield pointer, say.BOUNDS[keyword](limit=detail, found=len(misfit.value))
        case _:
            yield pointer, say.MISFIT(found=found)


def _typed(text: str, kind: str) -> Any:
    if kind == "array":
        return [_typed(item, "integer") for item in text.split(",")]
    if kind == "integer" and re.fullmatch(r"-?[0-9]{1,4000}", text):
        return int(text)  # Python converts at most 4,300 digits
    return {"true": True, "false": False}.get(text.lower(), text) if kind == "boolean" else text


def _short_token(part: object) -> str:
    return pointer_token(str(part)[:80])
