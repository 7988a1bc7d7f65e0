"""`referee check`: verdicts and standings for a pile of logs."""

import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import IO

import click

from referee.cli import terminal
from referee.cli.asking import ask_all
from referee.cli.common import (
    OUTPUT,
    GameName,
    encoding_option,
    lang_option,
    spoken,
)
from referee.cli.failures import printing, writing_to
from referee.cli.inputs import Inputs, event_option, points_option
from referee.cli.publishing import Targets
from referee.cli.sources import PATHS
from referee.language import Language
from referee.logs.judging.repairs.offers import Repairer
from referee.logs.judging.report import Report
from referee.tournament import messages as say
from referee.tournament.outcome import Outcome
from referee.tournament.reports.directors_report import WordedReport, worded_report
from referee.wire.game import ServedGame
from referee.wire.limits import LOCAL


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATHS)
@click.option(
    "--json",
    "as_json",
    is_flag=True,
    help="Print the reports, standings and questions, as /v1/audit does.",
)
@click.option(
    "--standings", "sheet", type=OUTPUT, help="Write the standings as .csv, .tsv or .xlsx."
)
@click.option("--html", type=OUTPUT, help="Write a report with a drawing of each fault.")
@click.option("--publish", type=OUTPUT, help="Write a page for the players, with their games.")
@click.option("--strict", is_flag=True, help="Exit with 1 while any question is open.")
@click.option("--ask", is_flag=True, help="Ask the open questions, and keep the answers.")
@event_option
@click.option("--no-repair", is_flag=True, help="Do not look for the slips in faulty logs.")
@encoding_option
@lang_option
@click.option("--game", type=GameName(), help="The game of the logs that name none.")
@points_option
def check(
    paths: tuple[Path, ...],
    as_json: bool,
    sheet: Path | None,
    html: Path | None,
    publish: Path | None,
    strict: bool,
    ask: bool,
    no_repair: bool,
    event_file: Path | None,
    encoding: str | None,
    game: ServedGame | None,
    points: str | None,
) -> None:
    """Judge the logs in files, folders or - (standard input), and rank the players.

    Exits with 0 if every log is in order, 1 if any has a fault, and 2 for a wrong call or a failed
    write. The files that it writes are complete before it prints the results.
    """
    targets, language = Targets(sheet, html, publish), spoken()
    outputs = list(targets.by_flag.values())
    inputs = Inputs(
        paths, event_file=event_file, game=game, encoding=encoding, points=points, outputs=outputs
    )
    targets.refuse_unwritable(inputs.all_event_files)
    if ask:
        ask_all(inputs, language)
    tournament = inputs.new_tournament()
    judged = inputs.reports(tournament, None if no_repair else Repairer(LOCAL.repair_steps))
    with _json_output(as_json, after_files=bool(outputs)) as out:
        reports = _worded(judged, out, language, draw=bool(html))
        if not (reports or tournament.matches or tournament.roster.names):
            raise click.UsageError("There are no logs in " + ", ".join(map(str, paths)) + ".")
        outcome = Outcome(tournament, language)
        if out:
            out.write(b"\n]," if reports else b'{"reports":[],')
            out.write(language.encode(outcome.to_json())[1:] + b"\n")
        targets.write(reports, outcome, language)
        if not sys.stdout.isatty():
            terminal.print_remarks(outcome, language)
    if not as_json:
        terminal.print_reports(reports, language)
        terminal.print_standings(outcome.rankings, language)
        terminal.print_questions(outcome, language)
    is_in_order = all(report.stands for report in reports) and not (strict and outcome.questions)
    sys.exit(0 if is_in_order else 1)


def _worded(
    reports: Iterable[Report], out: IO[bytes] | None, language: Language, *, draw: bool
) -> list[WordedReport]:
    """Also writes each report's JSON as it comes, so that memory stays flat."""
    worded: list[WordedReport] = []
    for report in reports:
        if out:
            out.write(b",\n" if worded else b'{"reports":[\n')
            out.write(language.encode(report.to_json(moves=False)))
        worded.append(worded_report(report, language, draw=draw))
    return worded


def _json_output(as_json: bool, *, after_files: bool) -> AbstractContextManager[IO[bytes] | None]:
    """Files are written first, so that a reader who leaves early, such as `head`, loses none."""
    if as_json and after_files:
        return _printed_afterwards()
    return nullcontext(sys.stdout.buffer if as_json else None)


@contextmanager
def _printed_afterwards() -> Iterator[IO[bytes]]:
    with writing_to(say.TEMPORARY_FOLDER()), tempfile.TemporaryFile() as held:
        yield held
        held.seek(0)
        with printing():
            shutil.copyfileobj(held, sys.stdout.buffer)
