"""Finds the tables in a sheet, and makes a log of each game in them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from typing import Any

from msgspec.structs import replace

from referee.logs import messages as say
from referee.logs.concerns import Concern, Kind
from referee.logs.formats.books.rows import Row, cell_name
from referee.logs.formats.tables.blocks import MOST_ROWS, Block, cut_into_blocks
from referee.logs.formats.tables.columns import Columns
from referee.logs.formats.tables.keys import has_remark, heading
from referee.logs.formats.tables.layout import MOST_LISTED, Header, Layout, Sheet
from referee.logs.formats.tables.meanings import tidy
from referee.logs.formats.tables.move_rows import MoveRows
from referee.logs.formats.tables.name_lists import name_list
from referee.logs.formats.tables.place_rows import PlaceRows
from referee.logs.formats.tables.player_rows import PlayerRows
from referee.logs.formats.tables.preamble import Preamble
from referee.logs.formats.tables.round_rows import RoundRows
from referee.logs.formats.tables.score_pads import PadRows
from referee.logs.formats.tables.table_rows import TableRows
from referee.logs.model import Found, NameList, unreadable
from referee.logs.parsing import Unreadable, is_numeric
from referee.logs.vocabulary import may_void

MOST_TOTALS = 1000  # rows of a sheet that may list the players' totals


def read_sheet(rows: Iterable[Row], sheet: Sheet) -> Iterator[Found]:
    sheet.keys = heading([sheet.name or ""])
    yield from _or_its_fault(_read_whole(iter(rows), sheet), sheet)


def _or_its_fault(found: Iterator[Found], sheet: Sheet) -> Iterator[Found]:
    try:
        yield from found
    except Unreadable as error:
        yield unreadable(error.message, error.line, sheet.name)


def _read_whole(rows: Iterator[Row], sheet: Sheet) -> Iterator[Found]:
    top = list(islice(rows, MOST_ROWS + 1))
    if len(top) <= MOST_TOTALS and any(is_numeric(cell) for row in top for cell in row.cells):
        # Only the event's other sheets can tell whether this one lists their totals.
        summary = sheet.concern(Kind.SUMMARY, say.A_TAB(name=sheet.name))
        yield replace(summary, rows=[row.cells for row in top])
    if len(top) <= MOST_ROWS and (bands := cut_into_blocks(top, sheet.meanings)):
        for blocks in bands:
            yield from _read_band(blocks, sheet)
    else:
        yield from _read_tables(chain(top, rows), sheet)
    yield from sheet.line_concerns()


def _read_band(blocks: Sequence[Block], sheet: Sheet) -> Iterator[Found]:
    """Each block starts from the keys that hold above the band, and not from its neighbour's."""
    keys, defaults = sheet.keys, sheet.defaults
    keyed = [block.titles for block in blocks if block.has_keys(sheet.meanings)]
    for block in blocks:
        # Beside tables of results, a list that names no round or table may be a leaderboard.
        if keyed and block.titles not in keyed:
            yield _about_unread(block, sheet)
            continue
        left = 0 if block is blocks[0] else block.left
        part = replace(sheet, keys=dict(keys), defaults=list(defaults), heading="", left=left)
        for row in block.headings:
            is_title = sheet.title is None and not may_void(tidy(" ".join(filter(None, row.cells))))
            is_title = is_title and not any(other.headings for other in blocks[1:])
            if has_remark(row.cells) and not is_title:
                sheet.note_line(row)
        found = list(_or_its_fault(_read_tables(iter(block.rows), part), part))
        is_passed_over = not found and (part.is_unread or part.is_standings)
        # Names under `Table 1` are no roster, even if no scores stand beside them.
        is_a_table = keyed and any(isinstance(item, NameList) for item in found)
        yield from [_about_unread(block, sheet)] if is_passed_over or is_a_table else found
        sheet.title, sheet.has_table = part.title, part.has_table
        sheet.keys, sheet.defaults, sheet.most_seats = part.keys, part.defaults, part.most_seats


def _about_unread(block: Block, sheet: Sheet) -> Concern:
    titles, number = ", ".join(block.titles[:MOST_LISTED]), block.header.number
    message = say.A_BLOCK(titles=titles, cell=cell_name(block.left, number))
    return sheet.concern(Kind.UNREAD_TAB, message, number, subject=titles)


def _read_tables(rows: Iterator[Row], sheet: Sheet) -> Iterator[Found]:
    keys, defaults = dict(sheet.keys), list(sheet.defaults)
    preamble = Preamble(rows, sheet)
    if preamble.pad and preamble.pad.is_confirmed:
        # A pad is known only by the rows below its header, which were taken for titles.
        sheet.keys, sheet.defaults, sheet.heading = keys, defaults, ""
        rows = chain(preamble.rows, rows)
        preamble = Preamble(rows, sheet, preamble.pad.header())
    if not preamble.header and (roster := name_list(chain(preamble.rows, rows), sheet)):
        sheet.is_unread = False
        yield roster
        return
    yield from preamble.concerns()
    if preamble.attempt:
        raise Unreadable(say.NO_HEADER()).at(preamble.attempt.number)
    header = preamble.header
    while header:
        sheet.has_table = True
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
    if columns.is_by_place:
        return PlaceRows
    if any("player" not in seat for seat in columns.seats.values()):
        return PadRows
    return TableRows if columns.seats else PlayerRows
