"""What is checked across an event's games, and how the questions of one cause become one."""

import pytest

from referee.tournament.event.answers import merged
from tests.support import WILD, ZOO
from tests.tournament.directors import audit, is_clean, standings


def sheet(rows, head="round,table,player,score"):
    return "\n".join([head, *rows.split(" / "), ""])


def duels(*tables):
    """Each table as its keys, its winner and its loser."""
    return " / ".join(f"{keys},{winner},9 / {keys},{loser},5" for keys, winner, loser in tables)


def kinds(files, event=None, game=ZOO):
    questions = audit(files, event, game)["questions"]
    return [question["id"].rpartition("-")[0] for question in questions]


def choosing(words, files, event=None):
    """The event once its first question has the answer with these words."""
    answers = audit(files, event)["questions"][0]["answers"]
    [answer] = [answer for answer in answers if words in answer["text"]]
    return merged(event or {}, answer["event"])


ROUND = sheet(duels(("1,1", "Ana", "Ben"), ("1,2", "Cleo", "Dev"), ("1,3", "Eli", "Fay")))
SEATED = sheet("1,1,Ana, / 1,1,Ben, / 1,1,Cleo, / 1,2,Dev, / 1,2,Eli,")
OVERALL_RANKS = "1,1,Ana,9,2 / 1,1,Ben,5,1 / 1,2,Cleo,9,4 / 1,2,Dev,5,3 / 1,3,Eli,9,6 / 1,3,Fay,5,5"
ONE_CAUSE = {
    "a player at the wrong table": {
        "seating.csv": SEATED,
        "results.csv": sheet("1,1,Ana,9 / 1,1,Ben,5 / 1,2,Cleo,3 / 1,2,Dev,4 / 1,2,Eli,7"),
    },
    "a player at the wrong table, in a sheet with no rounds": {
        "seating.csv": sheet("1,Ana, / 1,Ben, / 1,Cleo, / 2,Dev, / 2,Eli,", "table,player,score"),
        "r.csv": sheet("1,Ana,9 / 1,Ben,5 / 2,Cleo,3 / 2,Dev,4 / 2,Eli,7", "table,player,score"),
    },
    "a player who leaves another alone at a table": {
        "seating.csv": SEATED,
        "results.csv": sheet("1,1,Ana,9 / 1,1,Ben,5 / 1,1,Cleo,3 / 1,1,Dev,4 / 1,2,Eli,7"),
    },
    "a round that was not counted up": ROUND + duels(("1,4", "Ana", "Cleo")).replace(" / ", "\n"),
    "a second evening": {
        "a.csv": ROUND,
        "b.csv": sheet(duels(("1,1", "Ana", "Dev"), ("1,2", "Cleo", "Fay"), ("1,3", "Eli", "Ben"))),
    },
    "ranks of the whole event": sheet(OVERALL_RANKS, "round,table,player,score,rank"),
}


@pytest.mark.parametrize("cause", ONE_CAUSE)
def test_one_cause_is_one_question_that_any_answer_ends(cause):
    files = ONE_CAUSE[cause]
    result = audit(files)
    [question] = result["questions"]
    assert question["text"] in result["standings"][0]["warnings"]
    *for_all, one_by_one = question["answers"]
    assert audit(files, for_all[0]["event"])["questions"] == []
    for answer in for_all:
        still = audit(files, answer["event"])["questions"]
        assert question["id"] not in [remaining["id"] for remaining in still]
    cases = audit(files, one_by_one["event"])["questions"]
    assert f"({len(cases)} in all)" in question["text"]
    assert audit(files, {"settled": [case["id"] for case in cases]})["questions"] == []


def test_one_answer_counts_all_the_tables_of_a_second_evening():
    files = ONE_CAUSE["a second evening"]
    result = audit(files, choosing("Each file", files))
    assert is_clean(result)
    assert {played for played, _ in standings(result)[ZOO].values()} == {2}


GUESSES = {
    **ONE_CAUSE,
    "like names": sheet(duels(("1,1", "Anna", "Ben"), ("2,1", "Ana", "Ben"))),
    "a stranger": {"r.csv": ROUND, "players.txt": "Anna\nBen\nCleo\nDev\nEli\nFay\n"},
    "a slip": {"r.csv": ROUND, "slip.csv": sheet("Ana,2 / Ben,5", "player,score")},
    "practice": sheet(duels(("Practice,1", "Ana", "Ben"), ("1,1", "Ana", "Ben"))),
    "a semi-final": sheet(duels(("1,1", "Ana", "Ben"), ("Semi-final,1", "Ben", "Ana"))),
    "a wild score": sheet("1,1,Ana,99 / 1,1,Ben,5"),
}


@pytest.mark.parametrize("case", GUESSES)
def test_the_first_answer_changes_no_result(case):
    before = audit(GUESSES[case])
    assert before["questions"]
    for question in before["questions"]:
        after = audit(GUESSES[case], question["answers"][0]["event"])
        assert standings(after).get(ZOO, {}) == standings(before)[ZOO]


def test_results_at_the_seated_tables_are_in_order():
    results = sheet("1,1,Cleo,9 / 1,1,Ben,5 / 1,1,ana,3 / 1,2,Dev,4 / 1,2,Eli,7")
    assert is_clean(audit({"seating.csv": SEATED, "results.csv": results}))


def test_the_first_question_is_of_the_name_that_upsets_the_seating():
    files = {
        "seating.csv": SEATED + "2,1,Cleo,\n2,1,Dev,\n",
        "results.csv": sheet("1,1,Ana,9 / 1,1,Ben,5 / 1,1,Clea,3"),
    }
    assert is_clean(audit(files, choosing("Clea counts as Cleo", files)))


def test_a_match_beside_the_table_tells_sittings_apart_and_no_more():
    head, first = "round,match,table,player,score", ("1,1,1", "Ana", "Ben")
    assert kinds(sheet(duels(first, ("1,2,1", "Ben", "Ana")), head)) == []
    assert kinds(sheet(duels(first, ("1,1,2", "Cleo", "Ana")), head)) == ["two-tables"]


@pytest.mark.parametrize(
    "correction",
    [sheet("1,1,Ana,2 / 1,1,Ben,5"), sheet("Ana,2 / Ben,5", "player,score")],
    ids=["conflict", "slip"],
)
def test_the_chosen_result_is_missed_once_it_has_gone(correction):
    files = {"r.csv": ROUND, "fix.csv": correction}
    event = choosing("Only the result in fix" if "round" in correction else "corrects", files)
    assert is_clean(result := audit(files, event))
    assert standings(result)[ZOO]["Ben"] == [1, 1]
    assert kinds({"r.csv": ROUND}, event) == ["lost-result"]
    assert kinds({"r.csv": ROUND, "s.csv": sheet("1,1,Ana, / 1,1,Ben,")}, event) == ["lost-result"]


def test_a_game_that_is_left_out_on_purpose_is_not_missed():
    content = sheet("1,1,Ana,0 / 1,1,Ben,0 / 1,2,Cleo,3 / 1,2,Dev,4")
    assert kinds(content, choosing("does not count", content)) == []
    assert kinds(content, {"ignore": ["round 1, table 1"]}) == []


def test_a_slip_may_correct_any_game_of_its_players():
    rounds = sheet(duels(("1,1", "Ana", "Ben"), ("2,1", "Ben", "Ana")))
    files = {"r.csv": rounds, "slip.csv": sheet("Ana,2 / Ben,5", "player,score")}
    assert is_clean(result := audit(files, choosing("corrects round 1", files)))
    assert standings(result)[ZOO] == {"Ben": [2, 2], "Ana": [2, 0]}


@pytest.mark.parametrize(
    ("key", "second", "names", "is_asked"),
    [
        ("round", "2", ("Thomas Reed", "Tom Reed"), True),
        ("round", "2", ('"Reed, Thomas"', '"Reed, Tom"'), True),
        ("round", "1", ("Thomas Reed", "Tom Reed"), False),
        ("round", "2", ("Thomas R.", "Wanda R."), False),
        ("date", "2026-03-13", ("Thomas Reed", "Tom Reed"), True),
        ("date", "2026-03-06", ("Thomas Reed", "Tom Reed"), False),
    ],
)
def test_names_that_share_a_surname(key, second, names, is_asked):
    first, last = ("1", "3") if key == "round" else ("2026-03-06", "2026-03-20")
    tables = [(f"{first},1", names[0], "Ben"), (f"{second},2", names[1], "Cleo")]
    content = sheet(duels(*tables, (f"{last},1", "Ben", "Cleo")), f"{key},table,player,score")
    assert kinds(content) == ["like-names"] * is_asked
    assert kinds(content, {"players": ["Ben", "Cleo", *(name.strip('"') for name in names)]}) == []


@pytest.mark.parametrize("name", ["Final", "Final table", "Finaltisch", "Finał", "Stół finałowy"])
def test_the_first_answer_makes_a_table_called_final_the_final(name):
    content = ROUND + f"2,{name},Fay,9\n2,{name},Ana,5\n"
    [question] = audit(content)["questions"]
    assert is_clean(result := audit(content, question["answers"][0]["event"]))
    assert [row["name"] for row in result["standings"][0]["rows"][:2]] == ["Fay", "Ana"]


def test_one_full_park_shows_what_the_scores_count():
    assert kinds(ROUND, game=WILD) == ["impossible-result"]
    assert kinds(ROUND.replace("9", "15", 1), game=WILD) == []


def test_a_column_that_splits_the_tables_is_the_only_question():
    rows = duels(("1,a", "Ana", "Ben"), ("1,a", "Cy", "Di"), ("1,b", "Ana", "Cy"))
    assert kinds(sheet(rows, "table,week,player,score")) == ["column"]
