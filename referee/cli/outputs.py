"""Writes a command's files: whole or not at all, and never at the cost of what a person made."""

import errno
import os
import shutil
import stat
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from referee.cli.failures import Failure, writing_to
from referee.cli.own_files import Holds, held_logs, own_content
from referee.cli.sources import real
from referee.tournament import messages as say


@contextmanager
def writing(path: Path, content: Holds) -> Iterator[IO[bytes]]:
    """The file is replaced only when the block ends, and only if it still has all its logs."""
    if str(path) == "-":
        yield sys.stdout.buffer
        return
    with writing_to(str(path)):
        if _is_device(path):
            with path.open("wb") as device:
                yield device
            return
        old = refuse_unwritable(path, content)
        old_logs = held_logs(path) if old is Holds.LOGS else Counter()

        def refuse_losses(draft: Path) -> None:
            if old_logs and old_logs - held_logs(draft):
                raise Failure(say.HOLDS_LOGS(path=str(path)))

        with replacing(path, refuse_losses) as out:
            yield out


def refuse_unwritable(path: Path, content: Holds) -> Holds | None:
    """Raises unless such content may take the file's place. Returns what the file holds now."""
    with writing_to(str(path)):
        if str(path) == "-" or _is_device(path):
            return None
        _require_permission(path)
        if not path.exists():
            return None
        old = own_content(path)
    if old is None:
        raise Failure(say.NOT_OUR_FILE(path=str(path)))
    if old not in (Holds.NO_GAMES, content):
        raise Failure(say.HOLDS_LOGS(path=str(path)))
    return old


@contextmanager
def replacing(
    path: Path, check: Callable[[Path], None] = lambda draft: None
) -> Iterator[IO[bytes]]:
    """A complete draft takes the file's place, unless `check` raises."""
    with writing_to(str(path)):
        _require_permission(path)
        target = real(path)
        draft = target.with_name(f".referee-{os.urandom(6).hex()}")  # hidden, so never read
        try:
            with draft.open("xb") as out:
                with suppress(OSError):  # a new file, or a disk without permissions
                    shutil.copymode(target, draft)
                yield out
                out.flush()
                os.fsync(out.fileno())
            check(draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def _require_permission(path: Path) -> None:
    """Renaming a draft would get round a read-only file, and root may write to any."""
    folder = real(path).parent
    folder.stat()
    is_read_only = path.exists() and not (
        os.access(path, os.W_OK)
        and path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)
    )
    if is_read_only or not os.access(folder, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))


def _is_device(path: Path) -> bool:
    """Such as /dev/null or a pipe, which can be written but not replaced."""
    try:
        path.stat()  # unlike `exists`, this reports a loop of links
    except FileNotFoundError:
        return False
    return not real(path).is_file()
