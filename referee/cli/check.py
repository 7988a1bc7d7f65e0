"""`referee check`: verdicts and standings for a pile of logs."""

import re
import sys
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import click

from referee.cli.common import OUTPUT, GameName, echo, format_of, print_table, progress, writing
from referee.cli.sources import PATHS, read_logs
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

    Exits with 0 if every log stands, 1 if any does not, and 2 for a wrong call.
    """
    if points is not None and not re.fullmatch(POINTS_PATTERN, points):
        raise click.BadParameter("Expected numbers such as 5,3,2,1.", param_hint="--points")
    suffix = format_of(sheet, SHEETS) if sheet else ""
    outputs = [path for path in (sheet, html) if path]
    if {path.resolve() for path in paths} & {path.resolve() for path in outputs}:
        raise click.UsageError("A file to write is also a file to check.")
    language = ENGLISH
    with ExitStack() as stack:
        sheet_out, html_out = (
            path and stack.enter_context(writing(path)) for path in (sheet, html)
        )
        tournament, findings, out = Tournament(points), list[Finding](), sys.stdout.buffer
        for log in progress(read_logs(paths, game, outputs), "logs"):
            report = judge(log)
            tournament.add(report)
            findings.append(finding(report, language, draw=bool(html)))
            if as_json:  # as they come, so that memory stays flat
                opening = b",\n" if len(findings) > 1 else b'{"reports":[\n'
                out.write(opening + language.encode(report.to_json(moves=False)))
            else:
                _print_verdict(findings[-1], language)
        if not findings:
            raise click.UsageError("There are no logs in " + ", ".join(map(str, paths)) + ".")
        tables = language.plain(standings(tournament))
        if as_json:
            out.write(b'\n],"standings":' + language.encode(tables) + b"}\n")
        else:
            _print_faults(findings, language)
            _print_standings(tables, language)
        if sheet_out:
            rows = [
                [table["game"], *(row[name] for name in COLUMNS)]
                for table in tables
                for row in table["rows"]
            ]
            write_table("Standings", ("game", *COLUMNS), [rows], sheet_out, suffix)
        if html_out:
            from referee.tournament.html_report import (
                write_html,  # its template engine is slow to import
            )

            write_html(findings, tables, html_out, language)
    sys.exit(0 if all(it.stands for it in findings) else 1)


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
