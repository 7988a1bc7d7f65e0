"""Makes files of logs in memory, and reads them back."""

import io
import json

import openpyxl

from referee.logs.formats.json_log import write_json
from referee.logs.formats.reading import find_logs
from referee.logs.formats.writing import write_logs
from referee.wire.decoding import as_json
from referee.wire.limits import LOCAL


def read(content):
    return [lazy_log() for lazy_log in find_logs(io.BytesIO(content), None, LOCAL)]


def written(content, suffix):
    out = io.BytesIO()
    write_logs(read(content), out, suffix)
    return out.getvalue()


def round_trip(logs, suffix):
    found = read(written(json.dumps(logs).encode(), suffix))
    assert not [
        log.unreadable or log.unreadable_entry
        for log in found
        if log.unreadable or log.unreadable_entry
    ]
    return [as_json(write_json(log, log.game)) for log in found]


def workbook(*sheets):
    book, out = openpyxl.Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([int(cell) if str(cell).isdigit() else cell or None for cell in row])
    book.save(out)
    return out.getvalue()


def dressed_workbook(sheets, dress=lambda book: None):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    dress(book)
    book.save(out)
    return out.getvalue()
