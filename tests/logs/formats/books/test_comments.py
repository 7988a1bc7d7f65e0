"""Each kind of workbook tells its cells' comments."""

import io
import struct

import openpyxl
import pytest
import xlsxwriter
from xlrd.biffh import XL_NOTE

from referee.logs import messages as say
from referee.logs.formats.books import xls
from referee.logs.formats.books.rows import Comment, Row
from referee.logs.formats.books.workbook import Book
from referee.logs.parsing import Unreadable
from referee.wire.limits import LOCAL, MIB, Limits
from tests.logs.formats.books.building import archive, edited, ods, peak_bytes, row, saved
from tests.support import DATA

LINK = "https://go.microsoft.com/fwlink/?linkid=870924"
TWIN = f"[Threaded comment]\n\nYour version of Excel allows you to read this. Learn more: {LINK}"


def comments(content, limits=LOCAL):
    book = Book(io.BytesIO(content), limits)
    return [comment for title in book.titles for comment in book.comments(title)]


def refusal(content, limits=LOCAL):
    with pytest.raises(Unreadable) as caught:
        comments(content, limits)
    return caught.value.message.phrase


def link(kind, target):
    return f'<Relationship Id="{target}" Type="types/{kind}" Target="{target}"/>'


def xlsx(notes, threads=None, links="", sheets="A"):
    links += link("comments", "../notes.xml") + link("threadedComment", "/threads.xml")
    listed = "".join(f'<sheet name="{name}" r:id="s/{name}"/>' for name in sheets)
    linked = "".join(link("worksheet", f"s/{name}") for name in sheets)
    parts = {
        "_rels/.rels": f"<a>{link('officeDocument', 'book')}</a>",
        "book": f"<a>{listed}</a>",
        "_rels/book.rels": f"<a>{linked}</a>",
        "notes.xml": f"<comments><commentList>{notes}</commentList></comments>",
    }
    for name in sheets:
        parts |= {f"s/{name}": "<a/>", f"s/_rels/{name}.rels": f"<a>{links}</a>"}
    return archive(parts | ({"threads.xml": f"<a>{threads}</a>"} if threads else {}))


def note(cell, text):
    return f'<comment ref="{cell}"><text><t>{text}</t></text></comment>'


def annotated(text, attributes="", before="", after="", tag="table:table-cell"):
    return (
        f"<{tag} {attributes}>{before}<office:annotation><dc:creator>Ana</dc:creator>"
        f"<dc:date>2026-03-14</dc:date><text:p>{text}</text:p></office:annotation>{after}</{tag}>"
    )


@pytest.mark.parametrize("suffix", ["ods", "xls", "xlsx"])
def test_libreoffice(suffix):
    content = (DATA / f"workbooks/shown.{suffix}").read_bytes()
    assert comments(content) == [Comment(row=1, column=0, text="A comment")]


@pytest.mark.parametrize(
    "name", ["sheets/libreoffice.ods", "workbooks/marks.xls", "libreoffice-results.xlsx"]
)
def test_none(name):
    assert comments((DATA / name).read_bytes()) == []


def test_openpyxl():
    book = openpyxl.Workbook()
    book.active["A1"] = "Ben"
    book.active["A1"].comment = openpyxl.comments.Comment(" left\nearly ", "Ana")
    book.create_sheet("Plain")
    book.create_sheet("Last")["AB7"].comment = openpyxl.comments.Comment("late", "Ana")
    found = Book(io.BytesIO(saved(book)), LOCAL)
    expected = [[(1, 0, "left\nearly")], [], [(7, 27, "late")]]
    assert [found.comments(title) for title in found.titles * 2] == expected * 2
    assert list(found.rows("Sheet")) == [Row(1, ["Ben"])]


def test_xlsxwriter():
    with xlsxwriter.Workbook(out := io.BytesIO()) as book:
        book.add_worksheet().write_comment("C2", "a & b\rc", {"author": "Ana"})
    assert comments(out.getvalue()) == [(2, 2, "a & b\rc")]


def test_runs_of_text_without_phonetics():
    runs = "<r><rPr><b/></rPr><t>Ana:</t></r> <r><t>\nlate</t></r><rPh><t>x</t></rPh>"
    content = xlsx(f'<x:comment ref="B2"><x:text>{runs}</x:text></x:comment>')
    assert comments(content) == [(2, 1, "Ana:\nlate")]


def test_a_thread_replaces_its_twin():
    threads = (
        '<threadedComment ref="B2" id="1"><text>Void?</text></threadedComment>'
        '<threadedComment ref="B2" parentId="1"><text>Yes</text></threadedComment>'
        '<threadedComment ref="A1" id="2"><text>No twin</text></threadedComment>'
    )
    notes = note("C3", "plain") + note("B2", f"{TWIN}\n\nComment:\n    Void?\nReply:\n    Yes")
    expected = [(1, 0, "No twin"), (2, 1, "Void?\nYes"), (3, 2, "plain")]
    assert comments(xlsx(notes, threads)) == expected


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (f"{TWIN}\n\nComment:\n    Score: 12", "Score: 12"),
        (f"[Kommentarthread]\n\nWeitere Informationen: {LINK}.\n\nKommentar:\n    Ja", "Ja"),
        ("======\nID#AAAAb-1\nAna Ruiz    (2026-03-14 18:30:00)\nlate", "late"),
        ("[sic] Comment: late", "[sic] Comment: late"),
        (" " * 300 + "x" * 200 + " ", "x" * 200),
        ("x" * 201, "x" * 197 + "..."),
        (" \n ", None),
        (TWIN, None),
    ],
)
def test_texts(text, kept):
    expected = [(1, 0, kept)] if kept else []
    assert comments(xlsx(note("A1", text))) == comments(ods(row(annotated(text)))) == expected


def test_the_first_hundred_in_the_order_of_the_sheet():
    notes = [note(f"{column}{number}", "x") for column in "BA" for number in range(150, 1, -1)]
    found = comments(xlsx(note("A1", " ") + "".join(notes)))
    assert found == [(number, column, "x") for number in range(2, 52) for column in (0, 1)]


def test_ods_cells_keep_their_text():
    style = (
        '<office:automatic-styles><style:style style:name="x" style:family="text">'
        '<style:text-properties style:text-line-through-style="solid"/>'
        "</style:style></office:automatic-styles><office:body>"
    )
    cells = (
        annotated('<text:span text:style-name="x">a</text:span>', after="<text:p>Ben</text:p>")
        + annotated("b", tag="table:covered-table-cell", after="<text:p>covered</text:p>")
        + annotated("c</text:p><text:p>d<text:s/>e")
        + annotated("f", before="<text:p>Cleo</text:p>")
    )
    book = Book(io.BytesIO(edited(ods(row(cells)), ("<office:body>", style))), LOCAL)
    assert list(book.rows("A")) == [Row(1, ["Ben", "", "", "Cleo"])]
    assert book.comments("A") == [(1, 0, "a"), (1, 1, "b"), (1, 2, "c\nd e"), (1, 3, "f")]


def test_ods_repeats():
    cells = annotated("a", 'table:number-columns-repeated="3"') + annotated("b")
    found = comments(ods(row("") + row(cells, f'table:number-rows-repeated="{10**12}"')))
    assert found == [(number, *cell) for number in range(2, 27) for cell in enumerate("aaab")]


def test_ods_comments_count_toward_the_memory():
    def book(text):
        cells = row(annotated(text, 'table:number-columns-repeated="100"'))
        return ods(f"{cells}</table:table><table:table>" * 50)

    limits = Limits(job_bytes=MIB)
    assert comments(book(""), limits) == []
    assert refusal(book("x"), limits) is say.BOOK_TOO_LARGE


def test_many_xls_notes(monkeypatch):
    stream = xls._workbook_stream((DATA / "workbooks/shown.xls").read_bytes())
    sheet = xls._open(stream)._sh_abs_posn[0]
    [found] = [record for record in xls._shared_records(stream[sheet:]) if record.kind == XL_NOTE]
    at = sheet + found.start - 4
    head, rest = stream[at : at + 4], stream[at + 6 : sheet + found.end]
    notes = b"".join(head + struct.pack("<H", number) + rest for number in range(5000, 0, -1))
    monkeypatch.setattr(xls, "_workbook_stream", lambda _: stream[:at] + notes + stream[at:])
    assert comments(xls.MAGIC) == [(number, 0, "A comment") for number in range(1, 101)]
    assert peak_bytes(lambda: comments(xls.MAGIC)) < MIB


@pytest.mark.parametrize(
    "content",
    [
        xlsx(note("A1", "x" * 3 * MIB)),
        xlsx("".join(note(f"A{number}", "x" * 200) for number in range(6000, 0, -1))),
        xlsx(note("A1", "x"), links=link("hyperlink", "mailto:ana@example.org") * 6000),
        ods(row(annotated("x" * 3 * MIB))),
    ],
    ids=["long", "many", "hyperlinks", "ods"],
)
def test_memory_is_constant(content):
    assert comments(content)
    assert peak_bytes(lambda: comments(content)) < MIB


@pytest.mark.parametrize(
    ("content", "phrase"),
    [
        (xlsx("<comment"), say.DAMAGED),
        (xlsx("", "<threadedComment"), say.DAMAGED),
        (xlsx(note("nowhere", "x")), say.DAMAGED),
        (xlsx(note("A2000000", "x")), say.ROW_TOO_FAR),
        (xlsx("<a>" * 100 + "</a>" * 100), say.BOOK_TOO_DEEP),
        (xlsx(note("A1", "x"), sheets="AB"), say.SAME_SHEET),
    ],
    ids=["notes", "threads", "cell", "row", "depth", "shared"],
)
def test_damage(content, phrase):
    assert refusal(content) is phrase
