"""A full disk, a closed pipe and the like end a command with one line."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any

import click

from referee.cli.common import echo, spoken
from referee.core.phrases import Message
from referee.tournament import messages as say


class Failure(click.ClickException):
    exit_code = 2  # An exit code of 1 would mean that a log does not stand.

    def __init__(self, message: Message) -> None:
        super().__init__(spoken().word(message))

    def show(self, file: IO[Any] | None = None) -> None:
        echo(f"Error: {self.message}", err=True)


@contextmanager
def writing_to(place: str | Message) -> Iterator[None]:
    """An OSError within becomes a failure that names the place."""
    try:
        yield
    except OSError as error:
        if sys.unraisablehook is sys.__unraisablehook__:
            # A half-written workbook fails again, with a traceback, when it is collected.
            sys.unraisablehook = lambda _: None
        if isinstance(error, BrokenPipeError):  # as after `| head`, which is no news
            sys.exit(Failure.exit_code)
        raise Failure(say.NOT_WRITTEN(place=place, reason=error.strerror or str(error))) from None


@contextmanager
def printing() -> Iterator[None]:
    with writing_to(say.STANDARD_OUTPUT()):
        try:
            yield
        finally:
            sys.stdout.flush()


class Commands(click.Group):
    """Guards the standard streams, for the commands and for their help."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
            if getattr(sys, name) is None:  # closed by the caller, as with `>&-`
                # Writes to standard output still fail, so that what is lost is told or counted.
                null = os.open(os.devnull, os.O_RDONLY if name == "stdout" else os.O_RDWR)
                setattr(sys, name, os.fdopen(null, mode))
        try:
            return super().main(*args, **kwargs)
        finally:
            for stream in (sys.stdout, sys.stderr):
                try:
                    stream.flush()
                except OSError:  # Python would try again at exit, and complain
                    with suppress(OSError):
                        stream.close()

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with printing():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with printing():
            return super().invoke(ctx)
