import pickle
from types import MappingProxyType

import pytest

import referee
from tests.support import ZOO, refused


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: referee.new("chess", ["Ana", "Ben"]), "not_found"),
        (lambda: referee.inspect({}), "not_found"),
        (lambda: referee.audit("", game="chess"), "not_found"),
        (lambda: referee.new(ZOO, "Ana"), "invalid_request"),
        (lambda: referee.new(ZOO, ["Ana", object()]), "invalid_request"),
        (lambda: referee.new(ZOO, ["Ana", "\ud800"]), "invalid_request"),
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
