import pytest

import referee
from tests.support import as_set, lines_of, refused, scores, unordered


@pytest.mark.parametrize("case", lines_of("situations.jsonl"), ids=lambda case: case["title"])
def test_situation(case):
    position = referee.inspect(case["state"])
    if "refused" in case:
        problem = refused(position.play, case["move"])
        assert (problem["code"], problem["rule"]) == ("illegal_move", case["refused"])
        assert problem["legal_moves"] == position.legal_moves
        return
    after = position.play(case["move"])
    assert unordered(after.state) == unordered(case["expect"]["state"])
    assert as_set(after.legal_moves) == as_set(case["expect"]["legal_moves"])
    assert scores(after.scoring) == case["expect"]["scores"]


@pytest.mark.parametrize("log", lines_of("valid.jsonl"), ids=lambda log: log["id"])
def test_game_plays_to_its_recorded_scores(log):
    position = referee.new(
        log["game"], log["players"], options=log["options"] | {"dealer": "table"}
    )
    for move in log["moves"]:
        position = position.play(move)
    assert position.scoring["final"]
    assert scores(position.scoring) == log["result"]["scores"]
    assert position.scoring["winners"] == log["result"]["winners"]
    assert position.state["move_number"] == len(log["moves"])
