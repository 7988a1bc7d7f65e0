"""Whatever is filled in is counted, or is plainly harmless, or is shown in one question."""

import io

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment

from referee.games import GAMES
from referee.language import CODES, load
from referee.logs.formats.template import write_template
from referee.tournament.event.answers import merged
from tests.logs.files import dressed_workbook
from tests.support import WILD, ZOO
from tests.tournament.directors import audit, is_clean, standings

HEADER = ["Round", "Table", "Player", "Score"]
ROWS = [
    [1, 1, "Greta", 18],
    [1, 1, "Oskar", 12],
    [1, 2, "Wanda", 21],
    [1, 2, "Igor", 9],
    [2, 1, "Greta", 10],
    [2, 1, "Wanda", 14],
    [2, 2, "Oskar", 16],
    [2, 2, "Igor", 11],
]
TRUE = {ZOO: {"Wanda": [2, 2], "Greta": [2, 1], "Oskar": [2, 1], "Igor": [2, 0]}}
WITHOUT_TABLE = {ZOO: {"Wanda": [1, 1], "Greta": [1, 1], "Oskar": [2, 1], "Igor": [2, 0]}}
STATUS = "Played Played Played Played Cancelled Cancelled Played Played"


def sheet(columns=None, below="", rows=ROWS):
    """`columns` has each title's cells as words, with a dot for a blank."""
    added = [[title, *cells.split()] for title, cells in (columns or {}).items()]
    lines = [
        [*row, *(column[at].strip(".") for column in added)]
        for at, row in enumerate([HEADER, *rows])
    ]
    return "".join(",".join(map(str, line)) + "\n" for line in lines) + below


def only_question(files, event=None):
    [question] = audit(files, event)["questions"]
    return question


def answering(files, words, event=None):
    [answer] = [own for own in only_question(files, event)["answers"] if words in own["text"]]
    return merged(event or {}, answer["event"])


@pytest.mark.parametrize(
    "columns",
    [
        {"Venue": "Hall " * 8},
        {"Zeit": "10:05 10:07 10:09 10:11 11:00 11:02 11:30 11:31"},
        {"Slip": "101 102 103 104 105 106 107 108"},
        {"Gesamt": "28 28 35 20 28 35 28 20", "So far": "18 12 21 9 28 35 28 20"},
        {"Club": "A B A C A A B C", "Wiek": "7 9 8 7 7 8 9 7", "Seat": "1 2 1 2 2 1 1 2"},
        {"Schiedsrichter/in": "Kim Kim Lis Lis Lis Lis Kim Kim", "E-Mail": "a b c d e f g h"},
    ],
    ids=lambda columns: next(iter(columns)),
)
def test_a_plainly_harmless_column_raises_no_question(columns):
    result = audit("Spring Cup\n" + sheet(columns))
    assert (is_clean(result), standings(result)) == (True, TRUE)


def test_one_answer_settles_all_that_is_shown():
    content = sheet({"Status": STATUS, "Paid?": "Y N Y Y Y Y N Y"}, "Signed: M. Lis\n")
    question = only_question(content)
    listed = "`Status` (Played, Cancelled), `Paid?` (Y, N) and the line `Signed: M. Lis`"
    assert f"Not counted: {listed}. Does any of it change a result?" in question["text"]
    result = audit(content, question["answers"][0]["event"])
    assert (is_clean(result), standings(result)) == (True, TRUE)


def test_each_item_can_be_given_a_meaning_and_the_others_are_still_shown():
    content = sheet({"Status": STATUS, "Paid?": "Y N Y Y Y Y N Y"})
    event = answering(content, "`Cancelled` does not count")
    assert standings(audit(content, event)) == WITHOUT_TABLE
    assert "Not counted: `Paid?` (Y, N)." in only_question(content, event)["text"]


def test_every_answer_ends_its_question():
    content = sheet({"Status": STATUS, "Bonus": "1 2 1 2 2 1 1 2", "Note": "late . . . . . x ."})
    content += "NB round 2 table 1 was abandoned\n"
    for event in ({}, {"columns": {"Bonus": "nothing", "Note": "nothing", "(heading)": "group"}}):
        question = only_question(content, event)
        for answer in question["answers"]:
            later = audit(content, merged(event, answer["event"]))["questions"]
            assert question["id"] not in [asked["id"] for asked in later], answer


def test_no_holds_in_later_weeks_but_not_for_a_word_that_voids_a_game():
    first = sheet({"Mood": "good fine good good"}, rows=ROWS[:4])
    event = answering(first, "No,")
    assert is_clean(audit(sheet({"Mood": "good fine good good odd odd calm good"}), event))
    voided = sheet({"Mood": "good fine good good Cancelled Cancelled calm good"})
    assert "Not counted: `Mood` (Cancelled)." in only_question(voided, event)["text"]


@pytest.mark.parametrize(
    "below",
    [
        "NB round 2 table 1 was abandoned (fire alarm) and does not count,,,",
        ",,,\nSędzia główny:,,Maria Lis,",
        ",,Signed: M. Lis,",
        "Referee,M. Lis,,",
        "Total,,,999",
    ],
)
def test_a_line_below_the_table_is_shown_and_is_no_game(below):
    content = sheet(below=below)
    words = " ".join(filter(None, below.splitlines()[-1].split(",")))
    assert f"Not counted: the line `{words}`" in only_question(content)["text"]
    result = audit(content, answering(content, "No,"))
    assert (is_clean(result), standings(result)) == (True, TRUE)


def test_a_footnote_can_void_the_table_that_it_names():
    content = sheet(below="NB round 2 table 1 was abandoned")
    assert standings(audit(content, answering(content, "round 2, table 1"))) == WITHOUT_TABLE


def test_a_title_in_brackets_and_a_comment_are_shown():
    def comment(book):
        book.active["D2"].comment = Comment("Disqualified", "Kim")

    header = ["Round", "Table", "Player(s)", "Score (animals missing)"]
    text = only_question({"r.xlsx": dressed_workbook({"S": [header, *ROWS]}, comment)})["text"]
    assert "title `Score (animals missing)` and the comment `Disqualified` on cell D2." in text


def test_tabs_that_are_no_rounds_are_shown():
    def book(*names):
        tabs = [[HEADER, *([number, *row[1:]] for row in ROWS[:4])] for number in (1, 2, 3)]
        return {"r.xlsx": dressed_workbook(dict(zip(names, tabs, strict=False)))}

    assert is_clean(audit(book("Round 1", "Runde 2")))
    files = book("2026", "2025 (old)")
    assert "`2026` and `2025 (old)`" in only_question(files)["text"]
    assert standings(audit(files, answering(files, "(old)] counts")))[ZOO]["Greta"] == [1, 1]
    assert is_clean(
        audit(book("Week 1", "Week 2", "Week 3"), answering(book("Week 1", "Week 2"), "No,"))
    )


@pytest.mark.parametrize("header", [["Player", "Score"], ["Spieler", "Summe"], ["Wie", "Totaal"]])
def test_totals_that_the_results_bear_out_never_count(header):
    def book(wanda):
        totals = [header, ["Wanda", wanda], ["Greta", 28], ["Oskar", 28], ["Igor", 20]]
        return {"r.xlsx": dressed_workbook({"Top": totals, "Games": [HEADER, *ROWS]})}

    result = audit(book(35))
    assert (is_clean(result), standings(result)) == (True, TRUE)
    assert any("[Top]" in question["text"] for question in audit(book(36))["questions"])


def test_hard_evidence_is_asked_about_under_any_title():
    weeks = sheet({"Club": "A A A A B B B B"}, rows=[[1, *row[1:]] for row in ROWS])
    assert "parts them into games" in audit(weeks)["questions"][0]["text"]
    forfeit = sheet({"Seat": "DNF 2 1 2 2 1 1 2"})
    assert standings(audit(forfeit, answering(forfeit, "did not finish")))[ZOO]["Oskar"] == [2, 2]
    twins = sheet({"Class": "3a 3a 4b 4b"}, rows=[*ROWS[:2], [1, 2, "Greta", 21], ROWS[3]])
    question = audit(twins)["questions"][0]
    assert "Greta 4b" in standings(audit(twins, question["answers"][0]["event"]))[ZOO]


def test_a_question_quotes_the_titles_of_the_seats():
    content = "Player 1,Score 1,Bonus 1,Player 2,Score 2,Bonus 2\nAna,9,2,Ben,5,0\n"
    assert "`Bonus 1, Bonus 2` (2, 0)" in only_question(content)["text"]
    assert "#" not in " ".join(answer["text"] for answer in only_question(content)["answers"])


def test_a_row_that_was_sent_twice_counts_once():
    content = sheet(rows=[*ROWS, ROWS[0]])
    assert "Greta has the same result in rows 2 and 10" in only_question(content)["text"]
    assert standings(audit(content)) == TRUE


def test_the_other_columns_of_moves_are_shown():
    moves = f'player,move,status\n,game: {WILD},\n,"players: Ana, Ben",\nAna,roll 1 2 3,Friendly\n'
    assert "`status` (Friendly)" in only_question(moves)["text"]


@pytest.mark.parametrize("lang", CODES)
def test_our_template_raises_no_question_with_a_title_above_it(lang):
    write_template(GAMES[ZOO], out := io.BytesIO(), "csv", load(lang))
    header, first = out.getvalue().decode("utf-8-sig").splitlines()
    rows = [f"{first},{row[0]},{row[1]},{row[2]},,,,,{row[3]}" for row in ROWS]
    result = audit("\n".join(["Spring Cup, 14 November", header, *rows]), game=None)
    assert (is_clean(result), standings(result)) == (True, TRUE)


def test_a_remark_in_one_row_can_void_its_whole_game_and_is_shown_again_later():
    content = sheet({"Remarks": ". . . . void . . ."})
    event = answering(content, "The whole game")
    result = audit(content, event)
    assert (is_clean(result), standings(result)) == (True, WITHOUT_TABLE)
    later = sheet({"Remarks": ". . . . void . void ."})
    assert "`Remarks` (void)" in only_question(later, event)["text"]


@pytest.mark.parametrize("text", ["void", "just for fun"])
def test_a_comment_can_void_the_game_in_its_row_and_no_other(text):
    def book(*cells):
        def comment(book):
            for cell in cells:
                book.active[cell].comment = Comment(text, "Kim")

        return {"r.xlsx": dressed_workbook({"S": [HEADER, *ROWS]}, comment)}

    event = answering(book("D6"), "round 2, table 1")
    result = audit(book("D6"), event)
    assert (is_clean(result), standings(result)) == (True, WITHOUT_TABLE)
    assert "on cell D8" in only_question(book("D6", "D8"), event)["text"]


@pytest.mark.parametrize(
    "content",
    [
        "Table 1 (for fun)\nName,Score\nAna,9\nBen,5\n\nTable 2\nName,Score\nCleo,8\nDev,4\n",
        "Tisch 1 (Spaß),,,Tisch 2\nName,Punkte,,Name,Punkte\nAna,9,,Cleo,8\nBen,5,,Dev,4\n",
        "Round 1 - cancelled\nRound,Table,Name,Score\n1,1,Ana,9\n1,1,Ben,5\n2,1,Cleo,8\n2,1,Dev,4",
        "Runda,Stolik,Gracz,Wynik\n1,1,Ana,9\n1,1,Ben,5\n2,1,Cleo,8\n2,1,Dev,4\nW rundzie 1 remis",
    ],
)
def test_a_remark_on_the_first_round_or_table_is_shown_and_can_void_it(content):
    result = audit(content, only_question(content)["answers"][-1]["event"])
    assert (is_clean(result), standings(result)) == (True, {ZOO: {"Cleo": [1, 1], "Dev": [1, 0]}})


def test_a_heading_that_voided_one_table_is_shown_again_over_another():
    block = "Round {}\nTable 1 (cancelled)\nAna,9\nBen,5\nTable 2\nCleo,8\nDev,4\n"
    first = "Name,Score\n" + block.format(1)
    event = answering(first, "round 1, table 1")
    assert is_clean(audit(first, event))
    assert "(cancelled)" in only_question(first + block.format(2), event)["text"]


def test_a_title_that_names_the_only_round_is_harmless():
    assert is_clean(audit("Spring Cup, round 1\nTable,Name,Score\n1,Ana,9\n1,Ben,5\n"))


def test_a_tab_of_notes_is_shown_whatever_its_lines_say():
    tabs = {"S": [HEADER, *ROWS], "Notes": [["Round 2 table 1 is void"], ["Igor cheated"]]}
    assert "the tab `Notes`" in only_question({"r.xlsx": dressed_workbook(tabs)})["text"]


@pytest.mark.parametrize(("header", "left"), [("Player,Score", ""), ("Overall", ",,")])
def test_totals_below_the_results_never_count(header, left):
    def content(igor):
        totals = ["Wanda,35", "Greta,28", "Oskar,28", f"Igor,{igor}"]
        return sheet(below="\n".join(["", header, *(left + row for row in totals)]))

    result = audit(content(20))
    assert (is_clean(result), standings(result)) == (True, TRUE)
    assert len(audit(content(21))["questions"]) > 1  # One is about the score of 35.


def test_a_list_below_the_results_with_no_round_or_table_may_be_a_summary():
    content = sheet(below="Player,Score\nWanda,2\nGreta,1\nOskar,1\nIgor,0\n")
    assert "may be a summary" in only_question(content)["text"]


@pytest.mark.parametrize("first", ["Name,Round {},,Round {},\n,", ",Round {},,Round {},\nName,"])
def test_a_header_of_two_rows_may_be_repeated(first):
    block = first + "Table,Score,Table,Score\nAna,1,9,1,8\nBen,1,5,1,4\n"
    result = audit(block.format(1, 2) + block.format(3, 4))
    assert (is_clean(result), standings(result)) == (True, {ZOO: {"Ana": [4, 4], "Ben": [4, 0]}})
    others = block.replace("Ana,1,9,1", "Cleo,2,9,2").replace("Ben,1,5,1", "Dev,2,5,2")
    result = audit(block.format(1, 2) + others.format(1, 2))
    assert (is_clean(result), standings(result)[ZOO]["Cleo"]) == (True, [2, 2])


def test_a_seating_needs_no_column_of_scores():
    def book(rows):
        seating = [row[:3] for row in [HEADER, *rows]]
        return {"r.xlsx": dressed_workbook({"Seating": seating, "Results": [HEADER, *ROWS]})}

    result = audit(book(ROWS))
    assert (is_clean(result), standings(result)) == (True, TRUE)
    assert "seats Greta, Oskar and Ruth" in only_question(book([*ROWS, [1, 1, "Ruth"]]))["text"]


def test_scores_under_another_title_or_none_make_no_seating():
    assert not is_clean(audit("Table,Player,Game 1,Game 2\n1,Ana,9,8\n1,Ben,5,4\n"))
    files = {"r.xlsx": dressed_workbook({"S": [HEADER[:3], *ROWS]})}
    assert standings(audit(files, answering(files, "holds the scores"))) == TRUE


@pytest.mark.parametrize("labels", [("Date", "3.3.26", "4.3.26"), ("", "Game 1", "Game 2")])
def test_a_row_of_wins_below_a_score_pad_is_shown_and_is_no_game(labels):
    content = "{},Ana,Ben\n{},9,5\n{},8,4\nWins,2,0\n".format(*labels)
    event = answering(content, "Yes,")
    assert "the line `Wins 2 0`" in only_question(content, event)["text"]
    assert standings(audit(content, event)) == {ZOO: {"Ana": [2, 2], "Ben": [2, 0]}}


def test_rows_that_stand_apart_all_through_a_sheet_are_one_question():
    content = "Table,Name,Score\n1,Ana,9\n1,Ben,5\n2,Cleo,8\n2,Dev,4\n"
    content += "1,Emil,9\n1,Finn,5\n2,Greta,8\n2,Hugo,4\n".replace("1,E", "\n1,E")
    result = audit(content, answering(content, "different tables"))
    assert (is_clean(result), len(result["reports"])) == (True, 4)


def test_a_game_with_the_scores_of_the_one_beside_it_is_no_list_of_totals():
    content = "Round 1,,,Round 2\nName,Score,,Name,Score\nAna,9,,Ana,9\nBen,5,,Ben,5\nJo,3,,Jo,3\n"
    assert standings(audit(content))[ZOO]["Ana"] == [2, 4]


def test_comments_past_the_limit_are_not_passed_over_in_silence():
    book, out = Workbook(), io.BytesIO()
    book.active.append(["round", "table", "player", "score"])
    for number in range(102):
        book.active.append([1, number // 2 + 1, f"Child {number}", number % 2 + 5])
        text = "cancelled" if number == 101 else "checked"
        book.active.cell(number + 2, 4).comment = Comment(text, "Lis")
    book.save(out)
    [question] = audit({"a.xlsx": out.getvalue()})["questions"]
    assert "any comments after cell D101, which were not read" in question["text"]
