"""A language other than English, worded from its Fluent files: see docs/development.md.

Fluent only chooses a sentence's variants. The params are put in afterwards, because Fluent is slow,
and refuses to print more than 2,500 characters in one place.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from babel import Locale
from babel.lists import format_list
from babel.numbers import get_decimal_symbol
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast
from fluent.syntax.visitor import Transformer

from referee.core.phrases import Message, Phrase
from referee.language.base import Language

_MARK = "\0"  # stands on both sides of a gap's number
_DECIMAL_COMMA = re.compile(r"-?[0-9]+,[0-9]+")


class Gap(NamedTuple):
    """A place where a sentence prints a param, as in `{ PIECE($tile, form: "acc") }`."""

    param: str
    function: str  # empty if the param is printed as it is
    options: dict[str, str]


class CatalogueEntry(Transformer):
    """Replaces each placeable that prints a param with a numbered gap, in the given message."""

    def __init__(self, message: ast.Message) -> None:
        self.gaps: list[Gap] = []
        self.selectors: list[str] = []  # the params that choose among variants
        self.visit(message)

    def visit_Placeable(self, node: ast.Placeable) -> Any:
        match node.expression:
            case ast.VariableReference(id=param):
                self.gaps.append(Gap(param.name, "", {}))
            case ast.FunctionReference(
                id=function,
                arguments=ast.CallArguments(
                    positional=[ast.VariableReference(id=param)], named=named
                ),
            ):
                options = {option.name.name: option.value.value for option in named}
                self.gaps.append(Gap(param.name, function.name, options))
            case _:
                return self.generic_visit(node)
        return ast.TextElement(f"{_MARK}{len(self.gaps) - 1}{_MARK}")

    def visit_VariableReference(self, node: ast.VariableReference) -> ast.VariableReference:
        self.selectors.append(node.id.name)
        return node


class Translation(Language):
    def __init__(self, folder: Path, fallback: Language) -> None:
        super().__init__(folder.name)
        self._locale, self._fallback = Locale.parse(self.code), fallback
        self.decimal_mark = get_decimal_symbol(self._locale)
        self._comma = self._locale.list_patterns["standard"]["middle"].format("", "")
        self._functions: dict[str, Callable[..., str]] = {
            "": self._text,
            "PIECE": self._piece,
            "PIECES": self._pieces,
            "WORD": self._glossed,
            "LIST": self._list,
            "SIGNED": self._signed,
        }
        self._bundle = FluentBundle([self.code], use_isolating=False)
        self.entries: dict[str, CatalogueEntry] = {}
        for path in sorted(folder.glob("*.ftl")):
            resource = FluentResource(path.read_text("utf-8"))
            for node in resource.body:
                if isinstance(node, ast.Junk):
                    raise ValueError(f"{path.name} is not Fluent at: {node.content}")
                if isinstance(node, ast.Message):
                    self.entries[node.id.name] = CatalogueEntry(node)
            self._bundle.add_resource(resource)
        self._parts = lru_cache(maxsize=8192)(self._resolve)
        self._term = cache(lambda name, form: self._format(name, {}, form))

    def template(self, phrase: Phrase) -> str:
        if (name := message_id(phrase)) not in self.entries:
            return self._fallback.template(phrase)
        parts = self._resolve(name, *["" for _ in self.entries[name].selectors])
        return "".join(part if isinstance(part, str) else f"{{{part.param}}}" for part in parts)

    def word(self, message: Message) -> str:
        phrase, params = message.phrase, message.params
        if phrase is phrase.book.piece and f"piece-{params['piece']}" in self.entries:
            return self._piece(params["piece"])
        if not (entry := self.entries.get(name := message_id(phrase))):
            return self._fallback.word(message)  # the catalogue lacks this message's game
        sentence = ""
        for part in self._parts(name, *[self._worded(params[param]) for param in entry.selectors]):
            if isinstance(part, str):
                sentence += part
            else:
                sentence += self._functions[part.function](params[part.param], **part.options)
        return sentence

    def _resolve(self, name: str, *selected_by: object) -> list[str | Gap]:
        """The sentence that these values of its selectors choose."""
        entry = self.entries[name]
        text = self._format(name, dict(zip(entry.selectors, selected_by, strict=True)))
        parts = enumerate(text.split(_MARK))
        return [entry.gaps[int(part)] if index % 2 else part for index, part in parts]

    def _format(self, name: str, arguments: dict[str, Any], form: str = "") -> str:
        message = self._bundle.get_message(name)
        pattern = message.attributes[form] if form else message.value
        assert pattern
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise ValueError(f"{self.code}: {name}: {errors[0]}")
        return str(text)

    def _worded(self, value: object) -> object:
        return self.word(value) if type(value) is Message else value

    # The functions of a catalogue

    def _text(self, value: object) -> str:
        return self.number(value) if type(value) is float else str(self._worded(value))

    def _signed(self, number: float) -> str:
        return self.number(number, "+")

    def _piece(self, piece: str, form: str = "") -> str:
        return self._term(f"piece-{piece}", form) if f"piece-{piece}" in self.entries else piece

    def _pieces(self, pieces: Iterable[str], form: str = "") -> str:
        return self._list(self._piece(piece, form) for piece in pieces)

    def _glossed(self, value: object, form: str = "") -> str:
        word = self._text(value)
        return self._term(f"word-{word}", form) if f"word-{word}" in self.entries else word

    def _list(self, values: Iterable[object], type: str = "and") -> str:
        if not (items := list(map(self._text, values))):
            return self._glossed("none")
        if type == ";":
            return "; ".join(items)
        if len(items) > 2:  # Babel would copy the whole text again for each item
            has_decimals = any(map(_DECIMAL_COMMA.fullmatch, items))  # "2,5, 1" is hard to read
            items = [("; " if has_decimals else self._comma).join(items[:-1]), items[-1]]
        return format_list(items, "or" if type == "or" else "standard", self._locale)


def message_id(phrase: Phrase) -> str:
    """A phrase's id in the catalogues. It differs from its key, as Fluent allows no dot."""
    return phrase.key.replace(".", "-")
