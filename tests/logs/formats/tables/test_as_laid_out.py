"""A sheet as people lay it out reads as the clean one does."""

import csv
import io

import pytest

import referee
from tests.logs.files import workbook
from tests.logs.formats.gists import gist
from tests.support import DATA, NAMES, report_on


def blanked(rows):
    return [
        [cell if at > 2 or cell != above[at] else "" for at, cell in enumerate(row)]
        for above, row in zip([[0] * 3, *rows], rows, strict=False)
    ]


LAID_OUT = {
    "as it is": lambda rows: rows,
    "title rows": lambda rows: [["Spring Cup, 2026"], [], ["Director:", "Kim"], *rows],
    "empty rows": lambda rows: [spaced for row in rows for spaced in (row, [""] * len(row))],
    "reversed columns": lambda rows: [row[::-1] for row in rows],
    "another column": lambda rows: [["remark\non two lines", *row] for row in rows],
    "a repeated header": lambda rows: [*rows[:7], rows[0], *rows[7:]],
    "blank repeats": lambda rows: (
        blanked(rows)
        if "score" in rows[0]
        else [rows[0], *([a if "game:" in c else "", b, c] for a, b, c in rows[1:])]
    ),
}


def rows_of(sample):
    return list(csv.reader((DATA / sample).read_text("utf-8").splitlines()))


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "xlsx"])
@pytest.mark.parametrize("how", LAID_OUT)
@pytest.mark.parametrize("sample", ["valid-moves.csv", "results.csv"])
def test_sheets_as_people_lay_them_out(sample, how, delimiter):
    rows = LAID_OUT[how](rows_of(sample))
    if delimiter == "xlsx":
        content = workbook([], rows)
    else:
        out = io.StringIO()
        csv.writer(out, delimiter=delimiter).writerows(rows)
        content = out.getvalue()
    assert gist(content) == gist((DATA / sample).read_bytes())


def test_the_rows_of_a_table_need_not_be_together():
    header, *rows = rows_of("results.csv")
    mixed = workbook([header, *(rows[seat + 4 * table] for seat in range(4) for table in range(4))])
    assert gist(mixed) == gist((DATA / "results.csv").read_bytes())


def test_every_sheet_is_read_and_one_without_a_table_is_noted():
    content = workbook(rows_of("results.csv"), rows_of("valid-moves.csv"), [["Lunch is at one."]])
    reports = referee.audit(content)["reports"]
    assert [report["sheet"] for report in reports] == ["Sheet"] * 4 + ["Sheet1"] * 2
    assert reports[-1]["notes"] == ["Sheet 'Sheet2' has no table of logs, and was not read."]
    assert "Not counted: the tab `Sheet2`" in referee.audit(content)["questions"][0]["text"]


@pytest.mark.parametrize("sample", ["results", "valid-moves"])
def test_a_workbook_saved_by_libreoffice(sample):
    assert gist((DATA / f"libreoffice-{sample}.xlsx").read_bytes()) == gist(
        (DATA / f"{sample}.csv").read_bytes()
    )


@pytest.mark.parametrize("above", ["game: Wildtastic Five\n", "Game:,Wildtastic Five\n", ""])
def test_a_header_line_or_the_caller_names_the_game(above):
    content = above + "Player,Fish,Polar Bears,Score\nAna,2,1,3\nBen,,,0\nTotal,2,1,3"
    report = report_on(content, game=None if above else "wildtastic-five")
    assert (report["verdict"], report["players"]) == ("valid", NAMES[:2])
    assert "taken for a row of totals" in report["notes"][0]
    assert (
        report["notes"][1]
        == "There is no column `meerkat`, `alpaca` or `orangutan`: taken for empty."
    )
