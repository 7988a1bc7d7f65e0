"""From the bytes of a request to JSON, or to the place where they stop being JSON."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Mapping
from typing import Any

import msgspec

from referee.core.refusal import Refusal
from referee.wire import messages as say

MAX_DEPTH = 32
_decode = msgspec.json.Decoder().decode
_NOT_JSON = (ValueError, msgspec.DecodeError, RecursionError)
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]|NaN|-?Infinity', re.DOTALL)


def decode(body: bytes) -> Any:
    body = body.removeprefix(BOM_UTF8)
    try:
        return _decode(body)
    except _NOT_JSON as error:
        raise malformed(body, str(error)) from None


def is_object(body: bytes) -> bool:
    try:
        return isinstance(_decode(body.removeprefix(BOM_UTF8)), dict)
    except _NOT_JSON:
        return False


def as_json(value: Any) -> Any:
    """The value as a client would get it: plain, and sharing nothing with the original."""
    return _decode(msgspec.json.encode(value, enc_hook=_as_dict))


def _as_dict(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"not a {type(value).__name__}")


def refuse_deep(body: bytes) -> None:
    """No schema admits deep nesting, so only a body that failed its schema needs this look."""
    text = body.decode("utf-8-sig", "replace")
    if found := _overreach(text):
        raise _at(text, *found) from None


def malformed(body: bytes, complaint: str) -> Refusal:
    """The fast decoder is terse, so the body is read again, slowly, to place the fault."""
    try:
        text = body.decode()
    except UnicodeDecodeError as error:
        text = body[: error.start].decode()
        return _at(text, len(text), "it is not UTF-8")
    if found := _overreach(text):
        return _at(text, *found)
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        return _at(
            text, error.pos, error.msg.lower().removesuffix(" at") if text else "it is empty"
        )
    # What only the fast decoder refuses: half a surrogate pair, or a number out of range.
    byte = re.search(r"byte (\d+)", complaint)
    offset = len(body[: int(byte[1])].decode(errors="ignore")) if byte else 0
    return _at(text, offset, "a number or an escape is out of range")


def _overreach(text: str) -> tuple[int, str] | None:
    depth = 0
    for token in _TOKEN.finditer(text):
        if token[0] in "[{":
            depth += 1
            if depth > MAX_DEPTH:
                return token.start(), f"it is nested deeper than {MAX_DEPTH}"
        elif token[0] in "]}":
            depth -= 1
        elif token[0][0] != '"':
            return token.start(), f"{token[0]} is not a number in JSON"
    return None


def _at(text: str, offset: int, reason: str) -> Refusal:
    line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
    message = say.MALFORMED(reason=reason, line=line, column=column)
    return Refusal("malformed_request", message, line=line, column=column)
