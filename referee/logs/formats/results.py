"""The results layout: a row for each player, with a score, a final board or a director's rank."""

from collections.abc import Mapping, Sequence
from typing import Any

from referee.language.english import listed
from referee.logs.formats.columns import cell_name
from referee.logs.model import Log, Roster, checked_players, no_game
from referee.logs.notation import boards, headers
from referee.logs.notation.script import Line
from referee.logs.notation.words import MAX_LINE, Unreadable, bounded, expected, whole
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
        try:
            key, value = headers.split_header(text) or ("", "")
            if value and key != "players":
                headers.read_header(log, log.game, Roster(log.players), key, value)
        except Unreadable as error:
            log.fail(error, number, text)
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
            bounded(text, "a cell", MAX_LINE)
            if column == "player":
                if not text:
                    raise expected("a player's name", text)
            elif column == "score":
                score = whole(text, "a score", -MAX_SCORE, MAX_SCORE)
                log.scores = (log.scores or {}) | {texts["player"]: score}
                log.lines[f"/scores/{texts['player']}"] = number
            elif column == "rank":
                log.ranks = (log.ranks or {}) | {
                    texts["player"]: whole(text, "a rank", 1, MAX_SCORE)
                }
            elif column in boards.columns(game):
                board[column] = boards.read_cell(game, boards.columns(game)[column], text)
            else:
                raise expected(f"nothing under `{column}` for {game.info.name}", text)
        except Unreadable as error:
            cell = cell_name(at[column], number)
            log.fail(Unreadable(f"Cell {cell}: {error.detail}", cell), number, text)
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
            log.fail(
                Unreadable(f"Expected {row['player']}'s board too, as the others have one."), number
            )
    if missing := [f"`{title}`" for title in boards.columns(game) if title not in at]:
        log.missing_columns = listed(missing, "or")
        log.notes.append(f"There is no column {log.missing_columns}: taken for empty.")
    log.boards = [
        boards.assembled(game, name, board) for name, board in zip(log.players, cells, strict=True)
    ]
