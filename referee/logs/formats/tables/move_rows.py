"""The layout in which each row is a move, or a header line with no player."""

from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import field

from referee.logs.concerns import Concern
from referee.logs.formats.books.rows import Row
from referee.logs.formats.tables.keys import Values
from referee.logs.formats.tables.layout import Group, Header, Layout, Sheet
from referee.logs.formats.tables.meanings import tidy
from referee.logs.model import Log
from referee.logs.notation.headers import split_header
from referee.logs.notation.script import Line, read_script
from referee.wire.shared import MAX_MOVES

MOST_SHARED = 200_000
MOST_ROWS = 2 * MAX_MOVES  # A log with more rows is refused anyway, so the rest are dropped.


class WrittenMove(NamedTuple):
    player: str
    text: str


class MoveGroup(Group):
    """A sheet may have a million rows, so equal moves are shared, and the numbers kept apart."""

    moves: list[WrittenMove] = field(default_factory=list)
    row_numbers: "array[int]" = field(default_factory=lambda: array("I"))
    has_game_line: bool = False  # a second `game:` line starts the next log


class MoveRows(Layout[MoveGroup]):
    group_type = MoveGroup

    def __init__(self, header: Header, sheet: Sheet) -> None:
        super().__init__(header, sheet)
        self._shared: dict[tuple[str, str], WrittenMove] = {}
        unread = set(range(len(self.columns.cells))) - self.columns.accounted_for
        self._unread = {index: Counter[str]() for index in sorted(unread)}

    def concerns(self) -> Iterator[Concern]:
        yield from super().concerns()
        yield from self.sheet.column_concerns(self.header, self._unread)

    def _is_surely_data(self, values: Values) -> bool:
        return "move" in values

    def _heading_in(self, cells: Sequence[str], values: Values) -> Values:
        return {} if "player" in values else super()._heading_in(cells, values)

    def _add(self, row: Row, values: Values, *, is_faulty: bool) -> MoveGroup | None:
        if not (values or is_faulty):
            return None
        player, text = values.get("player", ""), values.get("move", "")
        group = self._group_of(row)
        for index, texts in self._unread.items():
            if len(texts) < MOST_SHARED:
                texts[tidy("".join(row.cells[index : index + 1]))] += 1
        if not player and _is_game_line(text):
            group = self._group_of(row, fresh=group.has_game_line)
            group.has_game_line = True
        if (player or text) and len(group.moves) <= MOST_ROWS:
            group.row_numbers.append(row.number)
            group.moves.append(self._shared.get((player, text)) or self._new_move(player, text))
        return group

    def _new_move(self, player: str, text: str) -> WrittenMove:
        move = WrittenMove(player, text)
        if len(self._shared) < MOST_SHARED:
            self._shared[move] = move
        return move

    def _filled(self, log: Log, group: MoveGroup) -> Log:
        numbered = zip(group.row_numbers, group.moves, strict=True)
        lines = [Line(number, move.player, move.text) for number, move in numbered]
        return read_script(log, [*self.sheet.defaults, *lines])


def _is_game_line(text: str) -> bool:
    key, _ = split_header(text) or ("", "")
    return key == "game"
