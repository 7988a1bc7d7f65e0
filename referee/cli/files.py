"""`referee convert` and `referee template`."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from referee.cli.common import (
    OUTPUT,
    GameName,
    echo,
    encoding_option,
    format_of,
    lang_option,
    progress,
    spoken,
)
from referee.cli.events import event_files
from referee.cli.outputs import writing
from referee.cli.sources import PATHS, is_file, read_contents
from referee.language import ENGLISH
from referee.logs.formats.writing import FORMATS, SHEETS, write_logs
from referee.logs.model import Log
from referee.tournament import messages as say
from referee.wire.game import ServedGame


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATHS)
@click.argument("target", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--to", type=click.Choice(FORMATS), help="The format. [default: TARGET's suffix]")
@click.option("--game", type=GameName(), help="The game of the logs that name none.")
@encoding_option
@click.option("--force", is_flag=True, help="Replace TARGET, unless a log would be lost.")
def convert(
    paths: tuple[Path, ...],
    target: Path,
    to: str | None,
    game: ServedGame | None,
    encoding: str | None,
    force: bool,
) -> None:
    """Write the logs in PATH... to TARGET, or to - (standard output), in another format.

    A log that cannot be read is reported and left out, and the exit code is then 1.
    """
    suffix = to or ("txt" if str(target) == "-" else format_of(target, FORMATS))
    _refuse_existing(target, force)
    left_out = []

    def readable() -> Iterator[Log]:
        skipped = [path for path in [target, *event_files(paths)] if path not in paths]
        for log in progress(read_contents(paths, game, skipped, encoding), "logs"):
            for warning in log.warnings if isinstance(log, Log) else [log]:
                echo(ENGLISH.word(say.WARNING(warning=warning.with_place)), err=True)
            if not isinstance(log, Log):
                continue
            if problem := log.unreadable or log.unreadable_entry:
                left_out.append(log.id)
                where, why = ENGLISH.plain([log.place(problem.line), problem.message])
                echo(f"{where}: left out: {why}", err=True)
            else:
                yield log

    with writing(target, paths, game) as out:
        write_logs(readable(), out, suffix)
    sys.exit(1 if left_out else 0)


@click.command()
@click.argument("game", type=GameName())
@click.argument("target", type=OUTPUT, required=False)
@click.option("--force", is_flag=True, help="Replace TARGET, unless it holds logs.")
@lang_option
def template(game: ServedGame, target: Path | None, force: bool) -> None:
    """Write a spreadsheet for volunteers to fill in. TARGET is GAME.xlsx by default."""
    from referee.logs.formats.template import write_template  # XlsxWriter is slow to import

    target = target or Path(f"{game.info.id}.xlsx")
    suffix = format_of(target, SHEETS)
    _refuse_existing(target, force)
    with writing(target) as out:
        write_template(game, out, suffix, spoken())
    echo(spoken().word(say.WROTE(path=str(target))))


def _refuse_existing(target: Path, force: bool) -> None:
    """`convert *.txt` has no target, and would otherwise take the last file for one."""
    if not force and is_file(target) and target.stat().st_size:
        raise click.UsageError(f"{target} exists. Add --force to replace it.")
