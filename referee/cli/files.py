"""`referee convert` and `referee template`."""

import sys
from collections.abc import Iterable, Iterator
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
from referee.cli.inputs import event_files, load_event
from referee.cli.outputs import writing
from referee.cli.own_files import Holds
from referee.cli.sources import PATHS, is_file, read_paths
from referee.core.phrases import Message
from referee.language import ENGLISH
from referee.logs.concerns import Concern, Kind
from referee.logs.formats.writing import FORMATS, SHEETS, write_logs
from referee.logs.judging.verdict import judge
from referee.logs.messages import AT, ROSTER
from referee.logs.model import Content, Log, NameList
from referee.tournament import messages as say
from referee.tournament.questions.games import about_games
from referee.tournament.questions.model import distinct
from referee.tournament.questions.not_counted import ITEM_KINDS, about_sheets
from referee.tournament.ranking.tournament import Tournament
from referee.wire.game import ServedGame
from referee.wire.limits import LOCAL


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATHS)
@click.argument("target", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--to", type=click.Choice(FORMATS), help="The format. [default: TARGET's suffix]")
@click.option("--game", type=GameName(), help="The game of the logs that name none.")
@encoding_option
@click.option(
    "--force", is_flag=True, help="Replace TARGET, if it is untouched output and no log is lost."
)
def convert(
    paths: tuple[Path, ...],
    target: Path,
    to: str | None,
    game: ServedGame | None,
    encoding: str | None,
    force: bool,
) -> None:
    """Write the logs in PATH... to TARGET, or to - (standard output), in another format.

    A spreadsheet gets a row for each move or header, since that layout can hold every kind of log.
    A log that cannot be read is reported and left out, and the exit code is then 1.
    """
    suffix = to or ("txt" if str(target) == "-" else format_of(target, FORMATS))
    _refuse_existing(target, force)
    events = event_files(paths)
    tournament = Tournament(event=load_event(events if len(events) == 1 else [], encoding))
    skipped = [path for path in [target, *events] if path not in paths]
    contents = read_paths(paths, tournament.reading(game, encoding, LOCAL), skipped)
    left_out: list[Log] = []
    with writing(target, Holds.LOGS) as out:
        write_logs(_readable(progress(contents, "logs"), tournament, left_out), out, suffix)
    for question in distinct([*about_sheets(tournament), *about_games(tournament)]):
        if question.id not in tournament.event.settled:
            _warn(question.text)
    sys.exit(1 if left_out else 0)


def _readable(
    contents: Iterable[Content], tournament: Tournament, left_out: list[Log]
) -> Iterator[Log]:
    """The logs that can be written. Results join the tournament, to find unread columns."""
    for item in contents:
        if isinstance(item, Concern):
            if item.kind in ITEM_KINDS:
                tournament.add_concern(item)
            elif item.kind is not Kind.SUMMARY:
                _warn(item.with_place)
            continue
        if isinstance(item, NameList) and not item.fault:
            _warn(AT(place=item.source.place(item.line), warning=ROSTER()))
            continue
        log = item.as_log() if isinstance(item, NameList) else item
        for concern in log.concerns:
            _warn(concern.with_place)
        if log.leftovers:
            tournament.add(report := judge(log))
            is_tied = len(set((log.scores or {}).values())) < len(log.scores or {})
            # Other formats cannot hold the tie-break.
            if log.tie_breaks and is_tied and report.result:
                log.ranks = report.result.ranks
        if problem := log.unreadable or log.unreadable_entry:
            left_out.append(log)
            where, why = ENGLISH.plain([log.place(problem.line), problem.message])
            echo(f"{where}: left out: {why}", err=True)
        else:
            yield log


def _warn(warning: Message) -> None:
    echo(ENGLISH.word(say.WARNING(warning=warning)), err=True)


@click.command()
@click.argument("game", type=GameName())
@click.argument("target", type=OUTPUT, required=False)
@click.option("--force", is_flag=True, help="Replace TARGET, if it is untouched output.")
@lang_option
def template(game: ServedGame, target: Path | None, force: bool) -> None:
    """Write a spreadsheet for volunteers to fill in. TARGET is GAME.xlsx by default."""
    from referee.logs.formats.template import write_template  # XlsxWriter is slow to import

    target = target or Path(f"{game.info.id}.xlsx")
    suffix = format_of(target, SHEETS)
    _refuse_existing(target, force)
    with writing(target, Holds.NO_GAMES) as out:
        write_template(game, out, suffix, spoken())
    echo(spoken().word(say.WROTE(path=str(target))))


def _refuse_existing(target: Path, force: bool) -> None:
    """`convert *.txt` has no target, and would otherwise take the last file for one."""
    if not force and is_file(target) and target.stat().st_size:
        raise click.UsageError(f"{target} exists. Add --force to replace it.")
