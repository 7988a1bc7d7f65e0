"""Sentences with a stable key and params, so that a client can translate them."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from string import Formatter
from typing import Any

from msgspec import Struct

Json = dict[str, Any]
Style = Callable[[Any], str]


class Message(Struct, frozen=True):
    """A phrase and its params. It is worded only if somebody reads it."""

    phrase: "Phrase"
    params: Json

    @property
    def text(self) -> str:
        return self.phrase.word(self.params)

    def to_json(self, text_member: str = "text") -> Json:
        phrase, params = self.phrase, self.params
        return {text_member: phrase.word(params), "key": phrase.key, "params": params}


class Phrase:
    """An English template. Calling it with its params makes a Message."""

    def __init__(self, key: str, template: str, style: Callable[[str], Style], rule: str) -> None:
        self.key = key
        self.event_type = key.partition("event.")[2].partition(".")[0]
        self.rule = rule
        parts = list(Formatter().parse(template))
        self.params = tuple(dict.fromkeys(name for _, name, _, _ in parts if name))
        self.template = "".join(
            text + (f"{{{name}}}" if name else "") for text, name, _, _ in parts
        )
        self._format = "".join(text + ("{}" if name else "") for text, name, _, _ in parts).format
        self._slots = [(name, style(spec or "")) for _, name, spec, _ in parts if name]

    def __call__(self, **params: Any) -> Message:
        return Message(self, params)

    def __repr__(self) -> str:
        return f"<Phrase {self.key}>"

    def word(self, params: Json) -> str:
        return self._format(*[style(params[name]) for name, style in self._slots])


class Phrasebook:
    """Makes and lists the phrases of one game.

    A template names a style after each param that is not printed as it is:
    `{tile:one}` wolf, `{tile:a}` a wolf, `{tile:many}` wolves, `{tiles:each}` wolf and pond,
    `{players:and}` Ana and Ben, `{points:+}` +4, and any noun to count: `{count:tile}` 3 tiles.
    """

    def __init__(
        self, prefix: str = "", nouns: Mapping[str, tuple[str, str]] | None = None
    ) -> None:
        self.prefix = prefix
        self.nouns = nouns or {}
        self.phrases: list[Phrase] = []
        self._styles: dict[str, Style] = {
            "": str,
            "one": self.one,
            "a": lambda piece: with_article(self.one(piece)),
            "many": lambda piece: self.nouns[piece][1],
            "each": lambda pieces: listed(map(self.one, pieces)),
            "and": listed,
            "or": partial(listed, last="or"),
            "+": "{:+}".format,
        }

    def one(self, piece: str) -> str:
        return self.nouns[piece][0]

    def add(self, name: str, template: str, rule: str = "") -> Phrase:
        phrase = Phrase(self.prefix + name, template, self._style, rule)
        self.phrases.append(phrase)
        return phrase

    def event(self, name: str, template: str) -> Phrase:
        """The name, up to any dot, is also the event's type."""
        return self.add(f"event.{name}", template)

    def refusal(self, rule: str, name: str, template: str) -> Phrase:
        return self.add(f"refusal.{name}", template, rule)

    def fault(self, rule: str, name: str, template: str) -> Phrase:
        return self.add(f"fault.{name}", template, rule)

    def _style(self, spec: str) -> Style:
        return self._styles.get(spec) or partial(counted, noun=spec)


def counted(count: int, noun: str) -> str:
    if abs(count) == 1:
        return f"{count} {noun}"
    return f"{count} " + {"die": "dice", "bonus": "bonuses"}.get(noun, noun + "s")


def listed(items: Iterable[object], last: str = "and") -> str:
    *most, final = [str(item) for item in items] or ["none"]
    return f"{', '.join(most)} {last} {final}" if most else final


def with_article(noun: str) -> str:
    return ("an " if noun[0] in "aeiou" else "a ") + noun
