"""Finds the logs in the files and folders that a command is given."""

import errno
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import IO, Any

import click

from referee.cli.common import echo
from referee.cli.failures import Failure, writing_to
from referee.core.refusal import Refusal
from referee.language import ENGLISH
from referee.logs.formats.reading import find_logs, named
from referee.logs.messages import UNOPENED
from referee.logs.model import Log, unreadable
from referee.tournament import messages as say
from referee.wire.game import ServedGame
from referee.wire.limits import LOCAL


class Source(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            Path(value).stat()
        except OSError as error:
            if error.errno in (errno.ELOOP, errno.EACCES):  # click would say that it is missing
                raise Failure(say.NOT_OPENED(path=str(value), reason=error.strerror)) from None
        return super().convert(value, param, ctx)


PATHS = Source(exists=True, readable=False, allow_dash=True, path_type=Path)

# The last few cannot be read, but are surely meant as logs, so they are reported as unreadable.
SUFFIXES = {"", ".json", ".jsonl", ".ndjson", ".txt", ".text", ".log", ".csv", ".tsv", ".tab"}
SUFFIXES |= {".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".docx", ".rtf", ".zip"}
CLUTTER = ("~$", "Icon\r")  # an office program's lock, and a folder's icon on macOS


def read_logs(
    paths: Sequence[Path], game: ServedGame | None, outputs: Collection[Path] = ()
) -> Iterator[Log]:
    """In folders, each file is read once, and the command's own outputs are passed over."""
    seen = set(map(real, outputs))
    for path in paths:
        if str(path) == "-":
            yield from _read_pipe(sys.stdin.buffer, "-", game)
        elif path.is_dir():
            yield from _read_folder(path, game, seen)
        elif not path.name.startswith(CLUTTER):
            yield from read_file(path, game)


def read_file(path: Path, game: ServedGame | None) -> Iterator[Log]:
    try:
        with path.open("rb") as stream:
            yield from (_read if stream.seekable() else _read_pipe)(stream, str(path), game)
    except OSError as error:
        yield _unopened(path, error)


def real(path: Path) -> Path:
    """Unlike `Path.resolve`, this bears a loop of links."""
    return Path(os.path.realpath(path))


def is_file(path: Path) -> bool:
    """Unlike `Path.is_file`, this bears a path within a locked folder."""
    return os.path.isfile(path)  # noqa: PTH113


def is_among(file: Path, paths: Sequence[Path]) -> bool:
    """Whether these paths name the file, or a folder in which it passes for a log."""
    return any(
        file.suffix.lower() in SUFFIXES and any(map(path.samefile, real(file).parents))
        if path.is_dir()
        else path.exists() and path.samefile(file)
        for path in paths
    )


def _read_folder(folder: Path, game: ServedGame | None, seen: set[Path]) -> Iterator[Log]:
    try:
        paths = sorted(folder.iterdir(), key=_natural)
        folders = {path for path in paths if not path.is_symlink() and path.is_dir()}
    except OSError as error:
        yield _unopened(folder, error)
        return
    for path in paths:
        if path.name.startswith((".", "__MACOSX", *CLUTTER)) or real(path) in seen:
            continue
        if path in folders:
            yield from _read_folder(path, game, seen)
        elif is_file(path) and path.suffix.lower() in SUFFIXES:
            seen.add(real(path))
            yield from read_file(path, game)
        else:
            echo(ENGLISH.word(say.NOT_READ(path=str(path))), err=True)


def _natural(path: Path) -> list[str]:
    """Table 2 comes before table 10."""
    return [
        part.zfill(12) if part.isdecimal() else part
        for part in re.split(r"(\d+)", path.name.lower())
    ]


def _unopened(path: Path, error: OSError) -> Log:
    return named(unreadable(UNOPENED(reason=error.strerror or str(error)), None)(), str(path))


def _read_pipe(pipe: IO[bytes], name: str, game: ServedGame | None) -> Iterator[Log]:
    """The readers look ahead, which a pipe does not allow."""
    with writing_to(say.TEMPORARY_FOLDER()), tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(pipe, copy)
        yield from _read(copy, name, game)


def _read(stream: IO[bytes], name: str, game: ServedGame | None) -> Iterator[Log]:
    stream.seek(0)
    try:
        for lazy_log in find_logs(stream, game, LOCAL):
            yield named(lazy_log(), name)
    except Refusal as refusal:
        yield named(unreadable(refusal.problem["detail"], None)(), name)
