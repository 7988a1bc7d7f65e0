import json
import pickle
from types import MappingProxyType

import pytest

import referee
from tests.support import ROOT, ZOO, refused

SEEDED = f"game: {ZOO}\nplayers: Ana, Ben\nseed: on\nAna draw\nAna load 1\n"
AS_JSON = json.dumps({"game": ZOO, "players": ["Ana", "Ben"], "seed": "on", "moves": []})


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: referee.new("chess", ["Ana", "Ben"]), "not_found"),
        (lambda: referee.inspect({}), "not_found"),
        (lambda: referee.audit("", game="chess"), "not_found"),
        (lambda: referee.new(ZOO, "Ana"), "invalid_request"),
        (lambda: referee.new(ZOO, ["Ana", object()]), "invalid_request"),
        (lambda: referee.new(ZOO, ["Ana", "\ud800"]), "invalid_request"),
        (lambda: referee.replay(None), "invalid_request"),
        (lambda: referee.review([SEEDED]), "invalid_request"),
        (lambda: referee.replay(SEEDED, game="chess"), "not_found"),
        (lambda: referee.replay(SEEDED, until=-1), "invalid_request"),
        (lambda: referee.replay(SEEDED, keep="1"), "invalid_request"),
        (lambda: referee.replay(SEEDED, secret="v1."), "wrong_secret"),
        (lambda: referee.replay(AS_JSON, game="wildtastic-five"), "invalid_request"),
        (lambda: referee.replay(AS_JSON[:-1] + ', "seed": "off"}'), "invalid_request"),
    ],
)
def test_bad_arguments_are_refused(call, code):
    assert refused(call)["code"] == code


def test_any_sequence_or_mapping_will_do():
    position = referee.new(ZOO, ("Ana", "Ben"), options=MappingProxyType({"dealer": "table"}))
    assert position.state["options"]["dealer"] == "table"


def test_changing_an_answer_changes_no_later_one():
    referee.new(ZOO, ["Ana", "Ben"]).summary["face_down"].clear()
    referee.catalogue()[0]["components"]["tiles"].clear()
    assert referee.new(ZOO, ["Ana", "Ben"]).summary["face_down"]["pond"] == 3


def test_a_refusal_can_cross_to_another_process():
    with pytest.raises(referee.Refusal) as caught:
        referee.new(ZOO, ["Ana", "Ben"]).play({"player": "Ben", "type": "draw"})
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.rule) == ("It is Ana's move, not Ben's.", "turn-order")
    assert copy.to_json() == caught.value.to_json()


def test_a_seeded_game_goes_on_from_its_replay():
    report = referee.replay(SEEDED)
    resumed = referee.inspect(report["position"]["state"], secret=report["secret"])
    played = referee.new(ZOO, ["Ana", "Ben"], seed="on").advance(
        [{"player": "Ana", "type": "draw"}, {"player": "Ana", "type": "load", "truck": 1}]
    )
    draw = {"player": "Ben", "type": "draw"}
    assert resumed.play(draw) == played.play(draw)
    assert "secret" not in referee.replay(SEEDED.replace("seed: on\n", ""))


@pytest.mark.parametrize("route", ["replay", "review"])
@pytest.mark.parametrize(
    "content",
    [
        SEEDED,
        SEEDED.partition("\n")[2],
        SEEDED.replace(ZOO, "wildtastic-five"),
        SEEDED.encode("utf-16"),
        SEEDED * 2,
        AS_JSON,
        "\ufeff" + AS_JSON,
        AS_JSON[:-1],
        "[]",
        "",
        (ROOT / "tests/data/libreoffice-valid-moves.xlsx").read_bytes(),
    ],
    ids=lambda content: str(len(content)),
)
def test_a_file_is_answered_as_over_http(client, route, content):
    path = f"/v1/games/{ZOO}/{route}?until=1&lang=de"
    response = client.post(path, data=content, content_type="text/plain")
    answer = getattr(referee, route)(content, game=ZOO, until=1, lang="de")
    assert answer.pop("secret", None) == response.headers.get("Referee-Secret")
    assert answer == response.json


def test_a_text_log_that_names_no_game_is_told_so():
    report = referee.replay(SEEDED.partition("\n")[2])
    assert report["verdict"] == "unreadable"
    assert f"game: {ZOO}" in report["problem"]["detail"]
