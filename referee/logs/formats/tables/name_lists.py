"""A sheet that lists only names, which is an event's roster."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

from msgspec.structs import replace

from referee.core.names import MAX_NAME, is_usable
from referee.games import GAMES
from referee.logs import messages as say
from referee.logs.concerns import Concern, Offer, Source
from referee.logs.formats.books.rows import MAX_COLUMNS, Row, cell_fault, cell_name
from referee.logs.formats.tables import meanings as means
from referee.logs.formats.tables.columns import NAME_COLUMNS, Columns
from referee.logs.formats.tables.keys import heading, values_in
from referee.logs.formats.tables.layout import Header, Sheet
from referee.logs.formats.tables.results import SeatCells
from referee.logs.model import ListedName, NameList
from referee.logs.notation.moves import notation
from referee.logs.parsing import as_whole, expected, is_numeric, unquoted
from referee.logs.vocabulary import (
    NO,
    OUT_TITLES,
    is_harmless_title,
    is_surely_total,
    says_out,
    simple,
)

MOST_LISTED = 10_000
MOST_OFFERED = 6  # A column with more texts gets no answers for single ones.
MOST_WORDS = 5  # A longer text is taken for a note, and not for a name.
MOST_TITLE_ROWS = 10
SCORES = range(-99, 100)  # A year or a phone number is no score.

_TWO_SCORES = re.compile(r"\d\d? ?[-:\u2013] ?[1-9]?\d")
_NOT_IN_A_NAME = re.compile(r"[:;=#|\t<>{}\[\]\\/?!\ufffd]|,\S")


def name_list(rows: Iterable[Row], sheet: Sheet) -> NameList | None:
    """The roster in rows that have no header of results, or None if they are something else."""
    unread, meanings = (row for row in rows if any(row.cells)), sheet.meanings
    filled = list(islice(unread, MOST_LISTED + MOST_TITLE_ROWS + 1))
    header, source = _header_among(filled[:MOST_TITLE_ROWS], meanings), Source(None, sheet.name)
    below = [row for row in filled if header and row.number > header.number]
    # Beside the names there may be clubs and the like, but nothing that could be a result.
    is_titled = header and not _doubtful_columns(header.columns, below)
    titled = _names_under(header.columns, below) if header and is_titled else []
    listed = titled or _untitled(filled)
    if len(listed) > MOST_LISTED or (listed and next(unread, None)):
        return NameList([], listed[0].line, source, fault=say.TOO_MANY_LISTED(most=MOST_LISTED))
    for entry in listed:
        if not _is_name(entry.name):
            problem = cell_fault(entry.name) or expected(say.ONE_LINE_NAME(), entry.name).message
            fault = say.IN_CELL(cell=cell_name(entry.column, entry.line), problem=problem)
            return NameList([], entry.line, source, fault=fault)
    listed = [
        entry for entry in listed if meanings.of_cell(means.PLAYER, entry.name) != means.UNCOUNTED
    ]
    present = {entry.line for entry in listed if not entry.is_out}
    rows = [row for row in below if row.number in present]
    concerns = _about_other_columns(header, rows, sheet) if header and titled else []
    return NameList(listed, listed[0].line, source, concerns=concerns) if listed else None


def _header_among(rows: Sequence[Row], meanings: means.Meanings) -> Header | None:
    headers = (Header(row.number, Columns(row.cells, meanings)) for row in rows)
    return next((header for header in headers if "player" in header.columns.at), None)


def _about_other_columns(header: Header, rows: Sequence[Row], sheet: Sheet) -> list[Concern]:
    """Any text that only some of the players have may say that they are not to be seated."""
    columns, width = header.columns, max((len(row.cells) for row in rows), default=0)
    texts = {
        index: Counter(means.tidy("".join(row.cells[index : index + 1])) for row in rows)
        for index in range(min(width, MAX_COLUMNS))
        if index not in columns.accounted_for and not _marks_who_is_out(columns, index)
    }
    return [
        replace(concern, offers=_offers_of_who_is_out(columns.name_of(index), own))
        for index, own in texts.items()
        for concern in sheet.column_concerns(header, {index: own})
    ]


def _offers_of_who_is_out(title: str, texts: Counter[str]) -> tuple[Offer, ...]:
    return tuple(
        Offer(
            {means.cell_setting(title, text): means.FORFEIT},
            say.MEANS_OUT(title=title, text=text) if text else say.BLANK_MEANS_OUT(title=title),
        )
        for text in (texts if len(texts) <= MOST_OFFERED else ())
    )


def offer_of_a_roster(columns: Columns, rows: Sequence[Row]) -> Offer | None:
    """The answer that a list's unknown columns of numbers hold no scores. It changes no result."""
    listed = _names_under(columns, rows) if "player" in columns.at else []
    doubtful = _doubtful_columns(columns, rows) if listed else []
    if not doubtful or any(columns.titles[index].column for index in doubtful):
        return None
    titles = list(map(columns.name_of, doubtful))
    text = say.IS_A_ROSTER(titles=[f"`{title}`" for title in titles[: 2 * MOST_OFFERED]])
    names = {entry.name: entry.is_out for entry in listed if _is_name(entry.name)}
    return Offer(dict.fromkeys(titles, means.NOTHING), text, is_first=True, listed=names)


def is_crosstable(titles: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    """Whether the names that stand down the side stand along the top too."""
    along = set(filter(None, titles))
    if any(map(is_numeric, along)):
        return False
    down = {cell for row in rows for cell in row[:3] if cell in along}
    repeats_header = any(along.issubset(row) for row in rows)
    return len(down) > max(1, len(rows) / 2) and not repeats_header


def _names_under(columns: Columns, rows: Sequence[Row]) -> list[ListedName]:
    is_bare = columns.at.keys() <= {*NAME_COLUMNS, "rank", "date"} and not columns.numbered
    if not is_bare or is_crosstable(columns.cells, [row.cells for row in rows]):
        return []
    listed = [_listed(row, columns) for row in rows]
    listed = [entry for entry in listed if entry.name and not is_surely_total(entry.name)]
    return listed if _are_names([entry.name for entry in listed]) else []


def _doubtful_columns(columns: Columns, rows: Sequence[Row]) -> list[int]:
    others = sorted(set(range(len(columns.cells))) - columns.accounted_for)
    return [index for index in others if _may_be_scores(columns, index, rows)]


def _may_be_scores(columns: Columns, index: int, rows: Sequence[Row]) -> bool:
    """Whether a column has small numbers that neither count the rows nor mark who is out."""
    if is_harmless_title(columns.cells[index]):
        return False
    cells = [row.cells[index] for row in rows if any(row.cells[index:][:1])]
    counts_rows = list(map(as_whole, (cell.rstrip(".") for cell in cells))) == [
        *range(1, len(cells) + 1)
    ]
    has_numbers = any(map(_is_like_scores, cells))
    return has_numbers and not counts_rows and not _marks_who_is_out(columns, index)


def _is_like_scores(cell: str) -> bool:
    return is_numeric(cell) and (as_whole(cell) in SCORES or bool(_TWO_SCORES.fullmatch(cell[:9])))


def _listed(row: Row, columns: Columns) -> ListedName:
    seat = SeatCells(row.number, values_in(row.cells, columns.at), columns.at, {})
    cells = [*row.cells[:MAX_COLUMNS], *[""] * (len(columns.cells) - len(row.cells))]
    others = [(at, cell) for at, cell in enumerate(cells) if at not in columns.at.values()]
    is_out = any(_is_out(columns, index, cell) for index, cell in others)
    return ListedName(seat.name, row.number, columns.at["player"], is_out or bool(row.mark))


def _is_out(columns: Columns, index: int, cell: str) -> bool:
    if meant := columns.meanings.of_cell(columns.name_of(index), cell):
        return meant in (means.FORFEIT, means.UNCOUNTED)
    return simple(cell) not in NO if _marks_who_is_out(columns, index) else says_out(cell)


def _marks_who_is_out(columns: Columns, index: int) -> bool:
    return index < len(columns.cells) and columns.titles[index].words in OUT_TITLES


def _untitled(rows: Sequence[Row]) -> list[ListedName]:
    """With no title, the lines must look like names, and not like notes, moves or scores."""
    lines = [[cell for cell in row.cells if cell] for row in rows]
    if len(lines) < 2 or any(len(cells) > 1 for cells in lines):
        return []
    written = [unquoted(cells[0]) for cells in lines]
    names = [" ".join(name.split()) for name in written]
    numbered = {name.rstrip("0123456789") for name in names if name[-1:].isdigit()}
    is_scored = len(numbered) > 1 and all(
        stem.endswith(" ") for stem in numbered
    )  # unlike `Team 2`
    is_worded = all(name[0].isalpha() for name in names if name)
    if is_scored or not is_worded or not all(map(looks_like_a_name, names)):
        return []
    return [
        ListedName(name, row.number, row.cells.index(cells[0]), bool(row.mark))
        for name, cells, row in zip(written, lines, rows, strict=True)
    ]


def _are_names(texts: Sequence[str]) -> bool:
    """Most must look like names and be different, unlike the lines of a log or of results."""
    likely = {text for text in texts if looks_like_a_name(" ".join(text.split()))}
    return len(likely) > len(texts) / 2


def _is_name(text: str) -> bool:
    return len(text) <= MAX_NAME and is_usable(text) and not cell_fault(text)


def looks_like_a_name(text: str) -> bool:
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
