"""Names the formats that we do not read, so that such a file is not called damaged."""

import re

from referee.core.phrases import Message
from referee.logs import messages as say
from referee.logs.formats.books.zipped import Parts

_SIGNATURES = {
    b"%PDF": say.A_PDF,
    b"\x89PNG": say.A_PICTURE,
    b"\xff\xd8\xff": say.A_PICTURE,
    b"\x1f\x8b": say.COMPRESSED,
    b"{\\rtf": say.RICH_TEXT,
}

# How each format opens. The first that matches counts.
_SPREADSHEET_OPENINGS = {
    "fods": rb"\s*(?:<.*)?<office:document\b",
    "SpreadsheetML": rb"\s*(?:<.*)?<(?:\w+:)?Workbook\b[^>]*office:spreadsheet",
    "HTML": rb"\s*(?:<[?!].*)?<(?:!doctype html|html|head|meta|body|style|div|table)\b",
    "XML": rb"\s*<\?xml\b",
    "MHTML": rb"MIME-Version:.*multipart/related",
    "SYLK": rb"ID;P[^\r\n]*[\r\n]+[BCFOP];",
    "DIF": rb"TABLE\r?\n0,1\r?\n",
}
_BARE_XLS = (b"\x09\x00\x04\x00", b"\x09\x02\x06\x00", b"\x09\x04\x06\x00", b"\x09\x08")
_BYTE_ORDER_MARKS = b"\xef\xbb\xbf\xff\xfe"

_SPREADSHEET_PARTS = {
    "xl/workbook.bin": "xlsb",
    "Index/Document.iwa": "Numbers",
    "Index.zip": "Numbers",
}
_OFFICE_PARTS = ("word/document.xml", "ppt/presentation.xml")


def foreign_format(head: bytes) -> Message | None:
    """Why a file that begins with these bytes is not read, if it is of a format that we know."""
    for signature, what in _SIGNATURES.items():
        if head.startswith(signature):
            return say.OTHER_FORMAT(what=what())
    if head.startswith(_BARE_XLS):
        return say.SAVE_AS_XLSX(format="BIFF")
    text = head.lstrip(_BYTE_ORDER_MARKS).replace(b"\0", b"")  # ASCII, even if it was UTF-16
    for name, opening in _SPREADSHEET_OPENINGS.items():
        if re.match(opening, text, re.IGNORECASE | re.DOTALL):
            return say.SAVE_AS_XLSX(format=name)
    return None


def foreign_archive(parts: Parts) -> Message | None:
    """The same for a zip file, which is known by its parts."""
    for part, name in _SPREADSHEET_PARTS.items():
        if part in parts:
            return say.SAVE_AS_XLSX(format=name)
    if any(part in parts for part in _OFFICE_PARTS):
        return say.OTHER_FORMAT(what=say.OFFICE_FILE())
    return None
