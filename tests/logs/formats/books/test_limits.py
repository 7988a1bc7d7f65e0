"""An ods or xls file is read within a job's memory and time, with no child process."""

import io
import itertools
import random
import struct
from contextlib import suppress

import pytest

from referee.logs import messages as say
from referee.logs.formats.books import stored
from referee.logs.formats.books.workbook import Book
from referee.logs.parsing import Unreadable
from referee.wire.limits import LOCAL, MIB, Limits
from tests.logs.formats.books.building import ods, peak_bytes
from tests.support import DATA

XLS = (DATA / "workbooks/marks.xls").read_bytes()
STRAY_XLS = (DATA / "workbooks/stray.xls").read_bytes()


def block(rows, columns, text="x"):
    return (
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}"><text:p>{text}</text:p>'
        "</table:table-cell></table:table-row>"
    )


def read(content, limits=LOCAL):
    book = Book(io.BytesIO(content), limits)
    return [row for title in book.titles for row in book.rows(title)]


def refusal(content, limits=LOCAL):
    with pytest.raises(Unreadable) as caught:
        read(content, limits)
    return caught.value.message.phrase


def test_repeats_count_each_time():
    assert refusal(ods(block(1_000_000, 256))) is say.BOOK_TOO_LARGE
    assert len(read(ods(block(1000, 3)))) == 1000


@pytest.mark.parametrize(
    "content",
    [
        STRAY_XLS,
        ods(block(1_000_000, 10**12, "") + block(1, 10**12)),
        ods(block(1, 1, '<text:s text:c="999999999999"/>' * 1000 + "x") + block(1, 1)),
    ],
    ids=["far cell", "blanks", "spaces"],
)
def test_empty_space_costs_nothing(content):
    assert read(content)
    assert peak_bytes(lambda: read(content)) < MIB


@pytest.mark.parametrize(
    "table",
    [block(1, 1, "x" * 5000) * 1000, block(1, 256) * 3000, block(1, 1, "xy") * 10_000],
    ids=["long", "wide", "tall"],
)
def test_the_estimate_of_memory_holds(table):
    content, limits = ods(table), Limits(job_bytes=2 * MIB)
    assert refusal(content, limits) is say.BOOK_TOO_LARGE
    assert peak_bytes(lambda: refusal(content, limits)) < 2.5 * MIB  # with the parser's buffers


def test_an_xls_files_cells_count():
    assert refusal(XLS, Limits(job_bytes=3 * len(XLS) + 100)) is say.BOOK_TOO_LARGE


@pytest.mark.parametrize("content", [XLS, ods(block(1, 1))], ids=["xls", "ods"])
def test_time(content, monkeypatch):
    monkeypatch.setattr(stored, "process_time", itertools.count(step=61).__next__)
    assert refusal(content) is say.BOOK_TOO_LARGE


def test_nesting():
    assert refusal(ods("<a>" * 1000 + "</a>" * 1000)) is say.BOOK_TOO_DEEP


def test_loops_in_an_xls_files_container():
    good = (DATA / "workbooks/shown.xls").read_bytes()

    def with_numbers(offset, *numbers):
        patch = struct.pack(f"<{len(numbers)}i", *numbers)
        return good[:offset] + patch + good[offset + len(patch) :]

    directory, _, _, short_table = struct.unpack_from("<4i", good, 48)
    second_entry = 512 * (directory + 1) + 128
    for content in (
        with_numbers(512 * (short_table + 1), *[0] * 128),
        with_numbers(second_entry + 68, 2, 2),
    ):
        with pytest.raises(Unreadable) as caught:
            read(content)
        assert "loop" in caught.value.message.params["reason"]


def test_a_damaged_xls_file_prints_nothing(capfd):
    chance = random.Random(1)
    assert read(XLS + b"odd size, of which xlrd warns")
    for _ in range(200):
        content = bytearray(XLS)
        for _ in range(8):
            content[chance.randrange(8, len(content))] = chance.randrange(256)
        with suppress(Unreadable):
            read(bytes(content))
    assert capfd.readouterr() == ("", "")
