"""What the commands share: their kinds of argument, and their ways to print."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any, TypeVar

import click

from referee.core.names import CONTROL
from referee.core.refusal import Refusal
from referee.language import CODES, ENGLISH, Language, code_of, load
from referee.language.english import listed
from referee.logs.formats.books.code_pages import code_page
from referee.logs.model import game_named
from referee.logs.parsing import Unreadable
from referee.wire.contract import chosen_language
from referee.wire.game import ServedGame

T = TypeVar("T")

OUTPUT = click.Path(dir_okay=False, readable=False, path_type=Path)


def spoken() -> Language:
    """The language of the running command."""
    context = click.get_current_context(silent=True)
    return load(context.meta.get("lang", ENGLISH.code) if context else ENGLISH.code)


def _choose_language(ctx: click.Context, param: click.Parameter, tag: str) -> None:
    try:
        language = chosen_language(tag)
    except Refusal as refusal:
        raise click.BadParameter(ENGLISH.word(refusal.problem["errors"][0]["detail"])) from None
    if language.code != code_of(tag):
        echo(f"Using English for {tag}: the languages are {listed(CODES)}.", err=True)
    ctx.meta["lang"] = language.code


lang_option = click.option(
    "--lang",
    metavar=f"[{'|'.join(CODES)}]",
    default=ENGLISH.code,
    help="The language of all that it writes. A tag such as de-AT will do.",
    is_eager=True,
    expose_value=False,
    callback=_choose_language,
)


class GameName(click.ParamType[ServedGame]):
    name = "game"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> ServedGame:
        try:
            return game_named(value)
        except Unreadable as error:
            self.fail(spoken().word(error.message), param, ctx)


def _code_page(ctx: click.Context, param: click.Parameter, name: str | None) -> str | None:
    try:
        return code_page(name)
    except Refusal as refusal:
        raise click.BadParameter(spoken().word(refusal.problem["errors"][0]["detail"])) from None


encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    callback=_code_page,
    help="Of the files that are not Unicode. [default: windows-1252]",
)


def format_of(path: Path, allowed: Sequence[str]) -> str:
    suffix = path.suffix.lower().removeprefix(".")
    if suffix not in allowed:
        raise click.UsageError(
            f"{path} must end in {listed((f'.{name}' for name in allowed), 'or')}."
        )
    return suffix


def progress(items: Iterable[T], unit: str, total: int | None = None) -> Iterable[T]:
    """Shows only on a terminal, and only once the work has taken a second."""
    if not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    return tqdm(items, unit=f" {unit}", total=total, delay=1, leave=False)


def echo(text: str = "", *, err: bool = False) -> None:
    """Prints with control characters escaped, so that a name cannot steer the terminal."""
    # A remark that cannot be shown is no reason to stop the work.
    with suppress(OSError) if err else nullcontext():
        if sys.stderr.isatty() and (err or sys.stdout.isatty()):
            click.echo("\r\x1b[K", nl=False, err=True)  # clears any progress bar
        click.echo(_escaped(text), err=err)


def _escaped(text: str) -> str:
    return CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def print_table(
    header: Sequence[str], rows: Iterable[Sequence[object]], text_columns: Sequence[int]
) -> None:
    from wcwidth import wcswidth  # its tables are slow to import

    cells = [list(header), *([_escaped(str(cell)) for cell in row] for row in rows)]
    widths = [max(map(wcswidth, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        gaps = [" " * (width - wcswidth(cell)) for cell, width in zip(row, widths, strict=True)]
        padded = (
            cell + gap if index in text_columns else gap + cell
            for index, (cell, gap) in enumerate(zip(row, gaps, strict=True))
        )
        echo("  " + "  ".join(padded).rstrip())
