"""Tables side by side, score pads, names by place, rosters and headers in unknown words."""

import re

import pytest

from referee.logs.formats.tables.blocks import MOST_ROWS
from tests.logs.files import dressed_workbook
from tests.tournament.directors import audit, is_clean


@pytest.fixture(params=["csv", "xlsx"])
def saved(request):
    """Saves rows, which are written with a `|` between cells and a line for each."""

    def save(text):
        rows = [line.strip().split("|") for line in text.strip().splitlines()]
        if request.param == "xlsx":
            rows = [[int(cell) if cell.isdecimal() else cell for cell in row] for row in rows]
            return {"r.xlsx": dressed_workbook({"Sheet1": rows})}
        width = max(map(len, rows))
        return {"r.csv": "".join(";".join(row + [""] * (width - len(row))) + "\n" for row in rows)}

    return save


def games(result):
    """Each game that stands: its id, and its players by rank with their scores."""
    found = []
    for report in result["reports"]:
        if report["stands"]:
            scores = report["result"]["scores"]
            order = report.get("adjudication", {}).get("ranks") or {
                name: -score for name, score in scores.items()
            }
            names = sorted(order, key=order.get)
            seats = [f"{name} {scores.get(name, '')}".strip() for name in names]
            found.append(f"{report.get('id', '')}: {', '.join(seats)}")
    return sorted(found)


def faults(result):
    return [report["problem"] for report in result["reports"] if not report["stands"]]


def quiet(files, event=None):
    result = audit(files, event)
    assert is_clean(result), (result["questions"], faults(result))
    return games(result)


def first_answer(files, event=None):
    [question] = audit(files, event)["questions"]
    return question["answers"][0]


TWO_TABLES = ["1: Ana 18, Ben 12", "2: Cleo 21, Dev 9"]
TWO_ROUNDS = [
    "round 1, table 1: Ana 18, Ben 12",
    "round 1, table 2: Cleo 21, Dev 9",
    "round 2, table 1: Cleo 20, Ana 14",
    "round 2, table 2: Ben 16, Dev 11",
]


@pytest.mark.parametrize(
    "sheet",
    [
        "Table 1|||Table 2\nName|Score||Name|Score\nAna|18||Cleo|21\nBen|12||Dev|9",
        "Tisch 1||Tisch 2\nName|Punkte|Name|Punkte\nAna|18|Cleo|21\nBen|12|Dev|9",
        "Cup\n\n|Stół 1||||Stół 2\n|Gracz|Wynik|||Gracz|Wynik\n|Ana|18|||Cleo|21\n|Ben|12|||Dev|9",
        "Table|Name|Score|Table|Name|Score\n1|Ana|18|2|Cleo|21\n|Ben|12||Dev|9",
        "Table 1|||Table 2\nNo|Name|Score|No|Name|Score\n1|Ana|18|1|Cleo|21\n2|Ben|12|2|Dev|9",
        "Table 1|||Table 2\n|Name|Score||Name|Score\n|Ana|18||Cleo|21\n|Ben|12||Dev|9",
        "Table 1|||Table 2\nName|Score||Player|Points\nAna|18||Cleo|21\nBen|12||Dev|9",
        "Table 1||Table 2\nScore|Name|Score|Name\n18|Ana|21|Cleo\n12|Ben|9|Dev",
    ],
)
def test_tables_side_by_side(saved, sheet):
    assert quiet(saved(sheet)) == TWO_TABLES


@pytest.mark.parametrize(
    "sheet",
    [
        """Round 1
        Table 1|||Table 2
        Name|Score||Name|Score
        Ana|18||Cleo|21
        Ben|12||Dev|9

        Round 2
        Table 1|||Table 2
        Name|Score||Name|Score
        Ana|14||Ben|16
        Cleo|20||Dev|11""",
        """Runde 1|||Runde 2
        Tisch 1|||Tisch 1
        Name|Punkte||Name|Punkte
        Ana|18||Ana|14
        Ben|12||Cleo|20
        Tisch 2|||Tisch 2
        Cleo|21||Ben|16
        Dev|9||Dev|11""",
        """Round 1|||Round 2
        Table|Name|Score|Table|Name|Score
        1|Ana|18|1|Ana|14
        1|Ben|12|1|Cleo|20
        2|Cleo|21|2|Ben|16
        2|Dev|9|2|Dev|11""",
        """Round 1, table 1|||Round 1, table 2
        Name|Score||Name|Score
        Ana|18||Cleo|21
        Ben|12||Dev|9

        Round|Table|Player|Score
        2|1|Ana|14
        2|1|Cleo|20
        2|2|Ben|16
        2|2|Dev|11""",
        """Round|Table|Player|Score
        1|1|Ana|18
        1|1|Ben|12
        1|2|Cleo|21
        1|2|Dev|9
        Round 2
        Table 1|||Table 2
        Name|Score||Name|Score
        Ana|14||Ben|16
        Cleo|20||Dev|11""",
        """Round 1||||Round 2
        Table|Player|Score||Table|Player|Score
        1|Ana|18||1|Ana|14
        |Ben|12|||Cleo|20
        2|Cleo|21||2|Ben|16
        |Dev|9|||Dev|11""",
        """Round 1|||||Round 2
        Table|Player 1|Player 2|Result||Table|Player 1|Player 2|Result
        1|Ana|Ben|18-12||1|Ana|Cleo|14-20
        2|Cleo|Dev|21-9||2|Ben|Dev|16-11""",
        """|Round 1||Round 2
        Player|Table|Score|Table|Score
        Ana|1|18|1|14
        Ben|1|12|2|16
        Cleo|2|21|1|20
        Dev|2|9|2|11""",
        """Name|Spiel 1||Spiel 2
        |Tisch|Punkte|Tisch|Punkte
        Ana|1|18|1|14
        Ben|1|12|2|16
        Cleo|2|21|1|20
        Dev|2|9|2|11""",
    ],
)
def test_rounds_in_bands_or_across(saved, sheet):
    assert quiet(saved(sheet)) == TWO_ROUNDS


def test_rounds_across_in_roman_numerals(saved):
    sheet = "|Runda I||Runda II\nGracz|Stół|Wynik|Stół|Wynik\nAna|1|18|1|4\nBen|1|12|1|16"
    assert quiet(saved(sheet)) == [
        "round i, table 1: Ana 18, Ben 12",
        "round ii, table 1: Ben 16, Ana 4",
    ]


def test_a_final_is_one_more_round_across(saved):
    sheet = "Name|Round 1||Final\n|Table|Score|Table|Score\nAna|1|3|1|5\nBen|1|4|1|2"
    assert games(audit(saved(sheet))) == [
        "round 1, table 1: Ben 4, Ana 3",
        "round Final, table 1: Ana 5, Ben 2",
    ]


@pytest.mark.parametrize(
    ("headings", "shown"),
    [
        ("Table 1|||Friendly", "Friendly"),
        ("Table 1|||Table 2 (cancelled)", "cancelled"),
        ("Table 1 (cancelled)|||Table 2", "cancelled"),
    ],
)
def test_a_remark_over_one_block_is_shown(saved, headings, shown):
    result = audit(saved(f"{headings}\nName|Score||Name|Score\nAna|18||Cleo|21\nBen|12||Dev|9"))
    assert shown in result["questions"][0]["text"]


def test_blocks_of_unequal_height(saved):
    sheet = """game: Zooloretto Junior||||Spring cup
        Table 1|||Table 2
        Name|Score||Name|Score
        Ana|18||Cleo|21
        Ben|12||Dev|9
        Table 3|||Eve|7
        Name|Score||Table 4
        Fay|5||Name|Score
        Gus|6||Hal|3
        |||Ivy|4"""
    result = audit(saved(sheet), game=None)
    assert is_clean(result)
    assert games(result) == [
        "1: Ana 18, Ben 12",
        "2: Cleo 21, Dev 9, Eve 7",
        "3: Gus 6, Fay 5",
        "4: Ivy 4, Hal 3",
    ]


def test_a_fault_in_a_block_names_the_real_cell(saved):
    result = audit(
        saved("Table 1|||Table 2\nName|Score||Name|Score\nAna|18||Cleo|21\nBen|12||Dev|#N/A")
    )
    assert games(result) == TWO_TABLES[:1]
    assert [(fault["cell"], fault["line"]) for fault in faults(result)] == [("E4", 4)]


@pytest.mark.parametrize(
    "sheet",
    [
        "Table|Name|Score||Notes\n1|Ana|18||replayed\n1|Ben|12",
        "Table|Name|Score||Name|Prize\n1|Ana|18||Ana|a book\n1|Ben|12||Ana|a cup",
        "Table|Name|Score||Place|Name|Bonus\n1|Ana|18||1|Ana|30\n1|Ben|12||2|Ben|4",
        "Table|Name|Score||Best\n1|Ana|18||Player|Points\n1|Ben|12||Cleo|40\n||||Dev|31",
    ],
)
def test_another_block_neither_vanishes_nor_spoils_the_results(saved, sheet):
    result = audit(saved(sheet))
    assert TWO_TABLES[0] in games(result)
    assert result["questions"]


@pytest.mark.parametrize(
    "sheet",
    [
        "Player|Score|Player|Score\nAna|18|Cleo|21\nBen|12|Dev|9",
        "Player|Score||Player|Score\nAna|18||Cleo|21\nBen|12||Dev|9",
        "Table 1|||Table 2\nName|Place||Name|Place\nAna|1||Cleo|2\nBen|2||Dev|1",
        "Round|Player|Score|Player|Score\n1|Ana|18|Cleo|21\n1|Ben|12|Dev|9",
    ],
)
def test_doubtful_blocks_do_not_pass_in_silence(saved, sheet):
    assert not is_clean(audit(saved(sheet)))


def test_a_sheet_too_long_to_cut_is_refused():
    sheet = "Name,Score,,Name,Score\n" + "Ana,1,,Ben,2\n" * MOST_ROWS
    [fault] = faults(audit(sheet))
    assert "Two columns" in fault["detail"]


PAD = ["Ana 18, Ben 12, Cleo 9", "Cleo 14, Ana 10"]
PLAYERS = {"columns": {"Ana": "score", "Ben": "score", "Cleo": "score"}}


@pytest.mark.parametrize(
    "sheet",
    [
        "Date|Ana|Ben|Cleo\n2026-09-04|18|12|9\n2026-09-11|10||14",
        "Friday club\nDatum|Ana|Ben|Cleo\n4.9.26|18|12|9\n4.9.26|10|-|14\nSumme|28|12|23",
        "Ana|Ben|Cleo\n18|12|9\n10||14",
        "Ana|Ben|Cleo\n18|12|9\n10||14\n28|12|23",
        "|Ana|Ben|Cleo\nGame 1|18|12|9\nGame 2|10||14\nTotal|28|12|23",
        "Gra|Ana|Ben|Cleo\n1|18|12|9\n2|10||14\nRazem|28|12|23",
        "Game|Ana|Ben|Cleo\nGame 1|18|12|9\nGame 2|10||14",
        "Week|Ana|Ben|Cleo\n1|18|12|9\n2|10||14",
        "Runde|Ana|Ben|Cleo|Sieger\n1|18|12|9|Ana\n2|10||14|Cleo",
        "|Ana|Ben|Cleo\nRound 1|18|12|9\nRound 2|10||14",
    ],
)
def test_a_score_pad_counts_after_one_answer(saved, sheet):
    files = saved(sheet)
    assert games(audit(files)) == []
    [question] = audit(files)["questions"]
    assert question["answers"][1]["event"] == PLAYERS
    assert [game.partition(": ")[2] for game in quiet(files, PLAYERS)] == PAD


def test_a_pads_new_column_is_asked_about(saved):
    files = saved("Ana|Ben|Cleo|Guests\n18|12|9|3\n10||14|4")
    [question] = audit(files, PLAYERS)["questions"]
    assert [answer["event"].get("columns") for answer in question["answers"][1:3]] == [
        {"Guests": "score"},
        {"Guests": "nothing"},
    ]
    assert len(quiet(files, {"columns": PLAYERS["columns"] | {"Guests": "nothing"}})) == 2


def test_a_column_that_numbers_the_weeks_is_no_player(saved):
    [question] = audit(saved("Week|Ana|Ben|Cleo\n1|3|4|5\n1|3|4|6\n2|4|5|6"))["questions"]
    assert question["answers"][1]["event"] == PLAYERS


def test_a_fault_in_a_pad_names_its_cell(saved):
    result = audit(saved("Ana|Ben|Cleo\n18|12|9\n10|1O|14\n3|4|5"), PLAYERS)
    assert [fault["cell"] for fault in faults(result)] == ["B3"]


@pytest.mark.parametrize(
    "sheet",
    [
        "Round|Winner|Loser|Winner score|Loser score\n1|Ana|Ben|18|12",
        "Round|Winner|Score|Loser|Score\n1|Ana|18|Ben|12",
        "Round|Loser|Winner|Loser's points|Winner's points\n1|Ben|Ana|12|18",
        "Round|Winner|Loser|Result\n1|Ana|Ben|18-12",
        "Runde|Sieger|Verlierer|Punkte Sieger|Punkte Verlierer\n1|Ana|Ben|18|12",
        "Runde|Gewinner/in|Verlierer/in|Ergebnis\n1|Ana|Ben|18:12",
        "Runde|Platz 1|Punkte 1|Platz 2|Punkte 2|Platz 3|Punkte 3\n1|Ana|18|Ben|12",
        "Runda|Zwycięzca|Przegrany|Wynik zwycięzcy|Punkty przegranego\n1|Ana|Ben|18|12",
        "Round|1st|1st score|2nd|2nd score\n1|Ana|18|Ben|12",
        "|Winner||Loser\nRound|Name|Score|Name|Score\n1|Ana|18|Ben|12",
    ],
)
def test_names_by_place_with_scores(saved, sheet):
    assert quiet(saved(sheet)) == ["round 1: Ana 18, Ben 12"]


@pytest.mark.parametrize(
    "titles",
    [
        "1st|2nd|3rd",
        "First place|Second place|Third place",
        "Winner|Runner-up|Third",
        "1. Platz|2. Platz|3. Platz",
        "1.|2.|3.",
        "I miejsce|II miejsce|III miejsce",
    ],
)
def test_names_by_place_alone(saved, titles):
    sheet = f"Round|{titles}\n1|Cleo|Ana|Ben\n2|Ben|Ana"
    assert quiet(saved(sheet)) == ["round 1: Cleo, Ana, Ben", "round 2: Ben, Ana"]


@pytest.mark.parametrize(
    "sheet",
    [
        "Round|Winner|Loser|Winner score|Loser score\n1|Ana|Ben|9|12",
        "Round|Winner|Loser\n1|Ana",
        "Round|1st|2nd|3rd\n1|Ana / Ben||Cleo",
        "Round|Winner|Loser\n1|Ana|Ben, Cleo",
        "Runde|Tisch|Platz 1|Platz 2\n1|1|Ana|Ben",
        "Naam|1st|2nd\nAna|3|1\nBen|1|3",
    ],
)
def test_doubtful_places_do_not_count_in_silence(saved, sheet):
    assert not is_clean(audit(saved(sheet)))


@pytest.mark.parametrize(
    "sheet",
    [
        "Player|Ana|Ben|Cleo\nAna|X|15:9|15:12\nBen|9:15|X|15:11\nCleo|12:15|11:15|X",
        "|Ana|Ben|Cleo\nAna||15|15\nBen|9||15\nCleo|12|11",
        "Name|Ana|Ben|Cleo\nAna|-|W|W\nBen|L|-|W\nCleo|L|L|-",
        "Name|Opponent|Result\nAna|Ben|15:9\nCleo|Dev|15:11",
        "Name|Game 1|Game 2\nAna|3|4\nBen|5|6",
        "Time|Programme\n14:00|Welcome\n14:15|First games",
    ],
)
def test_any_other_layout_is_a_fault_that_shows_one_of_ours(saved, sheet):
    result = audit(saved(sheet))
    [fault] = faults(result)
    assert "`referee template`" in fault["detail"]
    header, row = re.findall(r"`(\w+(?:,\w+)+)`", fault["detail"])
    assert quiet(f"{header}\n{row}\n1,1,Ben,12") == TWO_ROUNDS[:1]


@pytest.mark.parametrize(
    "top",
    [
        "game: Zooloretto Junior|||Spring cup",
        "game: Zooloretto Junior||Spring cup|2026",
        "Spring cup||game: Zooloretto Junior",
        "game:|Zooloretto Junior||Spring cup",
        "Spring cup, 14 Nov\ngame: Zooloretto Junior",
    ],
)
def test_a_title_near_the_game_line_raises_nothing(saved, top):
    result = audit(saved(f"{top}\nround|table|player|score\n1|1|Ana|18\n1|1|Ben|12"), game=None)
    assert is_clean(result)
    assert games(result) == TWO_ROUNDS[:1]


@pytest.mark.parametrize(
    "sheet", ["Name|Age\nAna|7\nBen|9", "Nr|Name|Alter|Klasse\n1|Ana|7|2\n2|Ben|9|4"]
)
def test_a_roster_with_harmless_numbers_is_no_fault(saved, sheet):
    result = audit(saved(sheet))
    assert (result["reports"], result["questions"]) == ([], [])


@pytest.mark.parametrize("rows", ["Ana|7|3\nBen|9|1", "Ana\nBen|9|1\nCleo|4|1"])
def test_a_rosters_unknown_numbers_are_first_taken_for_no_result(saved, rows):
    files = saved(f"Name|Level|Shoe size\n{rows}")
    event = first_answer(files)["event"]
    assert event == {"columns": {"Level": "nothing", "Shoe size": "nothing"}}
    assert quiet(files, event) == []


RESULTS = (
    "1|1|Ana|18\n1|1|Ben|12\n1|2|Cleo|21\n1|2|Dev|9\n"
    "2|1|Ana|14\n2|1|Cleo|20\n2|2|Ben|16\n2|2|Dev|11"
)


@pytest.mark.parametrize(
    "sheet",
    [
        f"Manche|Table|Joueur|Points\n{RESULTS}",
        f"Toernooi\nRonde|Tafel|Naam|Punten\n{RESULTS}",
        f"Kolo|Stůl|Hráč|Body\n{RESULTS}",
        """Tafel|Ronde|Plaats|Punten|Naam
        1|1|1|18|Ana
        ||2|12|Ben
        2||1|21|Cleo
        ||2|9|Dev
        1|2|2|14|Ana
        ||1|20|Cleo
        2||1|16|Ben
        ||2|11|Dev""",
        """Naam|Tafel 1|Punten 1|Tafel 2|Punten 2
        Ana|1|18|1|14
        Ben|1|12|2|16
        Cleo|2|21|1|20
        Dev|2|9|2|11""",
        """Manche|Mesa|Joueur 1|Total 1|Joueur 2|Total 2
        1|1|Ana|18|Ben|12
        1|2|Cleo|21|Dev|9
        2|1|Ana|14|Cleo|20
        2|2|Ben|16|Dev|11""",
    ],
)
def test_a_header_in_unknown_words_takes_one_answer(saved, sheet):
    files = saved(sheet)
    [question] = audit(files)["questions"]
    assert "#" not in str([answer["text"] for answer in question["answers"]])
    assert games(audit(files, question["answers"][0]["event"])) == TWO_ROUNDS


def test_a_long_sheet_in_unknown_words_takes_one_answer(saved):
    rows = [
        f"{round_}|{seat // 3 + 1}|Speler {seat * round_ % 35}|{5 + (seat + round_) % 9}"
        for round_ in (1, 2, 3, 4)
        for seat in range(33)
    ]
    answer = first_answer(saved("\n".join(["Ronde|Tafel|Naam|Punten", *rows])))
    assert answer["text"] == (
        "`Ronde` holds the round, `Tafel` holds the table, `Naam` holds the players' names "
        "and `Punten` holds the scores."
    )


def test_no_whole_reading_is_offered_where_two_columns_may_be_the_score(saved):
    files = saved("Ronde|Tafel|Naam|Punten|Extra\n1|1|Ana|18|7\n1|1|Ben|12|9")
    [question] = audit(files)["questions"]
    offered = [answer["event"].get("columns") for answer in question["answers"]]
    assert list(filter(None, offered)) == [{"Naam": "player"}]
