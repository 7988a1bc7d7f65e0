"""The results layout: for each player a score, a final board, a rank or a winner's mark."""

import re
from collections.abc import Sequence
from typing import Any

from referee.core.names import without_accents
from referee.logs import messages as say
from referee.logs.formats.books.rows import cell_name
from referee.logs.formats.tables.columns import Columns, Places
from referee.logs.model import Doubt, Log, Roster, checked_players, no_game
from referee.logs.notation import boards, headers, scores
from referee.logs.notation.script import Line
from referee.logs.notation.words import (
    Unreadable,
    as_whole,
    cut,
    expected,
    fold,
    split_list,
    whole,
    word_set,
)
from referee.wire.game import ServedGame
from referee.wire.shared import MAX_SCORE

ResultRow = tuple[int, dict[str, str], Places]  # its number, its filled cells, and where they are

YES = word_set(
    "x, 1, true, yes, y, w, win, won, winner, *, \u2713, \u2714, \u2705, ja, j, wahr, sieg, "
    "sieger, tak, t, prawda"
)
NO = word_set(", 0, false, no, n, l, loss, lost, nein, falsch, nie, falsz")  # a dash folds to ""
_ORDINAL = re.compile(r"[=#]?([0-9]{1,4}) ?(?:st|nd|rd|th|\.|=)?(?: (?:place|platz|miejsce))?")


def read_results(
    log: Log, rows: Sequence[ResultRow], columns: Columns, defaults: Sequence[Line]
) -> Log:
    rows = [(number, _with_full_name(cells), at) for number, cells, at in rows]
    real = [row for row in rows if not scores.is_bye(row[1].get("player", ""))]
    if (len(rows), len(real)) == (2, 1):  # paired with a player called Bye
        [(number, cells, at)] = real
        rows = [(number, {"player": cells.get("player", ""), "score": "bye"}, at | {"score": 0})]
    try:
        log.players = checked_players(
            [cells["player"] for _, cells, _ in rows if "player" in cells]
        )
        if not log.game:
            raise no_game()
    except Unreadable as error:
        log.fail(error)
        return log
    for line in defaults:
        with log.reading(line.number, line.text):
            key, value = headers.split_header(line.text) or ("", "")
            if value and key != "players":
                headers.read_header(log, log.game, Roster(log.players), key, value)
    pieces = [_read_row(log, log.game, row, columns) for row in rows]
    for seat, (number, _, _) in enumerate(rows):
        log.lines |= {f"/boards/{seat}": number, f"/players/{seat}": number}
    if any(pieces) and not log.unreadable:
        _add_boards(log, log.game, rows, pieces)
    with log.reading():
        scores.settle(log)
    return log


def _with_full_name(cells: dict[str, str]) -> dict[str, str]:
    cells = dict(cells)
    if first := cells.pop("first name", ""):
        cells["player"] = f"{first} {cells.get('player', '')}".strip()
    return cells


def _read_row(log: Log, game: ServedGame, row: ResultRow, columns: Columns) -> dict[str, Any]:
    """Notes the row's result in the log, and returns the cells of its board."""
    number, cells, at = row
    player, board = cells.get("player", ""), {}
    for column, text in ({"player": ""} | cells).items():
        try:
            if column == "player":
                if not text:
                    raise expected(say.A_PLAYERS_NAME(), text)
            elif column == "score":
                scores.note_score(log, player, text)
                log.lines[f"/scores/{player}"] = number
            elif column == "rank":
                _read_rank(log, player, text, number, columns)
            elif column == "winner":
                _read_winner(log, player, text)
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


def _read_rank(log: Log, player: str, text: str, row: int, columns: Columns) -> None:
    ordinal = _ORDINAL.fullmatch(fold(text[:40]))
    if scores.is_forfeit(text):
        scores.note_score(log, player, text)
    elif ordinal or as_whole(text) is not None or columns.words("rank") == "rank":
        rank = whole(ordinal[1] if ordinal and text[0] != "-" else text, say.A_RANK(), 1, MAX_SCORE)
        log.ranks = (log.ranks or {}) | {player: rank}
    elif fold(text) and not any(it.message.phrase is say.NO_RANKS for it in log.doubts):
        # A `place` may also be the town hall.
        log.doubts.append(Doubt(say.NO_RANKS(found=cut(text)), log.sheet, row))


def _read_winner(log: Log, player: str, text: str) -> None:
    """A mark in the winner's row, or the winner's name in any row."""
    roster, mark = Roster(log.players), without_accents(fold(text[:40]))
    if roster.find(text) or mark not in YES | NO:
        names = [text] if roster.find(text) else split_list(text[:1000])
        if not all(map(roster.find, names)):
            raise expected(say.A_WINNER(), text)
        named = [roster[name] for name in names]
    else:
        named = [player] if mark in YES else []
    log.winners = list(dict.fromkeys([*(log.winners or ()), *named])) or None


def _add_boards(
    log: Log, game: ServedGame, rows: Sequence[ResultRow], pieces: Sequence[dict[str, Any]]
) -> None:
    for (number, cells, _), board in zip(rows, pieces, strict=True):
        # A blank board is an empty one only if its score says so.
        player = cells["player"]
        if not board and (log.scores or {}).get(player) != 0 and player not in log.forfeits:
            log.fail(Unreadable(say.BOARD_MISSING(player=player)), number)
    if missing := [f"`{title}`" for title in boards.columns(game) if title not in rows[0][2]]:
        log.missing_columns = missing
        log.notes.append(say.COLUMNS_MISSING(columns=missing))
    log.boards = [
        boards.assembled(game, name, board) for name, board in zip(log.players, pieces, strict=True)
    ]
