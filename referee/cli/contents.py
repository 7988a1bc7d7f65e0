"""What would be lost if a file were replaced."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from zipfile import ZipFile

from referee.cli.sources import is_our_page, read_file
from referee.core.phrases import Phrase
from referee.games import GAMES
from referee.logs import messages as say
from referee.logs.formats.books.ods import is_open_document
from referee.logs.formats.books.xlsx import Workbook
from referee.logs.formats.books.zipped import Parts
from referee.logs.formats.reading import Reading
from referee.logs.formats.sheets import HELP_SHEET
from referee.logs.formats.text import write_text
from referee.logs.model import FileWarning, Log
from referee.tournament.ranking.records import KEYS
from referee.tournament.ranking.standings import COLUMNS
from referee.tournament.reports.standings_sheet import SHEET_NAMES
from referee.wire.game import ServedGame
from referee.wire.limits import LOCAL


def held_logs(path: Path, game: ServedGame | None) -> Iterator[int | None]:
    """A fingerprint of each log, the same in any format; None if not all of it could be read."""
    is_in_doubt = False  # a warning about a sheet or file comes before its logs
    for log in read_file(path, Reading(game, LOCAL)):
        if isinstance(log, FileWarning):
            is_in_doubt = True
        elif log.game and not (is_in_doubt or _has_remarks(log)):
            yield hash(write_text(log, log.game))
        elif not _is_only(log, say.NO_LOG, say.NO_FORMAT):
            yield None


def is_only_seating(path: Path) -> bool:
    """Whether it has tables that are seated, perhaps byes, and nothing else."""
    logs = list(read_file(path, Reading(next(iter(GAMES.values())), LOCAL)))  # any game will do
    seated = [log for log in logs if isinstance(log, Log) and (log.is_unplayed or log.is_bye)]
    has_more = any(log.notes or (log.leftovers and log.leftovers.table.spare) for log in seated)
    return len(seated) == len(logs) and any(log.is_unplayed for log in seated) and not has_more


def _has_remarks(log: Log) -> bool:
    if log.leftovers and log.leftovers.may_hold_results:
        return True
    return bool(log.unreadable or log.unreadable_entry or log.notes or log.warnings)


def _logs_in(path: Path) -> Iterator[Log]:
    return (item for item in read_file(path, Reading(None, LOCAL)) if isinstance(item, Log))


def is_blank_or_report(path: Path) -> bool:
    """Whether it is empty, an unfilled template, or as `check` writes its files."""
    with path.open("rb") as file:
        head = file.read(512)
    if is_our_page(path):
        return True
    no_table = (say.NO_LOG, say.NO_FORMAT, say.NO_HEADER, say.STANDINGS)
    if not all(_is_only(log, *no_table) for log in _logs_in(path)):
        return False
    blank = all(_is_only(log, say.NO_LOG) for log in _logs_in(path))
    if not head.startswith(b"PK\x03\x04"):
        first_line = head.decode("utf-8-sig", "replace").partition("\n")[0]
        return blank or _is_our_header(re.findall(r"\w+", first_line))
    with ZipFile(path) as archive:
        if is_open_document(Parts(archive)):  # we never write one
            return False
        book = Workbook(archive)
        if list(book.sheets) in (SHEET_NAMES[:1], SHEET_NAMES):
            header: Sequence[str] = next((row.cells for row in book.rows("Standings")), ())
            return _is_our_header(header)
        return blank and list(book.sheets) == ["Results", "Moves", HELP_SHEET]


def _is_our_header(cells: Sequence[str]) -> bool:
    usual = ["game", *COLUMNS]
    return list(cells[: len(usual)]) == usual and KEYS.keys() >= set(cells[len(usual) :])


def _is_only(log: Log, *complaints: Phrase) -> bool:
    """Whether it is no log, but one of these complaints about its file."""
    return log.unreadable is not None and log.unreadable.message.phrase in complaints
