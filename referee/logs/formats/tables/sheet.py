"""Finds the tables in a sheet, and makes a log of each game in them."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, pairwise

from msgspec import Struct

from referee.logs import messages as say
from referee.logs.formats.books.rows import Row
from referee.logs.formats.tables.columns import KEYS, MAX_TITLE_ROWS, Columns
from referee.logs.formats.tables.labels import heading
from referee.logs.formats.tables.results import read_results
from referee.logs.formats.tables.sorter import Rows, Sorter
from referee.logs.model import Doubt, LazyLog, Log, game_named, unreadable
from referee.logs.notation import headers
from referee.logs.notation.script import Line, read_script
from referee.logs.notation.words import Unreadable, as_whole, cut, fold
from referee.wire.game import ServedGame
from referee.wire.shared import MAX_ID

MAX_DEFAULTS = 4096  # characters of header lines above a table: each of its logs reads them


class Sheet(Struct):
    """What holds for all the logs on one sheet."""

    game: ServedGame | None
    most_logs: int
    name: str | None = None
    doubts: list[Doubt] = []
    keys: dict[str, str] = {}  # from the tab's name, and from the lines above the table
    defaults: list[Line] = []  # the other header lines there
    ignored: bool = False  # it holds something, but no table of logs
    is_standings: bool = False


def read_sheet(rows: Iterable[Row], sheet: Sheet) -> Iterator[LazyLog]:
    rows = iter(rows)
    sheet.keys = heading([sheet.name or ""])
    try:
        header = _find_header(rows, sheet)
        while header:
            number, columns = header
            if below := next(rows, None):
                merged = columns.with_row_below(below[1])
                columns, below = (merged, None) if merged else (columns, below)
            if columns.is_standings:
                sheet.is_standings = True
                return
            if columns.repeated:
                raise Unreadable(say.COLUMN_TWICE(column=columns.repeated)).at(number)
            sorter = Sorter(number, columns, sheet.keys, sheet.most_logs)
            header = sorter.take(chain([below] if below else [], rows))
            sheet.keys = sorter.headed
            doubts = [*sheet.doubts, *(Doubt(it, sheet.name, at) for at, it in sorter.doubts())]
            for found in sorter.logs():
                yield partial(_read, found, columns, sheet, doubts)
    except Unreadable as error:
        yield unreadable(error.message, error.line, sheet.name)


def _find_header(rows: Iterator[Row], sheet: Sheet) -> tuple[int, Columns] | None:
    above: list[tuple[int, Columns]] = []
    suspect = None
    for number, cells, _, _ in rows:
        if not any(cells):
            continue
        columns = Columns(cells)
        if above and above[-1][0] == number - 1:
            merged = above[-1][1].with_row_below(cells)
            if merged and (
                not columns.is_header or merged.seats or merged.at.keys() > columns.at.keys()
            ):
                columns = merged
        if columns.is_header:
            _doubt_rows_above(above, columns, sheet)
            return number, columns
        above.append((number, columns))
        text = " ".join(filter(None, cells))
        key, value = headers.split_header(text) or ("", "")
        if key in KEYS:
            sheet.keys[key] = value
        elif key:
            sheet.defaults.append(Line(number, "", text))
            if sum(len(line.text) for line in sheet.defaults) > MAX_DEFAULTS:
                raise Unreadable(say.TOO_MANY_DEFAULTS(most=MAX_DEFAULTS)).at(number)
        else:
            sheet.keys |= heading(cells, among_remarks=True)
        if len(columns.at.keys() - {"date", "rank", "winner"}) > 1 or key == "players":
            suspect = suspect or number
        if number > above[0][0] + MAX_TITLE_ROWS:
            break
    if suspect:
        raise Unreadable(say.NO_HEADER()).at(suspect)
    sheet.ignored = bool(above)
    if len(scored := [number for number, row in above if _has_name_and_score(row)]) > 1:
        sheet.doubts.append(Doubt(say.NO_TITLES(), sheet.name, scored[0]))
    return None


def _has_name_and_score(row: Columns) -> bool:
    cells = [cell for cell in row.cells if cell]
    return any(
        name[0].isalpha() and not name.endswith(":") and as_whole(score) is not None
        for name, score in pairwise(cells)
    )


def _doubt_rows_above(above: list[tuple[int, Columns]], header: Columns, sheet: Sheet) -> None:
    for number, row in above:
        cells = dict(enumerate(row.cells))
        name, score = (cells.get(header.at.get(it, -1), "") for it in ("player", "score"))
        if (
            name
            and not name.endswith(":")
            and as_whole(score) is not None
            and not heading(row.cells)
        ):
            sheet.doubts.append(Doubt(say.ABOVE_TITLES(), sheet.name, number))


def _read(rows: Rows, columns: Columns, sheet: Sheet, doubts: list[Doubt]) -> Log:
    keys = dict(rows.keys)
    if as_whole(keys.get("game", "")) is not None:  # the column counts the games, not names them
        keys["match"] = keys.pop("game")
    log = Log(
        id=_id(keys),
        sheet=sheet.name,
        line=rows.line,
        notes=list(rows.notes),
        doubts=[*doubts, *(Doubt(it, sheet.name, at) for at, it in rows.doubts)],
        unreadable=rows.problem,
    )
    with log.reading():
        named = keys.get("game") or sheet.keys.get("game")
        log.game = game_named(named) if named else sheet.game
        if round_name := ".".join(keys[key] for key in ("round", "heat") if keys.get(key)):
            headers.add_meta(log, "round", round_name)
    if "move" not in columns.at:
        return read_results(log, rows.results, columns, sheet.defaults)
    lines = (Line(number, *move) for number, move in zip(rows.numbers, rows.moves, strict=True))
    return read_script(log, [*sheet.defaults, *lines])


def _id(keys: dict[str, str]) -> str | None:
    """`Table 1` as it stands; with a round, `round 2, table 1`."""
    named = {key: keys[key] for key in KEYS[1:] if keys.get(key, "") not in ("", "-")}
    if len(named) > 1 or "round" in named or "heat" in named:
        named = {
            key: it if key == "date" or fold(it).startswith(key) else f"{key} {it}"
            for key, it in named.items()
        }
    return cut(", ".join(named.values()), MAX_ID) or None
