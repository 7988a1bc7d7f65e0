"""`referee check`: verdicts and standings for a pile of logs."""

import re
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO

import click

from referee.cli.common import OUTPUT, GameName, echo, format_of, print_table, progress
from referee.cli.contents import STANDINGS_HEADER
from referee.cli.failures import printing, writing_to
from referee.cli.outputs import check_report_path, writing
from referee.cli.sources import PATHS, read_logs, real
from referee.core.phrases import Json
from referee.games import GAMES
from referee.language import ENGLISH, Language
from referee.logs.formats.writing import SHEETS, write_table
from referee.logs.judging.verdict import judge
from referee.tournament import messages as say
from referee.tournament.findings import Finding, finding
from referee.tournament.results import POINTS_PATTERN, Tournament
from referee.tournament.standings import COLUMNS, shown_rows, standings
from referee.wire.game import ServedGame


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATHS)
@click.option(
    "--json", "as_json", is_flag=True, help="Print {reports, standings}, as /v1/audit does."
)
@click.option(
    "--standings", "sheet", type=OUTPUT, help="Write the standings as .csv, .tsv or .xlsx."
)
@click.option("--html", type=OUTPUT, help="Write a report with a drawing of each fault.")
@click.option("--game", type=GameName(), help="The game of the logs that name none.")
@click.option("--points", metavar="5,3,2,1", help="For each place. [default: 1 a player outranked]")
def check(
    paths: tuple[Path, ...],
    as_json: bool,
    sheet: Path | None,
    html: Path | None,
    game: ServedGame | None,
    points: str | None,
) -> None:
    """Judge the logs in files, folders or - (standard input), and rank the players.

    Exits with 0 if every log stands, 1 if any does not, and 2 for a wrong call or a failed write.
    """
    if points is not None and not re.fullmatch(POINTS_PATTERN, points):
        raise click.BadParameter("Expected numbers such as 5,3,2,1.", param_hint="--points")
    suffix = format_of(sheet, SHEETS) if sheet else ""
    outputs = [path for path in (sheet, html) if path]
    if sheet and html and real(sheet) == real(html):
        raise click.UsageError("--standings and --html name the same file.")
    if sheet:
        check_report_path(sheet, paths)
    if html:  # `--html *.txt` takes the first log for the report, so its folder is an input too
        check_report_path(html, [*paths, html.parent])
    inputs = [path for path in paths if str(path) == "-" or real(path) not in map(real, outputs)]
    language, tournament, findings = ENGLISH, Tournament(points), list[Finding]()
    # Files come first, so that a reader who leaves early, such as `head`, loses none.
    with _printed_afterwards() if as_json and outputs else nullcontext(sys.stdout.buffer) as out:
        for log in progress(read_logs(inputs, game, outputs), "logs"):
            report = judge(log)
            tournament.add(report)
            findings.append(finding(report, language, draw=bool(html)))
            if as_json:  # as they come, so that memory stays flat
                opening = b",\n" if len(findings) > 1 else b'{"reports":[\n'
                out.write(opening + language.encode(report.to_json(moves=False)))
        if not findings:
            raise click.UsageError("There are no logs in " + ", ".join(map(str, paths)) + ".")
        tables = language.plain(standings(tournament))
        if as_json:
            out.write(b'\n],"standings":' + language.encode(tables) + b"}\n")
        if sheet:
            _write_standings(tables, sheet, suffix)
        if html:
            from referee.tournament.html_report import write_html  # Jinja is slow to import

            with writing(html) as page:
                write_html(findings, tables, page, language)
    if not as_json:
        for it in findings:
            _print_verdict(it, language)
        _print_faults(findings, language)
        _print_standings(tables, language)
    sys.exit(0 if all(it.stands for it in findings) else 1)


@contextmanager
def _printed_afterwards() -> Iterator[IO[bytes]]:
    with writing_to(say.TEMPORARY_FOLDER()), tempfile.TemporaryFile() as held:
        yield held
        held.seek(0)
        with printing():
            shutil.copyfileobj(held, sys.stdout.buffer)


def _write_standings(tables: list[Json], path: Path, suffix: str) -> None:
    rows = [
        [table["game"], *(row[name] for name in COLUMNS)]
        for table in tables
        for row in table["rows"]
    ]
    with writing(path) as out:
        write_table("Standings", STANDINGS_HEADER, [rows], out, suffix)


def _print_verdict(it: Finding, language: Language) -> None:
    echo(f"{it.verdict:<12}  {it.place}  {it.title}".rstrip())
    for note in it.notes:
        echo(f"{'':<12}  {language.word(say.NOTE(note=note))}")


def _print_faults(findings: list[Finding], language: Language) -> None:
    for it in findings:
        if not it.stands:
            echo()
            echo(f"{it.fault_place}: {it.heading}")
            for label, text in it.facts:
                echo(f"  {label + ':':<8} {text}")
    verdicts = ", ".join(f"{n} {it}" for it, n in Counter(it.verdict for it in findings).items())
    echo()
    echo(language.word(say.CHECKED(count=len(findings), verdicts=verdicts)))


def _print_standings(tables: list[Json], language: Language) -> None:
    for table in tables:
        echo()
        echo(language.word(say.STANDINGS(game=GAMES[table["game"]].info.name)))
        if table["rows"]:
            titles = [language.word(say.COLUMN[name]) for name in COLUMNS]
            print_table(titles, shown_rows(table), [1])
        if table["left_out"]:
            echo("  " + language.word(say.LEFT_OUT(logs=table["left_out"])))
        for warning in table["warnings"]:
            echo("  " + language.word(say.WARNING(warning=warning)))
