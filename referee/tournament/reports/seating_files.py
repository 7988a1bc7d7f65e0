"""A seating as a results sheet to fill in, or as a page to print."""

import html
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from typing import IO

from msgspec import Struct

from referee.core.phrases import Message
from referee.games import GAMES
from referee.language import CODES, Language, capital, load
from referee.language.collation import sort_key
from referee.logs.formats.writing import SHEETS, write_table
from referee.logs.messages import column_title
from referee.tournament import messages as say
from referee.tournament.event.settings import EventSettings
from referee.tournament.reports.templating import write_page
from referee.tournament.seating.next_round import Seating
from referee.tournament.seating.seated import BYE, SeatedTable
from referee.wire.game import ServedGame

FORMATS = (*SHEETS, "html")


class Notice(Struct, frozen=True):
    """One line of the list on the wall."""

    name: str
    table: str | Message
    seat: int | None


class PrintedRound(Struct, frozen=True):
    name: str
    title: str | Message
    notices: list[Notice]
    tables: list[SeatedTable]


def write_seating(
    seating: Seating, event: EventSettings, out: IO[bytes], suffix: str, language: Language
) -> None:
    if suffix == "html":
        _write_page(seating, event, out, language)
        return
    # The sheet names its game unless the event does, or it could not be read back.
    game = [] if event.game is seating.game else [seating.game.info.id]
    to_fill = _columns_to_fill(seating.game)
    rows = [
        [*game, _cell(table.round), _cell(table.table), player, *[""] * len(to_fill)]
        for table in seating.tables
        for player in table.players
    ]
    write_table("Results", _header(language, to_fill, has_game=bool(game)), [rows], out, suffix)


def is_seating(rows: Sequence[Sequence[str]]) -> bool:
    """Whether `write_seating` could have written these rows: all is filled in but the results."""
    header, *seats = map(list, rows)
    for code, game, has_game in product(CODES, GAMES.values(), (False, True)):
        if header == _header(load(code), to_fill := _columns_to_fill(game), has_game=has_game):
            filled = len(header) - len(to_fill)
            return all(
                len(seat) >= filled and all(seat[:filled]) and not any(seat[filled:])
                for seat in seats
            )
    return False


def rounds_on_page(page: str) -> list[str]:
    """The names of the rounds on a page that `write_seating` wrote."""
    return list(map(html.unescape, re.findall(r'<section data-round="([^"]*)">', page)))


def _columns_to_fill(game: ServedGame) -> list[str]:
    tie_break = game.info.tie_break_column
    return ["score", *([tie_break.title] if tie_break else [])]


def _header(language: Language, to_fill: Sequence[str], *, has_game: bool) -> list[str]:
    titles = [*(["game"] if has_game else []), "round", "table", "player", *to_fill]
    return [language.word(column_title(title)) for title in titles]


def round_title(name: str) -> str | Message:
    return say.ROUND(round=name) if name.isdecimal() else name


def _cell(text: str) -> str | int:
    """A spreadsheet rounds a number of more than 15 digits, so that stays text."""
    return int(text) if text.isdecimal() and len(text) <= 15 else text


def _write_page(seating: Seating, event: EventSettings, out: IO[bytes], language: Language) -> None:
    by_round: dict[str, list[SeatedTable]] = defaultdict(list)
    for table in seating.tables:
        by_round[table.round].append(table)
    tie_break = seating.game.info.tie_break_column
    columns = ["player", *_columns_to_fill(seating.game)]
    write_page(
        "seating_page.html",
        out,
        language,
        title=event.title or seating.game.info.name,
        rounds=[_printed(name, tables, language) for name, tables in by_round.items()],
        columns=[capital(language.word(column_title(column))) for column in columns],
        tie_break=tie_break and tie_break.guide,
    )


def _printed(name: str, tables: list[SeatedTable], language: Language) -> PrintedRound:
    notices = [
        Notice(player, say.BYE(), None) if table.table == BYE else Notice(player, table.table, seat)
        for table in tables
        for seat, player in enumerate(table.players, 1)
    ]
    notices.sort(key=lambda notice: sort_key(notice.name, language.code))
    return PrintedRound(
        name, round_title(name), notices, [table for table in tables if table.table != BYE]
    )
