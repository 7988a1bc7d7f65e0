"""Messages as a stable key and params. `referee.language` words them, as they leave the referee."""

from collections.abc import Callable, Iterator, Mapping
from string import Formatter
from typing import Any

from msgspec import Raw, Struct

Json = dict[str, Any]


class Message:
    """A phrase and its params. Put it wherever JSON is to hold a sentence, or in another's params.

    It is no Struct, because the JSON encoder must hand it to a language and not take it apart.
    """

    __slots__ = ("params", "phrase")

    def __init__(self, phrase: "Phrase", params: Json) -> None:
        self.phrase, self.params = phrase, params

    def to_json(self, text_member: str = "text") -> Json:
        return {text_member: self, "key": self.phrase.key, "params": self.params}


class Passage:
    """JSON that is sent again and again. It is built at need, and encoded once in each language."""

    __slots__ = ("build", "encoded")

    def __init__(self, build: Callable[[], Any]) -> None:
        self.build = build
        self.encoded: dict[str, Raw] = {}


class Phrase:
    """One thing that can be said. Calling it with its params makes a Message."""

    def __init__(self, book: "Phrasebook", key: str, source: str, rule: str = "") -> None:
        self.book, self.key, self.source, self.rule = book, key, source, rule
        self.event_type = key.partition("event.")[2].partition(".")[0]
        names = [name for _, name, _, _ in Formatter().parse(source) if name]
        self.params = tuple(dict.fromkeys(names))

    def __call__(self, **params: Any) -> Message:
        return Message(self, params)

    def also(self, *params: str) -> "Phrase":
        """Declares params that the English sentence does not use."""
        self.params += params
        return self


class Rule(Struct, frozen=True):
    id: str
    text: Message
    ruling: Message | None  # what we decided where the printed rules are silent or wrong, and why


class Phrasebook:
    """Makes and lists the phrases of one game or package, each with its English source text.

    `referee.language.english` describes the source texts. `nouns` are each piece's singular and
    plural.
    """

    def __init__(
        self, prefix: str = "", nouns: Mapping[str, tuple[str, str]] | None = None
    ) -> None:
        self.prefix, self.nouns = prefix, nouns or {}
        self.published: list[Phrase] = []
        self.private: list[Phrase] = []
        self.piece = Phrase(self, f"{prefix}piece", "{piece:one}")  # the name of a piece

    def __iter__(self) -> Iterator[Phrase]:
        return iter([*self.published, *self.private])

    def add(self, name: str, source: str, rule: str = "") -> Phrase:
        """Add a phrase whose key and params go to clients, so every release must keep them."""
        self.published.append(Phrase(self, self.prefix + name, source, rule))
        return self.published[-1]

    def text(self, name: str, source: str) -> Phrase:
        """Add a phrase that is sent only as a string, so its key and params may change."""
        self.private.append(Phrase(self, self.prefix + name, source))
        return self.private[-1]

    def term(self, name: str, source: str) -> Message:
        """Make a message of words from elsewhere, such as a schema. The first use adds them."""
        key = self.prefix + name
        known = next((phrase for phrase in self.private if phrase.key == key), None)
        return (known or self.text(name, source))()

    def event(self, name: str, source: str) -> Phrase:
        """Add an event's phrase. The name, up to any dot, is also the event's type."""
        return self.add(f"event.{name}", source)

    def refusal(self, rule: str, name: str, source: str) -> Phrase:
        return self.add(f"refusal.{name}", source, rule)

    def fault(self, rule: str, name: str, source: str) -> Phrase:
        return self.add(f"fault.{name}", source, rule)

    def rule(self, name: str, text: str, ruling: str = "") -> Rule:
        decided = self.text(f"ruling.{name}", ruling)() if ruling else None
        return Rule(name, self.text(f"rule.{name}", text)(), decided)


def without_none(data: Json) -> Json:
    """The dict without its None values."""
    return {name: value for name, value in data.items() if value is not None}
