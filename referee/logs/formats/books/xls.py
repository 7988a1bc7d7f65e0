"""What calamine does not tell of an xls file: error cells, and hidden or struck-out rows."""

from collections.abc import Iterator
from struct import unpack_from

from referee.logs import messages as say
from referee.logs.formats.books.ole import CompoundFile
from referee.logs.formats.books.rows import HIDDEN, STRUCK, Overlay, as_error
from referee.logs.notation.words import Unreadable

# The types of record, as [MS-XLS] names them.
FORMULA, EOF, FILE_PASS, FONT, BOUND_SHEET, MUL_RK, XF = 0x06, 0x0A, 0x2F, 0x31, 0x85, 0xBD, 0xE0
LABEL_SST, NUMBER, LABEL, BOOL_ERR, ROW, RK = 0xFD, 0x203, 0x204, 0x205, 0x208, 0x27E

_ERRORS = {
    0: "#NULL!",
    7: "#DIV/0!",
    15: "#VALUE!",
    23: "#REF!",
    29: "#NAME?",
    36: "#NUM!",
    42: "#N/A",
}


def xls_overlays(content: bytes) -> list[Overlay]:
    file = CompoundFile(content)
    if "encryptedpackage" in file.streams:
        raise Unreadable(say.PASSWORD())
    if not (names := file.streams.keys() & {"workbook", "book"}):
        raise Unreadable(say.OTHER_FORMAT(what=say.OFFICE_FILE()))
    stream = file.read(max(names))  # "book" is the form before 1997, and some files have both
    fonts: list[int] = []
    styles: list[int] = []
    sheets: list[int] = []
    for kind, data in _records(stream, 0):
        if kind == FILE_PASS:
            raise Unreadable(say.PASSWORD())
        if kind == FONT:
            fonts += [data[2] & 0x08] * (2 if len(fonts) == 3 else 1)  # no font has the number 4
        elif kind == XF:
            styles.append(unpack_from("<H", data)[0])
        elif kind == BOUND_SHEET:
            sheets.append(unpack_from("<I", data)[0])
    struck = {style for style, font in enumerate(styles) if font < len(fonts) and fonts[font]}
    return [_overlay(_records(stream, start), struck) for start in sheets]


def _overlay(records: Iterator[tuple[int, bytes]], struck: set[int]) -> Overlay:
    overlay = Overlay()
    for kind, data in records:
        if kind == ROW:
            row, height, flags = unpack_from("<H4xH4xH", data)
            if flags & 0x20 or not height:
                overlay.marks[row + 1] = HIDDEN
        elif kind in (FORMULA, MUL_RK, LABEL_SST, NUMBER, LABEL, BOOL_ERR, RK):
            row, column, style = unpack_from("<3H", data)
            styles = data[4:-2] if kind == MUL_RK else b""
            others = (unpack_from("<H", styles, at)[0] for at in range(0, len(styles), 6))
            if style in struck or not struck.isdisjoint(others):
                overlay.marks.setdefault(row + 1, STRUCK)
            if (code := _error_code(kind, data)) is not None:
                overlay.faults.setdefault(row + 1, {})[column] = as_error(_ERRORS.get(code, ""))
    return overlay


def _error_code(kind: int, data: bytes) -> int | None:
    if kind == FORMULA and data[6] == 2 and data[12:14] == b"\xff\xff":
        return data[8]
    return data[6] if kind == BOOL_ERR and data[7] else None


def _records(stream: bytes, at: int) -> Iterator[tuple[int, bytes]]:
    """Those of the workbook as a whole, or of the sheet that starts here."""
    while True:
        kind, size = unpack_from("<HH", stream, at)
        if kind == EOF:
            return
        yield kind, stream[at + 4 : at + 4 + size]
        at += 4 + size
