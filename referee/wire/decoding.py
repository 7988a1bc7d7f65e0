"""From the bytes of a request to JSON, or to the place where they stop being JSON."""

import json
import re
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Mapping
from typing import Any

import msgspec

from referee.core.phrases import Message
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
    except _NOT_JSON:
        raise _malformed(body) from None


def is_object(body: bytes) -> bool:
    try:
        return isinstance(_decode(body.removeprefix(BOM_UTF8)), dict)
    except _NOT_JSON:
        return False


def as_json(value: Any) -> Any:
    """A caller's value as plain JSON, sharing nothing with the original."""
    return _decode(msgspec.json.encode(value, enc_hook=_as_dict))


def _as_dict(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"not a {type(value).__name__}")


def repeated_member(text: str | bytes) -> str | None:
    """A name that one object of this valid JSON has twice. Decoders keep the last, silently."""
    repeats = []

    def note_repeats(pairs: list[tuple[str, Any]]) -> None:
        if len(dict(pairs)) < len(pairs):
            repeats.append(Counter(name for name, _ in pairs).most_common(1)[0][0])

    json.loads(text, object_pairs_hook=note_repeats, parse_int=len)
    return next(iter(repeats), None)


def syntax_fault(error: json.JSONDecodeError) -> Message:
    complaint = error.msg.lower().removesuffix(" at")
    return say.JSON_FAULTS.get(complaint, say.UNEXPECTED)()


def refuse_deep(body: bytes) -> None:
    """No schema admits deep nesting or NaN, so only a body that has failed needs this check."""
    text, depth = body.decode("utf-8-sig", "replace"), 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_DEPTH:
            raise _at(text, token.start(), say.TOO_DEEP(most=MAX_DEPTH)) from None
        if token[0][0] not in '"[]{}':
            raise _at(text, token.start(), say.NOT_A_NUMBER(found=token[0])) from None


def _malformed(body: bytes) -> Refusal:
    """msgspec gives no line or column, so the standard parser reads the body again."""
    try:
        text = body.decode()
        refuse_deep(body)
        json.loads(text, parse_int=len)
    except UnicodeDecodeError as error:
        text = body[: error.start].decode()
        return _at(text, len(text), say.NOT_UTF8())
    except json.JSONDecodeError as error:
        return _at(text, error.pos, syntax_fault(error) if text else say.EMPTY())
    return _at(text, 0, say.OUT_OF_RANGE())  # half a surrogate pair, or a number such as 1e999


def _at(text: str, offset: int, reason: Message) -> Refusal:
    line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
    message = say.MALFORMED(reason=reason, line=line, column=column)
    return Refusal("malformed_request", message, line=line, column=column)
