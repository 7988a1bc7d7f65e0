"""The files that `referee check` is asked to write."""

from collections.abc import Sequence
from itertools import combinations
from pathlib import Path

import click
from msgspec import Struct

from referee.cli.common import format_of
from referee.cli.failures import Failure
from referee.cli.outputs import refuse_unwritable, writing
from referee.cli.own_files import Holds
from referee.cli.sources import real
from referee.language import Language
from referee.logs.formats.writing import SHEETS
from referee.tournament import messages as say
from referee.tournament.outcome import Outcome
from referee.tournament.reports.directors_report import WordedReport, write_directors_page
from referee.tournament.reports.players_page import write_players_page
from referee.tournament.reports.standings_sheet import write_sheet


class Targets(Struct, frozen=True):
    standings: Path | None
    html: Path | None
    publish: Path | None

    @property
    def by_flag(self) -> dict[str, Path]:
        flags = {"--standings": self.standings, "--html": self.html, "--publish": self.publish}
        return {flag: path for flag, path in flags.items() if path}

    def refuse_unwritable(self, event_files: Sequence[Path]) -> None:
        """Refuses now what could otherwise be refused only after all the work."""
        if self.standings:
            format_of(self.standings, SHEETS)
        paths = self.by_flag
        for one, other in combinations(paths, 2):
            if real(paths[one]) == real(paths[other]):
                raise click.UsageError(f"{one} and {other} name the same file.")
        for path in paths.values():
            if real(path) in map(real, event_files):
                raise Failure(say.EVENT_REPLACED(path=str(path)))
            refuse_unwritable(path, Holds.NO_GAMES)

    def write(self, reports: Sequence[WordedReport], outcome: Outcome, language: Language) -> None:
        if self.standings:
            with writing(self.standings, Holds.NO_GAMES) as out:
                write_sheet(outcome, out, format_of(self.standings, SHEETS), language)
        if self.html:
            with writing(self.html, Holds.NO_GAMES) as out:
                write_directors_page(reports, outcome, out, language)
        if self.publish:
            with writing(self.publish, Holds.NO_GAMES) as out:
                write_players_page(outcome, out, language)
