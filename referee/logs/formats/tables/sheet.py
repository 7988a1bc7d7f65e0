"""Finds the tables in a sheet, and makes a log of each game in them."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any

from msgspec.structs import replace

from referee.logs import messages as say
from referee.logs.concerns import Kind
from referee.logs.formats.books.rows import Row
from referee.logs.formats.tables.columns import Columns
from referee.logs.formats.tables.keys import heading
from referee.logs.formats.tables.layout import Header, Layout, Sheet
from referee.logs.formats.tables.move_rows import MoveRows
from referee.logs.formats.tables.name_lists import name_list
from referee.logs.formats.tables.player_rows import PlayerRows
from referee.logs.formats.tables.preamble import Preamble
from referee.logs.formats.tables.round_rows import RoundRows
from referee.logs.formats.tables.table_rows import TableRows
from referee.logs.model import Found, unreadable
from referee.logs.parsing import Unreadable, is_numeric

MOST_TOTALS = 1000  # rows of a sheet that may list the players' totals


def read_sheet(rows: Iterable[Row], sheet: Sheet) -> Iterator[Found]:
    sheet.keys = heading([sheet.name or ""])
    try:
        rows = iter(rows)
        top = list(islice(rows, MOST_TOTALS + 1))
        if len(top) <= MOST_TOTALS and any(is_numeric(cell) for row in top for cell in row.cells):
            # Only the event's other sheets can tell whether this one lists their totals.
            summary = sheet.concern(Kind.SUMMARY, say.A_TAB(name=sheet.name))
            yield replace(summary, rows=[row.cells for row in top])
        yield from _read_tables(chain(top, rows), sheet)
        yield from sheet.line_concerns()
    except Unreadable as error:
        yield unreadable(error.message, error.line, sheet.name)


def _read_tables(rows: Iterator[Row], sheet: Sheet) -> Iterator[Found]:
    preamble = Preamble(rows, sheet)
    if not preamble.header and (roster := name_list(chain(preamble.rows, rows), sheet)):
        sheet.is_unread = False
        yield roster
        return
    yield from preamble.concerns()
    if preamble.attempt:
        raise Unreadable(say.NO_HEADER()).at(preamble.attempt.number)
    header = preamble.header
    while header:
        header, first_rows = _with_second_row(header, next(rows, None))
        if header.columns.is_standings:
            sheet.is_standings = True
            return
        if header.columns.repeated:
            raise Unreadable(say.COLUMN_TWICE(column=header.columns.repeated)).at(header.number)
        layout = _layout_of(header.columns)(header, sheet)
        header = layout.take(chain(first_rows, rows))
        sheet.keys = layout.keys.from_headings
        if groups := layout.groups():
            yield from layout.concerns()
            yield from (partial(layout.read, group) for group in groups)


def _with_second_row(header: Header, below: Row | None) -> tuple[Header, list[Row]]:
    """The whole header, and the row below it if that is no part of it."""
    if below is None:
        return header, []
    both = header.columns.with_row_below(below.cells)
    return (Header(header.number, both), []) if both else (header, [below])


def _layout_of(columns: Columns) -> type[Layout[Any]]:
    if "move" in columns.at:
        return MoveRows
    if columns.rounds:
        return RoundRows
    return TableRows if columns.seats else PlayerRows
