"""A language other than English, worded from its Fluent files: see docs/languages.md."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from babel.lists import format_list
from babel.numbers import get_decimal_symbol
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from referee.core.phrases import Message, Phrase
from referee.language.base import Language

_GAP = "\0"  # on both sides of the name of a param that is still to be filled in
_DECIMAL_COMMA = re.compile(r"-?[0-9]+,[0-9]+")


class Entry(NamedTuple):
    """The params that a message of the catalogue uses."""

    printed: tuple[str, ...]  # put into the sentence unchanged, as a name is
    inspected: tuple[str, ...]  # read by a function or selector, so they can change the sentence


class Translation(Language):
    def __init__(self, folder: Path, fallback: Language) -> None:
        super().__init__(folder.name)
        self.decimal_mark = get_decimal_symbol(self.code)
        self._fallback = fallback
        functions: dict[str, Any] = {
            "PIECE": self._piece,
            "PIECES": self._pieces,
            "WORD": self._glossed,
            "LIST": self._list,
            "SIGNED": self._signed,
        }
        self._bundle = FluentBundle([self.code], functions, use_isolating=False)
        self.entries: dict[str, Entry] = {}
        for path in sorted(folder.glob("*.ftl")):
            resource = FluentResource(path.read_text("utf-8"))
            self._bundle.add_resource(resource)
            for node in resource.body:
                if isinstance(node, ast.Junk):
                    raise ValueError(f"{path.name} is not Fluent at: {node.content}")
                if isinstance(node, ast.Message):
                    self.entries[node.id.name] = _Params(node).entry
        # Fluent is slow, so a sentence is made once with gaps for its names, and then filled in.
        self._with_gaps = lru_cache(maxsize=8192)(self._resolve)

    def template(self, phrase: Phrase) -> str:
        if (name := message_id(phrase)) not in self.entries:
            return self._fallback.template(phrase)
        return self._format(name, {param: f"{{{param}}}" for param in phrase.params})

    def word(self, message: Message) -> str:
        phrase, params = message.phrase, message.params
        if phrase is phrase.book.piece and f"piece-{params['piece']}" in self.entries:
            return self._piece(params["piece"])
        if not (entry := self.entries.get(name := message_id(phrase))):
            return self._fallback.word(message)  # the catalogue lacks this message's game
        parts = self._with_gaps(
            name, *[self._argument(params[it]) for it in entry.inspected]
        ).copy()
        parts[1::2] = [self._text(params[it]) for it in parts[1::2]]
        return "".join(parts)

    def _resolve(self, name: str, *inspected: object) -> list[str]:
        """The sentence in parts, which alternate between text and the name of a param."""
        entry = self.entries[name]
        arguments = {it: f"{_GAP}{it}{_GAP}" for it in entry.printed}
        return self._format(
            name, arguments | dict(zip(entry.inspected, inspected, strict=True))
        ).split(_GAP)

    def _format(self, name: str, arguments: dict[str, Any], form: str = "") -> str:
        message = self._bundle.get_message(name)
        pattern = message.attributes[form] if form else message.value
        assert pattern
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise ValueError(f"{self.code}: {name}: {errors[0]}")
        return str(text)

    def _argument(self, value: Any) -> object:
        if isinstance(value, list | tuple):
            return _Items([self._text(it).replace(_GAP, " ") for it in value])
        return self.word(value) if type(value) is Message else value

    def _text(self, value: Any) -> str:
        return self.number(value) if type(value) is float else str(self._argument(value))

    # The functions of a catalogue. For a template, each is given its param's name in braces.

    def _signed(self, number: float | str) -> str:
        return number if isinstance(number, str) else self.number(number, "+")

    def _piece(self, piece: str, form: str = "") -> str:
        known = f"piece-{piece}" in self.entries
        return self._format(f"piece-{piece}", {}, form) if known else piece

    def _pieces(self, pieces: Iterable[str], form: str = "") -> str:
        return self._list(_each(lambda piece: self._piece(piece, form), pieces))

    def _glossed(self, word: str, form: str = "") -> str:
        return self._format(f"word-{word}", {}, form) if f"word-{word}" in self.entries else word

    def _list(self, items: Iterable[str], type: str = "and") -> str:
        if isinstance(items, str):
            return items
        if not (items := list(items)):
            return self._glossed("none")
        if type == ";":
            return "; ".join(items)
        if len(items) > 2 and any(map(_DECIMAL_COMMA.fullmatch, items)):
            items = ["; ".join(items[:-1]), items[-1]]  # "2,5, 1 und 0" is hard to read
        return format_list(items, "or" if type == "or" else "standard", self.code)


def message_id(phrase: Phrase) -> str:
    """A phrase's id in the catalogues. It differs from its key, as Fluent allows no dot."""
    return phrase.key.replace(".", "-")


def _each(word: Callable[[str], str], items: Iterable[str]) -> Iterable[str]:
    return items if isinstance(items, str) else map(word, items)


class _Items(tuple[str, ...], FluentType):
    """A list, wrapped as a Fluent value, because Fluent has no lists of its own."""


class _Params(Visitor):
    def __init__(self, message: ast.Message) -> None:
        self._printed: dict[str, None] = {}
        self._inspected: dict[str, None] = {}
        self.visit(message)
        printed = tuple(it for it in self._printed if it not in self._inspected)
        self.entry = Entry(printed, tuple(self._inspected))

    def visit_Placeable(self, node: ast.Placeable) -> None:
        if isinstance(node.expression, ast.VariableReference):
            self._printed[node.expression.id.name] = None
        else:
            self.generic_visit(node)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self._inspected[node.id.name] = None
