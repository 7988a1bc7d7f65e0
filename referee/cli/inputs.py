"""The files of an event as a command is given them, with their event file."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from referee.cli.common import progress
from referee.cli.failures import Failure
from referee.cli.sources import EVENT_FILE, is_file, read_paths, real
from referee.core.refusal import Refusal
from referee.language import Language
from referee.logs.judging.repairs.offers import Repairer
from referee.logs.judging.report import Report
from referee.logs.messages import AT
from referee.service import audits
from referee.tournament import messages as say
from referee.tournament.event.settings import MAX_EVENT_BYTES, EventSettings, read_event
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
    """The files are read anew each time, since `--ask` changes the event file between readings."""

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
        """Each log's report. The tournament fills up as the caller takes them."""
        skipped = [*self._outputs, *self.all_event_files]
        reading = tournament.reading(self._game, self._encoding, LOCAL)
        contents = read_paths(self.paths, reading, skipped, tournament.ignored, quiet=quiet)
        return iter(progress(audits.reports(contents, tournament, repairer), "logs"))

    def outcome(self, language: Language, *, quiet: bool = False) -> Outcome:
        """The standings and questions, for a caller that wants no verdicts."""
        tournament = self.new_tournament()
        audits.take_all(self.reports(tournament, quiet=quiet))
        return Outcome(tournament, language)


def event_files(paths: Sequence[Path]) -> list[Path]:
    """The event files in the folders that are named, and any that is named itself, as by `*`."""
    places = [path if path.name == EVENT_FILE else path / EVENT_FILE for path in paths]
    return list({real(path): path for path in places if is_file(path)}.values())


def load_event(files: Sequence[Path], encoding: str | None) -> EventSettings:
    if not files:
        return EventSettings()
    if len(files) > 1:
        raise Failure(say.SEVERAL_EVENTS(paths=list(map(str, files))))
    path = files[0]
    try:
        with path.open("rb") as file:
            return read_event(file.read(MAX_EVENT_BYTES + 1), encoding)
    except OSError as error:
        raise Failure(say.NOT_OPENED(path=str(path), reason=error.strerror)) from None
    except Refusal as refusal:
        reason = refusal.problem["errors"][0]["detail"]
        raise Failure(AT(place=str(path), warning=reason)) from None
