"""`referee convert` and `referee template`."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from referee.cli.common import OUTPUT, GameName, progress, say, spelling_of, writing
from referee.cli.sources import PATHS, read_logs
from referee.logs.log import Log
from referee.logs.writing import SHEETS, SPELLINGS, write_logs
from referee.wire.game import Box


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATHS)
@click.argument("target", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--to", type=click.Choice(SPELLINGS), help="The spelling. [default: TARGET's suffix]")
@click.option("--game", type=GameName(), help="The game of the logs that name none.")
@click.option("--force", is_flag=True, help="Replace TARGET if it exists.")
def convert(
    paths: tuple[Path, ...], target: Path, to: str | None, game: Box | None, force: bool
) -> None:
    """Write the logs in PATH... to TARGET, or to - (standard output), in another spelling.

    A log that cannot be read is reported and left out, and the exit code is then 1.
    """
    spelling = to or ("txt" if str(target) == "-" else spelling_of(target, SPELLINGS))
    _keep(target, force)
    left_out = []

    def readable() -> Iterator[Log]:
        for log in progress(read_logs(paths, game, [target]), "logs"):
            if problem := log.unreadable or log.unreadable_entry:
                left_out.append(log.id)
                say(f"{log.place(problem.line)}: left out: {problem.detail}", err=True)
            else:
                yield log

    with writing(target) as out:
        write_logs(readable(), out, spelling)
    sys.exit(1 if left_out else 0)


@click.command()
@click.argument("game", type=GameName())
@click.argument("target", type=OUTPUT, required=False)
@click.option("--force", is_flag=True, help="Replace TARGET if it exists.")
def template(game: Box, target: Path | None, force: bool) -> None:
    """Write a spreadsheet for volunteers to fill in. TARGET is GAME.xlsx by default."""
    from referee.logs.template import write_template  # openpyxl is slow to import

    target = target or Path(f"{game.info.id}.xlsx")
    spelling = spelling_of(target, SHEETS)
    _keep(target, force)
    with writing(target) as out:
        write_template(game, out, spelling)
    say(f"Wrote {target}")


def _keep(target: Path, force: bool) -> None:
    """With a target forgotten, as in `convert *.txt`, the last log would be lost."""
    if not force and target.is_file() and target.stat().st_size:
        raise click.UsageError(f"{target} exists. Add --force to replace it.")
