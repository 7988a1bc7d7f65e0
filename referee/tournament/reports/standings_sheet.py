"""The standings as CSV, TSV or xlsx."""

import re
from collections.abc import Sequence
from typing import IO

from referee.games import GAMES
from referee.language import Language
from referee.logs.formats.writing import write_table
from referee.tournament import messages as say
from referee.tournament.outcome import Outcome
from referee.tournament.ranking.records import KEYS
from referee.tournament.ranking.standings import COLUMNS, as_cell

_NUMBERS = re.compile(r"[-+\d.e, ]*")


def write_sheet(outcome: Outcome, out: IO[bytes], suffix: str, language: Language) -> None:
    rankings = outcome.rankings
    columns = rankings[0].columns if rankings else COLUMNS
    rows = [
        [ranking.game, *(as_cell(row[name]) for name in columns)]
        for ranking in rankings
        for row in ranking.rows
    ]
    remarks = [("", say.LEFT_OUT(logs=[label])) for label in outcome.tournament.without_game]
    if not rankings:
        remarks += [("", say.WARNING(warning=question.text)) for question in outcome.raised]
    for ranking in rankings:
        remarks += [(ranking.game, say.LEFT_OUT(logs=[match.label])) for match in ranking.left_out]
        remarks += [(ranking.game, say.WARNING(warning=warning)) for warning in ranking.warnings]
    notes = {"Warnings": [("game", "warning"), *language.plain(remarks)]} if remarks else {}
    write_table("Standings", ["game", *columns], [rows], out, suffix, notes)


def is_standings(rows: Sequence[Sequence[str]]) -> bool:
    """Whether `write_sheet` could have written these rows."""
    header, usual = rows[0], ["game", *COLUMNS]
    if list(header[: len(usual)]) != usual or not KEYS.keys() >= set(header[len(usual) :]):
        return False
    return all(
        len(usual) <= len(row) <= len(header)
        and row[0] in GAMES
        and _NUMBERS.fullmatch("".join([row[1], *row[3:]]))
        for row in rows[1:]
    )
