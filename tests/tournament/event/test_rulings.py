"""The event's rulings mend, rank or leave out one log, and leave all others as they are."""

import datetime
import io
import json

import openpyxl
import pytest

from referee.core.refusal import Refusal
from referee.language import ENGLISH
from referee.service import operations, uploads
from referee.tournament.event.settings import read_event
from tests.support import NAMES, ZOO, played
from tests.tournament.directors import audit, is_clean, standings

ANA, BEN = NAMES[:2]
POSITIONS = played(ZOO, 2)
MOVES = [position.move for position in POSITIONS[1:]]
SCORES = {row["name"]: row["score"] for row in POSITIONS[-1].scoring["players"]}
HEAD = "round,table,player,score\n"
SHEET = HEAD + "1,1,Ana,9\n1,1,Ben,5\n1,2,Cleo,8\n1,2,Dev,4\n"


def logs(moves):
    """The second of two tables has these moves."""
    names = {ANA: "Yan", BEN: "Zoe"}
    others = [move | {"player": names[move["player"]]} for move in MOVES]
    return [
        {"game": ZOO, "id": "round 1, table 1", "players": ["Yan", "Zoe"], "moves": others},
        {"game": ZOO, "id": "round 1, table 2", "players": [ANA, BEN], "moves": moves},
    ]


def rows(log):
    yield from (["", f"game: {ZOO}"], ["", f"id: {log['id']}"])
    yield ["", "players: " + ", ".join(log["players"])]
    for move in log["moves"]:
        words = [str(value) for name, value in move.items() if name not in ("player", "type")]
        yield [move["player"], " ".join([move["type"], *words])]


def as_text(own):
    return "".join(" ".join(row).strip() + "\n" for log in own for row in rows(log))


def as_csv(own):
    return "player;move\n" + "".join(";".join(row) + "\n" for log in own for row in rows(log))


def as_xlsx(own):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for line in as_csv(own).splitlines():
        book.active.append(line.split(";"))
    book.save(out)
    return out.getvalue()


def as_lines(own):
    return "\n".join(map(json.dumps, own))


def with_repairs(content):
    request = {"event": read_event({}), "repair": True}
    sent = [uploads.Upload("logs", io.BytesIO(content))]
    return ENGLISH.plain(uploads.audit(sent, None, request, operations.Context()).body)


def ruled(files, at=0, **ruling):
    log = audit(files)["reports"][at]["fingerprint"]
    return {"rulings": [{"log": log, **ruling}]}


@pytest.mark.parametrize("write", [as_text, as_csv, as_xlsx, as_lines, json.dumps])
def test_a_repair_mends_one_game_among_others_in_any_format(write):
    content = write(logs([*MOVES[:2], MOVES[1], *MOVES[2:]]))
    content = content.encode() if isinstance(content, str) else content
    other, faulty = with_repairs(content)["reports"]
    edits = [
        {name: edit[name] for name in edit.keys() - {"line"}}
        for edit in reversed(faulty["repairs"][0]["edits"])
    ]
    event = {"rulings": [{"log": faulty["fingerprint"], "edits": edits}]}
    # In a folder, the file has a longer path.
    result = audit({"cup/logs": content}, event)
    assert is_clean(result)
    assert standings(result) == standings(audit({"logs": write(logs(MOVES))}))
    assert result["reports"][0]["notes"] == other["notes"]
    assert result["reports"][1]["fingerprint"] == faulty["fingerprint"]
    assert any("Mended by the director" in note for note in result["reports"][1]["notes"])


def test_a_mended_log_takes_its_true_result():
    claim = {"result": {"scores": SCORES | {ANA: SCORES[ANA] + 1}}}
    content = json.dumps(logs(MOVES)[1] | claim)
    [report] = audit(content, ruled(content, edits=[]))["reports"]
    assert (report["verdict"], report["result"]["scores"]) == ("valid", SCORES)
    assert any(f"not {SCORES[ANA] + 1}" in note for note in report["notes"])


def test_ranks_against_the_scores_need_no_reason_and_raise_no_question():
    result = audit(SHEET, ruled(SHEET, ranks={"ana": 2, "Ben": 1}))
    assert is_clean(result)
    assert standings(result)[ZOO] == {"Ana": [1, 0], "Ben": [1, 1], "Cleo": [1, 1], "Dev": [1, 0]}
    assert result["reports"][0]["result"]["scores"] == {"Ana": 9, "Ben": 5}


@pytest.mark.parametrize(
    "rest",
    [
        f"{ZOO}\nplayers: Ana, Ben\nAna draw wolf",
        f"{ZOO}\nplayers: Ana, Ben\nBen take 1",
        f"{ZOO}\nplayers: Ana, Ben\nAna dances",
        f"{ZOO}\nplayers: Ana, Ana\nscores: Ana 3",
        f"{ZOO}\nAna draw wolf",
        "chess\nplayers: Ana, Ben",
    ],
)
def test_any_faulty_log_can_be_ranked_and_keeps_its_round(rest):
    files = {"log.txt": f"game: {rest}\nround: 2\nid: Table 1\n"}
    result = audit(files, ruled(files, ranks={"Ana": 1, "Ben": 1}, game=ZOO))
    assert standings(result) == {ZOO: {"Ana": [1, 0.5], "Ben": [1, 0.5]}}
    assert (result["questions"], result["counting"]) == ([], ["counted"])
    assert result["reports"][0]["meta"] == {"round": "2"}


def test_the_players_who_stay_in_a_ruling_keep_their_scores():
    result = audit(SHEET, ruled(SHEET, ranks={"Ana": 1, "Eve": 2}))
    assert is_clean(result)
    assert result["reports"][0]["result"] == {"scores": {"Ana": 9}, "winners": ["Ana"]}


def test_only_one_of_two_equal_logs_is_left_out():
    files = {"log.txt": f"game: {ZOO}\nplayers: Ana, Ben\nscores: Ana 9, Ben 5\n" * 2}
    result = audit(files, ruled(files, 1, ignore=True))
    assert is_clean(result)
    assert [report["line"] for report in result["reports"]] == [1]


def test_a_ruling_lasts_while_other_games_change_and_no_longer():
    event = ruled(SHEET, 1, ranks={"Cleo": 2, "Dev": 1})
    grown = audit(SHEET.replace(HEAD, HEAD + "1,1,Eve,3\n"), event)
    assert (standings(grown)[ZOO]["Dev"], grown["questions"]) == ([1, 1], [])
    changed = audit(SHEET.replace("Dev,4", "Dev,5"), event)
    assert standings(changed)[ZOO]["Dev"] == [1, 0]
    assert "is not applied" in changed["questions"][0]["text"]


def test_fingerprints_stay_as_event_files_have_them():
    text = f"game: {ZOO}\nplayers: Ana, Ben\nAna draw wolf\nAna dances\n"
    reports = audit({"Week 1/a.csv": SHEET, "b.txt": text})["reports"]
    assert [report["fingerprint"] for report in reports[1:]] == [
        "week 1/a.csv: round 1, table 2 #c1ddc849",
        "b.txt: Ana, Ben #1eb3f686",
    ]


@pytest.mark.parametrize(
    ("edit", "detail"),
    [({"move": 900, "was": ""}, "move 900"), ({"move": 1, "now": {"type": "fly"}}, "fly")],
)
def test_an_edit_that_cannot_be_made_is_the_logs_fault(edit, detail):
    content = as_text(logs(MOVES))
    report = audit(content, ruled(content, edits=[edit]))["reports"][0]
    assert report["verdict"] == "unreadable"
    assert detail in report["problem"]["detail"]


@pytest.mark.parametrize(
    "rulings",
    [
        [{"log": "a"}],
        [{"log": "a", "ignore": True}, {"log": "A", "edits": []}],
        [{"log": "a", "ranks": {"Ana": 0}}],
        [{"log": "a", "ranks": {"Ana": 1, "ANA": 2}}],
        [{"log": "a", "ranks": {"Ana": 1}, "game": "chess"}],
        [{"log": "a", "edits": [{"move": 1}]}],
        [{"log": "a", "edits": [{"move": 1, "now": {"tile": datetime.date.min}}]}],
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused(rulings):
    with pytest.raises(Refusal) as refusal:
        read_event({"rulings": rulings})
    assert refusal.value.problem["errors"][0]["pointer"] == "/event/rulings"
