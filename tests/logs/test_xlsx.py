"""Cells as Excel may write them, in forms that openpyxl and LibreOffice do not."""

import io
from zipfile import ZipFile

import pytest

from referee.logs.formats.xlsx import Workbook
from tests.http.hostile import tampered
from tests.logs.test_formats import round_trip
from tests.support import ZOO


@pytest.mark.parametrize(
    ("xml", "cells"),
    [
        ('<c r="C9"><f>2*4</f><v>8</v></c>', ["", "", "8"]),
        ('<c s="1"/><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c>', ["", "TRUE", "#N/A"]),
        ("<c><is><r><rPr><b/></rPr><t>Mary </t></r><r><t>Jo</t></r></is></c>", ["Mary Jo"]),
        ("<c><is><t>\u82b1\u5b50</t><rPh><t>hanako</t></rPh></is></c>", ["\u82b1\u5b50"]),
        ('<x:c t="str"><x:v>a_x000D_b &amp; c</x:v></x:c>', ["a\rb & c"]),
    ],
)
def test_cells(xml, cells):
    content = tampered(b"</sheetData>", f'<row r="9">{xml}</row>'.encode())
    assert list(Workbook(ZipFile(io.BytesIO(content))).rows("Sheet"))[-1] == (9, cells, None, "")


def test_a_name_that_looks_like_an_escape():
    log = {"game": ZOO, "version": 1, "players": ["a_x0041_", "B"], "result": {"winners": ["B"]}}
    assert round_trip([log], "xlsx") == [log]
