"""Each kind of warning is a question, and each answer does what it says."""

import pytest
from openpyxl.styles import Font

from referee.tournament.event.answers import merged
from tests.logs.files import dressed_workbook
from tests.support import WILD, ZOO
from tests.tournament.directors import audit, is_clean, standings

HEAD = "round,table,player,score"
DUEL = "1,1,Ana,10 / 1,1,Ben,5"
ROWS = [HEAD.split(","), [1, 1, "Ana", 10], [1, 1, "Ben", 5], [1, 1, "Cleo", 7]]


def sheet(*parts):
    return " / ".join(parts).replace(" / ", "\n") + "\n"


def played(result):
    return {name: row[0] for name, row in standings(result)[ZOO].items()}


def after(files, words, event=None):
    """The audit once the only question has the answer with these words."""
    [question] = audit(files, event)["questions"]
    [answer] = [answer for answer in question["answers"] if words in answer["text"]]
    result = audit(files, merged(event or {}, answer["event"]))
    assert is_clean(result), result["questions"]
    assert not any(table["warnings"] for table in result["standings"])
    return result


def hide_row(book):
    book.active.row_dimensions[4].hidden = True


def strike_row(book):
    book.active["C4"].font = Font(strike=True)


def hide_tab(book):
    book["Old"].sheet_state = "hidden"


WARNED = {
    "like names": (sheet(HEAD, DUEL, "2,1,Anna,3 / 2,1,Ben,4"), {}),
    "two tables": (sheet(HEAD, DUEL, "1,2,Ana,3 / 1,2,Cleo,4"), {}),
    "a conflict": (sheet(HEAD, DUEL, "1,1,Ana,1 / 1,1,Ben,5"), {}),
    "two files": ({"a.csv": sheet(HEAD, DUEL), "b.csv": sheet(HEAD, DUEL)}, {}),
    "a faulty copy": (
        {"a.csv": sheet(HEAD, DUEL), "b.csv": sheet(HEAD, "1,1,Ana,x / 1,1,Ben,5")},
        {},
    ),
    "a repeat": (f"game: {ZOO}\nplayers: Ana, Ben\nscores: Ana 1, Ben 2\n" * 2, {}),
    "zeros": (sheet(HEAD, "1,1,Ana,0 / 1,1,Ben,0"), {}),
    "a wild score": (sheet(HEAD, "1,1,Ana,99 / 1,1,Ben,98"), {}),
    "ranks": (sheet(HEAD + ",rank", "1,1,Ana,9,7 / 1,1,Ben,5,3"), {}),
    "a place": (sheet(HEAD + ",place", "1,1,Ana,9,Hall / 1,1,Ben,5,Hall"), {}),
    "a scored bye": (sheet(HEAD, DUEL, "1,bye,Cleo,4"), {}),
    "no table": (sheet("round,player,score / 1,Ana,9 / 1,Ben,5"), {}),
    "a row above": (sheet("1,1,Cleo,3", HEAD, DUEL), {}),
    "a code page": (sheet(HEAD, "1,1,Zoë,9 / 1,1,Ben,5").encode("cp1252"), {}),
    "a hidden row": (dressed_workbook({"S": ROWS}, hide_row), {}),
    "a hidden tab": (dressed_workbook({"S": ROWS, "Old": ROWS}, hide_tab), {}),
    "a summary": (dressed_workbook({"S": ROWS, "Top": [row[2:] for row in ROWS]}), {}),
    "no titles": (dressed_workbook({"S": ROWS, "Late": [row[2:] for row in ROWS[1:]]}), {}),
    "practice": (sheet(HEAD, DUEL, "Probe,1,Ana,3 / Probe,1,Ben,4"), {}),
    "a forgotten result": (sheet(HEAD, "1,1,Ana, / 1,1,Ben, / 2,1,Ana,3 / 2,1,Ben,4"), {}),
    "an untitled column": (sheet(HEAD + ",", "1,1,Ana,9,left early / 1,1,Ben,5,"), {}),
    "an alias clash": (sheet(HEAD, DUEL), {"aliases": {"Ana": "Ben"}}),
    "an idle alias": (sheet(HEAD, DUEL), {"aliases": {"Zed": "Ben"}}),
    "an idle penalty": (sheet(HEAD, DUEL), {"penalties": [{"player": "Benn", "points": 1}]}),
    "an idle ignore": (sheet(HEAD, DUEL), {"ignore": ["x.csv"]}),
    "an idle final": (sheet(HEAD, DUEL), {"final": "Last"}),
    "no points": (sheet(HEAD, DUEL), {"points": {"4": [5, 3, 2, 1]}}),
}


@pytest.mark.parametrize("case", WARNED)
def test_every_warning_is_a_question_that_any_answer_ends(case):
    files, event = WARNED[case]
    result = audit(files, event)
    [table] = result["standings"]
    assert {question["text"] for question in result["questions"]} <= set(table["warnings"])
    assert result["questions"]
    for question in result["questions"]:
        assert question["answers"]
        for answer in question["answers"]:
            still = audit(files, merged(event, answer["event"]))["questions"]
            assert question["id"] not in [remaining["id"] for remaining in still], answer


@pytest.mark.parametrize(
    ("words", "games", "total"),
    [("Ana 10 >", 1, 10), ("> Ana 1.", 1, 1), ("each counts", 2, 11)],
)
def test_two_results_for_one_table_in_one_file(words, games, total):
    rows = after(WARNED["a conflict"][0], words)["standings"][0]["rows"]
    [ana] = [row for row in rows if row["name"] == "Ana"]
    assert (ana["played"], ana["total_score"]) == (games, total)


def test_an_answer_holds_as_rounds_and_rows_are_added():
    early = sheet(
        HEAD, DUEL, "1,1,Ana,1 / 1,1,Ben,5", "2,1,Tim,3 / 2,1,Ben,4 / 3,1,Tom,3 / 3,1,Ben,4"
    )
    late = "Winter Cup\n" + early.replace(
        HEAD, f"{HEAD}\n4,1,Tom,8\n4,1,Ana,2\n5,1,Tom,1\n5,1,Ben,2"
    )
    first, later = (
        audit({"club/" * depth + "r.csv": content}) for depth, content in enumerate((early, late))
    )
    assert [question["id"] for question in first["questions"]] == [
        question["id"] for question in later["questions"]
    ]
    event = merged(*(question["answers"][0]["event"] for question in first["questions"]))
    assert is_clean(audit({"r.csv": late}, event))


def test_a_remark_answers_only_for_itself():
    week_1 = sheet(HEAD + ",poznámka", "1,1,Ana,9,pozdě / 1,1,Ben,5, / 1,1,Cleo,4,")
    event = audit(week_1)["questions"][0]["answers"][0]["event"]
    assert is_clean(audit(week_1, event))
    week_2 = week_1 + sheet("2,1,Ana,9, / 2,1,Ben,12,vzdal")
    assert standings(after(week_2, "did not finish", event))[ZOO]["Ana"] == [2, 3]


@pytest.mark.parametrize("dress", [hide_row, strike_row])
def test_marked_rows_can_be_left_out(dress):
    assert played(after(dressed_workbook({"S": ROWS}, dress), "not count")) == {"Ana": 1, "Ben": 1}


def test_a_practice_round_can_be_left_out():
    assert played(after(WARNED["practice"][0], "practice")) == {"Ana": 1, "Ben": 1}


def test_a_gap_can_start_another_table():
    result = after(
        sheet(HEAD, "1,1,Ana,9 / ,,Ben,5 / ,,, / ,,Cleo,3 / ,,Dev,4"), "different tables"
    )
    assert [report["players"] for report in result["reports"]] == [["Ana", "Ben"], ["Cleo", "Dev"]]


def test_headings_can_be_rooms_and_can_be_left_out():
    rooms = sheet("Bibliotek", HEAD, DUEL, "Gymnastiksal", HEAD, "1,1,Cleo,3 / 1,1,Dev,4")
    apart, without = (
        audit(rooms, {"columns": {name: meaning}})
        for name, meaning in (("(heading)", "group"), ("(heading): Bibliotek", "uncounted"))
    )
    _, first_meaning, *_ = audit(rooms)["questions"][0]["answers"]
    assert first_meaning["event"] == {"columns": {"(heading)": "group"}}
    assert is_clean(apart)
    assert [report["id"] for report in apart["reports"]][1] == "Gymnastiksal, round 1, table 1"
    assert played(without) == {"Cleo": 1, "Dev": 1}


@pytest.mark.parametrize(
    "content",
    [
        sheet("Kolo;Stůl;Hráč;Body / 1;1;Ana;9 / 1;1;Ben;5 / 1;2;Cleo;3 / 1;2;Dev;14"),
        sheet("Tavolo,Giocatore 1,Punti 1,Giocatore 2,Punti 2 / 1,Ana,9,Ben,5 / 2,Cleo,3,Dev,14"),
    ],
)
def test_the_answers_read_a_header_in_an_unknown_language(content):
    true = {"Hráč": "player", "Body": "score", "Stůl": "table", "Tavolo": "table"}
    true |= {"giocatore #": "player", "punti #": "score"}
    event = {}
    for _ in range(4):
        for question in audit(content, event)["questions"][:1]:
            offers = [answer["event"].get("columns") for answer in question["answers"]]
            fitting = [columns for columns in offers if columns and columns.items() <= true.items()]
            event = merged(
                event, {"columns": fitting[0]} if fitting else question["answers"][0]["event"]
            )
    assert is_clean(result := audit(content, event))
    assert standings(result)[ZOO] == {"Ana": [1, 1], "Ben": [1, 0], "Cleo": [1, 0], "Dev": [1, 1]}


def test_a_files_name_may_name_its_game():
    files = {"wildtastic-cup.csv": sheet(HEAD, "1,1,Ana,15 / 1,1,Ben,5")}
    assert list(standings(after(files, "stands for"))) == [WILD]
    assert is_clean(audit(files, game=WILD))


def test_a_sheet_that_names_no_game_is_asked_about():
    [question] = audit(sheet(HEAD, DUEL), game=None)["questions"]
    assert [answer["event"] for answer in question["answers"]] == [{"game": ZOO}, {"game": WILD}]


@pytest.mark.parametrize(
    ("content", "words", "points"),
    [
        (sheet(HEAD + ",Vinnare", "1,1,Ana,9,nej / 1,1,Ben,9,ja"), "`ja` marks the winner", [1, 0]),
        (sheet(HEAD, "1,1,Ana,abandon / 1,1,Ben,3"), "did not finish", [1, 0]),
        (
            sheet("player 1,score 1,player 2,score 2,note / Ana,9,Ben,3,Ana exclue / Ben,5,Ana,4,"),
            "did not finish",
            [2, 0],
        ),
        (
            sheet(
                HEAD + ",Stav", "1,1,Ana,9,vyloučena / 1,1,Ben,3,ok / 2,1,Ben,5,ok / 2,1,Ana,4,ok"
            ),
            "`vyloučena` means",
            [2, 0],
        ),
    ],
)
def test_a_word_that_decides_a_game(content, words, points):
    rows = standings(after(content, words))[ZOO]
    assert [rows["Ben"][1], rows["Ana"][1]] == points


def test_a_column_that_names_our_game_and_another_is_asked_about():
    content = sheet(HEAD + ",Spel", "1,1,Ana,9,Zooloretto / 1,1,Ben,3,Zooloretto")
    assert is_clean(audit(content))
    assert audit(content + sheet("2,1,Ana,9,Azul / 2,1,Ben,3,Azul"))["questions"]


def test_a_headings_game_is_not_that_of_the_rows_above_it():
    content = sheet(HEAD, DUEL, "Wildtastic Five", HEAD, "2,1,Ana,3 / 2,1,Ben,15")
    assert is_clean(result := audit(content))
    assert [report["game"] for report in result["reports"]] == [ZOO, WILD]
    content = content.replace("Wildtastic Five", "Wildtastic Five after lunch")
    [question] = [
        asked for asked in audit(content)["questions"] if "Are the results" in asked["text"]
    ]
    assert is_clean(result := audit(content, question["answers"][0]["event"]))
    assert [report["game"] for report in result["reports"]] == [ZOO, WILD]


def test_a_bye_waits_for_its_round():
    seated = sheet(HEAD, DUEL, "1,bye,Cleo, / 2,1,Ana, / 2,1,Cleo, / 2,bye,Ben,")
    assert is_clean(result := audit(seated))
    assert played(result) == {"Ana": 1, "Ben": 1, "Cleo": 1}
    assert result["standings"][0]["unplayed"] == ["round 2, table 1", "round 2, table bye"]
    assert played(audit({"a.csv": seated, "b.csv": sheet(HEAD, "2,1,Ana,3 / 2,1,Cleo,4")})) == {
        "Ana": 2,
        "Ben": 2,
        "Cleo": 2,
    }


@pytest.mark.parametrize(
    ("entry", "left"),
    [
        ("Runde 2", ["round 1, table 1", "round 1, table 2"]),
        ("table 2", ["round 1, table 1", "round 2, table 1"]),
        ("round 1, table 1", ["round 1, table 2", "round 2, table 1"]),
        ("results.csv: R1, T2", ["round 1, table 1", "round 2, table 1"]),
        ("(ana 10 > ben 5)", ["round 1, table 2", "round 2, table 1"]),
    ],
)
def test_ignore_names_rounds_and_games(entry, left):
    content = sheet(HEAD, DUEL, "1,2,Cleo,3 / 1,2,Dev,4 / 2,1,Ana,3 / 2,1,Dev,4")
    assert [report["id"] for report in audit(content, {"ignore": [entry]})["reports"]] == left


def test_an_entry_that_names_a_file_names_no_round():
    files = {"results.csv": sheet(HEAD, DUEL), "old/Round 1": "?"}
    assert played(audit(files, {"ignore": ["Round 1"]})) == {"Ana": 1, "Ben": 1}
