"""The columns of a spreadsheet that we read, and how to find its header row."""

from collections.abc import Sequence

from referee.core.phrases import Message
from referee.games import GAMES
from referee.logs import messages as say
from referee.logs.notation import boards
from referee.logs.notation.words import MAX_LINE, fold

Row = tuple[int, Sequence[str], Message | None]  # its number, stripped cells, and any syntax fault

MAX_TITLE_ROWS = 100
MAX_COLUMNS = 256
KEYS = ("game", "round", "match", "table")  # these separate one log from another
NAMES = (*KEYS, "player", "move", "score", "rank")
# Each counts only where the column that it stands for is missing.
ALIASES = {
    "name": "player",
    "players": "player",
    "player name": "player",
    "scores": "score",
    "final score": "score",
    "moves": "move",
}


def column_names(cells: Sequence[str]) -> list[str]:
    """What each cell of a row would name, were it the header; blank for any other column."""
    folded = [_folded(cell[:80]) for cell in cells[:MAX_COLUMNS]]
    names = []
    for text in folded:
        alias = ALIASES.get(text)
        # Beside a score, `moves` is how many there were.
        if alias and alias not in folded and not (alias == "move" and "score" in folded):
            text = alias
        names.append(text if text in NAMES else _board_column(text))
    return names


def _folded(title: str) -> str:
    return fold(title).rstrip(":#. ").removesuffix(" no")


def _board_column(text: str) -> str:
    titled = (boards.column_titled(game, text) for game in GAMES.values() if text)
    return next((it.title for it in titled if it), "")


def is_header(names: Sequence[str]) -> bool:
    evidence = set(names) - {"", "player", *KEYS}
    roster = evidence == {"rank"} and not {"match", "table"} & set(names)
    return "player" in names and bool(evidence) and not roster


def held(number: int, cells: list[str]) -> Row:
    """A workbook's row, held to the length of a line. Its cells may all share one long text."""
    if sum(map(len, cells)) <= MAX_LINE:
        return number, cells, None
    return number, [cell[:40] for cell in cells], say.ROW_TOO_LONG(most=MAX_LINE)


def cell_name(column: int, row: int) -> str:
    """As in C7, for column 2 and row 7."""
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return f"{letters}{row}"
