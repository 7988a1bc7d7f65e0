"""The results layout: a row for each player, with a score, a final board or a director's rank."""

from collections.abc import Mapping, Sequence
from typing import Any

from referee.logs import messages as say
from referee.logs.formats.columns import cell_name
from referee.logs.model import Log, Roster, checked_players, no_game
from referee.logs.notation import boards, headers
from referee.logs.notation.script import Line
from referee.logs.notation.words import Unreadable, expected, whole
from referee.wire.game import ServedGame
from referee.wire.shared import MAX_SCORE

ResultRow = tuple[int, dict[str, str]]  # its number, and its filled cells by column name


def read_results(
    log: Log, rows: Sequence[ResultRow], at: Mapping[str, int], defaults: Sequence[Line]
) -> Log:
    try:
        log.players = checked_players([row["player"] for _, row in rows if "player" in row])
        if not log.game:
            raise no_game()
    except Unreadable as error:
        log.fail(error)
        return log
    for number, _, text in defaults:
        with log.reading(number, text):
            key, value = headers.split_header(text) or ("", "")
            if value and key != "players":
                headers.read_header(log, log.game, Roster(log.players), key, value)
    cells = [_read_row(log, log.game, row, at) for row in rows]
    for seat, (number, _) in enumerate(rows):
        log.lines |= {f"/boards/{seat}": number, f"/players/{seat}": number}
    if any(cells) and not log.unreadable:
        _add_boards(log, log.game, rows, cells, at)
    return log


def _read_row(log: Log, game: ServedGame, row: ResultRow, at: Mapping[str, int]) -> dict[str, Any]:
    """Notes the row's score and rank in the log, and returns the cells of its board."""
    number, texts = row
    board = {}
    for column, text in ({"player": ""} | texts).items():
        try:
            if column == "player":
                if not text:
                    raise expected(say.A_PLAYERS_NAME(), text)
            elif column == "score":
                score = whole(text, say.A_SCORE(), -MAX_SCORE, MAX_SCORE)
                log.scores = (log.scores or {}) | {texts["player"]: score}
                log.lines[f"/scores/{texts['player']}"] = number
            elif column == "rank":
                log.ranks = (log.ranks or {}) | {
                    texts["player"]: whole(text, say.A_RANK(), 1, MAX_SCORE)
                }
            elif column in boards.columns(game):
                board[column] = boards.read_cell(game, boards.columns(game)[column], text)
            else:
                raise expected(say.NOTHING_UNDER(column=column, game=game.info.name), text)
        except Unreadable as error:
            cell = cell_name(at[column], number)
            log.fail(Unreadable(say.IN_CELL(cell=cell, problem=error.message), cell), number, text)
            if column == "player":
                break
    return board


def _add_boards(
    log: Log,
    game: ServedGame,
    rows: Sequence[ResultRow],
    cells: Sequence[dict[str, Any]],
    at: Mapping[str, int],
) -> None:
    for (number, row), board in zip(rows, cells, strict=True):
        # A blank board is an empty one only if its score says so.
        if not board and (log.scores or {}).get(row["player"]) != 0:
            log.fail(Unreadable(say.BOARD_MISSING(player=row["player"])), number)
    if missing := [f"`{title}`" for title in boards.columns(game) if title not in at]:
        log.missing_columns = missing
        log.notes.append(say.COLUMNS_MISSING(columns=missing))
    log.boards = [
        boards.assembled(game, name, board) for name, board in zip(log.players, cells, strict=True)
    ]
