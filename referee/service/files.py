"""The answers that are files and not JSON."""

import io

from msgspec import Struct

from referee.language import Language
from referee.service.media_types import SEATING_TYPES, STANDINGS_TYPES, SVG, XLSX
from referee.tournament.event.settings import EventSettings
from referee.tournament.outcome import Outcome
from referee.tournament.reports.players_page import write_players_page
from referee.tournament.reports.seating_files import write_seating
from referee.tournament.reports.standings_sheet import write_sheet
from referee.tournament.seating.next_round import Seating
from referee.wire.game import ServedGame


class File(Struct, frozen=True):
    content: bytes
    media_type: str
    name: str | None = None  # under which a browser saves it, instead of showing it


def standings_file(outcome: Outcome, suffix: str, language: Language) -> File:
    """What `referee check` writes for `--standings`, or for `--publish` if the suffix is html."""
    out = io.BytesIO()
    if suffix == "html":
        write_players_page(outcome, out, language)
    else:
        write_sheet(outcome, out, suffix, language)
    return File(out.getvalue(), STANDINGS_TYPES[suffix], f"standings.{suffix}")


def seating_file(seating: Seating, event: EventSettings, suffix: str, language: Language) -> File:
    out = io.BytesIO()
    write_seating(seating, event, out, suffix, language)
    name = seating.tables[0].round
    stem = f"round-{name}" if name.isdecimal() and name.isascii() else "final"
    return File(out.getvalue(), SEATING_TYPES[suffix], f"{stem}.{suffix}")


def template_file(game: ServedGame, language: Language) -> File:
    from referee.logs.formats.template import write_template  # XlsxWriter is slow to import

    out = io.BytesIO()
    write_template(game, out, "xlsx", language)
    return File(out.getvalue(), XLSX, f"{game.info.id}.xlsx")


def pieces_file(game: ServedGame, language: Language) -> File:
    return File(game.render_pieces(language).encode(), SVG)
