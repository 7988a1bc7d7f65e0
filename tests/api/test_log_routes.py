"""How `audit` and `replay` take their logs."""

import io
import json

from referee.service.document import document
from tests.api.support import problem
from tests.support import DATA, WILD, ZOO, log_of


def test_audit_takes_a_raw_body_or_a_form(client):
    text, book = ((DATA / name).read_bytes() for name in ("faulty.txt", "libreoffice-results.xlsx"))
    raw = client.post("/v1/audit", data=book, content_type="application/x-www-form-urlencoded").json
    form = client.post(
        "/v1/audit?moves=true&points=5,3",
        data={"file": [(io.BytesIO(text), "a.txt"), (io.BytesIO(book), "b")]},
    ).json
    document().contract.check("Audit", form)
    for report in raw["reports"]:
        report |= {"file": "b", "fingerprint": "b: " + report["fingerprint"]}
    assert raw["reports"] == form["reports"][3:]
    assert (len(form["reports"][0]["moves"]), form["standings"][0]["rows"][0]["points"]) == (27, 10)
    problem(
        client.post("/v1/audit", data=text, content_type="multipart/form-data; boundary=x"),
        400,
        "malformed_request",
    )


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


def test_an_upload_name_that_is_not_utf8(client):
    book = (DATA / "libreoffice-results.xlsx").read_bytes()
    part = b'--x\r\nContent-Disposition: form-data; name="f"; filename="%s"\r\n\r\n%s\r\n'
    form = part % (b"caf\xe9", book) + part % ("thé".encode(), book) + b"--x--\r\n"
    audit = client.post("/v1/audit", data=form, content_type="multipart/form-data; boundary=x")
    assert {report["file"] for report in audit.json["reports"]} == {"caf\ufffd", "thé"}
    assert len(audit.json["reports"]) == 2 * len(
        client.post("/v1/audit", data=book).json["reports"]
    )


def test_replay_refuses_a_repeated_member_as_check_does(client):
    body = json.dumps(log_of(ZOO, 2))[:-1] + ', "id": "\\u003a"}'
    refusal = problem(client.post(f"/v1/games/{ZOO}/replay", data=body), 422, "invalid_request")
    [report] = client.post("/v1/audit", data=body).json["reports"]
    assert report["problem"]["detail"] == refusal["errors"][0]["detail"]
