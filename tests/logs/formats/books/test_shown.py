"""We read what a spreadsheet shows in its cells, and name the formats that we do not read."""

import io

import pytest

from referee.games import GAMES
from referee.language import ENGLISH
from referee.logs import messages as say
from referee.logs.formats.books import zipped
from referee.logs.formats.books.rows import Merge, Merges, Row
from referee.logs.formats.books.workbook import Book, foreign_format
from referee.logs.formats.reading import find_logs
from referee.wire.limits import LOCAL
from tests.logs.formats.books.building import archive
from tests.support import DATA, ZOO


def refusal(content):
    [log] = find_logs(io.BytesIO(content), None, LOCAL)
    return log().unreadable.message


@pytest.mark.parametrize("chunk", [7, zipped.CHUNK])
@pytest.mark.parametrize("suffix", ["ods", "xls", "xlsx"])
def test_covered_values_shapes_comments_and_linked_copies(suffix, chunk, monkeypatch):
    """LibreOffice saved each file from one sheet that has all four."""
    monkeypatch.setattr(zipped, "CHUNK", chunk)
    book = Book(io.BytesIO((DATA / f"workbooks/shown.{suffix}").read_bytes()), LOCAL)
    assert book.titles == ["Results"]
    *rows, linked = book.rows("Results")
    assert linked.number == 4
    assert rows == [
        Row(1, ["table", "player", "time"]),
        Row(2, ["1", "Ana Maria\nRuiz", "36:30:00"]),
        Row(3, ["", "Ben"]),
    ]


@pytest.mark.parametrize(
    ("event", "tables"),
    [
        ("under-a-merged-cell-ods", [["Ina", "Olek", "Pia", "Rolf"]]),
        ("linked-workbook", [["Ina", "Olek"]]),
        ("no-mimetype", [["Ina", "Olek"]]),
        ("logo-on-the-header", [["Ana", "Ben"], ["Cleo", "Dev"]]),
    ],
)
def test_events(event, tables):
    with (DATA / "events" / event / "results.ods").open("rb") as file:
        assert [list(log().players) for log in find_logs(file, GAMES[ZOO], LOCAL)] == tables


def test_a_merged_cell_shows_only_its_first_cell():
    merges = Merges([Merge(4, 1, 4, 16384), Merge(1, 2, 2, 3)])
    drawn = [
        "".join("x" if merges.hides(row, column) else "." for column in range(1, 5))
        for row in range(1, 6)
    ]
    assert drawn == ["..x.", ".xx.", "....", ".xxx", "...."]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("xlsb", archive({"_rels/.rels": "", "xl/workbook.bin": ""})),
        ("Numbers", archive({"Index/Document.iwa": ""})),
        ("fods", b'<?xml version="1.0"?>\n<office:document office:version="1.3">'),
        ("HTML", b"\xef\xbb\xbf\r\n<TABLE border=1><tr><td>player,score"),
        ("HTML", "<!-- export -->\n<html><body><table>".encode("utf-16")),
        ("HTML", b'<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Strict//EN">'),
        ("MHTML", b"MIME-Version: 1.0\r\nContent-Type: multipart/related;"),
        ("SpreadsheetML", b'<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">'),
        ("SYLK", b"ID;PCALCOOO32\r\nC;X1;Y1;K1"),
        ("DIF", b'TABLE\r\n0,1\r\n""'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_format_that_is_not_read_is_named(name, content):
    assert ENGLISH.word(refusal(content)) == (
        f"The {name} format is not read. "
        "Open the file in a spreadsheet program, and save it as xlsx."
    )


@pytest.mark.parametrize(
    "parts",
    [
        {"word/document.xml": ""},
        {"content.xml": "<office:document-content><office:body/></office:document-content>"},
    ],
)
def test_a_text_document_is_not_called_damaged(parts):
    assert refusal(archive(parts)).phrase is say.OTHER_FORMAT


@pytest.mark.parametrize(
    "head", [b"ID;Player;Score\n1;Ana;3", b"TABLE\n1\n", b"<Ana> take 1", b"player\n<table>"]
)
def test_text_that_only_looks_like_another_format(head):
    assert foreign_format(head) is None
