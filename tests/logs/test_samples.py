import json

import pytest

import referee
from tests.support import DATA, assert_fits, lines_of, scores, unordered


def audit(name, **options):
    return referee.audit((DATA / name).read_bytes(), **options)


def test_valid_json_lines():
    assert [report["verdict"] for report in audit("valid.jsonl")["reports"]] == ["valid"] * 9


@pytest.mark.parametrize("log", lines_of("valid.jsonl"), ids=lambda log: log["id"])
def test_replay(log):
    report = referee.replay(log, steps=True)
    assert_fits(log["game"], "Report", report)
    assert (report["verdict"], report["evidence"], report["moves"]) == (
        "valid",
        "moves",
        log["moves"],
    )
    assert report["position"]["state"]["options"]["dealer"] == "table"
    assert scores(report["scoring"]) == log["result"]["scores"]
    position = referee.inspect(report["start"])
    for step in report["steps"]:
        position = position.play(step["move"])
        assert (position.state, position.events) == (step["state"], step["events"])
    assert position.state == report["position"]["state"]


def test_text_and_spreadsheet_carry_the_same_logs():
    text, sheet = audit("valid.txt"), audit("valid-moves.csv")
    assert [(report["id"], report["verdict"]) for report in text["reports"]] == [
        ("Table 1", "valid"),
        ("Table 2", "valid"),
    ]
    assert [unordered(report | {"line": 0}) for report in text["reports"]] == [
        unordered(report | {"line": 0}) for report in sheet["reports"]
    ]
    assert "moves" not in text["reports"][0]


def test_faulty():
    result = audit("faulty.txt")
    illegal, wrong, incomplete = result["reports"]
    assert [report["verdict"] for report in result["reports"]] == [
        "illegal",
        "wrong_result",
        "incomplete",
    ]
    assert (
        illegal["problem"].items()
        >= {"move": 28, "line": 36, "rule": "turn-order", "entry": "Ben load 3"}.items()
    )
    assert illegal["problem"]["legal_moves"] == illegal["position"]["legal_moves"]
    assert (
        wrong["problem"]["claimed"]["scores"]["Ana"],
        wrong["problem"]["actual"]["scores"]["Ana"],
    ) == (14, 15)
    assert not incomplete["scoring"]["final"]
    assert [table["left_out"] for table in result["standings"]] == [["Table 1"], ["Table 4"]]


def test_results():
    reports = audit("results.csv")["reports"]
    assert [(report["id"], report["verdict"], report["evidence"]) for report in reports] == [
        ("round 1, table 1", "valid", "boards"),
        ("round 1, table 2", "valid", "boards"),
        ("round 2, table 1", "wrong_result", "boards"),
        ("round 2, table 2", "valid", "boards"),
    ]
    assert (reports[2]["problem"]["detail"], reports[2]["problem"]["line"]) == (
        "Cleo has 6, not 8.",
        11,
    )


def test_a_spread_out_log_gives_the_line_of_its_move():
    log = lines_of("valid.jsonl")[0]
    log["moves"][5]["player"] = "Ben"
    text = json.dumps([log], indent=2)
    [report] = referee.audit(text)["reports"]
    after = "\n".join(text.splitlines()[report["problem"]["line"] - 1 :]).strip()
    assert json.JSONDecoder().raw_decode(after)[0] == log["moves"][5]
