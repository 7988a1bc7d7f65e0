"""Files at and beyond the limits."""

import io
import json
import zipfile

from tests.logs.files import workbook
from tests.support import ZOO, log_of

ROWS = [["game", "player", "score"], [ZOO, "Ana", 3], [ZOO, "Ben", 2]]
SHEET = "xl/worksheets/sheet1.xml"


def padded(value, size):
    return json.dumps(value).encode().ljust(size)


def claims(count):
    return f"game: {ZOO}\nplayers: Ana, Ben\nwinners: Ana\n".encode() * count


def largest_audit():
    """As many whole games as 16 MiB hold."""
    line = json.dumps(log_of(ZOO, 2), separators=(",", ":")).encode() + b"\n"
    return (line * min(2**24 // len(line), 2000)).ljust(2**24)


def tampered(old, new, repeat=1, part=SHEET):
    """A good workbook, with a mark in one part replaced by something repeated many times."""
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(ROWS))) as good,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bad,
    ):
        for name in good.namelist():
            before, found, after = good.read(name).partition(old)
            with bad.open(name, "w") as written:
                written.write(before)
                if name == part:
                    assert found
                    written.writelines([new] * repeat)
                written.write(found + after)
    return out.getvalue()


def understated(content):
    """The zip's directory claims that the sheet is small."""
    entry = content.rindex(SHEET.encode()) - 46
    return content[: entry + 24] + (2000).to_bytes(4, "little") + content[entry + 28 :]
