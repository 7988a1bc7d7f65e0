"""What one cell of a header says of its column."""

from functools import lru_cache
from typing import NamedTuple

from referee.games import GAMES
from referee.logs.formats.tables.meanings import (
    MAX_TEXT,
    NO_MEANINGS,
    Meanings,
    numbered,
    tie_break_columns,
)
from referee.logs.notation import boards
from referee.logs.vocabulary import (
    DECORATION,
    NUMBER_IN_TITLE,
    ROUND_WORDS,
    SEAT_WORDS,
    WORDS,
    place_in,
    simple,
)

DECREED = -1  # A title whose meaning the director gave has this order, and so beats any other.


class Title(NamedTuple):
    column: str = ""  # It is blank for a title that we do not know.
    order: int = 0  # Where two titles mean one column, the lower order counts.
    number: str = ""  # This is the seat's or the round's, as in `Score 2` or `R2 table`.
    words: str = ""
    place: int = 0  # This is 1 for `Winner` and for `1st score`, and 2 for `Loser`.
    is_places_score: bool = False

    @property
    def names_players(self) -> bool:
        return self.column == "player" or bool(self.place and not self.is_places_score)


_KNOWN = {
    word: Title(column, order)
    for column, words in WORDS.items()
    for order, word in enumerate(words)
}


def read_title(cell: str, meanings: Meanings = NO_MEANINGS) -> Title:
    return _title(cell[:MAX_TEXT], meanings) if cell else Title()


@lru_cache(maxsize=4096)
def _title(cell: str, meanings: Meanings) -> Title:
    whole = simple(cell)
    words = DECORATION.sub("", whole).strip()
    if meaning := meanings.of_column(cell):
        return Title(meaning, DECREED, words=words)
    title = _by_its_words(words, meanings, has_remark=words != whole.rstrip(":#. "))
    if title.order == DECREED or title.column == "player":
        return title
    place, is_score = place_in(whole if whole[:-1].isdecimal() else words)  # `2.` needs its dot.
    return title._replace(place=place, is_places_score=is_score) if place else title


def _by_its_words(words: str, meanings: Meanings, *, has_remark: bool) -> Title:
    if known := _known(words):  # `Score (bonus)` yields to `Score`.
        return Title(known.column, 2 * known.order + int(has_remark), words=words)
    if found := NUMBER_IN_TITLE.search(words):
        rest = (words[: found.start()] + " " + words[found.end() :]).split()
        if rest:
            return _numbered(rest, meanings)._replace(number=found[found.lastindex or 0])
    return Title(words=words)


def _numbered(words: list[str], meanings: Meanings) -> Title:
    """The title of a seat's or a round's column, from its words without the number."""
    whole = " ".join(words)
    if meaning := meanings.of_column(numbered(whole)):
        return Title(meaning, DECREED, words=whole)
    others = [word for word in words if not _names_a_seat(word, meanings)]
    known = _known(" ".join(others) or "player")
    known = known or _known(" ".join(word for word in others if word not in ROUND_WORDS))
    return (known or Title())._replace(words=whole)


def _names_a_seat(word: str, meanings: Meanings) -> bool:
    return word in SEAT_WORDS or meanings.of_column(numbered(word)) == "player"


def _known(words: str) -> Title | None:
    if words in _KNOWN or not words:
        return _KNOWN.get(words)
    for tie_break in tie_break_columns().values():
        if words in tie_break.words:
            return Title(tie_break.title, tie_break.words.index(words))
    for game in GAMES.values():
        if column := boards.column_titled(game, words):
            return Title(column.title)
    return None
