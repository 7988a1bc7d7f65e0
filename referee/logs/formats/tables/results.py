"""Reads one game's results: for each player a score, a final board, a rank or a winner's mark."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from referee.core.names import without_accents
from referee.logs import messages as say
from referee.logs.concerns import Concern, Kind, Offer
from referee.logs.formats.books.delimited import as_typed
from referee.logs.formats.books.rows import cell_name
from referee.logs.formats.tables.columns import NAME_COLUMNS, Columns, Places
from referee.logs.formats.tables.keys import Values
from referee.logs.formats.tables.meanings import NAMESAKE, NOTHING, tie_break_columns
from referee.logs.model import GameNotNamed, Log, Players, checked_players
from referee.logs.notation import boards, headers, scores, values
from referee.logs.notation.script import Line
from referee.logs.parsing import (
    Unreadable,
    as_whole,
    cut,
    expected,
    fold,
    split_list,
    whole,
)
from referee.logs.vocabulary import NO, RANK, YES, is_bye, is_forfeit
from referee.wire.game import ServedGame
from referee.wire.shared import MAX_SCORE


class SeatCells(NamedTuple):
    """One player's cells in one game."""

    row: int
    values: Values
    places: Places  # where each column is in the row
    unread: dict[str, str]  # the filled cells that are not read, by title

    @property
    def name(self) -> str:
        return (
            f"{self.short_name} {self.values[NAMESAKE]}" if self.has_namesake else self.short_name
        )

    @property
    def short_name(self) -> str:
        """The name without the part that only tells namesakes apart."""
        parts = [self.values.get(column) for column in NAME_COLUMNS if column != NAMESAKE]
        return as_typed(" ".join(filter(None, parts)))

    @property
    def has_namesake(self) -> bool:
        return NAMESAKE in self.values and bool(self.short_name)


def read_results(
    log: Log, seats: Sequence[SeatCells], columns: Columns, defaults: Sequence[Line]
) -> Log:
    seats = _without_bye_as_opponent(seats)
    try:
        log.players = checked_players([seat.name for seat in seats if seat.name])
        if not log.game:
            raise GameNotNamed()
    except Unreadable as error:
        log.fail(error)
        return log
    _read_defaults(log, log.game, defaults)
    pieces = [_read_seat(log, log.game, seat, columns) for seat in seats]
    for index, seat in enumerate(seats):
        log.lines |= {f"/boards/{index}": seat.row, f"/players/{index}": seat.row}
    if any(pieces) and not log.unreadable:
        _add_boards(log, log.game, seats, pieces)
    with log.reading():
        scores.settle(log)
    return log


def _without_bye_as_opponent(seats: Sequence[SeatCells]) -> Sequence[SeatCells]:
    """A player who is paired with one called Bye has a bye."""
    real = [seat for seat in seats if not is_bye(seat.name)]
    if (len(seats), len(real)) != (2, 1):
        return seats
    [seat] = real
    bye = {"player": seat.name, "score": "bye"}
    return [seat._replace(values=bye, places=seat.places | {"score": 0})]


def _read_defaults(log: Log, game: ServedGame, lines: Sequence[Line]) -> None:
    for line in lines:
        with log.reading(line.number, line.text):
            key, value = headers.split_header(line.text) or ("", "")
            if value and key != "players":
                headers.read_header(log, game, Players(log.players), key, value)


def _read_seat(log: Log, game: ServedGame, seat: SeatCells, columns: Columns) -> dict[str, Any]:
    """Notes the seat's result in the log, and returns the cells of its board."""
    board: dict[str, Any] = {}
    if not seat.name:
        _fail_in_cell(log, seat, "player", expected(say.A_PLAYERS_NAME(), ""))
        return board
    for column, text in seat.values.items():
        try:
            if column == "score":
                scores.note_score(log, seat.name, text)
                log.lines[f"/scores/{seat.name}"] = seat.row
            elif column == "rank":
                _read_rank(log, seat, text, columns)
            elif column == "winner":
                _read_winner(log, seat.name, text)
            elif column in tie_break_columns():
                _read_tie_break(log, game, seat, column, text)
            elif column in boards.columns(game):
                board[column] = boards.read_cell(game, boards.columns(game)[column], text)
            elif column not in NAME_COLUMNS:
                raise expected(say.NOTHING_UNDER(column=column, game=game.info.name), text)
        except Unreadable as error:
            _fail_in_cell(log, seat, column, error)
    return board


def _fail_in_cell(log: Log, seat: SeatCells, column: str, error: Unreadable) -> None:
    cell = cell_name(seat.places.get(column, 0), seat.row)
    problem = Unreadable(say.IN_CELL(cell=cell, problem=error.message), cell)
    log.fail(problem, seat.row, seat.values.get(column, ""))


def _read_rank(log: Log, seat: SeatCells, text: str, columns: Columns) -> None:
    ordinal = RANK.fullmatch(fold(text[:40]))
    if is_forfeit(text):
        scores.note_score(log, seat.name, text)
    elif ordinal or as_whole(text) is not None or columns.words("rank") == "rank":
        rank = whole(ordinal[1] if ordinal and text[0] != "-" else text, say.A_RANK(), 1, MAX_SCORE)
        log.ranks = (log.ranks or {}) | {seat.name: rank}
    elif fold(text) and not any(concern.kind is Kind.NO_RANKS for concern in log.concerns):
        title = columns.name_of(seat.places["rank"])  # a `place` may also be the town hall
        message, offers = say.NOT_A_RANK(found=cut(text)), (Offer({title: NOTHING}),)
        log.concerns.append(
            Concern(Kind.NO_RANKS, message, seat.row, subject=title.casefold(), offers=offers)
        )


def _read_tie_break(log: Log, game: ServedGame, seat: SeatCells, column: str, text: str) -> None:
    """On a sheet of several games, the column may be another game's."""
    is_nothing = text.lower() in values.NOTHING
    if game.info.tie_break_column and game.info.tie_break_column.title == column:
        count = 0 if is_nothing else whole(text, say.A_COUNT(), 0, MAX_SCORE)
        log.tie_breaks = log.tie_breaks | {seat.name: count}
    elif not is_nothing:
        stray = expected(say.NOTHING_UNDER(column=column, game=game.info.name), text)
        log.warn(Kind.OTHER_GAMES_COLUMN, stray.message, seat.row)


def _read_winner(log: Log, player: str, text: str) -> None:
    """The cell holds a mark in the winner's row, or the winner's name in any row."""
    players, mark = Players(log.players), without_accents(fold(text[:40]))
    if players.find(text) or mark not in YES | NO:
        names = [text] if players.find(text) else split_list(text[:1000])
        if not all(map(players.find, names)):
            raise expected(say.A_WINNER(), text)
        named = [players[name] for name in names]
    else:
        named = [player] if mark in YES else []
    log.winners = list(dict.fromkeys([*(log.winners or ()), *named])) or None


def _add_boards(
    log: Log, game: ServedGame, seats: Sequence[SeatCells], pieces: Sequence[dict[str, Any]]
) -> None:
    for seat, board in zip(seats, pieces, strict=True):
        # A blank board is an empty one only if its score says so.
        if not board and (log.scores or {}).get(seat.name) != 0 and seat.name not in log.forfeits:
            log.fail(Unreadable(say.BOARD_MISSING(player=seat.name)), seat.row)
    if missing := [f"`{title}`" for title in boards.columns(game) if title not in seats[0].places]:
        log.missing_columns = missing
        log.notes.append(say.COLUMNS_MISSING(columns=missing))
    log.boards = [
        boards.assembled(game, name, board) for name, board in zip(log.players, pieces, strict=True)
    ]
