"""The files of an event as a command is given them, with their event file."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from referee.cli.common import progress
from referee.cli.events import event_files, load_event
from referee.cli.sources import find_files, read_contents
from referee.language import Language
from referee.logs.judging.repairs.offers import Repairer
from referee.logs.judging.report import Report
from referee.service import audits
from referee.tournament.outcome import Outcome
from referee.tournament.ranking.tournament import POINTS_PATTERN, Tournament
from referee.wire.game import ServedGame
from referee.wire.limits import LOCAL


def _checked_points(ctx: click.Context, param: click.Parameter, points: str | None) -> str | None:
    if points is not None and not re.fullmatch(POINTS_PATTERN, points):
        raise click.BadParameter("Expected numbers such as 5,3,2,1.", param_hint="--points")
    return points


event_option = click.option(
    "--event",
    "event_file",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="The event's settings. [default: event.toml in a folder being checked]",
)
points_option = click.option(
    "--points",
    metavar="5,3,2,1",
    callback=_checked_points,
    help="For each place. [default: 1 a player outranked]",
)


class Inputs:
    """Each reading starts from the files as they then are."""

    def __init__(
        self,
        paths: Sequence[Path],
        *,
        event_file: Path | None = None,
        game: ServedGame | None = None,
        encoding: str | None = None,
        points: str | None = None,
        outputs: Sequence[Path] = (),
    ) -> None:
        self.paths, self._event_file, self._outputs = paths, event_file, outputs
        self._game, self._encoding, self._points = game, encoding, points

    @property
    def chosen_event_files(self) -> list[Path]:
        return [self._event_file] if self._event_file else event_files(self.paths)

    @property
    def all_event_files(self) -> list[Path]:
        return [*event_files(self.paths), *self.chosen_event_files]

    def new_tournament(self) -> Tournament:
        return Tournament(self._points, load_event(self.chosen_event_files, self._encoding))

    def reports(
        self, tournament: Tournament, repairer: Repairer | None = None, *, quiet: bool = False
    ) -> Iterator[Report]:
        """Fills the tournament as they are taken."""
        skipped = [*self._outputs, *self.all_event_files]
        files = find_files(self.paths, skipped, tournament.ignored, quiet=quiet)
        contents = read_contents(files, tournament.reading(self._game, self._encoding, LOCAL))
        return iter(progress(audits.reports(contents, tournament, repairer), "logs"))

    def outcome(self, language: Language, *, quiet: bool = False) -> Outcome:
        """For a caller that wants no verdicts."""
        tournament = self.new_tournament()
        audits.take_all(self.reports(tournament, quiet=quiet))
        return Outcome(tournament, language)
