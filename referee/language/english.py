"""English, worded from each phrase's source text.

A source text names a style after each param that is not printed as it is:

    {tile:one}     wolf             {players:and}  Ana and Ben
    {tile:a}       a wolf           {players:or}   Ana or Ben
    {tile:many}    wolves           {reasons:;}    one reason; another
    {tiles:each}   wolf and pond    {points:+}     +4

Any other style is a noun to count: `{count:tile}` gives 3 tiles.
"""

from collections.abc import Callable, Iterable
from functools import cache, partial
from string import Formatter
from typing import Any

from referee.core.phrases import Json, Message, Phrase
from referee.language.base import Language

Style = Callable[[Any], str]


class English(Language):
    def __init__(self) -> None:
        super().__init__("en")
        self._compiled = cache(self._compile)

    def template(self, phrase: Phrase) -> str:
        styles, template = self._styles(phrase), ""
        for text, name, style, _ in Formatter().parse(phrase.source):
            article = "a " if style == "a" else ""
            noun = f" {plural(style)}" if style and style not in styles else ""
            template += text + (f"{article}{{{name}}}{noun}" if name else "")
        return template

    def word(self, message: Message) -> str:
        return self._compiled(message.phrase)(message.params)

    def _compile(self, phrase: Phrase) -> Callable[[Json], str]:
        styles = self._styles(phrase)
        parts = [
            (text, name, styles.get(style or "") or partial(counted, noun=style or ""))
            for text, name, style, _ in Formatter().parse(phrase.source)
        ]

        def fill(params: Json) -> str:
            sentence = ""
            for text, name, style in parts:
                sentence += text + style(params[name]) if name else text
            return sentence

        return fill

    def _styles(self, phrase: Phrase) -> dict[str, Style]:
        nouns = phrase.book.nouns
        return {
            "": self._as_it_is,
            "one": lambda piece: nouns[piece][0],
            "a": lambda piece: ("an " if nouns[piece][0][0] in "aeiou" else "a ") + nouns[piece][0],
            "many": lambda piece: nouns[piece][1],
            "each": lambda pieces: listed(nouns[piece][0] for piece in pieces),
            "and": lambda items: listed(map(self._as_it_is, items)),
            "or": lambda items: listed(map(self._as_it_is, items), "or"),
            ";": lambda items: "; ".join(map(self._as_it_is, items)),
            "+": "{:+}".format,
        }

    def _as_it_is(self, value: object) -> str:
        return self.word(value) if type(value) is Message else str(value)


def plural(noun: str) -> str:
    return {"die": "dice", "bonus": "bonuses"}.get(noun, noun + "s")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun if abs(count) == 1 else plural(noun)}"


def listed(items: Iterable[object], last: str = "and") -> str:
    *most, final = [str(item) for item in items] or ["none"]
    return f"{', '.join(most)} {last} {final}" if most else final
