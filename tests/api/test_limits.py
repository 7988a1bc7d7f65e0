"""Each stated limit, just under and far over, on a server whose memory and time are capped."""

import sys

import pytest
import requests

from tests.api.hostile import claims, largest_audit, padded, tampered, understated
from tests.games.tables import zoo_state
from tests.servers import serving
from tests.support import ZOO

KIB, MIB = 2**10, 2**20
ROOT = f"/v1/games/{ZOO}"
LOG = {"game": ZOO, "players": ["Ana", "Ben"], "moves": []}
PASS = {"player": "Ana", "type": "pass"}
END = b"</sheetData>"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="caps memory as only Linux can")


@pytest.fixture(scope="module")
def post(tmp_path_factory):
    import resource

    with serving(tmp_path_factory.mktemp("limits")) as server:
        [worker] = server.workers()
        worker.rlimit(resource.RLIMIT_DATA, (400 * MIB,) * 2)

        def send(path, data=None, **more):
            response = requests.post(server.url + path, data=data, timeout=60, **more)
            assert server.workers() == [worker]
            return response

        yield send


def over(response, limit):
    assert (response.status_code, response.json()["limit"]) == (413, limit)
    assert str(limit) in response.json()["detail"]


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(
    ("path", "value", "limit"),
    [
        (f"{ROOT}/inspect", {"state": zoo_state()}, 64 * KIB),
        (f"{ROOT}/replay", LOG, 2 * MIB),
        ("/v1/audit", LOG, 16 * MIB),
    ],
    ids=["inspect", "replay", "audit"],
)
def test_body_size(post, path, value, limit, chunked):
    def send(size):
        body = padded(value, size)
        return post(path, (body[at : at + MIB] for at in range(0, size, MIB)) if chunked else body)

    assert send(limit).status_code == 200
    over(send(limit + 1), limit)
    over(send(40 * MIB), limit)


def test_moves_in_a_replay(post):
    assert (
        post(f"{ROOT}/replay", json=LOG | {"moves": [PASS] * 20_000}).json()["verdict"]
        == "incomplete"
    )
    over(post(f"{ROOT}/replay", json=LOG | {"moves": [PASS] * 20_001}), 20_000)
    assert post(f"{ROOT}/replay", json=LOG | {"moves": [0] * 20_001}).status_code == 422
    text = "players: Ana, Ben\n" + "Ana pass\n" * 200_000
    over(post(f"{ROOT}/replay", text, headers={"Content-Type": "text/plain"}), 20_000)


def test_an_event_file_is_not_counted_among_the_files(post):
    files = [("file", (f"{number}.txt", "")) for number in range(2001)]
    event = ("event", ("event.toml", 'title = "Cup"'))
    assert post("/v1/audit", files=[*files[:2000], event]).status_code == 200
    over(post("/v1/audit", files=files), 2000)
    over(post("/v1/audit", files=[*files, event]), 2000)


def test_logs_in_an_audit(post):
    assert len(post("/v1/audit", claims(2000)).json()["reports"]) == 2000
    tables = b"table,player,score\n" + b"".join(b"%d,A,1\n" % n for n in range(1_000_000))
    for content in (claims(2001), claims(250_000), b"{}" * (8 * MIB), tables):
        over(post("/v1/audit", content), 2000)


@pytest.mark.slow
def test_the_largest_audit(post):
    assert {
        report["verdict"] for report in post("/v1/audit", largest_audit()).json()["reports"]
    } == {"valid"}


def test_a_zip_bomb(post):
    assert (
        post("/v1/audit", tampered(END, b" " * MIB, 63)).json()["reports"][0]["verdict"]
        == "unverified"
    )
    bomb = tampered(END, b" " * MIB, 500)
    over(post("/v1/audit", bomb), 64 * MIB)
    assert post("/v1/audit", understated(bomb)).json()["reports"][0]["verdict"] == "unreadable"


@pytest.mark.parametrize("size", [b"A1:A1", b"A1:XFD1048576"])
def test_a_sheet_that_lies_about_its_size(post, size):
    [report] = post("/v1/audit", tampered(b"<sheetViews>", b'<dimension ref="%s"/>' % size)).json()[
        "reports"
    ]
    assert (report["verdict"], report["players"]) == ("unverified", ["Ana", "Ben"])


FLOODS = {
    "cells far right": lambda: tampered(END, b'<row><c r="XFD1"><v>1</v></c></row>', 100_000),
    "an endless row": lambda: tampered(b"</row></sheetData>", b"<c/>" * 1000, 15_000),
    "endless styles": lambda: tampered(b"</cellXfs>", b"<xf/>" * 1000, 10_000, "xl/styles.xml"),
}


@pytest.mark.parametrize("kind", FLOODS)
@pytest.mark.slow
def test_a_flood_of_nothing_in_a_workbook_is_read_past(post, kind):
    [report] = post("/v1/audit", FLOODS[kind]()).json()["reports"]
    assert (report["verdict"], report["players"]) == ("unverified", ["Ana", "Ben"])


HOSTILE = {
    "a row far down": lambda: tampered(END, b'<row r="999999999999"><c><v>1</v></c></row>'),
    "an endless tag": lambda: tampered(b"><sheetView ", b" " * 1000, 20_000),
    "endless nesting": lambda: tampered(END, b"<a>" * 1000, 10_000),
    "an entity bomb": lambda: tampered(b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "aaaa">]>'),
    "one line": lambda: b"game: " + b"a " * (8 * MIB - 3),
    "one endless log": lambda: claims(1) + b"Ana pass\n" * 1_800_000,
    "one endless table": lambda: b"game,player,score\n" + b",A,1\n" * 3_000_000,
    "endless headers": lambda: b"note:\n" * 2_500_000 + b"game: chess",
    "quotes": lambda: b"player,score\n" + b'"a\n' * 500_000,
    "one endless value": lambda: b'{"moves": [' + b"[]," * (5 * MIB),
}


@pytest.mark.parametrize("kind", HOSTILE)
@pytest.mark.slow
def test_a_hostile_file_is_unreadable(post, kind):
    response = post("/v1/audit", HOSTILE[kind]())
    assert {report["verdict"] for report in response.json()["reports"]} == {"unreadable"}
