import json
from functools import cache

import pytest
from click.testing import CliRunner

import referee
from referee.cli import main
from referee.logs.judging.repairs.offers import LOG_STEPS, Repairer
from referee.logs.judging.verdict import judge
from referee.service.routes import ROUTES
from tests.logs.files import read
from tests.support import DATA, WILD, ZOO, assert_fits, log_of, played, report_on, scores

BREACHES = DATA / "breaches"
OPENING = f"game: {ZOO}\nplayers: Ana, Ben\nspecies: wolf, llama, impala, giraffe\n"


@cache
def report_of(name):
    """Each search takes a second, so the tests share its report. Change none."""
    return report_on((BREACHES / name).read_bytes(), repair=True)


def test_a_seventh_tile_is_shown_as_a_breach_with_the_true_score():
    report = report_of("seventh-tile.txt")
    [edit] = report["breach"]["edits"]
    assert edit["line"] == 139
    assert edit["now"] == {"type": "store", "player": "Greta", "tile": "wolf"}
    assert scores(report["breach"]["scoring"]) == {"Greta": 12, "Oskar": 20}
    assert "`" not in report["breach"]["plain"]


def test_a_second_free_animal_is_taken_back():
    [edit] = report_of("two-free-animals.txt")["breach"]["edits"]
    assert (edit["line"], "now" in edit) == (79, False)


@pytest.mark.parametrize(
    ("name", "remark"),
    [
        ("seventh-tile.txt", "Greta gets 16, not 12."),
        ("two-free-animals.txt", "Frieda gets 15, not 14."),
        ("score-overclaimed.txt", "Igor gets 27, not 23. The win then goes to Igor, not Ruth."),
    ],
)
def test_a_repair_that_upholds_a_cheat_says_who_gains(name, remark):
    report = report_of(name)
    repairs = [repair for repair in report["repairs"] if repair["edits"]]
    assert repairs
    for repair in repairs:
        assert repair["key"] == "repair.agrees"
        assert repair["text"].endswith(remark)
        assert repair["plain"].endswith(remark)
        assert repair["scoring"]["final"]
    assert ("breach" in report) == (report["verdict"] == "illegal")


def test_a_breach_is_given_only_on_request_and_even_with_no_steps_left():
    [log] = read((BREACHES / "seventh-tile.txt").read_bytes())
    report = judge(log)
    assert report.breach is None
    Repairer(0).add_to(report)
    assert report.breach["edits"][0]["line"] == 139


@pytest.mark.parametrize("rows", ["1,Ana,9\n1,Ana,5", "1,Ana,9"])
def test_a_score_sheet_with_the_wrong_players_is_no_breach(rows):
    report = report_on(f"game: {ZOO}\ntable,player,score\n{rows}\n".encode(), repair=True)
    assert (report["verdict"], "breach" in report) == ("illegal", False)


def test_impossible_boards_are_a_breach_with_no_edits():
    sheet = f"game: {ZOO}\ntable,player,enclosure 1,barn\n1,Ana,7 wolves,\n1,Ben,2 llamas,\n"
    assert report_on(sheet.encode(), repair=True)["breach"]["edits"] == []


def test_check_and_the_report_show_the_breach_first_and_advise_to_ask(tmp_path):
    page = tmp_path / "report.html"
    arguments = ["check", str(BREACHES / "seventh-tile.txt"), "--html", str(page)]
    for shown in (CliRunner().invoke(main, arguments).stdout, page.read_text("utf-8")):
        assert shown.index("Greta 12") < shown.index("Ask the table") < shown.index("If line 51")


def test_a_piece_that_the_log_cannot_tell_is_one_repair_with_choices(client):
    text = OPENING + "Ana load 1\nBen draw wolf\nBen load 2\n"
    url = f"/v1/games/{ZOO}/replay?repair=true"
    report = client.post(url, data=text, content_type="text/plain").json
    assert_fits(ZOO, "Report", report)
    edits = [repair["edits"][0] for repair in report["repairs"]]
    [edit] = [edit for edit in edits if "was" not in edit and edit["now"]["type"] == "draw"]
    assert edit["now"] == {"type": "draw", "player": "Ana", "tile": edit["choices"][0]}
    assert {"wolf", "llama-male", "pond"} <= set(edit["choices"])
    for tile in edit["choices"]:
        mended = text.replace("Ana load", f"Ana draw {tile}\nAna load")
        assert report_on(mended)["verdict"] == "incomplete"


def test_an_entry_that_lacks_its_outcome_is_asked_for_it():
    [repair, *_] = report_on(OPENING + "Ana draw\n", repair=True)["repairs"]
    assert repair["plain"] == "Entry 1 must say what was turned up."
    assert "wolf" in repair["edits"][0]["choices"]


@pytest.mark.parametrize("game", [ZOO, WILD])
def test_an_unfinished_log_costs_an_audit_no_search(game):
    log = log_of(game, 3)
    [unfinished] = read(json.dumps(log | {"moves": log["moves"][:-20]}).encode())
    report, repairer = judge(unfinished), Repairer()
    repairer.add_in_audit(report)
    assert (report.verdict, report.repairs, repairer.steps_left) == ("incomplete", [], LOG_STEPS)


def test_an_audit_still_finds_a_missing_last_move():
    log = log_of(ZOO, 2)
    moves = [move for move in log["moves"] if move["type"] != "pass"]
    last = max(at for at, move in enumerate(moves) if move["type"] in ("place", "store"))
    assert report_on(json.dumps(log | {"moves": moves[:last]}), repair=True)["repairs"]


@pytest.mark.parametrize("line", ["sead: ", "Sede = ", "seed ", "random seed: ", "seed: a\nseed: "])
def test_a_mistyped_seed_line_is_not_echoed(line):
    report = report_on(f"{OPENING}{line}hush-hush\nAna draw\n", repair=True)
    assert report["verdict"] == "unreadable"
    assert "hush" not in json.dumps(report)


def test_a_mistyped_seed_line_above_the_log_is_not_echoed():
    assert "hush" not in json.dumps(report_on(f"sead: hush\n{OPENING}Ana draw wolf\n"))


# Secrets. Two games that have shown the same so far must get the same answers.

TOO_EARLY = {ZOO: {"type": "load", "truck": 1}, WILD: {"type": "collect", "die": 1}}
FIRST = {ZOO: "draw", WILD: "roll"}


def twins(game):
    """Two new games whose first outcomes differ."""
    games = [referee.new(game, ["Ana", "Ben"], seed=f"twin {number}") for number in range(9)]
    firsts = {json.dumps(table.play(table.legal_moves[0]).move): table for table in games}
    return list(firsts.values())[:2]


def requests(game, state):
    """For each route that takes the secret, requests that turn nothing up."""
    player = state["to_move"]
    early = {"player": player} | TOO_EARLY[game]
    misspelt = {"player": player, "type": FIRST[game][:-1]}
    # Whether a die could be collected depends on the roll, as it would if the caller rolled.
    logs = [[misspelt], [early]] if game == ZOO else [[misspelt]]
    return {
        "play": [{"state": state, "move": early}],
        "advance": [{"state": state}, {"state": state, "moves": [early], "explain": True}],
        "replay": [{"players": ["Ana", "Ben"], "moves": moves, "repair": True} for moves in logs],
        "review": [{"players": ["Ana", "Ben"], "moves": moves} for moves in logs],
    }


@pytest.mark.parametrize("game", [ZOO, WILD])
@pytest.mark.parametrize("route", [route.name for route in ROUTES if route.takes_secret])
def test_no_route_tells_what_is_not_yet_turned_up(client, game, route):
    answers = []
    for position in twins(game):
        headers = {"Referee-Secret": position.secret, "X-Request-ID": "same"}
        answers.append(
            [
                client.post(f"/v1/games/{game}/{route}", json=body, headers=headers).json
                for body in requests(game, position.state)[route]
            ]
        )
    assert answers[0] == answers[1]


@pytest.mark.parametrize("game", [ZOO, WILD])
def test_a_forgotten_draw_or_roll_is_offered_without_its_outcome(game):
    positions = played(game, 2)
    moves = [position.move for position in positions[1:]]
    at = [at for at, move in enumerate(moves) if move["type"] == FIRST[game]][3]
    log = {"game": game, "players": ["Ana", "Ben"], "moves": [*moves[:at], moves[at + 1]]}
    reports = [
        referee.replay(log, repair=True, secret=positions[at].secret),
        referee.replay(log | {"seed": "test"}, repair=True),
    ]
    for report in reports:
        edits = [
            edit for offer in [report["breach"], *report["repairs"]] for edit in offer["edits"]
        ]
        forgotten = {"move": at + 1, "now": {"type": FIRST[game], "player": moves[at]["player"]}}
        assert forgotten in [{"move": edit["move"], "now": edit.get("now")} for edit in edits]
        assert not any("choices" in edit for edit in edits)


def test_no_later_edit_names_the_tile_that_a_repair_would_draw():
    for number in range(4):
        position = referee.new(ZOO, ["Ana", "Ben"], seed=f"later {number}")
        tile = position.play(position.legal_moves[0]).move["tile"]
        other = "rock" if tile == "pond" else "pond"
        text = f"game: {ZOO}\nplayers: Ana, Ben\nseed: later {number}\n"
        report = report_on(text + f"Ana load 1\nBen take 1\nBen store {other}\n", repair=True)
        assert tile not in json.dumps([report["breach"], report["repairs"]])


def test_an_outcome_that_was_not_dealt_does_not_tell_the_one_that_was():
    first = played(ZOO, 2)[1].move
    other = "rock" if first["tile"] == "pond" else "pond"
    log = {"game": ZOO, "players": ["Ana", "Ben"], "seed": "test"}
    report = referee.replay(log | {"moves": [first | {"tile": other}]}, repair=True)
    assert report["problem"]["key"] == "refusal.outcome_not_dealt"
    told = [report[member] for member in ("problem", "breach", "repairs")]
    assert first["tile"] not in json.dumps(told)
