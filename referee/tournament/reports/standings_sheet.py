"""The standings as CSV, TSV or xlsx."""

from typing import IO

from referee.language import Language
from referee.logs.formats.writing import write_table
from referee.tournament import messages as say
from referee.tournament.outcome import Outcome
from referee.tournament.ranking.standings import COLUMNS, as_cell

SHEET_NAMES = ["Standings", "Warnings"]


def write_sheet(outcome: Outcome, out: IO[bytes], suffix: str, language: Language) -> None:
    rankings = outcome.rankings
    columns = rankings[0].columns if rankings else COLUMNS
    rows = [
        [it.game, *(as_cell(row[name]) for name in columns)] for it in rankings for row in it.rows
    ]
    remarks = [("", say.LEFT_OUT(logs=[label])) for label in outcome.tournament.without_game]
    if not rankings:
        remarks += [("", say.WARNING(warning=question.text)) for question in outcome.raised]
    for it in rankings:
        remarks += [(it.game, say.LEFT_OUT(logs=[match.label])) for match in it.left_out]
        remarks += [(it.game, say.WARNING(warning=warning)) for warning in it.warnings]
    notes = {SHEET_NAMES[1]: [("game", "warning"), *language.plain(remarks)]} if remarks else {}
    write_table(SHEET_NAMES[0], ["game", *columns], [rows], out, suffix, notes)
