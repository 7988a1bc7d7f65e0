"""Finds the logs in the files and folders that a command is given."""

import re
import shutil
import sys
import tempfile
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import IO

import click

from referee.cli.common import echo
from referee.core.refusal import Refusal
from referee.language import ENGLISH
from referee.logs.formats.reading import find_logs, named
from referee.logs.messages import UNOPENED
from referee.logs.model import Log, unreadable
from referee.tournament.messages import NOT_READ
from referee.wire.game import ServedGame
from referee.wire.limits import LOCAL

PATHS = click.Path(exists=True, readable=False, allow_dash=True, path_type=Path)

# The last few cannot be read, but are surely meant as logs, so they are reported as unreadable.
SUFFIXES = {"", ".json", ".jsonl", ".ndjson", ".txt", ".text", ".log", ".csv", ".tsv", ".tab"}
SUFFIXES |= {".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".docx", ".rtf", ".zip"}


def read_logs(
    paths: Sequence[Path], game: ServedGame | None, outputs: Collection[Path] = ()
) -> Iterator[Log]:
    seen = {output.resolve() for output in outputs}
    for path in paths:
        if str(path) == "-":
            # The readers look ahead, which a pipe does not allow.
            with tempfile.TemporaryFile() as copy:
                shutil.copyfileobj(sys.stdin.buffer, copy)
                yield from _read(copy, "-", game)
        elif not path.is_dir():
            yield from _read_file(path, game)
        else:
            for file in _files_in(path):
                if file.resolve() not in seen:
                    seen.add(file.resolve())
                    yield from _read_file(file, game)


def _files_in(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir(), key=_natural):
        if path.name.startswith((".", "~$", "__MACOSX")):  # hidden, or an office program's lock
            continue
        if path.is_dir() and not path.is_symlink():
            yield from _files_in(path)
        elif path.is_file() and path.suffix.lower() in SUFFIXES:
            yield path
        else:
            echo(ENGLISH.word(NOT_READ(path=str(path))), err=True)


def _natural(path: Path) -> list[str]:
    """Table 2 comes before table 10."""
    return [
        part.zfill(12) if part.isdecimal() else part
        for part in re.split(r"(\d+)", path.name.lower())
    ]


def _read_file(path: Path, game: ServedGame | None) -> Iterator[Log]:
    try:
        with path.open("rb") as stream:
            yield from _read(stream, str(path), game)
    except OSError as error:
        yield named(unreadable(UNOPENED(reason=error.strerror or str(error)), None)(), str(path))


def _read(stream: IO[bytes], name: str, game: ServedGame | None) -> Iterator[Log]:
    stream.seek(0)
    try:
        for lazy_log in find_logs(stream, game, LOCAL):
            yield named(lazy_log(), name)
    except Refusal as refusal:
        yield named(unreadable(refusal.problem["detail"], None)(), name)
