"""The value of one member, read and written by what its schema says of it."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from referee.core.phrases import Json
from referee.language.english import listed
from referee.logs.notation.words import (
    Unreadable,
    as_whole,
    expected,
    fold,
    plain,
    split_list,
    whole,
)
from referee.wire.fields import Choice, Field, Integer, List, Nested
from referee.wire.game import ServedGame, members

LONGEST_NAME = 3  # words in the name of a piece
NOTHING = ("", "-", "\u2013", "\u2014", "0", "none", "empty")

_WORD = re.compile(r"[,;]|[^\s,;]+")
_TIMES = re.compile(r"(\d+) ?[x\u00d7*] ?(?=[a-z])")
_TIMES_AFTER = re.compile(r"^\s*([a-z][a-z _-]*?) [x\u00d7*] ?(\d+)$")


def words_of(text: str) -> list[str]:
    """Commas stay, as words of their own: no name runs across one."""
    return _WORD.findall(plain(text))


@cache
def vocabulary(game: ServedGame, choices: tuple[str, ...]) -> dict[str, str]:
    names = {noun: piece for piece, nouns in game.info.phrasebook.nouns.items() for noun in nouns}
    names |= {**game.info.synonyms, **{choice: choice for choice in choices}}
    return {fold(name): choice for name, choice in names.items() if choice in choices}


def describe(name: str, field: Field) -> str:
    if isinstance(field, List):
        return describe(name, field.inner)
    if isinstance(field, Choice):
        some = field.choices if len(field.choices) <= 8 else (*field.choices[:3], "the like")
        return f"the {name} ({listed(some, 'or')})"
    return f"the {name}"


def take_one(
    game: ServedGame, name: str, field: Field, words: Sequence[str], at: int
) -> tuple[Any, int]:
    """The number or choice that starts at this word, and where the next starts."""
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
    known = vocabulary(game, field.choices)
    for end in range(min(LONGEST_NAME, len(words)), 0, -1):
        if choice := known.get(fold(" ".join(words[:end]))):
            shorter, overlap = " ".join(words[: end - 1]), " ".join(words[end - 1 : end + 1])
            if end < len(words) and shorter in known and overlap in known:
                raise Unreadable(f'"{shorter} {overlap}" has two readings: put a comma in it.')
            return choice, end
    return None, 0


def take_many(game: ServedGame, name: str, field: List, words: Sequence[str]) -> list[Any]:
    """A list, in which a piece may have a count before it: `5 wolf, pond`."""
    items: list[Any] = []
    at, most = 0, field.most or 0
    while at < len(words):
        if words[at] in (",", ";", "and", "&", "+"):
            at += 1
            continue
        copies = 1
        if isinstance(field.inner, Choice) and words[at][0].isdigit():
            copies, at = whole(words[at], "a count", 0, most), at + 1
        item, at = take_one(game, name, field.inner, words, at)
        items += [item] * copies
        if len(items) > most:
            raise Unreadable(f"Expected at most {most} {name}.")
    return items


def number(name: str, field: Integer, value: object) -> int:
    return whole(value, f"the {name}, a number", field.least or 0, field.most or 0)


def from_text(game: ServedGame, name: str, field: Field, text: str) -> Any:
    """The value that fills a whole cell or header."""
    if isinstance(field, List):
        if text.lower() in NOTHING or as_whole(text) == 0:
            return []
        parts = [_TIMES_AFTER.sub(r"\2 \1", part) for part in split_list(plain(text))]
        return take_many(game, name, field, words_of(_TIMES.sub(r"\1 ", ", ".join(parts))))
    if isinstance(field, Integer):
        return number(name, field, text)
    return from_json(game, name, field, text)


def from_json(game: ServedGame, name: str, field: Field, value: Any) -> Any:
    if isinstance(field, Choice) and value in field.choices:
        return value
    if isinstance(field, Nested):
        return object_from_json(game, name, members(type(field.schema)), value)
    if isinstance(field, List):
        if not isinstance(value, list) or len(value) > (field.most or 0):
            raise expected(f"{name} to be a list of at most {field.most}", value)
        return [from_json(game, name, field.inner, item) for item in value]
    if isinstance(field, Integer):
        return number(name, field, value)
    assert isinstance(field, Choice)
    if isinstance(value, str) and (choice := vocabulary(game, field.choices).get(fold(value))):
        return choice
    raise expected(describe(name, field), value)


def to_text(value: Any) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def object_from_json(game: ServedGame, what: str, known: Mapping[str, Field], data: Any) -> Json:
    if not isinstance(data, dict):
        raise expected(f"the {what} to be an object", data)
    found = {}
    for member, value in data.items():
        name = vocabulary(game, tuple(known)).get(fold(member))
        if name is None or name in found:
            raise expected(f"a member of the {what} ({listed(known, 'or')}), once", member)
        if value is not None:
            found[name] = from_json(game, name, known[name], value)
    return found
