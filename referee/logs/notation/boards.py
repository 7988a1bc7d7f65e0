"""Reads and writes a final board as a row, with a cell for each list of pieces and each count."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import Struct

from referee.core.phrases import Json
from referee.logs.notation import values
from referee.logs.parsing import fold
from referee.wire import parts
from referee.wire.fields import Field, List, Nested
from referee.wire.game import ServedGame, members


class BoardColumn(Struct, frozen=True):
    title: str
    field: Field
    member: str
    key: int | str | None = None  # If the member has several columns, this picks one.


@cache
def columns(game: ServedGame) -> dict[str, BoardColumn]:
    """The columns of the game's boards, by title."""
    found = []
    for member, field in members(game.schemas.board, beyond=parts.Board).items():
        if isinstance(field, Nested):
            inner = members(type(field.schema))
            found += [BoardColumn(key, count, member, key) for key, count in inner.items()]
        elif isinstance(field, List) and isinstance(field.inner, List):
            title = member.removesuffix("s")
            found += [
                BoardColumn(f"{title} {n + 1}", field.inner, member, n)
                for n in range(field.most or 0)
            ]
        else:
            found.append(BoardColumn(member, field, member))
    return {column.title: column for column in found}


def column_titled(game: ServedGame, text: str) -> BoardColumn | None:
    if column := _by_spelling(game).get(fold(text).replace(" ", "").replace("#", "")):
        return column
    known = columns(game)
    return known.get(values.choice_named(game, tuple(known), text) or "")


@cache
def _by_spelling(game: ServedGame) -> dict[str, BoardColumn]:
    known = columns(game)
    spellings = values.vocabulary(game, tuple(known))
    return {spelling.replace(" ", ""): known[title] for spelling, title in spellings.items()}


def read_cell(game: ServedGame, column: BoardColumn, text: str) -> Any:
    if isinstance(column.field, List):
        return values.from_text(game, "tiles", column.field, text)
    return (
        0
        if text.lower() in values.NOTHING
        else values.from_text(game, column.title, column.field, text)
    )


def assembled(game: ServedGame, name: str, cells: Mapping[str, Any]) -> Json:
    """The board that `score` takes, from the values of its cells."""
    board: Json = {"name": name}
    for title, column in columns(game).items():
        if isinstance(column.key, int):
            board.setdefault(column.member, []).append(cells.get(title, []))
        elif title in cells and column.key:
            board.setdefault(column.member, {})[column.key] = cells[title]
        elif title in cells:
            board[column.member] = cells[title]
    return board


def cells_of(game: ServedGame, board: Json) -> dict[str, str]:
    cells = {}
    for title, column in columns(game).items():
        value = board.get(column.member)
        if value and column.key is not None:
            value = (value if isinstance(value, dict) else dict(enumerate(value))).get(column.key)
        if isinstance(value, list):
            value = ", ".join(
                f"{n} {piece}" if n > 1 else piece for piece, n in Counter(value).items()
            )
        if value:
            cells[title] = str(value)
    return cells
