"""Finds the logs in the files and folders that a command is given."""

import errno
import os
import shutil
import sys
import tempfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

import click

from referee.cli.common import echo, spoken
from referee.cli.failures import Failure, writing_to
from referee.logs.concerns import Source
from referee.logs.formats.reading import Reading, read_files
from referee.logs.model import Content
from referee.logs.parsing import natural_key
from referee.tournament import messages as say
from referee.tournament.event.selectors import Ignored
from referee.tournament.reports.templating import is_our_page


class _InputPath(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            Path(value).stat()
        except OSError as error:
            if error.errno in (errno.ELOOP, errno.EACCES):  # click would say that it is missing
                raise Failure(say.NOT_OPENED(path=str(value), reason=error.strerror)) from None
        return super().convert(value, param, ctx)


PATHS = _InputPath(exists=True, readable=False, allow_dash=True, path_type=Path)

# The last few cannot be read, but are surely meant as logs, so they are reported as unreadable.
SUFFIXES = {"", ".json", ".jsonl", ".ndjson", ".txt", ".text", ".log", ".csv", ".tsv", ".tab"}
SUFFIXES |= {".xlsx", ".xlsm", ".xls", ".ods"}
SUFFIXES |= {".xlsb", ".fods", ".numbers", ".docx", ".rtf", ".zip"}
CLUTTER = ("~$", "Icon\r")  # an office program's lock, and a folder's icon on macOS
_UNSEEN = (".", "__MACOSX", *CLUTTER)
EVENT_FILE = "event.toml"


class DiskFile(NamedTuple):
    path: Path
    code_page: None = None  # Only an upload can declare one.

    @property
    def name(self) -> str:
        return str(self.path)

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """The readers look ahead, which a pipe does not allow, so a pipe is copied first."""
        is_stdin = self.name == "-"
        with nullcontext(sys.stdin.buffer) if is_stdin else self.path.open("rb") as stream:
            if stream.seekable() and not is_stdin:
                yield stream
                return
            with writing_to(say.TEMPORARY_FOLDER()), tempfile.TemporaryFile() as copy:
                shutil.copyfileobj(stream, copy)
                copy.seek(0)
                yield copy


def read_paths(
    paths: Sequence[Path],
    reading: Reading,
    skipped: Collection[Path] = (),
    ignored: Ignored | None = None,
    *,
    quiet: bool = False,
) -> Iterator[Content]:
    """Reads each file in these paths once. Unless `quiet`, it names those that cannot be logs."""
    seen, ignored = set(map(real, skipped)), ignored or Ignored(())
    paths = [path for path in paths if str(path) == "-" or real(path) not in seen]
    files, others = list[Path](), list[Path]()
    for path in paths:
        if path.is_dir():
            files += _files_in(path, seen, ignored, others)
        elif not (path.name.startswith(CLUTTER) or ignored.covers(Source(str(path)))):
            files.append(path)
            seen.add(real(path))
    for path in () if quiet else others:
        phrase = say.EVENT_NOT_USED if path.name == EVENT_FILE else say.NOT_READ
        echo(spoken().word(phrase(path=str(path))), err=True)
    is_one_file = len(paths) == 1 and not paths[0].is_dir()
    return read_files(map(DiskFile, files), reading, is_one_file=is_one_file)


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
    """The files in a folder and below it that may be logs. The rest are added to `others`."""
    try:
        paths = sorted(folder.iterdir(), key=lambda path: natural_key(path.name.lower()))
        folders = {path for path in paths if not path.is_symlink() and path.is_dir()}
    except OSError:
        yield folder  # opening it fails too, and makes it an unreadable log
        return
    for path in paths:
        if ignored.covers(Source(str(path))) or path.name.startswith(_UNSEEN) or real(path) in seen:
            continue
        if path in folders:
            yield from _files_in(path, seen, ignored, others)
        elif is_file(path) and path.suffix.lower() in SUFFIXES:
            seen.add(real(path))
            yield path
        elif not (is_file(path) and _holds_our_page(path)):
            others.append(path)
