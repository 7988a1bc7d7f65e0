"""The command line."""

import gc
import io
import sys

import click

from referee.cli.check import check
from referee.cli.failures import Commands
from referee.cli.files import convert, template
from referee.cli.seat import seat
from referee.cli.serve import serve
from referee.cli.simulate import simulate


@click.group(cls=Commands, commands=[serve, check, seat, convert, template, simulate])
@click.version_option(package_name="referee")
def main() -> None:
    """A referee for board games: it serves their rules, and checks their logs."""
    # A name must not crash a console that lacks its letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    gc.set_threshold(20_000)  # a game makes many small objects, and no cycles
