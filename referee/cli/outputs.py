"""Writes a command's files: whole or not at all, and never at the cost of a log."""

import errno
import os
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from referee.cli.contents import held_logs, is_blank_or_report
from referee.cli.failures import Failure, writing_to
from referee.cli.sources import is_among, real
from referee.tournament import messages as say
from referee.wire.game import ServedGame


@contextmanager
def writing(
    path: Path, inputs: Sequence[Path] = (), game: ServedGame | None = None
) -> Iterator[IO[bytes]]:
    """The file is replaced only when the block ends, and only if it still has all its logs."""
    if str(path) == "-":
        yield sys.stdout.buffer
        return
    with writing_to(str(path)):
        if _is_device(path):
            with path.open("wb") as device:
                yield device
            return
        old = _logs_to_keep(path, inputs, game)

        def refuse_losses(draft: Path) -> None:
            if old and old - Counter(held_logs(draft, game)):
                raise Failure(say.HOLDS_LOGS(path=str(path)))

        with replacing(path, refuse_losses) as out:
            yield out


@contextmanager
def replacing(
    path: Path, check: Callable[[Path], None] = lambda draft: None
) -> Iterator[IO[bytes]]:
    """A complete draft takes the file's place, unless `check` raises."""
    with writing_to(str(path)):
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


def check_report_path(path: Path, inputs: Sequence[Path]) -> None:
    """Refuses now what `writing` would refuse only after the work is done."""
    with writing_to(str(path)):
        if str(path) != "-" and not _is_device(path) and _logs_to_keep(path, inputs, None):
            raise Failure(say.HOLDS_LOGS(path=str(path)))


def _is_device(path: Path) -> bool:
    """Such as /dev/null or a pipe, which can be written but not replaced."""
    try:
        path.stat()  # unlike `exists`, this reports a loop of links
    except FileNotFoundError:
        return False
    return not real(path).is_file()


def _logs_to_keep(
    path: Path, inputs: Sequence[Path], game: ServedGame | None
) -> Counter[int | None]:
    """Raises if the file cannot be replaced, whatever is written."""
    folder = real(path).parent
    folder.stat()
    if not os.access(folder, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    if not path.exists() or is_blank_or_report(path):
        return Counter()
    logs = Counter(held_logs(path, game))
    # An input that we make nothing of may still be a table's only record.
    if None in logs or (not logs and is_among(path, inputs)):
        raise Failure(say.MAY_HOLD_LOGS(path=str(path)))
    return logs
