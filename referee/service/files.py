"""The answers that are files and not JSON."""

import io

from msgspec import Struct

from referee.language import Language
from referee.service.media_types import SVG, XLSX
from referee.wire.game import ServedGame


class File(Struct, frozen=True):
    content: bytes
    media_type: str
    name: str | None = None  # under which a browser saves it, instead of showing it


def template_file(game: ServedGame, language: Language) -> File:
    from referee.logs.formats.template import write_template  # XlsxWriter is slow to import

    out = io.BytesIO()
    write_template(game, out, "xlsx", language)
    return File(out.getvalue(), XLSX, f"{game.info.id}.xlsx")


def pieces_file(game: ServedGame, language: Language) -> File:
    return File(game.render_pieces(language).encode(), SVG)
