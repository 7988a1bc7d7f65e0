"""Reads and writes the value of one member of a move or board, as its schema describes it."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import Any

from referee.core.names import without_accents
from referee.core.phrases import Json, Message, without_none
from referee.language.pieces import translated_names
from referee.logs import messages as say
from referee.logs.parsing import (
    MAX_CELL,
    Unreadable,
    as_whole,
    bounded,
    expected,
    fold,
    plain,
    shown,
    split_list,
    whole,
)
from referee.wire.fields import Choice, Dict, Field, Integer, List, Nested, OneOf, String
from referee.wire.game import ServedGame, members
from referee.wire.messages import MEMBER_TWICE

LONGEST_NAME = 3  # A piece's name has at most this many words.
NOTHING = ("", "-", "\u2013", "\u2014", "0", "none", "empty", "keine", "leer", "brak")
SEPARATORS = frozenset({",", ";", "&", "+", "and", "und", "i", "oraz"})

_WORD = re.compile(r"[,;]|[^\s,;]+")
_TIMES = re.compile(r"(?<!\d)(\d++) ?[x\u00d7*] ?(?=[^\W\d_])")
_TIMES_AFTER = re.compile(r"^\s*([^\W\d_](?:[^\W\d]|[ -])*?) [x\u00d7*] ?(\d+)$")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def words_of(text: str) -> list[str]:
    """Split into words. A comma counts as a word, so that no piece's name is read across one."""
    return _WORD.findall(plain(text))


@cache
def vocabulary(game: ServedGame, choices: tuple[str, ...]) -> dict[str, str]:
    """Map each English name of these choices, as `fold` spells it, to its choice."""
    names = {noun: piece for piece, nouns in game.info.phrasebook.nouns.items() for noun in nouns}
    names |= {**game.info.synonyms, **{choice: choice for choice in choices}}
    return {fold(name): choice for name, choice in names.items() if choice in choices}


def choice_named(game: ServedGame, choices: tuple[str, ...], text: str) -> str | None:
    """The choice that a text names: in English, or else as a catalogue names a piece."""
    name = fold(text)
    if choice := vocabulary(game, choices).get(name):
        return choice
    piece = _translated_pieces().get(_letters(name))
    return piece if piece in choices else None


@cache
def _translated_pieces() -> dict[str, str]:
    names = {fold(name): piece for name, piece in translated_names().items()}
    names |= {name.translate(_UMLAUTS): piece for name, piece in names.items()}
    return {_letters(name): piece for name, piece in names.items()}


def _letters(name: str) -> str:
    """Give `lama männchen` and `lamamannchen` one and the same spelling."""
    return without_accents(name).replace(" ", "")


@cache
def verbs(types: tuple[str, ...]) -> dict[str, str]:
    """Map each way to say a verb, such as `takes over` or `takeover`, to its type of move."""
    found: dict[str, str] = {}
    for kind in types:
        verb, _, rest = fold(kind).partition(" ")
        found |= {f"{verb}{ending} {rest}".strip(): kind for ending in ("", "s", "es")}
        found[verb + rest] = kind
    return found


def describe(name: str, field: Field) -> Message:
    """Say what values the field takes, for a message about a value that does not fit."""
    match field:
        case Choice():
            few = len(field.choices) <= 8
            some = field.choices if few else (*field.choices[:3], say.THE_LIKE())
            return say.THE_CHOICE(name=name, choices=some)
        case Integer():
            return say.WITHIN(what=say.THE_NUMBER(name=name), least=field.least, most=field.most)
        case List():
            return say.AS_LIST(name=name, most=field.most)
        case String():
            return say.AS_STRING(name=name, most=field.most)
        case Dict():
            return say.AS_MAP(name=name, most=field.most)
    return say.AS_OBJECT(name=name)


def take_one(
    game: ServedGame, name: str, field: Field, words: Sequence[str], at: int
) -> tuple[Any, int]:
    """Read the number or choice that starts at this word. Also return the next word's index."""
    if isinstance(field, Integer):
        return number(name, field, words[at] if at < len(words) else ""), at + 1
    assert isinstance(field, Choice)
    choice, length = _leading(game, field, tuple(words[at : at + LONGEST_NAME + 1]))
    if choice is None:
        raise expected(describe(name, field), " ".join(words[at:]))
    return choice, at + length


@lru_cache(maxsize=4096)
def _leading(game: ServedGame, field: Choice, words: tuple[str, ...]) -> tuple[str | None, int]:
    """The choice with the longest name that these words start with, and that name's length."""
    named = partial(choice_named, game, field.choices)
    for end in range(min(LONGEST_NAME, len(words)), 0, -1):
        if choice := named(" ".join(words[:end])):
            shorter, overlap = " ".join(words[: end - 1]), " ".join(words[end - 1 : end + 1])
            if end < len(words) and named(shorter) and named(overlap):
                raise Unreadable(say.NEEDS_COMMA(words=f"{shorter} {overlap}"))
            return choice, end
    return None, 0


def take_many(game: ServedGame, name: str, field: List, words: Sequence[str]) -> list[Any]:
    """Read a list, in which a piece may have a count before it: `5 wolf, pond`."""
    items: list[Any] = []
    at, most = 0, field.most or 0
    while at < len(words):
        if words[at] in SEPARATORS:
            at += 1
            continue
        copies = 1
        if isinstance(field.inner, Choice) and words[at][0].isdigit():
            copies, at = whole(words[at], say.A_COUNT(), 0, most), at + 1
        item, at = take_one(game, name, field.inner, words, at)
        items += [item] * copies
        if len(items) > most:
            raise Unreadable(say.TOO_MANY_ITEMS(most=most, name=name))
    return items


def number(name: str, field: Integer, value: object) -> int:
    return whole(value, say.THE_NUMBER(name=name), field.least or 0, field.most or 0)


def from_text(game: ServedGame, name: str, field: Field, text: str) -> Any:
    """Read the value that fills a whole cell or header."""
    bounded(text, say.A_CELL(), MAX_CELL)
    if isinstance(field, List):
        if text.lower() in NOTHING or as_whole(text) == 0:
            return []
        parts = [_TIMES_AFTER.sub(r"\2 \1", part) for part in split_list(plain(text))]
        return take_many(game, name, field, words_of(_TIMES.sub(r"\1 ", ", ".join(parts))))
    if isinstance(field, Integer):
        return number(name, field, text)
    assert isinstance(field, Choice)
    if choice := choice_named(game, field.choices, text):
        return choice
    raise expected(describe(name, field), text)


def to_text(value: Any) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def tidied(game: ServedGame, field: Field, value: Any) -> Any:
    """Respell hand-typed JSON as the schema spells it. Anything unknown is left as it is."""
    match field, value:
        case Choice(), str():
            return choice_named(game, field.choices, value) or value
        case Integer(), str() | float():
            return value if (exact := as_whole(str(value))) is None else exact
        case String(), int() if not isinstance(value, bool):
            return str(value)
        case List(), list() if len(value) <= (field.most or 0):
            return [tidied(game, field.inner, item) for item in value]
        case _, dict():
            return _tidied_mapping(game, field, value)
    return value


def _tidied_mapping(game: ServedGame, field: Field, value: Json) -> Json:
    match field:
        case Dict(value_field=String()):
            items = without_none(value).items()
            return {
                name: item if isinstance(item, str) else json.dumps(item) for name, item in items
            }
        case Dict(value_field=Integer() as inner):
            return {name: tidied(game, inner, item) for name, item in without_none(value).items()}
        case Nested():
            return _tidied_object(game, members(type(field.schema)), value)
        case OneOf():
            value = renamed(value, lambda name: name.strip().lower())
            if kind := verbs(tuple(field.branches)).get(fold(str(value.get("type")))):
                return _tidied_object(game, members(field.branches[kind]), value | {"type": kind})
    return value


def _tidied_object(game: ServedGame, known: Mapping[str, Field], data: Json) -> Json:
    names = tuple(known)
    data = renamed(data, lambda name: choice_named(game, names, name) or name)
    return {
        name: tidied(game, known[name], value) if name in known else value
        for name, value in data.items()
    }


def renamed(data: Json, rename: Callable[[str], str]) -> Json:
    """Rename an object's members. Null members count as left out, and are dropped."""
    found: Json = {}
    for name, value in data.items():
        if rename(name) in found:
            raise repeated(name)
        found[rename(name)] = value
    return without_none(found)


def repeated(name: str) -> Unreadable:
    return Unreadable(MEMBER_TWICE(found=shown(name)))
