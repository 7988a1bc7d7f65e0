"""What a client may say of its upload: a charset, and a part named `event`."""

import io
import json

import pytest

from tests.api.hostile import ROWS, claims
from tests.logs.files import workbook
from tests.support import ZOO, log_of

SHEET = f"game,player,score\n{ZOO},Zoë,3\n{ZOO},Ben,2\n"


def audit(client, **request):
    return client.post("/v1/audit", **request)


def file(content, name="a.csv"):
    return io.BytesIO(content), name


@pytest.mark.parametrize("charset", ["binary", "unknown-8bit", "rot13", "x" * 300])
@pytest.mark.parametrize(
    "content", [workbook(ROWS), SHEET.encode(), SHEET.encode("cp1252")], ids=["xlsx", "utf", "1252"]
)
def test_an_unknown_charset_counts_as_none(client, charset, content):
    kind = f"text/csv; charset={charset}"
    for path in ("/v1/audit", f"/v1/games/{ZOO}/replay"):
        plain = client.post(path, data=content, content_type="text/csv")
        declared = client.post(path, data=content, content_type=kind)
        assert (declared.status_code, declared.json) == (200, plain.json)
    [table] = audit(client, data={"file": (*file(content), kind)}).json["standings"]
    assert ("Windows-1252" in str(table["warnings"])) == (b"Zo\xeb," in content)


@pytest.mark.parametrize("text", ["Winter Cup", "Final round: 2026", "Points race", "12"])
def test_a_field_that_only_names_the_event(client, text):
    found = audit(client, data={"file": file(claims(1)), "event": text}).json["reports"]
    verdicts = [(report["file"], report["verdict"]) for report in found]
    assert verdicts == [("a.csv", "unverified"), ("event", "unreadable")]


@pytest.mark.parametrize(
    "log",
    [
        claims(1),
        b"title: Winter Cup\n" + claims(1),
        SHEET.encode("utf-16"),
        json.dumps(log_of(ZOO, 2) | {"meta": {"title": "Cup"}}, indent=1).encode(),
        claims(1) + b"# a remark\n" * 10_000,
        workbook(ROWS),
    ],
    ids=["text", "titled", "utf-16", "json", "long", "xlsx"],
)
def test_a_log_uploaded_as_the_event(client, log):
    expected = audit(client, data={"file": file(log)}).json
    assert expected["standings"]
    assert audit(client, data={"event": file(log)}).json == expected
    beside = audit(client, data={"event": [file(log), 'title = "Cup"']}).json
    assert beside["reports"] == expected["reports"]


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (b"title = Winter Cup", "settings.txt"),
        ("title = Winter Cup".encode("utf-16"), "settings.txt"),
        (b"titel = 1", "event"),
        (b"title: Winter Cup", "event.yaml"),
        (b'{"final": "3"}', "event.json"),
        (b"[aliases]\nAna", "event"),
        (b"Winter Cup", "Event.TOML"),
    ],
)
def test_a_broken_event_file_is_refused(client, content, name):
    refused = audit(client, data={"file": file(claims(1)), "event": file(content, name)})
    assert refused.status_code == 422
    assert refused.json["errors"][0]["pointer"].startswith("/event")
