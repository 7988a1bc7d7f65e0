"""A workbook for volunteers to fill in, which `referee check` reads as it is."""

from itertools import zip_longest
from typing import IO, Any

from openpyxl import Workbook
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from referee.language import Language
from referee.logs import messages as say
from referee.logs.formats.workbook import HELP_SHEET
from referee.logs.formats.writing import write_table
from referee.logs.notation import boards
from referee.logs.notation.moves import notation
from referee.wire.fields import Choice, List
from referee.wire.game import ServedGame

ROWS = 1000
MOST_OFFERED = 9  # copies of a piece in a dropdown


def write_template(game: ServedGame, out: IO[bytes], suffix: str, language: Language) -> None:
    titles = ["round", "table", "player", *boards.columns(game), "score", "rank"]
    if suffix != "xlsx":
        write_table(
            "Results", _worded(["game", *titles], language), [[[game.info.id]]], out, suffix
        )
        return
    book = Workbook()
    book.remove(book.worksheets[0])
    results = _sheet(book, "Results", game, titles, language)
    moves = _sheet(book, "Moves", game, ["round", "table", "player", "move"], language)
    moves.column_dimensions["D"].width = 44
    offers = {title: _offers(game, column) for title, column in boards.columns(game).items()}
    guide = book.create_sheet(HELP_SHEET)
    guide.column_dimensions["A"].width = 110
    for row in zip_longest(_guide(game, language), *offers.values()):
        guide.append(row)
    for index, (title, values) in enumerate(offers.items(), 2):
        source = get_column_letter(index)
        guide.column_dimensions[source].hidden = True
        dropdown = DataValidation(
            type="list",
            formula1=f"'{HELP_SHEET}'!${source}$1:${source}${len(values)}",
            allow_blank=True,
            # A list of pieces is only begun from the dropdown, and may be typed on.
            showErrorMessage=not isinstance(boards.columns(game)[title].field, List),
        )
        target = get_column_letter(titles.index(title) + 1)
        dropdown.add(f"{target}3:{target}{ROWS}")
        results.add_data_validation(dropdown)
    book.save(out)


def _sheet(
    book: Workbook, name: str, game: ServedGame, titles: list[str], language: Language
) -> Any:
    sheet = book.create_sheet(name)
    sheet.append([f"game: {game.info.name}"])
    sheet.append(_worded(titles, language))
    sheet["A1"].font = Font(bold=True, size=14)
    sheet.freeze_panes = "A3"
    for cell, title in zip(sheet[2], titles, strict=True):
        cell.font = Font(bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", fgColor="2F5D50")
        column = boards.columns(game).get(title)
        wide = title == "player" or (column and isinstance(column.field, List))
        sheet.column_dimensions[get_column_letter(cell.column)].width = 24 if wide else 11
        if title in ("round", "table"):  # as a number, table 1.10 would become 1.1
            sheet.column_dimensions[get_column_letter(cell.column)].number_format = "@"
    return sheet


def _worded(titles: list[str], language: Language) -> list[str]:
    """Each translation must be a title that a sheet's reader knows."""
    terms = [say.phrases.term("title." + title.replace(" ", "_"), title) for title in titles]
    return list(map(language.word, terms))


def _offers(game: ServedGame, column: boards.Column) -> list[Any]:
    """What a cell might hold: the game itself is asked which boards can be."""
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
    return lines + [f"    {form}" for form in notation(game).forms.values()]
