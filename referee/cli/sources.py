"""Finds the logs in the files and folders that a command is given."""

import errno
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import click

from referee.cli.common import echo, spoken
from referee.cli.failures import Failure, writing_to
from referee.core.refusal import Refusal
from referee.logs.formats.reading import find_contents, read
from referee.logs.messages import UNOPENED
from referee.logs.model import FileWarning, Log, is_standings, unreadable
from referee.tournament import messages as say
from referee.tournament.event.ignored import Ignored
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
SUFFIXES |= {
    ".xlsx",
    ".xlsm",
    ".xls",
    ".ods",
    ".xlsb",
    ".fods",
    ".numbers",
    ".docx",
    ".rtf",
    ".zip",
}
CLUTTER = ("~$", "Icon\r")  # an office program's lock, and a folder's icon on macOS
EVENT_FILE = "event.toml"
_OUR_PAGE = re.compile(rb"<!doctype html>\s<html lang=.*Content-Security-Policy", re.DOTALL)


def read_contents(
    paths: Sequence[Path],
    game: ServedGame | None,
    skipped: Collection[Path] = (),
    code_page: str | None = None,
    ignored: Ignored | None = None,
) -> Iterator[Log | FileWarning]:
    """Each file in a folder is read once, and the files in `skipped` not at all.

    Our own standings are passed over, unless they are the only file named.
    """
    seen, ignored = set(map(real, skipped)), ignored or Ignored(())
    paths = [path for path in paths if str(path) == "-" or real(path) not in seen]
    for path in paths:
        if str(path) == "-":
            contents = _read_pipe(sys.stdin.buffer, "-", game, code_page)
        elif path.is_dir():
            contents = _read_folder(path, game, code_page, seen, ignored)
        elif path.name.startswith(CLUTTER) or ignored.covers(str(path)):
            continue
        else:
            contents = read_file(path, game, code_page)
        is_alone = len(paths) == 1 and not path.is_dir()
        yield from (item for item in contents if is_alone or not is_standings(item))


def read_file(
    path: Path, game: ServedGame | None, code_page: str | None = None
) -> Iterator[Log | FileWarning]:
    try:
        with path.open("rb") as stream:
            reader = _read if stream.seekable() else _read_pipe
            yield from reader(stream, str(path), game, code_page)
    except OSError as error:
        yield _unopened(path, error)


def is_our_page(path: Path) -> bool:
    """Whether it is HTML that `check` wrote."""
    with suppress(OSError), path.open("rb") as file:
        return bool(_OUR_PAGE.match(file.read(512)))
    return False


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


def _read_folder(
    folder: Path, game: ServedGame | None, code_page: str | None, seen: set[Path], ignored: Ignored
) -> Iterator[Log | FileWarning]:
    try:
        paths = sorted(folder.iterdir(), key=_natural)
        folders = {path for path in paths if not path.is_symlink() and path.is_dir()}
    except OSError as error:
        yield _unopened(folder, error)
        return
    for path in paths:
        is_clutter = path.name.startswith((".", "__MACOSX", *CLUTTER))
        if ignored.covers(str(path)) or is_clutter or real(path) in seen:
            continue
        if path in folders:
            yield from _read_folder(path, game, code_page, seen, ignored)
        elif is_file(path) and path.suffix.lower() in SUFFIXES:
            seen.add(real(path))
            yield from read_file(path, game, code_page)
        elif path.name == EVENT_FILE:
            echo(spoken().word(say.EVENT_NOT_USED(path=str(path))), err=True)
        elif not (is_file(path) and is_our_page(path)):
            echo(spoken().word(say.NOT_READ(path=str(path))), err=True)


def _natural(path: Path) -> list[str]:
    """Table 2 comes before table 10."""
    return [
        part.zfill(12) if part.isdecimal() else part
        for part in re.split(r"(\d+)", path.name.lower())
    ]


def _unopened(path: Path, error: OSError) -> Log | FileWarning:
    return read(unreadable(UNOPENED(reason=error.strerror or str(error)), None), str(path))


def _read_pipe(
    pipe: IO[bytes], name: str, game: ServedGame | None, code_page: str | None
) -> Iterator[Log | FileWarning]:
    """The readers look ahead, which a pipe does not allow."""
    with writing_to(say.TEMPORARY_FOLDER()), tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(pipe, copy)
        yield from _read(copy, name, game, code_page)


def _read(
    stream: IO[bytes], name: str, game: ServedGame | None, code_page: str | None
) -> Iterator[Log | FileWarning]:
    stream.seek(0)
    try:
        for found in find_contents(stream, game, LOCAL, code_page):
            yield read(found, name)
    except Refusal as refusal:
        yield read(unreadable(refusal.problem["detail"], None), name)
