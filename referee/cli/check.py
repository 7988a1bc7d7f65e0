"""`referee check`: verdicts and standings for a pile of logs."""

import re
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from itertools import combinations
from pathlib import Path
from typing import IO

import click

from referee.cli.common import (
    OUTPUT,
    GameName,
    echo,
    encoding_option,
    format_of,
    lang_option,
    print_table,
    progress,
    spoken,
)
from referee.cli.events import event_files, load_event
from referee.cli.failures import Failure, printing, writing_to
from referee.cli.outputs import check_report_path, writing
from referee.cli.sources import PATHS, read_logs, real
from referee.games import GAMES
from referee.language import Language
from referee.logs.formats.writing import SHEETS
from referee.logs.judging.repairs.offers import Repairer
from referee.logs.judging.verdict import judge
from referee.tournament import messages as say
from referee.tournament.ranking.matches import POINTS_PATTERN, Tournament
from referee.tournament.ranking.standings import Ranking, rankings
from referee.tournament.reports.standings_sheet import write_sheet
from referee.tournament.reports.worded_reports import WordedReport, worded_report
from referee.wire.game import ServedGame
from referee.wire.limits import LOCAL


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATHS)
@click.option(
    "--json", "as_json", is_flag=True, help="Print {reports, standings}, as /v1/audit does."
)
@click.option(
    "--standings", "sheet", type=OUTPUT, help="Write the standings as .csv, .tsv or .xlsx."
)
@click.option("--html", type=OUTPUT, help="Write a report with a drawing of each fault.")
@click.option("--publish", type=OUTPUT, help="Write a page for the players, with a crosstable.")
@click.option("--strict", is_flag=True, help="Exit with 1 on any warning.")
@click.option(
    "--event",
    "event_file",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="The event's settings. [default: event.toml in a folder being checked]",
)
@click.option("--no-repair", is_flag=True, help="Do not look for the slips in faulty logs.")
@encoding_option
@lang_option
@click.option("--game", type=GameName(), help="The game of the logs that name none.")
@click.option("--points", metavar="5,3,2,1", help="For each place. [default: 1 a player outranked]")
def check(
    paths: tuple[Path, ...],
    as_json: bool,
    sheet: Path | None,
    html: Path | None,
    publish: Path | None,
    strict: bool,
    no_repair: bool,
    event_file: Path | None,
    encoding: str | None,
    game: ServedGame | None,
    points: str | None,
) -> None:
    """Judge the logs in files, folders or - (standard input), and rank the players.

    Exits with 0 if every log stands, 1 if any does not, and 2 for a wrong call or a failed write.
    """
    if points is not None and not re.fullmatch(POINTS_PATTERN, points):
        raise click.BadParameter("Expected numbers such as 5,3,2,1.", param_hint="--points")
    suffix = format_of(sheet, SHEETS) if sheet else ""
    found = event_files(paths)
    chosen = [event_file] if event_file else found
    event = load_event(chosen)
    flags = {"--standings": sheet, "--html": html, "--publish": publish}
    outputs = {flag: path for flag, path in flags.items() if path}
    _check_outputs(outputs, paths, [*found, *chosen])
    skipped = set(map(real, [*outputs.values(), *found, *chosen]))
    inputs = [path for path in paths if str(path) == "-" or real(path) not in skipped]
    language, tournament, reports = spoken(), Tournament(points, event), list[WordedReport]()
    logs = read_logs(
        inputs, game or event.game, skipped, encoding or event.encoding, tournament.ignored
    )
    repairer = Repairer(LOCAL.repair_steps)
    # Files come first, so that a reader who leaves early, such as `head`, loses none.
    with _printed_afterwards() if as_json and outputs else nullcontext(sys.stdout.buffer) as out:
        for log in progress(filter(tournament.admits, logs), "logs"):
            report = judge(log)
            if not no_repair:
                repairer.add_to(report)
            tournament.add(report)
            reports.append(worded_report(report, language, draw=bool(html)))
            if as_json:  # as they come, so that memory stays flat
                opening = b",\n" if len(reports) > 1 else b'{"reports":[\n'
                out.write(opening + language.encode(report.to_json(moves=False)))
        if not reports:
            raise click.UsageError("There are no logs in " + ", ".join(map(str, paths)) + ".")
        tables = rankings(tournament, language)
        if as_json:
            standings = language.encode([it.to_json() for it in tables])
            out.write(b'\n],"standings":' + standings + b"}\n")
        if sheet:
            with writing(sheet) as file:
                write_sheet(tournament, tables, file, suffix, language)
        if html:
            from referee.tournament.reports.directors_page import (
                write_html,  # Jinja is slow to import
            )

            with writing(html) as page:
                write_html(reports, tables, page, language)
        if publish:
            from referee.tournament.reports.players_page import write_players_page

            with writing(publish) as page:
                write_players_page(tournament, tables, page, language)
        if not sys.stdout.isatty():
            _warn(tournament, tables, language)
    if not as_json:
        for it in reports:
            _print_verdict(it, language)
        _print_faults(reports, language)
        _print_standings(tables, language)
    is_doubtful = strict and any(it.warnings for it in tables)
    sys.exit(0 if all(it.stands for it in reports) and not is_doubtful else 1)


def _check_outputs(outputs: dict[str, Path], inputs: Sequence[Path], events: list[Path]) -> None:
    for one, other in combinations(outputs, 2):
        if real(outputs[one]) == real(outputs[other]):
            raise click.UsageError(f"{one} and {other} name the same file.")
    for flag, path in outputs.items():
        if real(path) in map(real, events):
            raise Failure(say.EVENT_REPLACED(path=str(path)))
        # `--html *.txt` takes the first log for the page, so a page's folder is an input too.
        check_report_path(path, inputs if flag == "--standings" else [*inputs, path.parent])


@contextmanager
def _printed_afterwards() -> Iterator[IO[bytes]]:
    with writing_to(say.TEMPORARY_FOLDER()), tempfile.TemporaryFile() as held:
        yield held
        held.seek(0)
        with printing():
            shutil.copyfileobj(held, sys.stdout.buffer)


def _warn(tournament: Tournament, tables: list[Ranking], language: Language) -> None:
    """On standard error, for a director who does not see the output."""
    remarks = [say.LEFT_OUT(logs=tournament.without_game)] if tournament.without_game else []
    for remark in remarks + [remark for it in tables for remark in it.remarks()]:
        echo(language.word(remark), err=True)


def _print_verdict(it: WordedReport, language: Language) -> None:
    echo(f"{it.verdict:<12}  {it.place}  {it.title}".rstrip())
    for note in it.notes:
        echo(f"{'':<12}  {language.word(say.NOTE(note=note))}")


def _print_faults(reports: list[WordedReport], language: Language) -> None:
    for it in reports:
        if not it.stands:
            echo()
            echo(f"{it.fault_place}: {it.heading}")
            for label, text in it.facts:
                echo(f"  {label + ':':<8} {text}")
    verdicts = ", ".join(f"{n} {it}" for it, n in Counter(it.verdict for it in reports).items())
    echo()
    echo(language.word(say.CHECKED(count=len(reports), verdicts=verdicts)))


def _print_standings(tables: list[Ranking], language: Language) -> None:
    for it in tables:
        echo()
        echo(language.word(say.STANDINGS(game=GAMES[it.game].info.name)))
        if it.rows:
            titles = [language.word(say.COLUMN[name]) for name in it.columns]
            print_table(titles, it.shown_rows(language), [1])
        for remark in it.remarks():
            echo("  " + language.word(remark))
