"""Finds the table in a sheet, and sorts its rows into logs."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec import Struct, field

from referee.games import GAMES
from referee.logs import boards, headers
from referee.logs.log import Draft, Log, game_named, unreadable
from referee.logs.results import ResultRow, read_results
from referee.logs.script import read_script
from referee.logs.words import Unreadable, as_whole, cut, fold
from referee.wire.game import Box
from referee.wire.shared import MAX_ID

Row = tuple[int, Sequence[str], str]  # its number, its stripped cells, and any fault in its syntax

MAX_TITLE_ROWS = 100
MAX_COLUMNS = 256
KEYS = ("game", "round", "match", "table")  # a blank cell under these repeats the one above
NAMES = (*KEYS, "player", "move", "score", "rank")
ALIASES = {"name": "player", "players": "player", "player name": "player", "scores": "score"}
ALIASES |= {"final score": "score", "moves": "move"}
TOTALS = ("total", "totals", "sum")


class Table(Struct):
    """The rows of one log. A long sheet is held whole, so its moves are held compactly."""

    keys: dict[str, str]
    line: int
    numbers: "array[int]" = field(default_factory=lambda: array("I"))
    moves: list[tuple[str, str]] = []
    results: list[ResultRow] = []
    notes: list[str] = []
    problem: Unreadable | None = None
    has_game: bool = False  # a second `game:` line starts the next log


def column_names(cells: Sequence[str]) -> list[str]:
    """What each cell of a row would name, were it the header; blank for any other column."""
    folded = [fold(cell[:80]).rstrip(":#. ").removesuffix(" no") for cell in cells[:MAX_COLUMNS]]
    names = []
    for text in folded:
        alias = ALIASES.get(text)
        if alias and alias not in folded and not (alias == "move" and "score" in folded):
            text = alias
        titled = (boards.column_titled(game, text) for game in GAMES.values() if text)
        names.append(text if text in NAMES else next((it.title for it in titled if it), ""))
    return names


def is_header(names: Sequence[str]) -> bool:
    evidence = set(names) - {"", "player", *KEYS}
    ranked_only = evidence == {"rank"} and not {"match", "table"} & set(names)
    return "player" in names and bool(evidence) and not ranked_only


def read_sheet(
    rows: Iterable[Row], game: Box | None, sheet: str | None = None, notes: list[str] | None = None
) -> Iterator[Draft]:
    """A sheet that is plainly no table of logs yields none, and says so in `notes`."""
    rows = iter(rows)
    above: list[tuple[int, str]] = []
    suspect = filled = None
    for number, cells, _ in rows:
        if not any(cells):
            continue
        names = column_names(cells)
        if is_header(names):
            yield from _read_tables((number, names), rows, above, game, sheet)
            return
        text = " ".join(filter(None, cells))
        if headers.split_header(text):
            above.append((number, text))
        filled = filled or number
        if sum(map(bool, names)) > 1 or len(above) > 2:
            suspect = suspect or number
        if number > filled + MAX_TITLE_ROWS:
            break
    if suspect:
        detail = "Expected a row of column names with `player`, and `move` or `score`."
        yield unreadable(detail, suspect, sheet)
    elif filled and notes is not None:
        notes.append(f"Sheet {sheet!r} has no `player` column, and was not read.")


def _read_tables(
    header: tuple[int, list[str]] | None,
    rows: Iterator[Row],
    above: list[tuple[int, str]],
    game: Box | None,
    sheet: str | None,
) -> Iterator[Draft]:
    while header:
        number, names = header
        for name in filter(None, names):
            if names.count(name) > 1:
                yield unreadable(f"Two columns are named `{name}`.", number, sheet)
                return
        sorter = _Sorter(names)
        header = sorter.take(rows)
        for table in sorter.tables:
            yield partial(_read, table, sorter.at, above, game, sheet)


class _Sorter:
    """Sorts the rows under one header by the log that they belong to."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.at = {name: index for index, name in enumerate(names) if name}
        self.tables: list[Table] = []
        self.latest: dict[tuple[str, ...], Table] = {}
        self.keys = {key: "" for key in KEYS if key in self.at}
        self.pairs: dict[tuple[str, str], tuple[str, str]] = {}

    def take(self, rows: Iterator[Row]) -> tuple[int, list[str]] | None:
        """Stops at the header of a table that has other columns, and returns it."""
        places, has_keys = list(self.at.items()), {"match", "table"} & set(self.at)
        table: Table | None = None
        for number, cells, fault in rows:
            row = {name: cells[at] for name, at in places if at < len(cells) and cells[at]}
            if ("player" in cells or "Player" in cells) and is_header(names := column_names(cells)):
                if names != self.names or not has_keys:
                    return number, names
                continue
            if self.tables and "move" not in self.at and _is_total(row):
                self.tables[-1].notes.append(f"Row {number} is taken for a row of totals.")
                continue
            for key, last in self.keys.items():
                if (value := row.pop(key, last)) != last:
                    self.keys[key], table = value, None
            if row or fault:
                table = self._add(table or self._table(number), number, row)
                if fault:
                    table.problem = table.problem or Unreadable(fault).at(number)
        return None

    def _table(self, number: int, *, fresh: bool = False) -> Table:
        keys = {key: _label(value) for key, value in self.keys.items() if value}
        identity = tuple(fold(keys.get(key, "")) for key in KEYS)
        if fresh or identity not in self.latest:
            self.latest[identity] = Table(keys, number)
            self.tables.append(self.latest[identity])
        return self.latest[identity]

    def _add(self, table: Table, number: int, row: dict[str, str]) -> Table:
        if "move" not in self.at:
            table.results.append((number, row))
            return table
        pair = row.get("player", ""), row.get("move", "")
        if not pair[0] and _names_game(pair[1]):
            if table.has_game:
                table = self._table(number, fresh=True)
            table.has_game = True
        if any(pair):
            table.numbers.append(number)
            table.moves.append(
                self.pairs.setdefault(pair, pair) if len(self.pairs) < 200_000 else pair
            )
        return table


def _read(
    table: Table,
    at: dict[str, int],
    above: list[tuple[int, str]],
    game: Box | None,
    sheet: str | None,
) -> Log:
    log = Log(
        game=game, sheet=sheet, line=table.line, notes=list(table.notes), unreadable=table.problem
    )
    keys = dict(table.keys)
    defaults = []
    for number, text in above:
        key, value = headers.split_header(text) or ("", "")
        if key in KEYS:
            keys.setdefault(key, _label(value))
        else:
            defaults.append((number, "", text))
    log.id = _id(keys)
    try:
        if keys.get("round"):
            headers.add_meta(log, "round", keys["round"])
        if keys.get("game"):
            log.game = None
            log.game = game_named(keys["game"])
    except Unreadable as error:
        log.fail(error)
    if "move" not in at:
        return read_results(log, table.results, at, defaults)
    lines = ((number, *pair) for number, pair in zip(table.numbers, table.moves, strict=True))
    return read_script(log, [*defaults, *lines])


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
    return text if number is None or text.isdecimal() else str(number)


def _names_game(text: str) -> bool:
    return (headers.split_header(text) or ("",))[0] == "game"


def _is_total(row: dict[str, str]) -> bool:
    label = row.get("player") or next((row[key] for key in KEYS if key in row), "")
    return label.lower().rstrip(":") in TOTALS
