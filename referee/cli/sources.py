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
from typing import IO, Any, NamedTuple

import click

from referee.cli.common import echo, spoken
from referee.cli.failures import Failure, writing_to
from referee.core.refusal import Refusal
from referee.logs.formats.reading import Reading, find_contents, read
from referee.logs.messages import UNOPENED
from referee.logs.model import Concern, Log, is_standings, unreadable
from referee.tournament import messages as say
from referee.tournament.event.ignored import Ignored
from referee.tournament.reports.templating import is_our_page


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
SUFFIXES |= {".xlsx", ".xlsm", ".xls", ".ods"}
SUFFIXES |= {".xlsb", ".fods", ".numbers", ".docx", ".rtf", ".zip"}
CLUTTER = ("~$", "Icon\r")  # an office program's lock, and a folder's icon on macOS
_UNSEEN = (".", "__MACOSX", *CLUTTER)
EVENT_FILE = "event.toml"


class Files(NamedTuple):
    paths: list[Path]
    are_one_named: bool  # then our own standings are not passed over


def find_files(
    paths: Sequence[Path], skipped: Collection[Path], ignored: Ignored, *, quiet: bool = False
) -> Files:
    """Each file in a folder once, and those in `skipped` not at all."""
    seen = set(map(real, skipped))
    paths = [path for path in paths if str(path) == "-" or real(path) not in seen]
    files, others = list[Path](), list[Path]()
    for path in paths:
        if path.is_dir():
            files += _files_in(path, seen, ignored, others)
        elif not (path.name.startswith(CLUTTER) or ignored.covers(str(path))):
            files.append(path)
    for path in () if quiet else others:
        phrase = say.EVENT_NOT_USED if path.name == EVENT_FILE else say.NOT_READ
        echo(spoken().word(phrase(path=str(path))), err=True)
    return Files(files, are_one_named=len(paths) == 1 and not paths[0].is_dir())


def read_contents(files: Files, reading: Reading) -> Iterator[Log | Concern]:
    for path in files.paths:
        if str(path) == "-":
            contents = _read_pipe(sys.stdin.buffer, "-", reading)
        else:
            contents = read_file(path, reading)
        yield from (item for item in contents if files.are_one_named or not is_standings(item))


def read_file(path: Path, reading: Reading) -> Iterator[Log | Concern]:
    try:
        with path.open("rb") as stream:
            reader = _read if stream.seekable() else _read_pipe
            yield from reader(stream, str(path), reading)
    except OSError as error:
        yield read(unreadable(UNOPENED(reason=error.strerror or str(error)), None), str(path))


def _holds_our_page(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return is_our_page(file.read(512))
    return False


def real(path: Path) -> Path:
    """Unlike `Path.resolve`, this bears a loop of links."""
    return Path(os.path.realpath(path))


def is_file(path: Path) -> bool:
    """Unlike `Path.is_file`, this bears a path within a locked folder."""
    return os.path.isfile(path)  # noqa: PTH113


def _files_in(
    folder: Path, seen: set[Path], ignored: Ignored, others: list[Path]
) -> Iterator[Path]:
    """Those that may be logs. The rest are added to `others`."""
    try:
        paths = sorted(folder.iterdir(), key=_natural)
        folders = {path for path in paths if not path.is_symlink() and path.is_dir()}
    except OSError:
        yield folder  # opening it fails too, and makes it an unreadable log
        return
    for path in paths:
        if ignored.covers(str(path)) or path.name.startswith(_UNSEEN) or real(path) in seen:
            continue
        if path in folders:
            yield from _files_in(path, seen, ignored, others)
        elif is_file(path) and path.suffix.lower() in SUFFIXES:
            seen.add(real(path))
            yield path
        elif not (is_file(path) and _holds_our_page(path)):
            others.append(path)


def _natural(path: Path) -> list[str]:
    """Table 2 comes before table 10."""
    return [
        part.zfill(12) if part.isdecimal() else part
        for part in re.split(r"(\d+)", path.name.lower())
    ]


def _read_pipe(pipe: IO[bytes], name: str, reading: Reading) -> Iterator[Log | Concern]:
    """The readers look ahead, which a pipe does not allow."""
    with writing_to(say.TEMPORARY_FOLDER()), tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(pipe, copy)
        yield from _read(copy, name, reading)


def _read(stream: IO[bytes], name: str, reading: Reading) -> Iterator[Log | Concern]:
    stream.seek(0)
    try:
        for found in find_contents(stream, reading.of_file(name)):
            yield read(found, name)
    except Refusal as refusal:
        yield read(unreadable(refusal.problem["detail"], None), name)
