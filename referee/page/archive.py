"""The zip file in which the page saves an event."""

import io
from collections.abc import Iterable
from contextlib import suppress
from pathlib import PureWindowsPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from referee.core.phrases import Message
from referee.core.refusal import Refusal
from referee.logs.parsing import cut
from referee.page import director_messages as say
from referee.wire.limits import Limits, too_large, too_many

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # bits of an entry's flags


def pack(files: Iterable[tuple[str, bytes]]) -> bytes:
    out = io.BytesIO()
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        for name, content in _by_safe_name(files).items():
            archive.writestr(name, content)
    return out.getvalue()


def unpack(stream: IO[bytes], limits: Limits) -> dict[str, bytes]:
    """Each file by its path. Together they may be as large and as many as an audit takes."""
    try:
        with ZipFile(stream) as archive:
            entries = [entry for entry in archive.infolist() if _is_a_file(entry)]
            _check(entries, limits)
            return _by_safe_name((_name_of(entry), _read(archive, entry)) for entry in entries)
    except (Refusal, MemoryError):
        raise
    except Exception:  # A damaged file can raise nearly anything.
        raise _refusal(say.ZIP_DAMAGED()) from None


def _is_a_file(entry: ZipInfo) -> bool:
    """macOS adds a twin of each file, which holds its attributes."""
    return not entry.filename.endswith(("/", "\\")) and not entry.filename.startswith("__MACOSX/")


def _check(entries: list[ZipInfo], limits: Limits) -> None:
    if len(entries) > limits.audit_logs:
        raise too_many(limits.audit_logs, "files")
    if sum(entry.file_size for entry in entries) > limits.audit_bytes:
        raise too_large(limits.audit_bytes, say.ZIP_TOO_LARGE)
    if any(entry.flag_bits & _ENCRYPTED for entry in entries):
        raise _refusal(say.ZIP_ENCRYPTED())
    # With any other method, zipfile unpacks without a bound.
    if any(entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for entry in entries):
        raise _refusal(say.ZIP_METHOD())


def _read(archive: ZipFile, entry: ZipInfo) -> bytes:
    """Asking for a size keeps an entry that understates its own from filling the memory."""
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _name_of(entry: ZipInfo) -> str:
    """macOS and Linux write names as UTF-8, and often do not say so."""
    if not entry.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode()
    return entry.filename


def _by_safe_name(files: Iterable[tuple[str, bytes]]) -> dict[str, bytes]:
    """No name may lead out of the folder, on any system, or hide another file."""
    found: dict[str, bytes] = {}
    for name, content in files:
        path = PureWindowsPath(name)
        if path.anchor or not path.parts or ".." in path.parts or path.as_posix() in found:
            raise _refusal(say.ZIP_NAME(name=cut(name)))
        found[path.as_posix()] = content
    return found


def _refusal(message: Message) -> Refusal:
    return Refusal("malformed_request", message)
