"""A sheet that lists only names, which is an event's roster."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from referee.core.names import MAX_NAME, is_usable
from referee.games import GAMES
from referee.logs import messages as say
from referee.logs.formats.books.rows import Row, cell_fault
from referee.logs.formats.tables import meanings as means
from referee.logs.formats.tables.columns import NAME_COLUMNS, Columns
from referee.logs.formats.tables.keys import values_in
from referee.logs.formats.tables.labels import heading, total_label
from referee.logs.formats.tables.results import Seat
from referee.logs.leftovers import is_numeric
from referee.logs.model import Listed
from referee.logs.notation.moves import notation
from referee.logs.notation.scores import is_forfeit
from referee.logs.parsing import Unreadable, as_whole, unquoted, word_set
from referee.logs.vocabulary import NO, TOTALS_THAT_ARE_NAMES, simple

MOST_LISTED = 10_000
MOST_WORDS = 5  # in a name with no title over it
MOST_TITLE_ROWS = 10

# The title of a column that marks the players who are not to be seated.
OUT = word_set(
    "out, left, dropped, dropped out, withdrawn, absent, raus, ausgeschieden, abwesend, "
    "wycofany, wycofani, nieobecny"
)
_NOT_IN_A_NAME = re.compile(r"[:;=#|\t<>{}\[\]\\/?!\ufffd]|,\S")


def name_list(rows: Iterable[Row], meanings: means.Meanings) -> list[Listed]:
    """Empty, unless that is what the rows are. They have no header of results."""
    unread = (row for row in rows if any(row.cells))
    filled = list(islice(unread, MOST_LISTED + MOST_TITLE_ROWS + 1))
    listed = _under_a_title(filled, meanings) or _bare(filled)
    if len(listed) > MOST_LISTED or (listed and next(unread, None)):
        raise Unreadable(say.TOO_MANY_LISTED(most=MOST_LISTED)).at(listed[0].line)
    return [it for it in listed if meanings.of_cell(means.PLAYER, it.name) != means.UNCOUNTED]


def _under_a_title(rows: Sequence[Row], meanings: means.Meanings) -> list[Listed]:
    """Beside the names there may be clubs and the like, but nothing that could be a result."""
    for at, row in enumerate(rows[:MOST_TITLE_ROWS]):
        columns, below = Columns(row.cells, meanings), rows[at + 1 :]
        if "player" in columns.at:
            others = set(range(len(columns.cells))) - columns.accounted_for
            is_bare = columns.at.keys() <= {*NAME_COLUMNS, "rank", "date"} and not columns.numbered
            if not is_bare or any(_may_be_scores(columns, index, below) for index in others):
                return []
            listed = [_listed(row, columns) for row in below]
            listed = [it for it in listed if it.name and not _is_total(it.name)]
            return listed if _are_names([it.name for it in listed]) else []
    return []


def _may_be_scores(columns: Columns, index: int, rows: Sequence[Row]) -> bool:
    """Short numbers, unless they only count the rows or mark who is out."""
    cells = [row.cells[index] for row in rows if any(row.cells[index:][:1])]
    counts_rows = list(map(as_whole, (it.rstrip(".") for it in cells))) == [
        *range(1, len(cells) + 1)
    ]
    has_numbers = any(is_numeric(cell) and as_whole(cell) in range(-99, 100) for cell in cells)
    return has_numbers and not counts_rows and columns.titles[index].words not in OUT


def _listed(row: Row, columns: Columns) -> Listed:
    seat = Seat(row.number, values_in(row.cells, columns.at), columns.at, {})
    marks = [cell for cell, it in zip(row.cells, columns.titles, strict=False) if it.words in OUT]
    others = [cell for cell in row.cells if cell != seat.values.get("player")]
    is_out = any(simple(mark) not in NO for mark in marks) or any(map(is_forfeit, others))
    return Listed(seat.name, row.number, is_out or bool(row.mark))


def _bare(rows: Sequence[Row]) -> list[Listed]:
    """With no title, the lines must look like names, and not like notes, moves or scores."""
    lines = [[cell for cell in row.cells if cell] for row in rows]
    if len(lines) < 2 or any(len(cells) > 1 for cells in lines):
        return []
    names = [unquoted(cells[0]) for cells in lines]
    numbered = {name.rstrip("0123456789") for name in names if name[-1:].isdigit()}
    is_scored = len(numbered) > 1 and all(it.endswith(" ") for it in numbered)  # unlike `Team 2`
    is_worded = all(name[0].isalpha() for name in names if name)
    if is_scored or not is_worded or not all(map(_looks_like_a_name, names)):
        return []
    return [Listed(name, row.number, bool(row.mark)) for name, row in zip(names, rows, strict=True)]


def _are_names(texts: Sequence[str]) -> bool:
    """The lines of a log under a mistyped title are none, and nor are names that keep repeating."""
    likely = {text for text in texts if _looks_like_a_name(text)}
    return all(map(_is_name, texts)) and len(likely) > len(texts) / 2


def _is_name(text: str) -> bool:
    return len(text) <= MAX_NAME and is_usable(text) and not cell_fault(text)


def _is_total(text: str) -> bool:
    return total_label(text) not in ("", *TOTALS_THAT_ARE_NAMES)


def _looks_like_a_name(text: str) -> bool:
    if not _is_name(text) or _NOT_IN_A_NAME.search(text) or heading([text]):
        return False
    words = text.split()
    verbs = {verb for game in GAMES.values() for verb in notation(game).verbs}
    is_a_sentence = len(words) > 2 and words[-1].islower()
    return (
        len(words) <= MOST_WORDS
        and any(map(str.isalpha, text))
        and not is_a_sentence
        and verbs.isdisjoint(words[1:])
    )
