import json
import random

import pytest
from click.testing import CliRunner

import referee
from referee.cli import main
from referee.logs.formats.writing import FORMATS
from referee.logs.judging.repairs.offers import Repairer
from referee.logs.judging.verdict import judge
from tests.logs.files import read, round_trip, written
from tests.logs.judging.mending import bare, edited
from tests.support import DATA, WILD, ZOO, assert_fits, dealt_by, log_of, played, report_on

SLIPS = DATA / "slips"
OPENING = f"game: {ZOO}\nplayers: Ana, Ben\nspecies: wolf, llama, impala, giraffe\n"


PLANT = {
    "missing": lambda moves, at: moves[:at] + moves[at + 1 :],
    "doubled": lambda moves, at: moves[: at + 1] + moves[at:],
    "swapped": lambda moves, at: [*moves[:at], moves[at + 1], moves[at], *moves[at + 2 :]],
    "player": lambda moves, at: [
        move | {"player": "Ben" if move["player"] == "Ana" else "Ana"} if n == at else move
        for n, move in enumerate(moves)
    ],
}


@pytest.mark.parametrize("kind", PLANT)
@pytest.mark.parametrize(("game", "count"), [(ZOO, 2), (WILD, 3)])
def test_every_repair_offered_mends_its_log(game, count, kind):
    true, rng = bare(game, count), random.Random(kind)
    logs = (true | {"moves": PLANT[kind](true["moves"], rng.randrange(60))} for _ in range(20))
    log = next(slipped for slipped in logs if referee.replay(slipped)["verdict"] != "valid")
    report = referee.replay(log, repair=True)
    assert_fits(game, "Report", report)
    repairs = report.pop("repairs")
    assert bool(report.pop("breach", None)) == (report["verdict"] == "illegal")
    assert report == referee.replay(log)
    mended = [edited(log, repair) for repair in repairs if repair["edits"]]
    assert 1 <= len(mended) <= 5
    assert {referee.replay(mended_log)["verdict"] for mended_log in mended} == {"valid"}


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("wolf-typo-blames-meerkat.txt", [46]),
        ("late-tile-typo.txt", [46, 74]),
        ("several-typos.txt", [46, 104, 142, 150]),
    ],
)
def test_the_true_slips_are_among_the_first_three(name, lines):
    repairs = report_on((SLIPS / name).read_bytes(), repair=True)["repairs"][:3]
    [true] = [repair for repair in repairs if [edit["line"] for edit in repair["edits"]] == lines]
    assert true["edits"][0]["now"] == {"type": "draw", "player": "Ben", "tile": "meerkat-male"}
    assert true["text"].startswith("If line 46 was `Ben draw meerkat-male`")
    assert "the whole log is legal and the scores agree." in true["text"]


def test_check_lists_every_unreadable_line_and_the_repairs(tmp_path):
    path, page = tmp_path / "log.txt", tmp_path / "report.html"
    path.write_text(OPENING + "Ana draw llamma\nAna load 1\nBne draw wolf\nBen laod 2\n")
    repair = (
        "If line 4 was `Ana draw llama`, line 6 was `Ben draw wolf` and line 7 was `Ben load 2`, "
        "the whole log is legal."
    )
    shown = CliRunner().invoke(main, ["check", str(path), "--html", str(page)]).stdout
    assert repair in shown
    assert repair in page.read_text("utf-8")
    shown = CliRunner().invoke(main, ["check", str(path), "--no-repair"]).stdout
    assert ("line 6: Expected" in shown, "line 7: Expected" in shown, "If line" in shown) == (
        True,
        True,
        False,
    )


def test_a_misspelt_name_in_json():
    log = bare(ZOO, 2)
    log["moves"][3] = log["moves"][3] | {"player": "Benn"}
    [edit] = referee.replay(log, repair=True)["repairs"][0]["edits"]
    assert (edit["move"], json.loads(edit["was"])) == (4, log["moves"][3])
    assert edit["now"] == bare(ZOO, 2)["moves"][3]


def test_a_mistyped_score_is_offered_first():
    log = bare(WILD, 2)
    loser = min(log["result"]["scores"], key=log["result"]["scores"].get)
    log["result"]["scores"][loser] -= 5
    first = referee.replay(log, repair=True)["repairs"][0]
    assert (first["key"], first["edits"]) == ("repair.claim", [])


def test_a_missing_last_move_is_found_only_if_a_result_is_claimed():
    log = bare(WILD, 2)
    last = log["moves"].pop()
    edits = [repair["edits"] for repair in referee.replay(log, repair=True)["repairs"]]
    assert [{"move": len(log["moves"]) + 1, "now": last}] in edits
    del log["result"]
    assert "repairs" not in referee.replay(log, repair=True)


def test_a_kept_entry_gets_the_later_ones_that_must_follow(client):
    text = OPENING + "Ana draw wolf\nAna load 1\nBen take 1\nBen place llama 1\nAna draw pond\n"
    url = f"/v1/games/{ZOO}/replay"
    free, kept = (
        client.post(f"{url}?{query}", data=text, content_type="text/plain").json["repairs"]
        for query in ("repair=true", "keep=1,2")
    )
    assert 1 in [repair["edits"][0]["move"] for repair in free]
    assert {edit["move"] for repair in kept for edit in repair["edits"] if "was" in edit} == {4}
    assert kept[0]["text"] == "If line 7 was `Ben place wolf 1`, the whole log is legal."


def test_the_report_says_when_the_budget_ran_out():
    [log] = read((SLIPS / "late-tile-typo.txt").read_bytes())
    repairer, reports = Repairer(1000), [judge(log), judge(log)]
    for report in reports:
        repairer.add_to(report)
    assert [report.out_of_steps for report in reports] == [True, True]
    assert repairer.steps_left > -500


def midway(game, at=40):
    state, log = dealt_by("table", played(game, 3)[at].state), log_of(game, 3)
    return log | {"start": state, "moves": log["moves"][at:]}


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("game", [ZOO, WILD])
def test_a_log_may_begin_midway(game, suffix):
    log = midway(game)
    assert round_trip([log], suffix) == [log]
    report = report_on(written(json.dumps(log).encode(), suffix))
    assert (report["verdict"], "after 40 moves" in report["notes"][0]) == ("valid", True)


def test_a_log_that_began_midway_has_undo_and_repairs():
    log = midway(ZOO)
    assert referee.replay(log, until=0)["position"]["state"] == log["start"]
    doubled = log | {"moves": PLANT["doubled"](log["moves"], 9)}
    assert edited(doubled, referee.replay(doubled, repair=True)["repairs"][0]) == log


@pytest.mark.parametrize(
    ("change", "verdict", "detail"),
    [
        (lambda log: {"start": log["start"] | {"removed": ["pond"] * 4}}, "illegal", "ponds"),
        (lambda log: {"players": log["players"][::-1]}, "unreadable", "the players of `start`"),
        (lambda log: {"options": {"bonus": "per_turn"}}, "unreadable", "`bonus` differs"),
    ],
)
def test_a_start_is_checked_like_any_state(change, verdict, detail):
    log = midway(ZOO)
    report = referee.replay(log | change(log), repair=True)
    assert (report["verdict"], "position" in report) == (verdict, False)
    assert detail in report["problem"]["detail"]


def test_a_start_in_text_is_held_to_the_schema_and_a_time_is_none():
    assert "/start/" in report_on(OPENING + 'start: {"game": "chess"}')["problem"]["detail"]
    assert (
        report_on("Start: 10:00\nplayer,score\nAna,1\nBen,2", game=ZOO)["verdict"] == "unverified"
    )
