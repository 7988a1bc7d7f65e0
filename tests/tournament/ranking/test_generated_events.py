"""Generated events: a clean one gives no warning, and a mess is read as meant or named."""

import csv
import io
import random
import re

import pytest
from openpyxl.styles import Font

import referee
from tests.logs.files import dressed_workbook
from tests.support import ZOO

PEOPLE = [
    *("Ana Ruiz", "Ben Okafor", "Cleo", "Dev Patel", "Eli", "Fay Wong", "Zoë Adler", "Mary Jo"),
    *("Łucja Żółć", "Jürgen Groß", "Suma", "Max", "Tota", "Win Aung", "Rank Xerox"),
]
HEADER = ["round", "table", "player", "score"]
SEEDS = range(6)


def event(seed):
    """Rows of round, table, player and score, with no ties."""
    rng, rows = random.Random(seed), []
    for number in range(1, rng.randint(3, 4)):
        waiting = rng.sample(PEOPLE, len(PEOPLE))
        for table, size in enumerate(rng.sample([4, 4, 4, 3], 4), 1):
            scores = rng.sample(range(1, 30), size)
            rows += [[number, table, waiting.pop(), score] for score in scores]
    return rows


def games(rows):
    found = {}
    for row in rows:
        found.setdefault(tuple(row[:2]), []).append(row)
    return list(found.values())


def rounds(rows):
    return [
        [row for row in rows if row[0] == number] for number in sorted({row[0] for row in rows})
    ]


def as_csv(rows, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue()


def outcome(content):
    result = referee.audit(content, game=ZOO)
    [table] = result["standings"]
    faults = [report["problem"]["detail"] for report in result["reports"] if "problem" in report]
    return table["rows"], [*table["warnings"], *faults]


def place(row, game):
    return 1 + sum(other[3] > row[3] for other in game)


def with_totals(label, value=sum):
    return lambda rows: [
        HEADER,
        *(
            line
            for game in games(rows)
            for line in [*game, [*label, value([row[3] for row in game])]]
        ),
    ]


def wide(titles):
    header = [
        "Timestamp",
        "Round",
        "Table",
        *(title.format(n) for n in range(1, 5) for title in titles),
    ]
    return lambda rows: [
        header,
        *(
            ["3/14/2026 10:42", *game[0][:2], *(c for row in game for c in row[2:])]
            for game in games(rows)
        ),
    ]


def under_headings(text):
    return lambda rows: [
        line
        for own in rounds(rows)
        for line in [[text.format(own[0][0])], HEADER[1:], *(row[1:] for row in own), []]
    ]


READ_AS_MEANT = {
    "clean": lambda rows: [HEADER, *rows],
    "German": lambda rows: [["Runde", "Tisch Nr.", "Spieler/in", "Punkte"], *rows],
    "Polish": lambda rows: [["Runda", "Nr stołu", "Imię i nazwisko", "Wynik"], *rows],
    "heats": lambda rows: [["Heat", "Table #", "Name", "Points"], *rows],
    "line breaks": lambda rows: [
        ["Round", "Table\nnumber", "Player\nname", "Final\nscore"],
        *rows,
    ],
    "two rows": lambda rows: [["Round", "Table", "Player", "Final"], ["", "", "", "score"], *rows],
    "first and last names": lambda rows: [
        ["Runde", "Tisch", "Vorname", "Name", "Punkte"],
        *([*row[:2], *row[2].partition(" ")[::2], row[3]] for row in rows),
    ],
    "places": lambda rows: [
        [*HEADER, "Platz"],
        *([*row, f"{place(row, game)}."] for game in games(rows) for row in game),
    ],
    "winners": lambda rows: [
        [*HEADER, "Winner?"],
        *([*row, place(row, game) == 1] for game in games(rows) for row in game),
    ],
    "other columns": lambda rows: [
        [*HEADER, "age", "scorekeeper"],
        *([*row, 9, "Kim"] for row in rows),
    ],
    "subtotals": with_totals(["", "", "Sub-total"]),
    "totals of a table": with_totals(["", "Table 1 total", ""]),
    "bare sums": with_totals(["", "", ""]),
    "Polish sums": with_totals(["", "", "Suma"]),
    "averages": with_totals(["", "", "Durchschnitt"], lambda scores: sum(scores) / len(scores)),
    "a grand total": lambda rows: [HEADER, *rows, ["", "", "", sum(row[3] for row in rows)]],
    "a form": wide(["Player {}", "Score {}"]),
    "a wordy form": wide(["Player {} name", "Player {}'s score"]),
    "a German form": wide(["Spieler {}", "Punkte Spieler {}"]),
    "a form under two rows": lambda rows: [
        ["", "Round", "Table", *(title for n in range(1, 5) for title in (f"Player {n}", ""))],
        ["", "", "", *["Name", "Score"] * 4],
        *wide("ab")(rows)[1:],
    ],
    "headings": under_headings("Round {}"),
    "German headings": under_headings("{}. Runde"),
    "headings under one header": lambda rows: [
        HEADER[1:],
        *(line for own in rounds(rows) for line in [[f"Round {own[0][0]}"], *(r[1:] for r in own)]),
    ],
    "a heading for each table": lambda rows: [
        line
        for game in games(rows)
        for line in [
            ["Round {}, table {}".format(*game[0])],
            HEADER[2:],
            *(row[2:] for row in game),
        ]
    ],
    "dates": lambda rows: [
        ["date", *HEADER[1:]],
        *([f"2026-03-0{row[0]}", *row[1:]] for row in rows),
    ],
    "a table twice": lambda rows: [HEADER, *rows, *games(rows)[1]],
    "a table twice running": lambda rows: [HEADER, *games(rows)[0], *rows],
    "all of it twice": lambda rows: [HEADER, *rows, HEADER, *rows],
}


@pytest.mark.parametrize("mess", READ_AS_MEANT)
def test_a_layout_gives_the_clean_standings_and_no_warning(mess):
    for seed in SEEDS:
        clean, said = outcome(as_csv([HEADER, *event(seed)]))
        assert (len(clean), said) == (len(PEOPLE), [])
        rows = READ_AS_MEANT[mess](event(seed))
        content = [as_csv(rows), as_csv(rows, ";"), dressed_workbook({"Sheet": rows})][seed % 3]
        assert outcome(content) == (clean, [])


READ_AND_SHOWN = {
    "Score (final)": lambda rows: [["Round", "Table", "Player", "Score\n(final)"], *rows],
    "Round 2 remark": lambda rows: [
        [*[*row, "", ""][:3], "remark"] for row in under_headings("Round {}")(rows) if row
    ],
    "Winter Cup - Round 2 (Saturday)": under_headings("Winter Cup - Round {} (Saturday)"),
}


@pytest.mark.parametrize("remark", READ_AND_SHOWN)
def test_a_remark_changes_no_standing_and_is_shown(remark):
    for seed in SEEDS:
        clean, _ = outcome(as_csv([HEADER, *event(seed)]))
        rows, [warning] = outcome(as_csv(READ_AND_SHOWN[remark](event(seed))))
        assert (rows, f"`{remark}`" in warning) == (clean, True)


@pytest.mark.parametrize("tab", ["Round {}", "R{}", "Runda {}"])
def test_a_tab_names_its_round(tab):
    rows = event(0)
    sheets = {
        tab.format(own[0][0]): [HEADER[1:], *(row[1:] for row in own)] for own in rounds(rows)
    }
    assert outcome(dressed_workbook(sheets)) == outcome(as_csv([HEADER, *rows]))


def changed(rows, at, column, value):
    return [
        HEADER,
        *rows[:at],
        [*rows[at][:column], value, *rows[at][column + 1 :]],
        *rows[at + 1 :],
    ]


def start_of(rows, at):
    """The row of the sheet in which that row's game starts."""
    return 2 + next(n for n, row in enumerate(rows) if row[:2] == rows[at][:2])


def dressed(change):
    return lambda rows, at: (
        dressed_workbook({"S": [HEADER, *rows]}, lambda book: change(book.active, at + 2)),
        f"[S]:{at + 2}",
    )


def corrected(rows, at):
    game = [[*row[:3], row[3] + (row is rows[at])] for row in rows if row[:2] == rows[at][:2]]
    places = f"line {start_of(rows, at)} and line {len(rows) + 2}"
    return as_csv([HEADER, *rows, *game]), places


NAMED = {
    "a correction": corrected,
    "an error as a name": lambda rows, at: (as_csv(changed(rows, at, 2, "#REF!")), f"C{at + 2}"),
    "an error as a table": lambda rows, at: (as_csv(changed(rows, at, 1, "#NV")), f"B{at + 2}"),
    "a formula": lambda rows, at: (
        dressed_workbook({"S": changed(rows, at, 3, "=1+2")}),
        f"D{at + 2}",
    ),
    "a missing name": lambda rows, at: (as_csv(changed(rows, at, 2, "")), f"C{at + 2}"),
    "a wild score": lambda rows, at: (
        as_csv(changed(rows, at, 3, 120)),
        f"line {start_of(rows, at)}",
    ),
    "a hidden row": dressed(lambda sheet, row: setattr(sheet.row_dimensions[row], "hidden", True)),
    "a struck row": dressed(
        lambda sheet, row: setattr(sheet[f"C{row}"], "font", Font(strike=True))
    ),
    "a bonus column": lambda rows, at: (
        as_csv(
            [[*HEADER, "Bonus points"], *([*row, 2 if row is rows[at] else ""] for row in rows)]
        ),
        "line 1: Not counted: `Bonus points` (2)",
    ),
    "ranks of the event": lambda rows, at: (
        as_csv([[*HEADER, "rank"], *([*row, 40 - row[3]] for row in rows)]),
        f"line {start_of(rows, at)}",
    ),
    "ranks by seat": lambda rows, at: (
        as_csv(
            [[*HEADER, "rank"], *([*r, len(g) + 1 - place(r, g)] for g in games(rows) for r in g)]
        ),
        f"line {start_of(rows, at)}",
    ),
    "an unplayed table": lambda rows, at: (
        as_csv([HEADER, *rows, [9, 1, "Cleo", 0], [9, 1, "Eli", 0]]),
        f"line {len(rows) + 2}",
    ),
    "a summary tab": lambda rows, at: (
        dressed_workbook({"S": [HEADER, *rows], "Top": [HEADER[2:], ["Cleo", 40], ["Eli", 38]]}),
        "[Top]:2",
    ),
    "a tab without titles": lambda rows, at: (
        dressed_workbook({"S": [HEADER, *rows], "Late": [["Cleo", 4], ["Eli", 3]]}),
        "[Late]:1",
    ),
    "a row above the titles": lambda rows, at: (as_csv([rows[at], HEADER, *rows]), "line 1"),
    "no table column": lambda rows, at: (
        as_csv([row[:1] + row[2:] for row in [HEADER, *rows]]),
        "line 1",
    ),
    "an unknown word for a round": lambda rows, at: (
        as_csv(
            [
                HEADER[1:],
                [1, "Cleo", 4],
                [1, "Eli", 3],
                ["Afternoon"],
                [1, "Max", 4],
                [1, "Suma", 3],
            ]
        ),
        "rows 2 and 5",
    ),
    "a misspelt name": lambda rows, at: (
        as_csv([HEADER, *rows]).replace("Ben Okafor", "Okafor Ben", 1),
        "Okafor Ben",
    ),
}


@pytest.mark.parametrize("mess", NAMED)
def test_a_mess_is_named_with_its_place(mess):
    for seed in SEEDS:
        rows = event(seed)
        content, where = NAMED[mess](rows, random.Random(seed).randrange(len(rows)))
        _, said = outcome(content)
        assert re.search(re.escape(where) + r"(?!\d)", " ".join(said)), said


def records(text):
    result = referee.audit(text.replace(" / ", "\n"), game=ZOO)
    [table] = result["standings"]
    assert {report["verdict"] for report in result["reports"]} <= {"valid", "unverified"}
    assert table["warnings"] == []
    return {row["name"]: (row["played"], row["wins"], row["total_score"]) for row in table["rows"]}


@pytest.mark.parametrize(
    "bye",
    ["1,bye,Cleo,", "1,Freilos,Cleo,0", "1,2,Cleo,BYE", ",,Cleo,bye", "1,2,Cleo, / 1,2,Bye,"],
)
def test_a_bye_is_a_game_won_with_no_score(bye):
    found = records(f"round,table,player,score / 1,1,Ana,12 / 1,1,Ben,9 / {bye}")
    assert found == {"Ana": (1, 1, 12), "Ben": (1, 0, 9), "Cleo": (1, 1, 0)}


def test_each_of_two_byes_counts():
    assert records("round,table,player,score / 1,bye,Ana, / ,,Ben,").keys() == {"Ana", "Ben"}


@pytest.mark.parametrize("word", ["DNF", "forfeit", "No show", "no-show", "nicht angetreten"])
def test_a_forfeit_ranks_last(word):
    expected = {"Ben": (1, 1, -2), "Cleo": (1, 0, -4), "Ana": (1, 0, 0)}
    sheet = records(f"table,player,score / 1,Ana,{word} / 1,Ben,-2 / 1,Cleo,-4")
    text = records(f"players: Ana, Ben, Cleo / scores: Ana {word}, Ben -2, Cleo -4")
    assert list(sheet.items()) == list(text.items()) == list(expected.items())


def test_a_walkover_needs_no_score_and_a_double_forfeit_has_no_winner():
    found = records("table,player,score / 1,Ana,DNF / 1,Ben, / 2,Cleo,DNF / 2,Dev,no show")
    assert {name for name, (_, wins, _) in found.items() if wins} == {"Ben"}


def test_a_player_whose_score_is_the_others_sum_is_a_player():
    assert len(records("table,player,score / 1,Ana,4 / 1,Ben,5 / 1,Cleo,9")) == 3


def test_boards_verify_the_scores_handed_in_beside_them():
    head = f"game: {ZOO}\nid: Table 1\nround: 2\nplayers: Ana, Ben\n"
    boards = head + "board: Ana; enclosure 1: 2 wolf\nboard: Ben; enclosure 1: llama\n"
    assert records(f"{boards}{head}scores: Ana 2, Ben 1")["Ana"] == (1, 1, 2)
    rows, [warning] = outcome(f"{boards}{head}scores: Ana 2, Ben 7")
    assert [(row["name"], row["played"], row["total_score"]) for row in rows] == [
        ("Ana", 1, 2),
        ("Ben", 1, 1),
    ]
    assert "the result in line 7 differs from the moves or boards in line 1" in warning
