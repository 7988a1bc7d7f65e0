"""Sorts the rows under one header by the game that they belong to."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from referee.core.names import MAX_NAME, name_key
from referee.core.phrases import Message
from referee.logs import messages as say
from referee.logs.formats.books.rows import HIDDEN, Row, cell_fault, cell_name
from referee.logs.formats.tables.columns import KEYS, Columns
from referee.logs.formats.tables.labels import ALSO_NAMES, adds_up, heading, total_label
from referee.logs.formats.tables.results import ResultRow
from referee.logs.formats.tables.titles import title
from referee.logs.notation import headers
from referee.logs.notation.scores import is_bye
from referee.logs.notation.words import Unreadable, as_whole, cut, fold
from referee.wire.limits import too_many
from referee.wire.parts import MAX_SEATS
from referee.wire.shared import MAX_ID, MAX_MOVES

SHARED_MOVES = 200_000
MOST_RESULTS = 3 * MAX_SEATS  # rows of one table, which may have been entered more than once
MOST_LISTED = 20  # rows in one warning
PLAYER = frozenset({"player", "Player", "PLAYER"})


class Rows(Struct):
    """The rows of one log. They need not be together, so a sheet is held whole, and compactly."""

    keys: dict[str, str]
    line: int
    numbers: "array[int]" = field(default_factory=lambda: array("I"))
    moves: list[tuple[str, str]] = []
    results: list[ResultRow] = []
    blocks: list[int] = []  # the index in `results` at which each run of adjacent rows starts
    notes: list[Message] = []
    doubts: list[tuple[int, Message]] = []  # each with its row
    problem: Unreadable | None = None
    has_game: bool = False  # a second `game:` line starts the next log


class Sorter:
    def __init__(self, row: int, columns: Columns, headed: dict[str, str], most_logs: int) -> None:
        self.headed = dict(headed)  # the keys that the headings so far have given
        self._header_row, self._columns, self._most_logs = row, columns, most_logs
        self._keys = {key: "" for key in KEYS if key in columns.at}  # as the rows give them
        self._logs: list[Rows] = []
        self._latest: dict[tuple[str, ...], Rows] = {}
        self._current: Rows | None = None
        self._moves: dict[tuple[str, str], tuple[str, str]] = {}
        self._sums: dict[object, tuple[int, int]] = defaultdict(lambda: (0, 0))
        self._marked: dict[str, list[int]] = defaultdict(list)
        self._unread = dict.fromkeys(columns.unread, False)  # whether each holds a number

    def take(self, rows: Iterator[Row]) -> tuple[int, Columns] | None:
        """Stops at the header of another table, and returns it."""
        columns = self._columns
        places, has_moves = list(columns.at.items()), "move" in columns.at
        for number, cells, fault, mark in rows:
            row = {name: cells[at] for name, at in places if at < len(cells) and cells[at]}
            if self._is_overfull(row) and PLAYER.isdisjoint(cells):
                continue
            is_move = has_moves and "move" in row and PLAYER.isdisjoint(cells)
            if not is_move:
                if other := self._header(cells):
                    if not columns.has_table or (other.at, other.seats) != (
                        columns.at,
                        columns.seats,
                    ):
                        return number, other
                    continue
                if not any(cells) or self._is_label(number, cells, row):
                    continue
            problem = Unreadable(fault) if fault else None
            if not problem and (
                "#" in (joined := "".join(row.values())) or "Err:" in joined or columns.seats
            ):
                problem = self._error_cell(number, cells, row)
            self._follow_keys(row)
            if has_moves:
                log = self._add_move(number, row) if row or problem else None
            else:
                log = self._add_results(number, cells, row, always=bool(problem))
            if log and problem:
                log.problem = log.problem or problem.at(number)
            if log and mark:
                self._marked[mark].append(number)
        return None

    def logs(self) -> Iterator[Rows]:
        several_dates = len({log.keys.get("date") for log in self._logs}) > 1
        for log in self._logs:
            if not several_dates:
                log.keys.pop("date", None)
            yield from self._games_in(log)

    def doubts(self) -> Iterator[tuple[int, Message]]:
        """About the table as a whole, each with its row."""
        columns = self._columns
        for index in [index for index, has_number in self._unread.items() if has_number]:
            cell = cell_name(index, self._header_row)
            yield self._header_row, say.COLUMN_NOT_READ(title=cut(columns.cells[index]), cell=cell)
        for mark, rows in self._marked.items():
            phrase = say.HIDDEN_ROWS if mark == HIDDEN else say.STRUCK_ROWS
            yield rows[0], phrase(count=len(rows), rows=rows[:MOST_LISTED])
        if not (
            columns.has_table or columns.seats or "move" in columns.at or "table" in self.headed
        ):
            plain = {it.column for it in columns.titles if it.words}.isdisjoint(
                {"", "rank", "winner", *KEYS[1:]}
            )
            if not plain or any(len(_sittings(log.results)) > 1 for log in self._logs):
                by = [key for key in KEYS[1:] if key in columns.at]
                phrase = say.NO_TABLE if not by else say.BY_DATE if by == ["date"] else say.BY_ROUND
                yield self._header_row, phrase()

    def _is_overfull(self, row: dict[str, str]) -> bool:
        """Whether the row only adds to a log that has far too many players already."""
        if not self._current or len(self._current.results) <= MOST_RESULTS:
            return False
        keys = self._keys
        return keys.keys().isdisjoint(row) or all(row.get(it, keys[it]) == keys[it] for it in keys)

    # Rows that hold no result

    def _header(self, cells: Sequence[str]) -> Columns | None:
        if cells == self._columns.cells:
            return self._columns
        if any(title(cell).column == "player" for cell in cells if not cell.isdecimal()):
            other = Columns(cells)
            # A player may be called Name or Score, but then the row has a number or a move too.
            if other.is_header and (
                not PLAYER.isdisjoint(cells) or not any(map(str.isdecimal, cells))
            ):
                return other
        return None

    def _is_label(self, number: int, cells: Sequence[str], row: dict[str, str]) -> bool:
        if "move" not in self._columns.at and self._is_total(cells, row):
            if self._logs:
                self._logs[-1].notes[:] = [say.TOTALS_ROW(row=number)]
            return True
        if "player" in row and "move" in self._columns.at:
            return False
        is_bare = row.keys() <= set(KEYS) and len(row) < 2 and not self._columns.seats
        keys = heading(cells, among_remarks=is_bare)
        if keys:
            self.headed |= keys
            self._keys |= {
                key: "" for key in self._keys if key in keys or key in ("match", "table")
            }
            self._current = None
        return bool(keys)

    def _is_total(self, cells: Sequence[str], row: dict[str, str]) -> bool:
        if self._columns.seats:
            first = next(filter(None, cells))
            return bool(total_label(first)) and total_label(first) not in ALSO_NAMES
        word = total_label(row.get("player") or next(filter(None, cells)))
        if word and word not in ALSO_NAMES:
            return True
        if "player" in row and not word:
            return False
        new_table = any(row.get(key, above) != above for key, above in self._keys.items())
        if not word and not row.keys().isdisjoint(KEYS[1:]):
            # A row with its own table is a player's, unless it is a blank form's sum of nothing.
            return new_table and row.get("score") == "0" and row.keys() <= {"score", *KEYS}
        groups = [self._sums[it] for it in self._groups()]
        return adds_up(row.get("score", ""), [it for it in groups if it[1] > 1])

    def _groups(self) -> list[object]:
        """What a total may add up: the last game, its round, or the whole table."""
        return [len(self._logs), self._keys.get("round") or self.headed.get("round"), "all"]

    def _error_cell(
        self, number: int, cells: Sequence[str], row: dict[str, str]
    ) -> Unreadable | None:
        for places in (self._columns.at, *self._columns.seats):
            for name, index in places.items():
                if index < len(cells) and (fault := cell_fault(cells[index])):
                    cell = cell_name(index, number)
                    if name in KEYS[1:]:  # its table is unknown, so it must not join another
                        row[name] = cell
                    return Unreadable(say.IN_CELL(cell=cell, problem=fault), cell)
        return None

    # Rows that do

    def _follow_keys(self, row: dict[str, str]) -> None:
        """Takes the keys out of the row. A blank cell repeats the one above."""
        for key, above in self._keys.items():
            value = row.pop(key, above)
            if key == "date":
                value = value.partition(" ")[0] if ":" in value else value  # without the time
            if value != above:
                self._keys[key], self._current = value, None

    def _log(self, number: int, *, fresh: bool = False) -> Rows:
        if self._current and not fresh:
            return self._current
        keys = {key: _label(it) for key, it in (*self.headed.items(), *self._keys.items()) if it}
        identity = tuple(fold(keys.get(key, "")) for key in KEYS)
        if fresh or identity not in self._latest:
            self._latest[identity] = self._new_log(keys, number)
        self._current = self._latest[identity]
        return self._current

    def _new_log(self, keys: dict[str, str], number: int) -> Rows:
        if len(self._logs) == self._most_logs:
            raise too_many(self._most_logs, "logs")
        self._logs.append(Rows(keys, number))
        return self._logs[-1]

    # These keep a few rows past a limit, so that the log is refused for it, and drop the rest.

    def _add_move(self, number: int, row: dict[str, str]) -> Rows:
        log, move = self._log(number), (row.get("player", ""), row.get("move", ""))
        if not move[0] and (headers.split_header(move[1]) or ("",))[0] == "game":
            log = self._log(number, fresh=True) if log.has_game else log
            log.has_game = True
        if any(move) and len(log.moves) <= 2 * MAX_MOVES:
            shared = self._moves.setdefault if len(self._moves) < SHARED_MOVES else self._moves.get
            log.numbers.append(number)
            log.moves.append(shared(move, move))
        return log

    def _add_results(
        self, number: int, cells: Sequence[str], row: dict[str, str], *, always: bool
    ) -> Rows | None:
        columns = self._columns
        results = (
            _seats(number, cells, row, columns) if columns.seats else [(number, row, columns.at)]
        )
        if not (always or any(it[1] for it in results)):
            return None
        for index in self._unread:
            self._unread[index] |= index < len(cells) and cells[index].lstrip("-+")[:1].isdigit()
        if is_bye(row.get("score", "")) or any(is_bye(self._keys.get(it, "")) for it in KEYS[-2:]):
            keys = {
                key: _label(it) for key, it in (*self.headed.items(), *self._keys.items()) if it
            }
            for _, cells_by_name, at in results:
                log = self._new_log(keys | {"match": "", "table": "bye"}, number)
                log.results.append((number, {"score": "bye"} | cells_by_name, at))
            return self._logs[-1] if results else None
        adjacent = (
            self._current
            and self._current.results
            and (columns.has_table or self._current.results[-1][0] == number - 1)
        )
        log = self._log(number, fresh=bool(columns.seats))
        if len(log.results) <= MOST_RESULTS:
            log.blocks += [] if adjacent else [len(log.results)]
            log.results += results
        if (score := as_whole(row.get("score", ""))) is not None:
            for group in self._groups():
                self._sums[group] = self._sums[group][0] + score, self._sums[group][1] + 1
        if columns.seats:
            self._keys |= {key: "" for key in self._keys if key in ("match", "table")}
        return log

    def _games_in(self, log: Rows) -> Iterator[Rows]:
        """A table that was entered twice is two logs."""
        sittings = _sittings(log.results)
        is_named = log.keys.get("table") or log.keys.get("match")
        if is_named and len(sittings) > 1 and min(map(len, sittings)) > 1:
            yield from (replace(log, results=it, line=it[0][0]) for it in sittings)
            return
        sizes = [
            end - at
            for at, end in zip(log.blocks, [*log.blocks[1:], len(log.results)], strict=False)
        ]
        if len(sizes) > 1 and min(sizes) > 1 and not self._columns.seats:
            rows = [log.results[at][0] for at in log.blocks]
            log.doubts.append((log.line, say.BLOCKS_JOINED(rows=rows)))
        yield log


def _seats(
    number: int, cells: Sequence[str], row: dict[str, str], columns: Columns
) -> list[ResultRow]:
    """The results in a row that holds a whole table."""
    results: list[ResultRow] = []
    for seat, places in enumerate(columns.seats, 1):
        own = {name: cells[at] for name, at in places.items() if at < len(cells) and cells[at]}
        if own.get("player", "-") != "-" or own.get("score", "-") not in ("-", "0"):
            if winner := row.get("winner"):  # a name, or the number of a seat
                named = winner if winner.isdecimal() else title(winner).seat
                own["winner"] = ("x" if named == str(seat) else "-") if named else winner
            results.append((number, own, columns.at | places))
    return results


def _sittings(results: Sequence[ResultRow]) -> list[list[ResultRow]]:
    """The rows, split wherever a name comes round again."""
    sittings: list[list[ResultRow]] = [[]]
    seen: set[str] = set()
    for result in results:
        names = (result[1].get(it, "")[:MAX_NAME] for it in ("first name", "player"))
        if (key := name_key("".join(names))) and key in seen:
            sittings.append([])
            seen.clear()
        sittings[-1].append(result)
        seen.add(key)
    return sittings


def _label(text: str) -> str:
    """A spreadsheet may print table 1 as 1.0."""
    number = as_whole(text)
    return cut(text, MAX_ID) if number is None or text.isdecimal() else str(number)
