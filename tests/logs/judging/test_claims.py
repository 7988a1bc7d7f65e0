"""What a game knows of a bare result: its tie-break, and the scores that it can give."""

import io

import pytest

from referee.games import GAMES
from referee.language import CODES, load
from referee.logs.formats.template import write_template
from tests.support import ZOO
from tests.tournament.directors import answered, audit, is_clean, standings

PARK = "wildtastic-five"


def table(titles, rows, game=ZOO):
    lines = [f"round,table,player,{titles}", *(f"1,1,{row}" for row in rows.split("; "))]
    return {"files": "\n".join(lines), "game": game}


def points(result):
    [rows] = standings(result).values()
    return [rows[name][1] for name in sorted(rows)]


def notes(result):
    return " ".join(result["reports"][0].get("notes", []))


@pytest.mark.parametrize(
    ("titles", "rows", "expected"),
    [
        ("score,landscapes", "Ana,18,1; Ben,18,3", [0, 1]),
        ("score,landscapes", "Ana,18,2; Ben,18,2", [0.5, 0.5]),
        ("score,landscapes", "Ana,20,0; Ben,18,-; Cleo,18,3", [2, 0, 1]),
        ("score,landscapes", "Ana,18,1; Ben,18,3; Cleo,DNF,", [1, 2, 0]),
        ("score,landscapes,winner", "Ana,20,0,x; Ben,18,1,; Cleo,18,3,", [2, 0, 1]),
        ("score,landscapes,rank", "Ana,18,1,2; Ben,18,3,1", [0, 1]),
        ("winner,landscapes", "Ana,x,1; Ben,,3; Cleo,,2", [2, 0.5, 0.5]),
        (
            "score,enclosure 1,enclosure 2,enclosure 3,barn",
            "A,2,pond; B,2,2 wolves; C,DNF",
            [2, 1, 0],
        ),
        ("score,winner", "Ana,18,; Ben,18,x", [0, 1]),
        ("score,rank", "Ana,18,2; Ben,18,1", [0, 1]),
        ("score", "Ana,36; Ben,-14", [1, 0]),
    ],
)
def test_a_sound_result_is_read_in_silence(titles, rows, expected):
    result = audit(**table(titles, rows))
    assert (points(result), notes(result), result["questions"]) == (expected, "", [])


def test_a_form_has_the_column_for_each_seat():
    titles = "Table,Player 1,Score 1,Landscapes 1,Player 2,Score 2,Landscapes 2"
    result = audit(f"{titles}\n1,Ana,18,1,Ben,18,2")
    assert (points(result), result["questions"]) == ([0, 1], [])


@pytest.mark.parametrize(
    ("titles", "rows", "note"),
    [
        ("score", "Ana,18; Ben,18", "Ana and Ben have the same score and share"),
        ("score,winner", "Ana,18,x; Ben,18,; Cleo,18,", "Ben and Cleo have the same score and"),
        ("score", "Ana,18; Ben,18; Cleo,DNF", "Ana and Ben have the same score and share"),
        ("score,landscapes", "Ana,20,; Ben,18,1; Cleo,18,2", "blank for Ana, where there is no"),
    ],
)
def test_a_note_that_is_no_warning(titles, rows, note):
    result = audit(**table(titles, rows))
    assert note in notes(result)
    assert is_clean(result)
    assert not result["standings"][0]["warnings"]


def test_a_tie_needs_no_note_in_a_game_with_no_tie_break():
    assert not notes(audit(**table("score", "Ana,15; Ben,9; Cleo,9", PARK)))


@pytest.mark.parametrize(
    ("sheet", "note"),
    [
        (table("score,landscapes", "Ana,18,2; Ben,18,"), "is blank for Ben. A blank counts as 0"),
        (table("score,landscapes", "Ana,18,12; Ben,18,0"), "12 landscape tiles, but the box has 9"),
        (table("score,landscapes", "Ana,18,5; Ben,9,5"), "10 landscape tiles, but the box has 9"),
        (table("score,landscapes", "Ana,36,1; Ben,9,0"), "scores 36 with 1 landscape tile in"),
        (table("score,landscapes,winner", "Ana,18,1,x; Ben,18,3,"), "1 and 3 under"),
        (table("score,landscapes,winner", "Ana,18,1,x; Ben,18,3,x"), "1 and 3 under"),
        (table("score,landscapes,winner", "Ana,18,1,x; Ben,18,1,"), "1 and 1 under"),
        (table("score,landscapes,winner", "Ana,8,1,x; Ben,8,3,; Cleo,DNF,,"), "1 and 3 under"),
        (table("score,landscapes,rank", "Ana,20,0,1; Ben,8,1,2; Cleo,8,3,3"), "1 and 3 under"),
        (table("enclosure 1,landscapes", "Ana,2 ponds,1; Ben,rock,1"), "but 2 on the final board"),
        (table("score", "Ana,35; Ben,9"), "35 is one that the game cannot give"),
        (table("score", "Ana,37; Ben,9"), "-14 to 36"),
        (table("score", "Ana,-17; Ben,9; Cleo,8"), "-16 to 36"),
        (table("score", "Ana,15; Ben,15", PARK), "The game cannot end like this."),
    ],
)
def test_a_suspect_result_is_a_note_and_a_question_that_can_be_answered(sheet, note):
    result = audit(**sheet)
    assert note in notes(result)
    [question] = result["questions"]
    assert note in question["text"]
    assert answered(
        **sheet, event=None, is_right=lambda audited: standings(audited) == standings(result)
    )
    for code in CODES[1:]:
        assert note not in audit(**sheet, language=load(code))["questions"][0]["text"]


@pytest.mark.parametrize("rows", ["A,8,1; B,8,; C,5,1; D,5,", "A,36,1; B,36,1"])
def test_two_suspicions_of_one_kind_can_be_two_questions(rows):
    sheet = table("score,landscapes", rows)
    [both] = audit(**sheet)["questions"]
    questions = audit(**sheet, event=both["answers"][-1]["event"])["questions"]
    assert len({question["id"] for question in questions}) == 2


@pytest.mark.parametrize(
    "sheet",
    [
        table("score,Tie-break", "Ana,18,1; Ben,18,3"),
        table("score,landscapes", "Ana,15,; Ben,9,3; Cleo,9,", PARK),
        table("score,landscapes", "Ana,,1; Ben,,3"),
    ],
)
def test_a_count_that_is_not_used_is_not_dropped_in_silence(sheet):
    assert not is_clean(audit(**sheet))


@pytest.mark.parametrize("code", CODES)
def test_the_template_has_the_column_where_the_game_has(code):
    def titles(game):
        write_template(GAMES[game], out := io.BytesIO(), "csv", load(code))
        return out.getvalue().decode("utf-8-sig").splitlines()[0]

    result = audit(f"{titles(ZOO)}\n{ZOO},1,1,Ana,,,,,18,1,\n{ZOO},1,1,Ben,,,,,18,2,")
    assert (points(result), result["questions"]) == ([0, 1], [])
    assert titles(ZOO).split(",")[-2] not in titles(PARK)
