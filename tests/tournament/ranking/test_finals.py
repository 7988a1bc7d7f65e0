"""Finals in stages."""

import pytest

from referee.logs.concerns import Kind
from referee.tournament.event.answers import merged, question_id
from tests.logs.files import read, written
from tests.support import ZOO
from tests.tournament.directors import audit, is_clean, standings

HEATS = "round,table,player,score\n1,1,Ana,20\n1,1,Ben,15\n1,1,Cleo,10\n1,1,Dev,5\n1,1,Eli,1\n"


def event(*games):
    """Each game as its round, its table and its players, best first."""
    rows = [
        f"{round_},{table},{name},{20 - place}\n"
        for round_, table, players in games
        for place, name in enumerate(players.split())
    ]
    return HEATS + "".join(rows)


def order(result):
    return " ".join(row["name"] for row in result["standings"][0]["rows"])


SEMIS = [("Semi", 1, "Dev Ana"), ("Semi", 2, "Cleo Ben")]
THIRD, FINAL = ("Third", 1, "Ben Ana"), ("Final", 1, "Dev Cleo")
STAGES = {"final": ["Final", "Third", "Semi"]}


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        ([], "Ana Ben Cleo Dev Eli"),
        (SEMIS, "Cleo Dev Ana Ben Eli"),
        ([*SEMIS, THIRD], "Cleo Dev Ana Ben Eli"),
        ([*SEMIS, FINAL], "Dev Cleo Ana Ben Eli"),
        ([*SEMIS, THIRD, FINAL], "Dev Cleo Ben Ana Eli"),
    ],
)
def test_each_stage_decides_its_places_and_adds_nothing(games, expected):
    result = audit(event(*games), STAGES)
    assert order(result) == expected
    assert standings(result) == standings(audit(HEATS))
    assert is_clean(result), result["questions"]


def test_a_series_goes_by_all_its_games():
    games = [("Final", 1, "Ana Ben"), ("Final", 2, "Ben Ana"), ("Final", 3, "Ben Ana")]
    assert is_clean(result := audit(event(*games), {"final": "Final"}))
    assert order(result).startswith("Ben Ana")


@pytest.mark.parametrize("final", ["Final", ["Final"]])
@pytest.mark.parametrize(
    ("games", "expected"),
    [
        ([("Final", "A", "Cleo Ana"), ("Final", "B", "Dev Ben")], "Cleo Ana Dev Ben Eli"),
        (
            [("Final", 1, "Dev Ana"), ("Final", 2, "Cleo Ben"), ("Final", 3, "Dev Cleo")],
            "Dev Cleo Ana Ben Eli",
        ),
    ],
)
def test_several_tables_of_a_final_are_asked_about(final, games, expected):
    [question] = audit(event(*games), {"final": final})["questions"]
    result = audit(event(*games), merged({"final": final}, question["answers"][1]["event"]))
    assert (order(result), is_clean(result)) == (expected, True)


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        ([("Final", 1, "Cleo Ben Ana")], "Cleo Ben Ana Dev Eli"),
        (
            [("Final", "A", "Ben Ana"), ("Final", "B", "Dev Cleo")],
            "Ben Ana Dev Cleo Eli",
        ),
    ],
)
def test_a_final_as_we_seat_it_needs_no_setting(games, expected):
    result = audit(event(*games))
    assert (order(result), is_clean(result)) == (expected, True)
    assert standings(result) == standings(audit(HEATS))
    # An event file may already say that the round counts like any other.
    ordinary = audit(event(*games), {"settled": [question_id(Kind.ODD_ROUND, "final")]})
    assert (standings(ordinary)[ZOO]["Ana"][0], is_clean(ordinary)) == (2, True)


def test_a_final_under_another_name_is_not_taken_to_be_still_to_come():
    content = event(("Endspiel", 1, "Eli Dev"))
    answers = [question["answers"] for question in audit(content, {"final": "Final"})["questions"]]
    result = audit(content, merged({"final": "Final"}, answers[0][1]["event"]))
    assert (order(result), is_clean(result)) == ("Eli Dev Ana Ben Cleo", True)


def test_a_final_that_is_only_seated_decides_nothing():
    result = audit(HEATS + "Final,1,Eli,\nFinal,1,Dev,\n", {"final": "Final"})
    assert (order(result), is_clean(result)) == ("Ana Ben Cleo Dev Eli", True)
    assert "final" not in " ".join(result["standings"][0]["scheme"])


def test_stages_that_the_event_does_not_name_are_offered_in_order():
    content = event(*SEMIS, FINAL, THIRD)
    answers = audit(content)["questions"][0]["answers"]
    [answer] = [answer for answer in answers if "in this order" in answer["text"]]
    result = audit(content, answer["event"])
    assert (order(result), is_clean(result)) == ("Dev Cleo Ben Ana Eli", True)


def test_a_comma_in_a_rounds_name_is_no_part_of_its_table():
    sheet = HEATS + '"Final, A",1,Ana,3\n"Final, A",1,Ben,8\n'
    for content in (sheet.encode(), written(f"game: {ZOO}\n{sheet}".encode(), "txt")):
        [log] = [log for log in read(content) if "Final" in log.id]
        assert (log.slot.round, log.slot.table) == ("Final, A", "table 1")
        result = audit(content, {"final": "Final, A, table 1"})
        assert (result["questions"], result["standings"][0]["rows"][0]["name"]) == ([], "Ben")
