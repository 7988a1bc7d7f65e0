"""Writes a workbook for volunteers to fill in, which `referee check` reads as it is."""

from itertools import zip_longest
from typing import IO, Any

from xlsxwriter.utility import xl_range_abs

from referee.language import Language
from referee.logs import messages as say
from referee.logs.formats.sheets import HELP_SHEET
from referee.logs.formats.writing import new_workbook, write_rows, write_table
from referee.logs.notation import boards
from referee.logs.notation.moves import notation
from referee.wire.fields import Choice, List
from referee.wire.game import ServedGame

ROWS = 1000
MOST_OFFERED = 9  # A dropdown offers up to this many copies of a piece.


def write_template(game: ServedGame, out: IO[bytes], suffix: str, language: Language) -> None:
    tie_break = [game.info.tie_break_column.title] if game.info.tie_break_column else []
    titles = ["round", "table", "player", *boards.columns(game), "score", *tie_break, "rank"]
    if suffix != "xlsx":
        write_table(
            "Results", _worded(["game", *titles], language), [[[game.info.id]]], out, suffix
        )
        return
    with new_workbook(out) as book:
        results = _sheet(book, "Results", game, titles, language)
        _sheet(book, "Moves", game, ["round", "table", "player", "move"], language)
        columns = boards.columns(game)
        offers = {title: _dropdown_values(game, column) for title, column in columns.items()}
        guide = book.add_worksheet(HELP_SHEET)
        guide.set_column(0, 0, 110)
        write_rows(guide, 0, zip_longest(_guide(game, language), *offers.values()))
        for source, (title, values) in enumerate(offers.items(), 1):
            guide.set_column(source, source, options={"hidden": True})
            dropdown = {
                "validate": "list",
                "source": f"='{HELP_SHEET}'!{xl_range_abs(0, source, len(values) - 1, source)}",
                # The dropdown only begins a list of pieces, and a volunteer may type more.
                "show_error": not isinstance(columns[title].field, List),
            }
            target = titles.index(title)
            results.data_validation(2, target, ROWS - 1, target, dropdown)


def _sheet(book: Any, name: str, game: ServedGame, titles: list[str], language: Language) -> Any:
    sheet = book.add_worksheet(name)
    sheet.write(0, 0, f"game: {game.info.name}", book.add_format({"bold": True, "font_size": 14}))
    heading = book.add_format({"bold": True, "font_color": "#FFFFFF", "bg_color": "#2F5D50"})
    sheet.write_row(1, 0, _worded(titles, language), heading)
    sheet.freeze_panes(2, 0)
    as_text = book.add_format({"num_format": "@"})  # As a number, table 1.10 would become 1.1.
    for index, title in enumerate(titles):
        style = as_text if title in ("round", "table") else None
        sheet.set_column(index, index, _width(game, title), style)
    return sheet


def _width(game: ServedGame, title: str) -> int:
    column = boards.columns(game).get(title)
    if column and isinstance(column.field, List):
        return 24
    return {"table": 9, "player": 24, "move": 44}.get(title, 13)


def _worded(titles: list[str], language: Language) -> list[str]:
    return [language.word(say.column_title(title)) for title in titles]


def _dropdown_values(game: ServedGame, column: boards.BoardColumn) -> list[Any]:
    """List the values for a column's dropdown: those that the game allows on a board."""
    candidates: dict[Any, Any] = {count: count for count in range(MOST_OFFERED + 1)}
    if isinstance(column.field, List) and isinstance(column.field.inner, Choice):
        kinds = [piece for piece in column.field.inner.choices if "-" not in piece]
        counts = range(1, MOST_OFFERED + 1)
        candidates = {f"{count} {kind}": [kind] * count for kind in kinds for count in counts}
    return [
        shown
        for shown, value in candidates.items()
        if not any(
            game.board_faults([game.read_board(boards.assembled(game, "A", {column.title: value}))])
        )
    ]


def _guide(game: ServedGame, language: Language) -> list[str]:
    lines = language.word(say.GUIDE(game=game.info.name)).splitlines()
    if column := game.info.tie_break_column:
        # The guide has a title, and then a paragraph for each sheet.
        end_of_results = lines.index("", 2)
        lines.insert(end_of_results, language.word(column.guide))
    return lines + [f"    {form}" for form in notation(game).forms.values()]
