"""Finds the table in a sheet, and sorts its rows into logs."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec import Struct, field

from referee.core.phrases import Message
from referee.logs import messages as say
from referee.logs.formats.columns import KEYS, MAX_TITLE_ROWS, Row, column_names, is_header
from referee.logs.formats.results import ResultRow, read_results
from referee.logs.model import LazyLog, Log, game_named, unreadable
from referee.logs.notation import headers
from referee.logs.notation.script import Line, read_script
from referee.logs.notation.words import Unreadable, as_whole, cut, fold
from referee.wire.game import ServedGame
from referee.wire.limits import too_many
from referee.wire.parts import MAX_SEATS
from referee.wire.shared import MAX_ID, MAX_MOVES

TOTALS = frozenset({"total", "totals", "total:"})
PLAYER = frozenset({"player", "Player", "PLAYER"})
MAX_DEFAULTS = 4096  # characters of header lines above a table: each of its logs reads them
SHARED_MOVES = 200_000

Header = tuple[int, Sequence[str], list[str]]  # its row, its cells, and the columns that they name


class Sheet(Struct):
    """What holds for all the logs on one sheet."""

    game: ServedGame | None
    most_logs: int
    name: str | None = None
    keys: dict[str, str] = {}  # from header lines above the table
    defaults: list[Line] = []  # the other header lines there
    ignored: bool = False  # it holds something, which is plainly no table of logs


class Rows(Struct):
    """The rows of one log. They need not be together, so a sheet is held whole, and compactly."""

    keys: dict[str, str]
    line: int
    numbers: "array[int]" = field(default_factory=lambda: array("I"))
    moves: list[tuple[str, str]] = []
    results: list[ResultRow] = []
    notes: list[Message] = []
    problem: Unreadable | None = None
    has_game: bool = False  # a second `game:` line starts the next log


def read_sheet(rows: Iterable[Row], sheet: Sheet) -> Iterator[LazyLog]:
    rows = iter(rows)
    try:
        header = _find_header(rows, sheet)
        while header:
            sorter = _Sorter(header, sheet.most_logs)
            header = sorter.take(rows)
            for found in sorter.logs:
                yield partial(_read, found, sorter.at, sheet)
    except Unreadable as error:
        yield unreadable(error.message, error.line, sheet.name)


def _find_header(rows: Iterator[Row], sheet: Sheet) -> Header | None:
    first = suspect = None
    for number, cells, _ in rows:
        if not any(cells):
            continue
        names = column_names(cells)
        if is_header(names):
            return number, cells, names
        text = " ".join(filter(None, cells))
        key, value = headers.split_header(text) or ("", "")
        if key in KEYS:
            sheet.keys[key] = _label(value)
        elif key:
            sheet.defaults.append((number, "", text))
            if sum(len(line[2]) for line in sheet.defaults) > MAX_DEFAULTS:
                raise Unreadable(say.TOO_MANY_DEFAULTS(most=MAX_DEFAULTS)).at(number)
        first = first or number
        if sum(map(bool, names)) > 1 or key == "players":
            suspect = suspect or number
        if number > first + MAX_TITLE_ROWS:
            break
    if suspect:
        raise Unreadable(say.NO_HEADER()).at(suspect)
    sheet.ignored = first is not None
    return None


class _Sorter:
    """Sorts the rows under one header by the log that they belong to."""

    def __init__(self, header: Header, most_logs: int) -> None:
        number, self._titles, self.names = header
        for name in filter(None, self.names):
            if self.names.count(name) > 1:
                raise Unreadable(say.COLUMN_TWICE(column=name)).at(number)
        self.at = {name: index for index, name in enumerate(self.names) if name}
        self.logs: list[Rows] = []
        self._most_logs = most_logs
        self._latest: dict[tuple[str, ...], Rows] = {}
        self._keys = {key: "" for key in KEYS if key in self.at}
        self._moves: dict[tuple[str, str], tuple[str, str]] = {}

    def take(self, rows: Iterator[Row]) -> Header | None:
        """Stops at the header of another table, and returns it."""
        places, has_moves = list(self.at.items()), "move" in self.at
        add = self._add_move if has_moves else self._add_result
        log: Rows | None = None
        for number, cells, fault in rows:
            if not PLAYER.isdisjoint(cells) and is_header(
                names := self.names if cells == self._titles else column_names(cells)
            ):
                if names != self.names or self._keys.keys().isdisjoint(("match", "table")):
                    return number, cells, names
                continue
            row = {name: cells[at] for name, at in places if at < len(cells) and cells[at]}
            if not has_moves and self.logs and _is_total(row):
                self.logs[-1].notes[:] = [say.TOTALS_ROW(row=number)]
                continue
            for key, above in self._keys.items():  # a blank cell repeats the one above
                if (value := row.pop(key, above)) != above:
                    self._keys[key], log = value, None
            if row or fault:
                log = add(log or self._log(number), number, row)
                if fault and not log.problem:
                    log.problem = Unreadable(fault).at(number)
        return None

    def _log(self, number: int, *, fresh: bool = False) -> Rows:
        keys = {key: _label(value) for key, value in self._keys.items() if value}
        identity = tuple(fold(keys.get(key, "")) for key in KEYS)
        if fresh or identity not in self._latest:
            if len(self.logs) == self._most_logs:
                raise too_many(self._most_logs, "logs")
            self._latest[identity] = Rows(keys, number)
            self.logs.append(self._latest[identity])
        return self._latest[identity]

    # These two keep a few rows past a limit, so that the log is refused for it, and drop the rest.

    def _add_result(self, log: Rows, number: int, row: dict[str, str]) -> Rows:
        if len(log.results) <= MAX_SEATS:
            log.results.append((number, row))
        return log

    def _add_move(self, log: Rows, number: int, row: dict[str, str]) -> Rows:
        move = row.get("player", ""), row.get("move", "")
        if not move[0] and (headers.split_header(move[1]) or ("",))[0] == "game":
            log = self._log(number, fresh=True) if log.has_game else log
            log.has_game = True
        if any(move) and len(log.moves) <= 2 * MAX_MOVES:
            shared = self._moves.setdefault if len(self._moves) < SHARED_MOVES else self._moves.get
            log.numbers.append(number)
            log.moves.append(shared(move, move))
        return log


def _read(rows: Rows, at: dict[str, int], sheet: Sheet) -> Log:
    keys = sheet.keys | rows.keys
    log = Log(
        id=_id(keys),
        sheet=sheet.name,
        line=rows.line,
        notes=list(rows.notes),
        unreadable=rows.problem,
    )
    with log.reading():
        log.game = game_named(keys["game"]) if keys.get("game") else sheet.game
        if keys.get("round"):
            headers.add_meta(log, "round", keys["round"])
    if "move" not in at:
        return read_results(log, rows.results, at, sheet.defaults)
    lines = ((number, *move) for number, move in zip(rows.numbers, rows.moves, strict=True))
    return read_script(log, [*sheet.defaults, *lines])


def _id(keys: dict[str, str]) -> str | None:
    """`Table 1` as it stands; with a round, `round 2, table 1`."""
    named = {key: keys[key] for key in KEYS[1:] if keys.get(key, "") not in ("", "-")}
    if len(named) > 1 or "round" in named:
        named = {
            key: it if fold(it).startswith(key) else f"{key} {it}" for key, it in named.items()
        }
    return cut(", ".join(named.values()), MAX_ID) or None


def _label(text: str) -> str:
    """A spreadsheet may print table 1 as 1.0."""
    number = as_whole(text)
    return cut(text, MAX_ID) if number is None or text.isdecimal() else str(number)


def _is_total(row: dict[str, str]) -> bool:
    label = row.get("player") or next((row[key] for key in KEYS if key in row), "")
    return label.lower() in TOTALS
