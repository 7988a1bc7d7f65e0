"""What we write reads back the same, and what people write reads as the clean file does."""

import csv
import io
import json
import unicodedata

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import referee
from referee.core.names import is_usable, name_key
from referee.language import ENGLISH
from referee.logs.formats.writing import FORMATS
from referee.logs.messages import CODE_PAGE
from tests.logs.files import read, round_trip, workbook, written
from tests.support import DATA, NAMES, TABLES, ZOO, log_of, report_on, unordered


def gist(content):
    """All of an audit but the places in the file."""
    result = referee.audit(content)
    reports = [
        (
            it["id"].lower(),
            it["verdict"],
            it["scoring"],
            it.get("position", {}).get("state"),
            it.get("problem", {}).get("detail"),
        )
        for it in result["reports"]
    ]
    return unicodedata.normalize(
        "NFC", json.dumps(unordered([reports, result["standings"]]), ensure_ascii=False).lower()
    )


@pytest.mark.parametrize("suffix", FORMATS)
def test_games_round_trip(suffix):
    logs = [log_of(game, count) for game, count in TABLES]
    del logs[1]["id"], logs[2]["id"]
    logs[4]["id"] = logs[5]["id"] = logs[0]["id"]
    assert round_trip(logs, suffix) == logs


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("sample", ["results.csv", "faulty.txt"])
def test_boards_and_faults_round_trip(sample, suffix):
    content = (DATA / sample).read_bytes()
    assert gist(written(content, suffix)) == gist(content)


TEXT = st.text(
    st.sampled_from(list("aB 1#,;:=\"'\\-+@é\u00a0\u201c`{")) | st.characters(codec="utf-8"),
    min_size=1,
    max_size=8,
)
AWKWARD = st.sampled_from(
    [
        "Game",
        "id",
        "scores",
        "Board",
        "Ana",
        "Ana draw",
        "take",
        "from",
        "player",
        "wolf 1",
        "-",
        "=1+1",
        "2",
    ]
)


@settings(max_examples=150)
@given(
    st.lists(TEXT | AWKWARD, min_size=2, max_size=2, unique_by=name_key),
    TEXT,
    st.sampled_from(FORMATS),
)
def test_any_names_round_trip(names, text, suffix):
    assume(all(map(is_usable, names)))
    one, other = names
    log = {
        "game": ZOO,
        "version": 1,
        "id": text,
        "meta": {text: text, "round": text},
        "players": names,
        "seed": text,
        "moves": [
            {"player": one, "type": "draw"},
            {"player": other, "type": "take_over", "opponent": one, "tile": "wolf", "enclosure": 1},
            {"player": other, "type": "take", "truck": 1},
        ],
        "boards": [{"name": name, "enclosures": [["pond"], [], []]} for name in names],
        "result": {"scores": {one: -2, other: 3}, "winners": [other]},
        "adjudication": {"ranks": {one: 1, other: 2}, "note": text},
    }
    assert round_trip([log], suffix) == [log]


SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a BOM": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "stray spaces": lambda text: text.replace("\n", " \n ").replace(", ", " ,  "),
    "capitals": str.upper,
    "accents apart": lambda text: text.replace("ë", "e\u0308", 1),
    "a code fence": lambda text: f"```\n{text}```\n",
}


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize("sample", ["valid.txt", "valid-moves.csv", "results.csv", "valid.jsonl"])
def test_files_as_people_save_them(sample, how):
    text = (DATA / sample).read_text("utf-8")
    assumed = '"the file: ' + ENGLISH.word(CODE_PAGE()).lower() + '"'
    found = gist(SAVED[how](text))
    assert (assumed in found) == (how == "Windows-1252" and not text.isascii())
    assert found.replace(assumed, "") == gist(text)


@pytest.mark.parametrize("sample", ["valid.txt", "valid-moves.csv", "results.csv"])
def test_a_file_in_two_encodings_is_not_misread_in_silence(sample):
    result = referee.audit((DATA / sample).read_bytes().replace("ë".encode(), b"\xeb", 1))
    doubts = [it.get("problem", {}).get("detail", "") for it in result["reports"]]
    doubts += [warning for table in result["standings"] for warning in table["warnings"]]
    assert any("Zoë" in doubt and "ZoÃ«" in doubt for doubt in doubts)


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize(("empty", "verdict"), [("moves", "incomplete"), ("boards", "unreadable")])
def test_empty_evidence_is_still_evidence(empty, verdict, suffix):
    log = {"game": ZOO, "players": ["Ana", "Ben"], empty: [], "result": {"winners": ["Ana"]}}
    content = json.dumps(log).encode()
    assert {report_on(it)["verdict"] for it in (content, written(content, suffix))} == {verdict}


def blanked(rows):
    return [
        [cell if at > 2 or cell != above[at] else "" for at, cell in enumerate(row)]
        for above, row in zip([[0] * 3, *rows], rows, strict=False)
    ]


LAID_OUT = {
    "as it is": lambda rows: rows,
    "title rows": lambda rows: [["Spring Cup, 2026"], [], ["Director:", "Kim"], *rows],
    "empty rows": lambda rows: [it for row in rows for it in (row, [""] * len(row))],
    "reversed columns": lambda rows: [row[::-1] for row in rows],
    "another column": lambda rows: [["remark\non two lines", *row] for row in rows],
    "a repeated header": lambda rows: [*rows[:7], rows[0], *rows[7:]],
    "blank repeats": lambda rows: (
        blanked(rows)
        if "score" in rows[0]
        else [rows[0], *([a if "game:" in c else "", b, c] for a, b, c in rows[1:])]
    ),
}


def rows_of(sample):
    return list(csv.reader((DATA / sample).read_text("utf-8").splitlines()))


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "xlsx"])
@pytest.mark.parametrize("how", LAID_OUT)
@pytest.mark.parametrize("sample", ["valid-moves.csv", "results.csv"])
def test_sheets_as_people_lay_them_out(sample, how, delimiter):
    rows = LAID_OUT[how](rows_of(sample))
    if delimiter == "xlsx":
        content = workbook([["Notes"], ["Lunch is at one."]], rows)
    else:
        out = io.StringIO()
        csv.writer(out, delimiter=delimiter).writerows(rows)
        content = out.getvalue()
    assert gist(content) == gist((DATA / sample).read_bytes())


def test_the_rows_of_a_table_need_not_be_together():
    header, *rows = rows_of("results.csv")
    mixed = workbook([header, *(rows[seat + 4 * table] for seat in range(4) for table in range(4))])
    assert gist(mixed) == gist((DATA / "results.csv").read_bytes())


def test_every_sheet_is_read_and_one_without_a_table_is_noted():
    content = workbook(rows_of("results.csv"), rows_of("valid-moves.csv"), [["Lunch is at one."]])
    reports = referee.audit(content)["reports"]
    assert [it["sheet"] for it in reports] == ["Sheet"] * 4 + ["Sheet1"] * 2
    assert reports[-1]["notes"] == ["Sheet 'Sheet2' has no table of logs, and was not read."]


@pytest.mark.parametrize("sample", ["results", "valid-moves"])
def test_a_workbook_saved_by_libreoffice(sample):
    assert gist((DATA / f"libreoffice-{sample}.xlsx").read_bytes()) == gist(
        (DATA / f"{sample}.csv").read_bytes()
    )


ZOO_START = 'game: Zooloretto Junior\nplayers: Ana, Mary Jo, Ana Lena, "2, Jr"\n'
WILD_START = "game: wildtastic_five\nplayers: Ana, Ben\n"
TYPED = {
    ZOO_START: {
        "Ana draw wolf-male": [
            "ana Draws a male wolf",
            "12. Ana: draw Wolf_Male # lucky",
            "3 ANA  draw wolf male.",
            "Ana:draw wolf-male",
            "Ana\tdraw\u00a0wolf-male",
        ],
        "Ana draw rhinoceros-offspring": ["Ana draw baby rhino", "Ana draw rhino offspring"],
        "Mary Jo load 2": [
            "mary jo loads truck 2",
            "MaryJo: load on truck 2",
            '"Mary Jo" load 2.0',
        ],
        "Ana Lena place pond 1": [
            "Ana Lena places pond in enclosure 1",
            "7) ana lena place ponds, 1",
        ],
        'Ana take_over "2, Jr" bush 3': [
            'Ana take over from "2, Jr" bush enclosure 3',
            "Ana takeover \u201c2, Jr\u201d, bushes, 3",
        ],
        "Ana take_over Ana Lena wolf 3": [
            "Ana takes over ana lena wolves 3",
            "Ana take-over Ana Lena wolf 3",
        ],
    },
    WILD_START: {
        "Ana roll 1 3 6": ["Ana rolls 1, 3, 6", "Ana roll 1-3-6", "Ana roll dice 1,3 and 6"],
        "Ben reveal 3 fish fish polar-bear": [
            "Ben reveals die 3, Fish, fish, Polar Bear",
            "Ben reveal 3 2 fish polar_bear",
        ],
        "Ben pass": ["Ben passes", "BEN: Pass."],
    },
}


@pytest.mark.parametrize(
    ("start", "clean", "typed"),
    [
        (start, clean, typed)
        for start, moves in TYPED.items()
        for clean, ways in moves.items()
        for typed in ways
    ],
)
def test_moves_as_people_type_them(start, clean, typed):
    [expected], [found] = (read((start + line).encode())[0].entries for line in (clean, typed))
    assert found.move == expected.move


@pytest.mark.parametrize(
    "cell",
    [
        "2 wolf, pond",
        "wolf, wolf, pond",
        "2x Wolves; 1 pond",
        "wolf x2, pond",
        "2 wolves and pond",
        "wolf wolf pond",
    ],
)
def test_a_cell_of_pieces(cell):
    [log] = read(f'game,player,barn\nzooloretto junior,Ana,"{cell}"'.encode())
    assert log.boards[0]["barn"] == ["wolf", "wolf", "pond"]


@pytest.mark.parametrize("suffix", FORMATS)
def test_text_that_looks_like_column_names_makes_no_spreadsheet(suffix):
    name = "a,player,score,b"
    moves = [
        {"player": "Score", "type": "take_over", "opponent": name, "tile": "wolf", "enclosure": 1}
    ]
    log = {
        "game": ZOO,
        "version": 1,
        "id": name,
        "players": [name, "Player", "Score"],
        "moves": moves,
    }
    assert round_trip([log], suffix) == [log]
    assert (
        read(f"# who is player, score, rank\ngame: {ZOO}\nid: x;player;move".encode())[0].id
        == "x;player;move"
    )


def test_ids_and_seeds_keep_their_case_and_any_hash():
    [log] = read(
        b"Spring Cup\nid: Table #1\ngame: zooloretto-junior # ours\nplayers: Ana, Ben\nseed: aB#c\n"
    )
    assert (log.id, log.seed, ENGLISH.plain(log.notes)) == (
        "Table #1",
        "aB#c",
        ["Line 1 is taken for a title: Spring Cup"],
    )


@pytest.mark.parametrize("above", ["game: Wildtastic Five\n", "Game:,Wildtastic Five\n", ""])
def test_a_header_line_or_the_caller_names_the_game(above):
    content = above + "Player,Fish,Polar Bears,Score\nAna,2,1,3\nBen,,,0\nTotal,2,1,3"
    report = report_on(content, game=None if above else "wildtastic-five")
    assert (report["verdict"], report["players"]) == ("valid", NAMES[:2])
    assert "taken for a row of totals" in report["notes"][0]
    assert (
        report["notes"][1]
        == "There is no column `meerkat`, `alpaca` or `orangutan`: taken for empty."
    )
