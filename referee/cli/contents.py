"""What would be lost if a file were replaced."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from zipfile import ZipFile

from referee.cli.sources import is_our_page, read_file
from referee.core.phrases import Phrase
from referee.logs import messages as say
from referee.logs.formats.books.xlsx import Workbook
from referee.logs.formats.sheets import HELP_SHEET
from referee.logs.formats.text import write_text
from referee.logs.model import Log
from referee.tournament.ranking.records import KEYS
from referee.tournament.ranking.standings import COLUMNS
from referee.tournament.reports.standings_sheet import SHEET_NAMES
from referee.wire.game import ServedGame


def held_logs(path: Path, game: ServedGame | None) -> Iterator[int | None]:
    """A fingerprint of each log, the same in any format; None if not all of it could be read."""
    for log in read_file(path, game):
        if log.game and not (log.unreadable or log.unreadable_entry or log.notes or log.doubts):
            yield hash(write_text(log, log.game))
        elif not _is_only(log, say.NO_LOG, say.NO_FORMAT):
            yield None


def is_blank_or_report(path: Path) -> bool:
    """Whether it is empty, an unfilled template, or as `check` writes its files."""
    with path.open("rb") as file:
        head = file.read(512)
    if is_our_page(path):
        return True
    no_table = (say.NO_LOG, say.NO_FORMAT, say.NO_HEADER, say.STANDINGS)
    if not all(_is_only(log, *no_table) for log in read_file(path, None)):
        return False
    blank = all(_is_only(log, say.NO_LOG) for log in read_file(path, None))
    if not head.startswith(b"PK\x03\x04"):
        first_line = head.decode("utf-8-sig", "replace").partition("\n")[0]
        return blank or _is_our_header(re.findall(r"\w+", first_line))
    with ZipFile(path) as archive:
        if "mimetype" in archive.namelist():  # an ods, which we never write
            return False
        book = Workbook(archive)
        if list(book.sheets) in (SHEET_NAMES[:1], SHEET_NAMES):
            header: Sequence[str] = next((cells for _, cells, _, _ in book.rows("Standings")), ())
            return _is_our_header(header)
        return blank and list(book.sheets) == ["Results", "Moves", HELP_SHEET]


def _is_our_header(cells: Sequence[str]) -> bool:
    usual = ["game", *COLUMNS]
    return list(cells[: len(usual)]) == usual and KEYS.keys() >= set(cells[len(usual) :])


def _is_only(log: Log, *complaints: Phrase) -> bool:
    """Whether it is no log, but one of these complaints about its file."""
    return log.unreadable is not None and log.unreadable.message.phrase in complaints
