"""Makes small workbooks in memory, and measures what reading them takes."""

import io
import tracemalloc
from zipfile import ZIP_DEFLATED, ZipFile


def ods(table):
    with ZipFile(out := io.BytesIO(), "w", ZIP_DEFLATED) as book:
        book.writestr(
            "content.xml",
            "<office:document-content><office:body><office:spreadsheet>"
            f'<table:table table:name="A">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return out.getvalue()


def peak_bytes(function):
    tracemalloc.start()
    try:
        function()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def archive(parts):
    with ZipFile(out := io.BytesIO(), "w") as written:
        for name, content in parts.items():
            written.writestr(name, content)
    return out.getvalue()


def saved(book):
    book.save(out := io.BytesIO())
    return out.getvalue()


def edited(content, *changes):
    with ZipFile(io.BytesIO(content)) as old, ZipFile(out := io.BytesIO(), "w") as new:
        for name in old.namelist():
            part = old.read(name)
            for before, after in changes:
                part = part.replace(before.encode(), after.encode())
            new.writestr(name, part)
    return out.getvalue()


def row(cells, attributes=""):
    return f"<table:table-row {attributes}>{cells}</table:table-row>"
