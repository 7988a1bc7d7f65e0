"""Cuts a sheet whose tables stand side by side into blocks, each of which reads as a sheet would.

A block's rows keep their numbers, and its cells their columns, so a fault names the real cell.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from referee.logs.formats.books.rows import MAX_COLUMNS, Row
from referee.logs.formats.tables.columns import Columns
from referee.logs.formats.tables.keys import KEYS, game_line, heading
from referee.logs.formats.tables.meanings import Meanings, tidy
from referee.logs.formats.tables.titles import Title, read_title
from referee.logs.vocabulary import FIRST_NAMES

MOST_ROWS = 10_000  # A longer sheet is streamed, and so cannot be cut.
MOST_ABREAST = 32


class Block(NamedTuple):
    left: int  # the index of its first column
    header: Row
    headings: list[Row]  # its own rows above the header
    rows: list[Row]  # These include those that stand over all the blocks.

    @property
    def titles(self) -> list[str]:
        return [tidy(cell) for cell in self.header.cells if cell]

    def has_keys(self, meanings: Meanings) -> bool:
        """Whether a column or a heading of its own says which games it holds."""
        titles = [read_title(cell, meanings) for cell in self.header.cells]
        return bool(_keys(titles)) or any(map(_keys_named, self.headings))


class Strip(NamedTuple):
    """The place of a block, which reaches to the next strip and to the end of its band."""

    titles: range  # the columns of its header
    header: int  # the index of that row
    top: int  # the index of its first row


class Band(NamedTuple):
    """Rows whose headers all line up."""

    top: int
    strips: list[Strip]  # from left to right


def cut_into_blocks(rows: Sequence[Row], meanings: Meanings) -> list[list[Block]]:
    """The blocks of each band, from the top down. It is empty if no tables stand side by side."""
    bands = _bands(rows, meanings)
    if all(len(band.strips) == 1 for band in bands):
        return []
    ends = [band.top for band in bands[1:]] + [len(rows)]
    return [_blocks(rows, band, end) for band, end in zip(bands, ends, strict=True)]


# Finding the cuts


def _bands(rows: Sequence[Row], meanings: Meanings) -> list[Band]:
    bands: list[Band] = []
    for at, row in enumerate(rows):
        if not (headers := _headers_in(row, rows[at - 1] if at else None, meanings)):
            continue
        if not bands:
            if len(headers) == 1 and "move" in Columns(row.cells, meanings).at:
                break  # Looking for titles among moves would only slow them down.
            bands.append(Band(0, [Strip(titles, at, 0) for titles in headers]))
            continue
        top, strips = _top_of_headings(rows, at), bands[-1].strips
        if not _line_up(headers, strips, row):
            bands.append(Band(top, [Strip(titles, at, top) for titles in headers]))
            continue
        strips += [Strip(titles, at, top) for titles in headers if not _under(titles, strips)]
        strips.sort(key=lambda strip: strip.titles.start)
    return bands


def _line_up(headers: Sequence[range], strips: Sequence[Strip], row: Row) -> bool:
    """Whether each header is under a strip of its own, or else beside one that goes on."""
    above = [_under(titles, strips) for titles in headers]
    used = [strip for found in above for strip in found]
    if any(len(found) > 1 for found in above) or len(set(used)) < len(used):
        return False
    for titles, found in zip(headers, above, strict=True):
        if found and found[0] != strips[0] and titles.start < found[0].titles.start:
            return False  # The cut would run through this header.
    goes_on = any(any(row.cells[strip.titles.start : strip.titles.stop]) for strip in strips)
    return goes_on and len(strips) + len(headers) - len(used) <= MOST_ABREAST


def _under(titles: range, strips: Sequence[Strip]) -> list[Strip]:
    return [
        strip
        for strip in strips
        if titles.start < strip.titles.stop and strip.titles.start < titles.stop
    ]


def _top_of_headings(rows: Sequence[Row], header: int) -> int:
    top = header
    while top and all(heading([cell]) for cell in rows[top - 1].cells[:MAX_COLUMNS] if cell):
        top -= 1
    return top


def _headers_in(row: Row, above: Row | None, meanings: Meanings) -> list[range]:
    """The columns of each header in a row. Each has a title for the players, and no number."""
    cells = row.cells[:MAX_COLUMNS]
    titles = [Title() if cell.isdecimal() else read_title(cell, meanings) for cell in cells]
    names = [index for index, title in enumerate(titles) if title.column == "player"]
    if not names and any(title.place for title in titles) and Columns(cells, meanings).is_by_place:
        names = [index for index, title in enumerate(titles) if title.names_players]
    if not names:
        return []
    starts = _starts(cells, titles, names)
    if len(starts) > MOST_ABREAST or (starts[1:] and _is_lower_half(cells, above, meanings)):
        starts = [0]
    parts = [_titled(cells, titles, range(*ends)) for ends in pairwise([*starts, len(cells)])]
    parts = [part for part in parts if any(index in part for index in names)]
    if len(parts) == 1 and not Columns(cells[parts[0].start : parts[0].stop], meanings).is_header:
        return []
    return parts


def _starts(cells: Sequence[str], titles: Sequence[Title], names: Sequence[int]) -> list[int]:
    """The column at which each table of a header row starts. `names` are the players' columns."""
    starts, own = [0], [names[0]]
    for index in names[1:]:
        if start := _next_start(cells, titles, starts[-1], own, index):
            starts.append(start)
            own = []
        own.append(index)
    return starts


def _next_start(
    cells: Sequence[str], titles: Sequence[Title], left: int, own: Sequence[int], index: int
) -> int | None:
    """Where another table starts, if the players' column at `index` is of one.

    The table before it starts at `left`, and has its players in the columns `own`.
    """
    same = next((other for other in own if titles[other] == titles[index]), None)
    start = index
    if same is not None:  # The titles that stand before the players' are repeated too.
        earliest = max(index - (same - left), own[-1] + 1)
        while start > earliest and cells[start - 1] == cells[start - 1 - (index - same)]:
            start -= 1
    gaps = [at for at in range(own[-1], start + 1) if not cells[at]]
    if not gaps:  # In `Round, Name, Score, Name, Score`, a row may well be a game.
        has_same_keys = _keys(titles[left:start]) == _keys(titles[start : 2 * start - left])
        return start if same is not None and has_same_keys else None
    start = min(start, gaps[-1] + 1)
    is_alone = start == index and not any(cells[index + 1 : index + 2])
    is_other_list = not is_alone and _is_other_list(titles[own[-1]], titles[index])
    return start if same is not None or is_other_list else None


def _is_other_list(left: Title, right: Title) -> bool:
    """Whether two titles are neither two seats nor the two parts of a name."""
    are_seats = (left.number or left.place) and (right.number or right.place)
    return not are_seats and FIRST_NAMES.isdisjoint((left.words, right.words))


def _keys(titles: Sequence[Title]) -> set[str]:
    return {title.column for title in titles if title.column in KEYS}


def _is_lower_half(cells: Sequence[str], above: Row | None, meanings: Meanings) -> bool:
    """Whether the row above tells the repeated titles apart, as `Player 1` and `Player 2` do."""
    both = above and Columns(above.cells, meanings).with_row_below(cells)
    return bool(both and both.numbered and not both.repeated)


def _titled(cells: Sequence[str], titles: Sequence[Title], part: range) -> range:
    """A part of a header row, without the headings, notes or results that stand apart from it."""
    runs = [list(run) for is_filled, run in groupby(part, lambda at: bool(cells[at])) if is_filled]
    kept = [
        run
        for run in runs
        if any((titles[at].column or titles[at].place) and not heading([cells[at]]) for at in run)
        and not any(cells[at].isdecimal() for at in run)
    ]
    return range(part.start or kept[0][0], kept[-1][-1] + 1) if kept else range(0)


# Making the blocks


def _blocks(rows: Sequence[Row], band: Band, end: int) -> list[Block]:
    parts = [list(_parts(rows[at], at, band.strips)) for at in range(band.top, end)]
    shared = _shared_keys(parts)
    first_header = min(strip.header for strip in band.strips)
    blocks = [
        Block(strip.titles.start, parts[strip.header - band.top][index], [], [])
        for index, strip in enumerate(band.strips)
    ]
    for at, row in enumerate(parts, band.top):
        filled = [part for part in row if part.cells]
        if at < first_header and _is_title(rows[at], row, is_lowest=at + 1 == first_header):
            for block in blocks:
                block.rows.append(rows[at])
            continue
        over_all = [part for part in filled if _keys_named(part) and _keys_named(part) <= shared]
        for block, part in zip(blocks, row, strict=True):
            block.rows.extend(line for line in over_all if line is not part)
            if part.cells:
                block.rows.append(part)
                if part.number < block.header.number:
                    block.headings.append(part)
    return blocks


def _is_title(row: Row, parts: Sequence[Row], *, is_lowest: bool) -> bool:
    """Whether a row above the headers is about the whole band, and heads no single block."""
    filled = [part for part in parts if part.cells]
    if any(_keys_named(part) - {"game"} for part in filled):
        return False
    if len(filled) > 1:
        return sum(bool(game_line(part.cells)) for part in filled) == 1
    return bool(filled) and (filled[0] is parts[0] or not is_lowest or bool(game_line(row.cells)))


def _parts(row: Row, at: int, strips: Sequence[Strip]) -> Iterator[Row]:
    """The row as each strip has it. Above a strip, the cells belong to its neighbour."""
    begun = [strip for strip in strips if strip.top <= at]
    cuts = [0, *(strip.titles.start for strip in begun[1:]), len(row.cells)]
    bounds = dict(zip(begun, pairwise(cuts), strict=True))
    for strip in strips:
        start, stop = bounds.get(strip, (0, 0))
        cells = list(row.cells[start:stop])
        while cells and not cells[-1]:
            cells.pop()
        yield row._replace(cells=[""] * start + cells if cells else [])


def _shared_keys(rows: Sequence[Sequence[Row]]) -> set[str]:
    """A game or a round that only one strip names holds for all, like `Round 1` over its tables.

    A round that only the last strip names is its own, as a final beside the other tables is.
    """
    named = [
        {key for part in strip for key in _keys_named(part)} for strip in zip(*rows, strict=True)
    ]
    lone = {key for key in ("game", "round") if sum(key in keys for keys in named) == 1}
    return lone - (named[-1] - {"game"})


def _keys_named(part: Row) -> set[str]:
    return set(heading([game_line(part.cells)]) or heading(part.cells)) if part.cells else set()
