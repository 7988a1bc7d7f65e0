"""What a director says that a column or a cell means: the event's `[columns]`."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress

from referee.core.game import TieBreakColumn
from referee.core.names import CONTROL, without_accents
from referee.games import GAMES
from referee.logs.formats.books.rows import MAX_COLUMNS, cell_name
from referee.logs.model import game_named
from referee.logs.notation import boards
from referee.logs.parsing import Unreadable
from referee.logs.vocabulary import WORDS
from referee.wire.game import ServedGame

MAX_TEXT = 80  # characters of a title or a cell that are looked at

# What a column may mean, beside our own columns.
NOTHING = "nothing"
GROUP = "group"  # The column tells games apart, as a week or a room does
SURNAME = "surname"  # The column is part of every name.
NAMESAKE = "namesake"  # The column is part of a name only where two players share that.

# What a cell may mean, beside nothing and a game's id.
FORFEIT = "forfeit"
WINNER = "winner"
UNCOUNTED = "uncounted"  # The cell's row does not count.

# The event's `[columns]` can also name these, as if they were columns.
FILE, TAB, HEADING = "(file)", "(tab)", "(heading)"
GAP = "(gap)"  # the break between two runs of one table's rows
ROW = "(row)"  # `hidden` or `struck`
PLAYER = "(player)"  # the name, under whatever title


def column_meanings() -> list[str]:
    of_boards = [title for game in GAMES.values() for title in boards.columns(game)]
    return [*WORDS, *tie_break_columns(), GROUP, SURNAME, NAMESAKE, NOTHING, *of_boards]


def tie_break_columns() -> dict[str, TieBreakColumn]:
    """The columns that break a tie in any of the games, by their titles."""
    columns = filter(None, (game.info.tie_break_column for game in GAMES.values()))
    return {column.title: column for column in columns}


def cell_meanings() -> list[str]:
    return [FORFEIT, WINNER, UNCOUNTED, NOTHING, *GAMES]


def cell_setting(title: str, text: str) -> str:
    """The name under `[columns]` for one text in one column, as in `status: DNF`."""
    return f"{title}: {tidy(text)}".rstrip()


def numbered(words: str) -> str:
    """The one name of the columns `Joueur 1`, `Joueur 2` and so on: `joueur #`."""
    return f"{tidy(words[: MAX_TEXT - 2])} #"


def untitled(index: int) -> str:
    """The name of a column with no title, as in `(column F)`."""
    return f"(column {cell_name(index, 0).removesuffix('0')})"


def tidy(text: str) -> str:
    """A title or a cell, as an event file can hold it."""
    return " ".join(CONTROL.sub(" ", text[:MAX_TEXT]).split())


class Meanings:
    """Titles and cells match whatever their letter case and spacing."""

    def __init__(self, settings: Mapping[str, str]) -> None:
        of_columns = set(column_meanings())
        self._columns = {
            _key(name): meant for name, meant in settings.items() if meant in of_columns
        }
        self._cells: dict[str, dict[str, str]] = defaultdict(dict)
        for name, meaning in settings.items():
            # A title may hold a colon too, so each one may be where the cell begins.
            for colon in (at for at, letter in enumerate(name) if letter == ":"):
                self._cells[_key(name[:colon])][_key(name[colon + 1 :])] = meaning
        self.has_cells = bool(self._cells)
        self.untitled_columns = [at for at in range(MAX_COLUMNS) if self.of_column(untitled(at))]

    def of_column(self, title: str) -> str | None:
        return self._columns.get(_key(title))

    def knows_cells_of(self, title: str) -> bool:
        return self.has_cells and _key(title) in self._cells

    def explained_texts(self, title: str) -> list[str]:
        return sorted(self._cells.get(_key(title), ()))

    def of_cell(self, title: str, text: str) -> str | None:
        return self._cells[_key(title)].get(_key(text)) if self.knows_cells_of(title) else None

    def of_label(self, title: str, text: str) -> str | None:
        """What a heading, a tab or a file means. One that is just a game's name needs no entry."""
        if meaning := self.of_cell(title, text):
            return meaning
        with suppress(Unreadable):
            return game_named(text).info.id
        return None

    def game_of(self, title: str, text: str) -> ServedGame | None:
        return GAMES.get(self.of_label(title, text) or "")


def _key(text: str) -> str:
    return without_accents(tidy(text.strip()).casefold())


NO_MEANINGS = Meanings({})
