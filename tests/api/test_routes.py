import io
import json
import re
from itertools import pairwise
from urllib.parse import urljoin

import pytest
import yaml

from referee.api.app import create_app
from referee.api.settings import Settings
from referee.games import GAMES
from referee.service import openapi
from referee.service.document import document
from tests.games.tables import wild_state, zoo_state
from tests.servers import wait_until
from tests.support import DATA, ROOT, WILD, ZOO, assert_fits, log_of, played

PLAY = f"/v1/games/{ZOO}/play"
DRAW = {"player": "Ana", "type": "draw", "tile": "pond"}


def problem(response, status, code):
    assert (response.status_code, response.mimetype) == (status, "application/problem+json")
    assert (response.json["status"], response.json["code"]) == (status, code)
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    document().contract.check("Problem", response.json)
    return response.json


def test_the_committed_document_is_current_and_is_the_one_served(client):
    committed = (ROOT / "openapi.yaml").read_text("utf-8")
    assert yaml.safe_load(committed) == yaml.safe_load(openapi.to_yaml(openapi.build()))
    assert client.get("/openapi.yaml").text == committed


def test_every_request_is_closed_and_bounded():
    schemas = document().data["components"]["schemas"]

    def walk(schema):
        if "$ref" in schema:
            return walk(schemas[schema["$ref"].rpartition("/")[2]])
        kinds = schema.get("type", [])
        bounds = {"string": {"maxLength", "enum"}, "array": {"maxItems"}, "integer": {"maximum"}}
        assert all(needed & set(schema) for kind, needed in bounds.items() if kind in kinds), schema
        assert (
            "object" not in kinds
            or schema["additionalProperties"] is False
            or "maxProperties" in schema
        )
        inner = [
            *schema.get("properties", {}).values(),
            *schema.get("oneOf", []),
            schema.get("items"),
            schema.get("additionalProperties"),
        ]
        return 1 + sum(map(walk, filter(None, inner)))

    assert sum(walk(schema) for name, schema in schemas.items() if name.endswith("Request")) > 400


def test_every_example_is_answered_as_documented(client):
    for path, item in document().data["paths"].items():
        for kind, content in item.get("post", {}).get("requestBody", {}).get("content", {}).items():
            if example := content.get("example"):
                data = example if isinstance(example, str) else json.dumps(example)
                response = client.post(path, data=data, content_type=kind)
                documented = item["post"]["responses"]["200"]["content"][response.mimetype]
                assert response.status_code == 200
                if kind == "application/json" or path == "/v1/audit":
                    assert response.json == documented.get("example")


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_seeded_game_and_its_replay(client, game):
    root, expected = f"/v1/games/{game}", played(game, 2)
    response = client.post(f"{root}/new", json={"players": ["Ana", "Ben"], "seed": "test"})
    for before, after in pairwise(expected):
        secret = response.headers["Referee-Secret"]
        assert secret not in response.text
        [move] = [it for it in before.legal_moves if it.items() <= after.move.items()]
        response = client.post(
            f"{root}/play",
            json={"state": response.json["state"], "move": move},
            headers={"Referee-Secret": secret},
        )
        assert response.json["state"] == after.state
    assert "Referee-Secret" in response.headers["Access-Control-Expose-Headers"]
    undone = client.post(f"{root}/replay", json=log_of(game, 2) | {"seed": "test", "until": 9})
    assert undone.headers["Referee-Secret"] == expected[9].secret


@pytest.mark.parametrize("game", GAMES)
def test_catalogue(client, game):
    catalogue = client.get(f"/v1/games/{game}").json
    document().contract.check("Catalogue", catalogue)
    assert any(
        entry.items() <= catalogue.items() for entry in client.get("/v1/games").json["games"]
    )
    keys = [message["key"] for message in catalogue["messages"]]
    assert len(keys) == len(set(keys))
    cited = {phrase.rule for phrase in GAMES[game].info.phrasebook}
    assert cited - {""} <= {rule["id"] for rule in catalogue["rules"]}


@pytest.mark.parametrize(
    ("body", "place", "reason"),
    [
        (b"", (1, 1), "it is empty"),
        (b'{\n "players": [Ana]}', (2, 14), "expecting value"),
        (b'{"players": NaN}', (1, 13), "NaN is not a number"),
        ('{\n"é": "'.encode() + b'\xff"}', (2, 7), "not UTF-8"),
        (b"[" * 300 + b"]" * 300, (1, 33), "nested deeper"),
        (b"[" * 60_000, (1, 33), "nested deeper"),
        (b'{"players": ["\\ud800"]}', None, "out of range"),
        (b'{"players": 1e999}', None, "out of range"),
    ],
    ids=range(8),
)
def test_malformed(client, body, place, reason):
    found = problem(client.post(f"/v1/games/{ZOO}/new", data=body), 400, "malformed_request")
    assert reason in found["detail"]
    assert place in (None, (found["line"], found["column"]))


@pytest.mark.parametrize(
    ("change", "pointer", "detail"),
    [
        ({"move": {"player": "Ana", "type": "dance"}}, "/move/type", "Expected draw, load"),
        ({"move": {"player": "Ana", "type": []}}, "/move/type", "Expected draw, load"),
        ({"move": 3}, "/move", "Expected an object, not 3."),
        (
            {"move": {"player": "Ana", "type": "take"}},
            "/move/truck",
            "The member truck is missing.",
        ),
        (
            {"move": {"player": "Ana", "type": "take", "truck": "3"}},
            "/move/truck",
            'Expected type integer, not "3".',
        ),
        ({"move": {"player": "Ana", "type": "take", "truck": True}}, "/move/truck", "not true"),
        (
            {"move": {"player": "Ana", "type": "take", "truck": 10**30}},
            "/move/truck",
            "a maximum of 99",
        ),
        ({"move": DRAW | {"tile": "lion"}}, "/move/tile", 'not "lion"'),
        ({"move": DRAW | {"player": "A" * 81}}, "/move/player", "at most 80 characters, not 81"),
        ({"a/b": 1}, "/a~1b", 'There is no member "a/b".'),
        (
            {"state": zoo_state(version=2, weather="fine")},
            "/state/version",
            "Version 2 is unknown: this referee reads version 1.",
        ),
        ({"state": zoo_state(removed=["lion"] * 5000)}, "/state/removed", ""),
        ({"state": zoo_state(game=WILD)}, "/state/game", 'not "wildtastic-five"'),
    ],
)
def test_invalid(client, change, pointer, detail):
    found = problem(
        client.post(PLAY, json={"state": zoo_state(), "move": DRAW} | change),
        422,
        "invalid_request",
    )
    assert found["errors"][0]["pointer"].startswith(pointer)
    assert detail in found["errors"][0]["detail"] in found["detail"]


def test_what_json_schema_calls_an_integer_is_one(client):
    state = json.loads(json.dumps(wild_state()), parse_int=float)
    response = client.post(
        f"/v1/games/{WILD}/play",
        json={"state": state, "move": {"player": "Ana", "type": "collect", "die": 2.0}},
    )
    assert response.status_code == 200
    assert not re.search(r"\d\.0", response.text)


@pytest.mark.parametrize("name", ["null", "1", "true", "{player}", "<b>&\"'", "\U0001f992" * 80])
def test_a_name_is_only_a_name(client, name):
    state = client.post(f"/v1/games/{ZOO}/new", json={"players": [name, "Ben"]}).json["state"]
    response = client.post(PLAY, json={"state": state, "move": {"player": name, "type": "draw"}})
    assert response.json["state"]["to_move"] == name
    assert response.json["events"][0]["text"].startswith(f"{name} draws")
    drawing = client.post(f"/v1/games/{ZOO}/render", json={"state": state})
    assert drawing.mimetype == "image/svg+xml"
    assert "<b>" not in drawing.text


def test_conflicts(client):
    illegal = problem(
        client.post(PLAY, json={"state": zoo_state(), "move": DRAW | {"player": "Ben"}}),
        409,
        "illegal_move",
    )
    assert_fits(ZOO, "Problem", illegal)
    assert illegal["params"] == {"player": "Ben", "to_move": "Ana"}
    problem(
        client.post(PLAY, json={"state": zoo_state("load"), "move": DRAW}), 409, "impossible_state"
    )
    problem(
        client.post(
            PLAY, json={"state": zoo_state(), "move": DRAW}, headers={"Referee-Secret": "x"}
        ),
        409,
        "wrong_secret",
    )


@pytest.mark.parametrize(
    "path",
    [
        "/v1/games/chess",
        "/v1/games/chess/new",
        "/nowhere",
        "/page/..%2fapp.py",
        "/docs/%00",
        "/v1//games",
    ],
)
def test_not_found(client, path):
    assert problem(client.get(path), 404, "not_found")["games"] == list(GAMES)


def test_wrong_method_and_type(client):
    response = client.get(PLAY)
    problem(response, 405, "method_not_allowed")
    assert response.headers["Allow"] == "OPTIONS, POST"
    assert problem(
        client.post(PLAY, data="{}", content_type="text/xml"), 415, "unsupported_media_type"
    )["accepted"] == ["application/json"]


def test_a_bom_and_curls_default_type_are_taken(client):
    body = json.dumps({"state": zoo_state(), "move": DRAW}).encode("utf-8-sig")
    assert (
        client.post(PLAY, data=body, content_type="application/x-www-form-urlencoded").status_code
        == 200
    )


def test_audit_takes_a_raw_body_or_a_form(client):
    text, book = ((DATA / name).read_bytes() for name in ("faulty.txt", "libreoffice-results.xlsx"))
    raw = client.post("/v1/audit", data=book, content_type="application/x-www-form-urlencoded").json
    form = client.post(
        "/v1/audit?moves=true&points=5,3",
        data={"file": [(io.BytesIO(text), "a.txt"), (io.BytesIO(book), "b")]},
    ).json
    document().contract.check("Audit", form)
    assert [report | {"file": "b"} for report in raw["reports"]] == form["reports"][3:]
    assert (len(form["reports"][0]["moves"]), form["standings"][0]["rows"][0]["points"]) == (27, 10)
    problem(
        client.post("/v1/audit", data=text, content_type="multipart/form-data; boundary=x"),
        400,
        "malformed_request",
    )


@pytest.mark.parametrize(
    "query", ["game=chess", "points=5,x", "points=", "moves=2", "pionts=5", "points=1&points=2"]
)
def test_a_bad_query(client, query):
    problem(client.post(f"/v1/audit?{query}", data="x"), 422, "invalid_request")


def test_replay_reads_json_as_json_under_any_type(client):
    def replay(log):
        return client.post(
            f"/v1/games/{ZOO}/replay", data=json.dumps(log), content_type="text/plain"
        )

    assert len(replay(log_of(ZOO, 2) | {"until": 3}).json["moves"]) == 3
    assert replay({"id": "Table 1"}).json["code"] == "invalid_request"


def test_replay_takes_one_log_in_any_spelling(client):
    def replay(text, game=ZOO):
        return client.post(
            f"/v1/games/{game}/replay?until=4&steps=true", data=text, content_type="text/plain"
        ).json

    both = (DATA / "valid.txt").read_text("utf-8")
    first = both.partition("game: wild")[0]
    assert (replay(first)["verdict"], len(replay(first)["steps"])) == ("incomplete", 4)
    assert "several" in replay(both)["problem"]["detail"]
    assert "Wildtastic Five" in replay(first, WILD)["problem"]["detail"]


def test_allowed_origins():
    client = create_app(Settings(origins=("https://ours.example",))).test_client()
    ours = client.options(PLAY, headers={"Origin": "https://ours.example"}).headers
    assert (ours["Access-Control-Allow-Origin"], ours["Vary"]) == ("https://ours.example", "Origin")
    assert "Referee-Secret" in ours["Access-Control-Allow-Headers"]
    assert (
        "Access-Control-Allow-Origin"
        not in client.get("/healthz", headers={"Origin": "https://theirs.example"}).headers
    )


@pytest.mark.parametrize(
    ("setting", "origin", "allowed"),
    [
        ("https://a.example:443", "https://a.example", True),
        ("http://a.example:80", "http://a.example", True),
        ("http://a.example:443", "http://a.example", False),
    ],
)
def test_an_origins_default_port(setting, origin, allowed):
    client = create_app(Settings(origins=(setting,))).test_client()
    headers = client.get("/healthz", headers={"Origin": origin}).headers
    assert ("Access-Control-Allow-Origin" in headers) == allowed


@pytest.mark.parametrize("path", [PLAY, "/v1/games/chess/play", f"/v1/games/{ZOO}/paly"])
def test_a_preflight_passes_on_any_path(client, path):
    response = client.options(path, headers={"Access-Control-Request-Method": "POST"})
    assert response.status_code == 200
    assert "Authorization" in response.headers["Access-Control-Allow-Headers"]


@pytest.mark.parametrize("page", ["/", "/docs", "/docs/"])
def test_links_and_servers_follow_a_path_prefix(client, page):
    def text(path):
        with client.get(path, base_url="http://localhost/a/b") as response:
            assert response.status_code == 200
            return response.text

    links = re.findall(r'(?:href|src)="([^#"]+)"', text(page))
    assert len(links) >= 4
    for link in (urljoin(f"/a/b{page}", it) for it in links):
        assert link.startswith("/a/b/")
        assert text(link.removeprefix("/a/b"))
    assert "\nservers:\n- {url: /a/b}\n" in text("/openapi.yaml")


def test_an_upload_name_that_is_not_utf8(client):
    book = (DATA / "libreoffice-results.xlsx").read_bytes()
    part = b'--x\r\nContent-Disposition: form-data; name="f"; filename="%s"\r\n\r\n%s\r\n'
    form = part % (b"caf\xe9", book) + part % ("thé".encode(), book) + b"--x--\r\n"
    audit = client.post("/v1/audit", data=form, content_type="multipart/form-data; boundary=x")
    assert {it["file"] for it in audit.json["reports"]} == {"caf\ufffd", "thé"}
    assert len(audit.json["reports"]) == 2 * len(
        client.post("/v1/audit", data=book).json["reports"]
    )


def test_a_bug_is_logged_without_its_text(monkeypatch, capsys):
    def fail(*_):
        raise KeyError("the seed")

    client = create_app(Settings()).test_client()
    monkeypatch.setattr("referee.service.operations.read_move", fail)
    problem(client.post(PLAY, json={"state": zoo_state(), "move": DRAW}), 500, "internal_error")
    line = wait_until(lambda: capsys.readouterr().out)
    assert json.loads(line)["failure"][0] == "KeyError"
    assert "the seed" not in line


def test_a_published_template_gives_a_whole_sentence(client):
    templates = {
        it["key"]: it["template"] for it in client.get(f"/v1/games/{ZOO}").json["messages"]
    }
    state = zoo_state("load", [], ["3*llama"], drawn="pond")
    move = {"player": "Ana", "type": "load", "truck": 1}
    refusal = client.post(PLAY, json={"state": state, "move": move}).json
    assert templates[refusal["key"]].format(**refusal["params"]) == refusal["detail"]
    assert refusal["detail"] == "Truck 1 is full, with 3 tiles."
    assert templates["zoo.event.drawn"] == "{player} draws a {tile}."


def test_a_zone_has_a_name_and_an_id(client):
    boards = [{"name": "Ana", "park": {"fish": 1}}, {"name": "Ben"}]
    scoring = client.post(f"/v1/games/{WILD}/score", json={"players": boards}).json
    [line] = scoring["players"][0]["breakdown"]
    assert line["params"] == {"zone": "Ocean", "zone_id": "ocean", "animal": "fish", "points": 1}


def test_replay_refuses_a_repeated_member_as_check_does(client):
    body = json.dumps(log_of(ZOO, 2))[:-1] + ', "id": "\\u003a"}'
    refusal = problem(client.post(f"/v1/games/{ZOO}/replay", data=body), 422, "invalid_request")
    [report] = client.post("/v1/audit", data=body).json["reports"]
    assert report["problem"]["detail"] == refusal["errors"][0]["detail"]
