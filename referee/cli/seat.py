"""`referee seat`: the tables of the next round."""

from pathlib import Path

import click

from referee.cli.common import (
    OUTPUT,
    GameName,
    echo,
    encoding_option,
    format_of,
    lang_option,
    spoken,
)
from referee.cli.failures import Failure
from referee.cli.inputs import Inputs, event_files, event_option, points_option
from referee.cli.outputs import refuse_unwritable, writing
from referee.cli.own_files import Holds
from referee.cli.sources import PATHS, is_file, real
from referee.core.refusal import Refusal
from referee.language import Language
from referee.tournament import messages as say
from referee.tournament.reports.seating_files import (
    FORMATS,
    round_title,
    rounds_on_page,
    write_seating,
)
from referee.tournament.seating import next_round
from referee.tournament.seating.next_round import Seating
from referee.tournament.seating.plan import USUAL_SIZE
from referee.tournament.seating.seated import BYE
from referee.tournament.seating.wishes import MOST_ROUNDS, Wishes
from referee.wire.game import ServedGame


@click.command()
@click.argument("folder", type=PATHS)
@click.argument("targets", metavar="TARGET...", nargs=-1, required=True, type=OUTPUT)
@click.option("--size", type=int, metavar="N", help=f"The largest table. [default: {USUAL_SIZE}]")
@click.option(
    "--rounds",
    type=click.IntRange(1, MOST_ROUNDS),
    default=1,
    metavar="N",
    help="Seat so many at once.",
)
@click.option("--by-rank", is_flag=True, help="Seat players of like rank together, as in a Swiss.")
@click.option(
    "--final", type=click.IntRange(min=1), metavar="N", help="Seat the best N for a final."
)
@click.option(
    "--round", "round_", metavar="NAME", default="", help="The round or stage. [default: the next]"
)
@click.option(
    "--without", metavar="NAME", multiple=True, help="Leave out a player. May be repeated."
)
@event_option
@encoding_option
@lang_option
@click.option("--game", type=GameName(), help="The game to seat, and of the logs that name none.")
@points_option
def seat(
    folder: Path,
    targets: tuple[Path, ...],
    size: int | None,
    rounds: int,
    by_rank: bool,
    final: int | None,
    round_: str,
    without: tuple[str, ...],
    event_file: Path | None,
    encoding: str | None,
    game: ServedGame | None,
    points: str | None,
) -> None:
    """Read FOLDER as `check` does, and write the next round to each TARGET.

    A .csv, .tsv or .xlsx is a results sheet to fill in. An .html is a list and slips to print.
    A sheet that is still as this command wrote it keeps its round, and changes only for those who
    have come or gone. With no sheet among the targets, a seated round is printed again: the
    one that --round names, or the one on that page, or else the first with no result.
    """
    language, suffixes = spoken(), [format_of(target, FORMATS) for target in targets]
    for target in targets:
        if real(target) in map(real, [*event_files([folder]), *filter(None, [event_file])]):
            raise Failure(say.EVENT_REPLACED(path=str(target)))
    sheets = [path for path in targets if refuse_unwritable(path, Holds.SEATING) is Holds.SEATING]
    pages = [path for path, suffix in zip(targets, suffixes, strict=True) if suffix == "html"]
    is_printing = len(pages) == len(targets)
    printed = pages[0].read_text("utf-8") if is_printing and is_file(pages[0]) else ""
    inputs = Inputs(
        [*sheets, folder],
        event_file=event_file,
        game=game,
        encoding=encoding,
        points=points,
        outputs=[target for target in targets if target not in sheets],
    )
    try:
        wishes = Wishes(
            game=game,
            size=size,
            rounds=rounds,
            by_rank=by_rank,
            final=final or 0,
            without=without,
            round=round_,
            as_seated=is_printing,
            replaced=tuple(map(str, sheets)),
            printed=tuple(rounds_on_page(printed)),
        )
        outcome = inputs.outcome(language)
        seating = next_round.seat(outcome, wishes)
    except Refusal as refusal:
        raise Failure(refusal.problem["detail"]) from None
    for target, suffix in zip(targets, suffixes, strict=True):
        with writing(target, Holds.SEATING) as out:
            write_seating(seating, outcome.tournament.event, out, suffix, language)
    _print(seating, language)
    for target in targets:
        echo(language.word(say.WROTE(path=str(target))))


def _print(seating: Seating, language: Language) -> None:
    above = None
    for table in seating.tables:
        if table.round != above:
            echo(language.plain(round_title(above := table.round)))
        name = say.BYE() if table.table == BYE else say.TABLE(table=table.table)
        echo(f"  {language.word(name)}: {', '.join(table.players)}")
    echo(language.word(say.REMATCHES(count=seating.rematches)))
    for warning in seating.warnings:
        echo(language.word(say.WARNING(warning=warning)), err=True)
