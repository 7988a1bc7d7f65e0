"""Cells as Excel may write them, in forms that openpyxl and LibreOffice do not."""

import io
from zipfile import ZipFile

import pytest

from referee.logs.formats.books.rows import UNCALCULATED
from referee.logs.formats.books.xlsx import XlsxBook
from tests.api.hostile import tampered
from tests.logs.files import round_trip
from tests.support import ZOO


@pytest.mark.parametrize(
    ("xml", "cells"),
    [
        ('<c r="C9"><f>2*4</f><v>8</v></c>', ["", "", "8"]),
        ('<c s="1"/><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c>', ["", "TRUE", "#N/A"]),
        ("<c><is><r><rPr><b/></rPr><t>Mary </t></r><r><t>Jo</t></r></is></c>", ["Mary Jo"]),
        ("<c><is><t>\u82b1\u5b50</t><rPh><t>hanako</t></rPh></is></c>", ["\u82b1\u5b50"]),
        ('<x:c t="str"><x:v>a_x000D_b &amp; c</x:v></x:c>', ["a\rb & c"]),
        ('<c t="str"><v>_x0141__xD83D__xDE00__x005F_x0041_</v></c>', ["\u0141\U0001f600_x0041_"]),
        ('<c t="str"><v>a_xD83D_</v></c>', ["a\ufffd"]),
        ('<c t="e"><v>#GETTING_DATA</v></c>', ["#ERROR!"]),
        ("<c><f>A1</f></c><c><f>A1</f><v/></c><c><f>A1</f><v>0</v></c>", [UNCALCULATED] * 3),
        ('<c t="str"><f>""</f><v/></c><c><v>0</v></c>', ["", "0"]),
        ('<c t="inlineStr"><is><t>12</t></is><v>12</v></c>', ["12"]),
        ("<c><v>0.30000000000000004</v></c><c><v>-0.0</v></c>", ["0.3", "0"]),
        ('<c t="d"><v>2026-03-14T00:00:00Z</v></c>', ["2026-03-14"]),
    ],
)
def test_cells(xml, cells):
    content = tampered(b"</sheetData>", f'<row r="9">{xml}</row>'.encode())
    assert list(XlsxBook(ZipFile(io.BytesIO(content))).rows("Sheet"))[-1] == (9, cells, None, "")


@pytest.mark.parametrize("name", ["a_x0041_", "a_x1234_x0041_", "a_x005F_", "<r>a & b</r>"])
def test_a_name_that_looks_like_an_escape(name):
    log = {"game": ZOO, "version": 1, "players": [name, "B"], "result": {"winners": ["B"]}}
    assert round_trip([log], "xlsx") == [log]
