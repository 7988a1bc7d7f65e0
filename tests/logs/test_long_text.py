"""Each field is grown in each format. The work grows no faster, and stops at the field's limit."""

import csv
import io
import json
from zipfile import ZipFile

import pytest

import referee
from referee.logs.formats.reading import find_logs
from referee.logs.parsing import MAX_LINE
from referee.wire.limits import Limits
from tests.api.hostile import tampered
from tests.logs.files import workbook
from tests.logs.work import Meter
from tests.support import DATA, ZOO, report_on

FILLERS = {
    "digits": lambda size: "1" * size,
    "escaped quotes": lambda size: '"' + '\\"' * (size // 2) + " # ,",
    "doubled quotes": lambda size: '"' + '\\\\""' * (size // 4) + " # ,",
    "accents": lambda size: "a" + "\u0301" * (size // 2) + "\u0316" * (size // 2),
    "spaces": lambda size: "a" + " " * size + "b",
    "words": lambda size: "a : " * (size // 4) + "=",
}
HEADERS = ["game", "id", "round", "meta", "players", "seed", "species", "bonus", "version"]
HEADERS += ["scores", "winners", "ranks", "note", "board", "board: Ana; barn"]
LINES = [*(f"{key}: {{}}" for key in HEADERS), "{}", "Ana draw {}", "Ana take_over {} wolf 1"]
START = [f"game: {ZOO}", "players: Ana, Ben"]
RESULT = {
    "game": ZOO,
    "round": 1,
    "table": 1,
    "player": "Ana",
    "barn": "wolf",
    "score": 1,
    "rank": 1,
}
LOG = {"game": ZOO, "players": ["Ana", "Ben"]}
MEMBERS = [
    *({name: "{}"} for name in ("game", "id", "seed", "version", "{}")),
    {"players": ["{}", "Ben"]},
    {"meta": {"{}": "{}"}},
    {"meta": {"round": "{}"}, "result": {"winners": ["Ana"]}},
    {"options": {"species": ["{}"], "{}": 1}},
    {"result": {"scores": {"{}": "{}"}, "winners": ["{}"]}},
    {"boards": [{"name": "{}", "barn": ["{}"]}]},
    {"moves": [{"player": "{}", "type": "take", "truck": "{}"}, {"type": "{}"}]},
]


def as_csv(rows):
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue()


def files(kind, text):
    """One for each field, with that field grown."""
    if kind == "text":
        return ["\n".join([*START, line.format(text)]) for line in LINES]
    if kind == "json":
        return [json.dumps(LOG | member).replace('"{}"', json.dumps(text)) for member in MEMBERS]
    sheets = [[list(RESULT), list((RESULT | {name: text}).values())] for name in RESULT]
    sheets += [[[f"note: {text}"], list(RESULT), list(RESULT.values())], [[*RESULT, text]]]
    moves = [["player", "move"], *(["", line] for line in START)]
    sheets += [[*moves, row] for row in ([text, "pass"], ["Ana", text], ["", f"note: {text}"])]
    if kind == "csv":
        return list(map(as_csv, sheets))
    # openpyxl cuts a long cell short, and would write a row of digits as a number.
    return [workbook([[f"{cell} " for cell in row] for row in rows]) for rows in sheets]


def metered(content):
    with pytest.MonkeyPatch.context() as patch:
        meter = Meter(patch)
        answer = referee.audit(content)
    return meter, answer


@pytest.mark.parametrize("filler", FILLERS)
@pytest.mark.parametrize("kind", ["text", "json", "csv", "xlsx"])
def test_work_is_linear_and_ends_at_the_limit(kind, filler):
    sizes = (files(kind, FILLERS[filler](size)) for size in (200, 800, 100_000))
    for small, large, huge in zip(*sizes, strict=True):
        before, after = (metered(content)[0].work for content in (small, large))
        assert after <= 5 * before + 5000, small
        meter, answer = metered(huge)
        assert meter.longest <= MAX_LINE + 1, small
        assert len(json.dumps(answer)) < 20_000, small


def test_the_meter_sees_a_field_grow():
    small, large = (metered("\n".join([*START, "1" * size]))[0] for size in (200, 800))
    assert large.work >= small.work + 600
    assert large.longest >= 800


def test_a_text_that_many_cells_share_counts_for_each():
    out = io.BytesIO()
    with ZipFile(DATA / "libreoffice-results.xlsx") as good, ZipFile(out, "w") as book:
        for name in good.namelist():
            book.writestr(name, good.read(name).replace(ZOO.encode(), b"x" * 9000))
    limits = Limits(audit_unzipped_bytes=len(out.getvalue()))
    with pytest.raises(referee.Refusal) as caught:
        list(find_logs(io.BytesIO(out.getvalue()), None, limits))
    assert caught.value.code == "content_too_large"


def test_a_long_sheet_name_is_cut():
    content = tampered(b'" sheetId', b"x", 100_000, "xl/workbook.xml")
    assert len(report_on(content)["sheet"]) == 80


def test_a_row_of_one_shared_text_is_held_to_the_length_of_a_line():
    header, row = list(RESULT), list(RESULT.values())
    report = report_on(workbook([header, [*row, "x" * 9000, "x" * 9000]]))
    assert report["problem"]["detail"] == "Expected a row of at most 16384 characters."


def test_headers_above_a_table_are_limited():
    above = [[f"meta: {number} = {'x' * 1500}"] for number in range(3)]
    report = report_on(as_csv([*above, list(RESULT), list(RESULT.values())]))
    assert (report["problem"]["line"], "4096" in report["problem"]["detail"]) == (3, True)
