"""What one cell of a header says of its column."""

import re
from functools import lru_cache
from typing import NamedTuple

from referee.games import GAMES
from referee.logs.formats.tables.vocabulary import RESULT_WORDS, WORDS, simple
from referee.logs.notation import boards

MAX_TITLE = 80  # characters that are looked at

_DECORATION = re.compile(
    r"^(?:nr|numer)\.? | (?:no|nr|number|nummer)\b| ?[(\[/].*|[:*]in\b|[:#.?*]"
)
_SEAT = re.compile(r"(?<![0-9])([1-9])(?![0-9])(?:'s|st|nd|rd|th)?|(?<= )([a-f])\b")


class Title(NamedTuple):
    column: str = ""  # blank if we do not know it
    order: int = 0  # of two titles for one column, the lower counts
    seat: str = ""  # as in `Score 2`
    words: str = ""

    @property
    def sounds_like_results(self) -> bool:
        is_numbered = self.seat and self.column in ("round", "heat", "game", "match")
        return bool(is_numbered or not RESULT_WORDS.isdisjoint(self.words.split()))


_KNOWN = {
    word: Title(column, order)
    for column, words in WORDS.items()
    for order, word in enumerate(words)
}


def title(cell: str) -> Title:
    return _title(cell[:MAX_TITLE]) if cell else Title()


@lru_cache(maxsize=4096)
def _title(cell: str) -> Title:
    whole = simple(cell)
    words = _DECORATION.sub("", whole).strip()
    if known := _known(words):
        has_remark = words != whole.rstrip(":#. ")  # `Score (bonus)` yields to `Score`
        return Title(known.column, 2 * known.order + int(has_remark), words=words)
    if seat := _SEAT.search(words):  # `Player 2`, `Player 2 score`, `Punkte Spieler 2`
        rest = (words[: seat.start()] + " " + words[seat.end() :]).split()
        others = [word for word in rest if word != "p" and word not in WORDS["player"]]
        if rest and (known := _known(" ".join(others) or "player")):
            return known._replace(seat=seat[1] or seat[2], words=" ".join(rest))
    return Title(words=words)


def _known(words: str) -> Title | None:
    if words in _KNOWN or not words:
        return _KNOWN.get(words)
    for game in GAMES.values():
        if column := boards.column_titled(game, words):
            return Title(column.title)
    return None
