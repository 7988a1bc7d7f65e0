"""The routes that zip and unzip an event for the page."""

import base64
import io
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from referee.wire.limits import Limits

FLAGS = 8  # where an entry of the central directory has them


def zipped(files, method=ZIP_DEFLATED):
    out = io.BytesIO()
    with ZipFile(out, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def flagged(content, flags):
    at = content.index(b"PK\x01\x02") + FLAGS
    return content[:at] + flags.to_bytes(2, "little") + content[at + 2 :]


def post(client, route, files):
    parts = [(io.BytesIO(content), name) for name, content in files.items()]
    return client.post(f"/page/{route}", data={"file": parts})


def unzipped(client, content):
    files = post(client, "unzip", {"a.zip": content}).json["files"]
    return {name: base64.b64decode(text) for name, text in files}


def test_what_is_zipped_comes_back(client):
    files = {"event.toml": b"", "Säle/runda ł.csv": bytes(range(256)), ".referee/page.json": b"{}"}
    assert unzipped(client, post(client, "zip", files).data) == files


def test_it_reads_the_names_that_other_systems_write(client):
    files = {"cup/": b"", "__MACOSX/._a": b"", "cup\\a.csv": b"1", "Zo??.csv": b"2"}
    unmarked = zipped(files).replace(b"Zo??", "Zoë".encode())
    assert unzipped(client, unmarked) == {"cup/a.csv": b"1", "Zoë.csv": b"2"}


@pytest.mark.parametrize("name", ["../a.csv", "a/../../b", "/a.csv", "C:/a.csv", "./b.csv"])
def test_no_name_leaves_the_folder_or_hides_another(client, name):
    files = {"b.csv": b"1", name: b"2"}
    for answer in (post(client, "zip", files), post(client, "unzip", {"a": zipped(files)})):
        assert answer.status_code == 400
        assert f"`{name}` leads out" in answer.json["detail"]


@pytest.mark.parametrize(
    ("make", "status", "detail"),
    [
        (lambda: b"", 400, "not a zip file"),
        (lambda: zipped({"a": b"scores"}, 0).replace(b"scores", b"scares"), 400, "damaged"),
        (lambda: flagged(zipped({"a": b"1"}), 1), 400, "has a password"),
        (lambda: zipped({"a": b"1"}, ZIP_BZIP2), 400, "unusual way"),
        (lambda: zipped({"a": bytes(Limits().audit_bytes + 1)}), 413, "limit of 16 MiB"),
        (lambda: zipped(dict.fromkeys(map(str, range(2001)), b"")), 413, "2000 files"),
    ],
)
def test_a_zip_that_cannot_be_read_is_refused_with_the_cause(client, make, status, detail):
    answer = post(client, "unzip", {"a.zip": make()})
    assert (answer.status_code, answer.mimetype) == (status, "application/problem+json")
    assert detail in answer.json["detail"]
