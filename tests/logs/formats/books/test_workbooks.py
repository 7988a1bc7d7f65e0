"""What each kind of workbook shows besides plain values."""

import io
import re
import struct
from datetime import date, datetime, time
from zipfile import ZipFile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from referee.games import GAMES
from referee.language import ENGLISH
from referee.logs import messages as say
from referee.logs.formats.books.rows import HIDDEN, STRUCK, UNCALCULATED
from referee.logs.formats.books.workbook import _opened
from referee.logs.formats.books.xls import with_true_text_count
from referee.logs.formats.sheets import read_workbook
from referee.logs.formats.template import write_template
from referee.wire.limits import LOCAL
from tests.api.hostile import tampered
from tests.logs.formats.books.building import edited, row, saved
from tests.support import DATA, ZOO

XLS = (DATA / "workbooks/marks.xls").read_bytes()
ONE = '<table:table-cell office:value-type="float" office:value="1" {}/>'


def rows(content):
    book = _opened(io.BytesIO(content), LOCAL)
    return [(at, cells, mark) for at, cells, _, mark in book.rows(next(iter(book.sheets)))]


def refusal(content):
    [log] = read_workbook(io.BytesIO(content), None, LOCAL)
    return log().unreadable.message.phrase


def ods(*added, changes=()):
    """LibreOffice's file of five rows, with more rows and a struck-out style."""
    style = (
        '<style:style style:name="x" style:family="table-cell">'
        '<style:text-properties style:text-line-through-style="solid"/></style:style>'
    )
    return edited(
        (DATA / "sheets/libreoffice.ods").read_bytes(),
        ("<office:automatic-styles>", "<office:automatic-styles>" + style),
        ("</table:table>", "".join(added) + "</table:table>"),
        *changes,
    )


@pytest.mark.parametrize("epoch", [WINDOWS_EPOCH, MAC_EPOCH])
def test_xlsx_dates(epoch):
    book = openpyxl.Workbook()
    book.epoch = epoch
    book.active.append([date(2026, 3, 14), datetime(2026, 3, 14, 18, 30), time(18, 30), 7])
    book.active["D1"].number_format = '[Red]0 "days"'
    assert rows(saved(book))[0][1] == ["2026-03-14", "2026-03-14 18:30:00", "18:30:00", "7"]


def test_xlsx_marks():
    book = openpyxl.Workbook()
    sheet = book.active
    for value in [*"abcd", CellRichText(TextBlock(InlineFont(strike=True), "12"), "14"), "f"]:
        sheet.append([value])
    sheet.row_dimensions[1].hidden = True
    sheet.row_dimensions[2].height = 77
    sheet["A3"].font = sheet.row_dimensions[4].font = sheet["B6"].font = Font(strike=True)
    marks = [mark for _, _, mark in rows(edited(saved(book), ('ht="77"', 'ht="0"')))]
    assert marks == [HIDDEN, HIDDEN, STRUCK, STRUCK, STRUCK, ""]


def test_xlsx_sheets():
    book = openpyxl.Workbook()
    book.create_sheet("Twin").sheet_state = "veryHidden"
    book.create_chartsheet("Chart")
    content = edited(saved(book), ('"Twin"', '"Sheet"'), ("sheet1.xml", "SHEET1.xml"))
    found = _opened(io.BytesIO(content), LOCAL)
    assert (list(found.sheets), found.hidden) == (["Sheet", "Sheet (2)"], {"Sheet (2)"})
    assert rows(content) == []


@pytest.mark.parametrize("index", [b"-1", b"99"])
def test_a_text_that_is_not_there(index):
    content = tampered(b"</sheetData>", b'<row><c t="s"><v>%s</v></c></row>' % index)
    assert refusal(content) is say.NO_SUCH_TEXT


def test_ods():
    error = (
        '<table:table-cell table:formula="of:=NA()" office:value-type="string" '
        'office:string-value="" calcext:value-type="error"><text:p>#N/A</text:p></table:table-cell>'
    )
    content = ods(
        row(ONE.format(""), 'table:visibility="filter" table:number-rows-repeated="2"'),
        row(ONE.format('table:style-name="x"')),
        row(ONE.format('table:number-columns-repeated="2"') + error),
        row('<table:table-cell table:formula="of:=1+1"/>'),
        row('<table:table-cell office:value-type="date" office:date-value="2026-03-14"/>'),
        changes=[('table:display="true"', 'table:display="false"')],
    )
    assert rows(content)[5:] == [
        (6, ["1"], HIDDEN),
        (7, ["1"], HIDDEN),
        (8, ["1"], STRUCK),
        (9, ["1", "1", "#N/A"], ""),
        (10, [UNCALCULATED], ""),
        (11, ["2026-03-14"], ""),
    ]
    assert _opened(io.BytesIO(content), LOCAL).hidden == {"plain"}


def rewritten(content, rewrite):
    """Each part is what `rewrite` makes of its name and bytes, or is left out for None."""
    with ZipFile(io.BytesIO(content)) as old, ZipFile(out := io.BytesIO(), "w") as new:
        for name in old.namelist():
            if (part := rewrite(name, old.read(name))) is not None:
                new.writestr(name, part)
    return out.getvalue()


@pytest.mark.parametrize(
    "prefixes",
    [
        {b"office": b"ns0", b"table": b"ns1", b"text": b"ns2", b"style": b"ns3", b"calcext": b"c"},
        {b"table": b"text", b"text": b"table"},
    ],
)
def test_an_ods_file_may_choose_its_prefixes(prefixes):
    def renamed(_, part):
        prefix = rb"(?<=[<\s/])\w+(?=:[\w-]+[\s/>=])|(?<=\sxmlns:)\w+"
        return re.sub(prefix, lambda found: prefixes.get(found[0], found[0]), part)

    content = (DATA / "workbooks/shown.ods").read_bytes()
    assert rows(rewritten(content, renamed)) == rows(content) != []


def test_a_namespace_holds_within_the_element_that_declares_it():
    own = '<p xmlns="urn:oasis:names:tc:opendocument:xmlns:text:1.0">A<s/>B</p>'
    foreign = '<text:p xmlns:text="urn:other">C</text:p>'
    cells = [f"<table:table-cell>{xml}</table:table-cell>" for xml in (own, foreign, "<p>D</p>")]
    content = ods(row("".join(cells) + "<table:table-cell><text:p>E</text:p></table:table-cell>"))
    assert rows(content)[-1][1] == ["A B", "", "", "E"]


def test_a_strike_is_inherited_whatever_the_order_of_the_styles():
    def style(name, parent, line="", family="table-cell"):
        return (
            f'<style:style style:name="{name}" style:family="{family}" '
            f'style:parent-style-name="{parent}">'
            f'<style:text-properties style:text-line-through-style="{line}"/></style:style>'
        )

    styles = [style("a", "b"), style("b", "x"), style("c", "b", "none"), style("d", "e")]
    styles += [style("e", "d"), style("b", "", "none", "text")]
    opening = "<office:automatic-styles>"
    content = ods(
        *(row(ONE.format(f'table:style-name="{name}"')) for name in "abcde"),
        changes=[(opening, opening + "".join(styles))],
    )
    assert [mark for _, _, mark in rows(content)[5:]] == [STRUCK, STRUCK, "", "", ""]


def test_an_xlsx_file_may_choose_its_prefixes():
    def prefixed(_, part):
        part = re.sub(rb"<(/?)(?=\w+[\s/>])", rb"<\1my-own.prefix:", part)
        part = part.replace(b"mergeCell ", b'mergeCell xmlns:unused="urn:other" ')
        part = part.replace(b"xmlns:r=", b"xmlns:link=").replace(b" r:id=", b" link:id=")
        return part.replace(b" xmlns=", b" xmlns:my-own.prefix=")

    content = (DATA / "workbooks/shown.xlsx").read_bytes()
    merge = '</sheetData><mergeCells><mergeCell ref="A1:B1"/></mergeCells>'
    merged = edited(content, ("</sheetData>", merge))
    assert rows(rewritten(merged, prefixed)) == rows(merged) != rows(content)


def test_shared_strings_may_be_missing_unless_a_cell_needs_them():
    def without_strings(name, part):
        return None if name == "xl/sharedStrings.xml" else part

    book = openpyxl.Workbook()
    book.active.append([1, 2])
    assert rows(rewritten(saved(book), without_strings)) == [(1, ["1", "2"], "")]
    texts = (DATA / "libreoffice-results.xlsx").read_bytes()
    assert refusal(rewritten(texts, without_strings)) is say.NO_SUCH_TEXT


@pytest.mark.parametrize("count", [0, 2, 500, 2**31 - 1])
def test_an_xls_file_may_miscount_its_texts(count):
    at = re.search(rb"\xfc\0...\0\0\0(.\0\0\0)", XLS, re.DOTALL).start(1)
    assert rows(XLS[:at] + struct.pack("<I", count) + XLS[at + 4 :]) == rows(XLS)


def test_texts_are_counted_across_records():
    def table(count):
        records = [
            (0xFC, struct.pack("<II", 9, count) + b"\3\0\0ab"),
            (0x3C, b"\1c\0" + b"\1\0\x0c\1\0\2\0\0\0dFO"),  # with a font and phonetics
            (0x3C, b"NTph" + b"\1\0\0"),
            (0x3C, b"\0e" + b"\5\0\0cut"),
        ]
        return b"".join(struct.pack("<HH", kind, len(data)) + data for kind, data in records)

    assert with_true_text_count(table(9)) == table(3)


def test_xls():
    assert rows(XLS)[1:4] == [
        (3, ["", "2026-03-14", "Ana", "12"], HIDDEN),
        (4, ["", "", "Ben", "9"], STRUCK),
        (5, ["", "", "Cleo", "#N/A"], ""),
    ]
    assert _opened(io.BytesIO(XLS), LOCAL).hidden == {"Old"}


def test_a_stray_cell(capfd):
    gap = '<table:table-cell table:number-columns-repeated="200"/>'
    far = ods(row(gap, 'table:number-rows-repeated="100000"'), row(gap + ONE.format("")))
    assert rows(far)[-1] == (100006, [""] * 200 + ["1"], "")
    number, cells, _ = rows((DATA / "workbooks/stray.xls").read_bytes())[-1]
    assert number > 60_000
    assert len(cells) > 200
    assert (
        refusal(ods(row(ONE.format(""), 'table:number-rows-repeated="2000000"'))) is say.ROW_TOO_FAR
    )
    assert capfd.readouterr() == ("", "")


def test_passwords_and_other_files():
    def renamed(stream):
        at = XLS.index("Workbook".encode("utf-16-le"))
        name = f"{stream}\0".encode("utf-16-le")
        return XLS[:at] + name.ljust(64, b"\0") + bytes([len(name)]) + XLS[at + 65 :]

    end = "</manifest:manifest>"
    assert refusal(ods(changes=[(end, "<manifest:encryption-data/>" + end)])) is say.PASSWORD
    assert refusal(XLS.replace(b"\xe1\0\2\0", b"\x2f\0\2\0", 1)) is say.PASSWORD
    assert refusal(renamed("EncryptedPackage")) is say.PASSWORD
    assert refusal(renamed("WordDocument")) is say.OTHER_FORMAT
    assert refusal(XLS[:1000]) is say.DAMAGED


def test_the_templates_rounds_and_tables_are_text():
    write_template(GAMES[ZOO], out := io.BytesIO(), "xlsx", ENGLISH)
    for sheet in openpyxl.load_workbook(out).worksheets[:2]:
        assert [sheet.column_dimensions[column].number_format for column in "AB"] == ["@", "@"]
