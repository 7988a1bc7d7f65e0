"""A roster, in the event file or as a sheet of names."""

import pytest

import referee
from referee.tournament.event.answers import merged
from tests.logs.files import dressed_workbook
from tests.support import ZOO, refused
from tests.tournament.directors import audit, is_clean, standings

NAMES = ["Tim", "Tom", "Greta Sommer"]
RESULTS = "round,table,player,score\n1,1,Tim,9\n1,1,Greta Sommer,5\n2,1,Tom,3\n2,1,Greta Sommer,4\n"


@pytest.mark.parametrize(
    "roster",
    [
        "\n".join(NAMES),
        "Winter Cup\n\nSpieler\n" + "\n".join(NAMES).lower(),
        "#;Vorname;Name;Verein\n1;Tim;;Nord\n2;Tom;;Süd\n3;Greta;Sommer;Nord\n",
        dressed_workbook({"Players": [["name"], *([name] for name in NAMES)]}),
    ],
    ids=["bare", "titled", "with clubs", "a workbook"],
)
def test_with_a_roster_like_names_raise_no_question(roster):
    assert not is_clean(audit(RESULTS))
    result = audit({"results.csv": RESULTS, "players.csv": roster})
    assert (is_clean(result), len(result["reports"])) == (True, 2)
    assert is_clean(audit(RESULTS, {"players": NAMES}))


@pytest.mark.parametrize(
    "text",
    [
        "Ana 12\nBen 9",
        "Ana draw wolf\nAna load 1",
        "Bring the dice\nand some cake",
        "Name,Poäng\nAna,3\nBen,7",
    ],
)
def test_scores_moves_and_notes_are_no_roster(text):
    assert [report["verdict"] for report in audit(text)["reports"]] == ["unreadable"]


def test_a_stranger_is_one_of_the_roster_or_new_or_nobody():
    event, content = {"players": [*NAMES, "Oskar"]}, RESULTS + "2,1,Oscar,1\n"
    [question] = audit(content, event)["questions"]
    results = [audit(content, merged(event, answer["event"])) for answer in question["answers"]]
    assert all(map(is_clean, results))
    others = [list(standings(result)[ZOO].keys() - set(NAMES)) for result in results]
    assert (others[:2], others[-1]) == ([["Oscar"], ["Oskar"]], [])


def test_a_name_twice():
    refusal = refused(referee.audit, RESULTS, event={"players": ["Tim", "tim"]})
    assert "Tim is on the roster twice" in refusal["detail"]
    files = {"results.csv": RESULTS, "players.txt": "\n".join([*NAMES, "Tim"])}
    assert [question["text"][:13] for question in audit(files)["questions"]] == ["players.txt:4"]


def test_other_columns_are_harmless_by_title_or_shown():
    def roster(title, *cells):
        rows = [f"{name},{cell}" for name, cell in zip(NAMES, cells, strict=True)]
        return {"results.csv": RESULTS, "players.csv": "\n".join([f"Name,{title}", *rows])}

    assert is_clean(audit(roster("Age", 7, 9, 8)))
    assert is_clean(audit(roster("Class", 2, 4, 3)))
    assert is_clean(audit(roster("status", "active", "dropped", "active")))
    files = roster("status", "active", "paused", "active")
    [question] = audit(files)["questions"]
    assert "Not counted: `status` (active, paused)" in question["text"]
    no, _, paused = (answer["event"] for answer in question["answers"])
    assert paused == {"columns": {"status: paused": "forfeit"}}
    assert is_clean(audit(files, no))
    assert is_clean(audit(files, paused))
