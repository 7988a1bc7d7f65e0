"""What the players' page shows, and what it must not claim."""

import re

import pytest
from click.testing import CliRunner

from referee.cli import main
from referee.logs.formats.tables.meanings import FILE
from tests.support import ZOO

HEAD = "round,table,player,score\n"
HEATS = HEAD + "1,1,Ana,9\n1,1,Ben,5\n1,2,Cleo,8\n1,2,Dev,4\n"
SEMIS = "Semi-final,1,Ana,7\nSemi-final,1,Dev,3\nSemi-final,2,Cleo,6\nSemi-final,2,Ben,2\n"
B_FINAL = "B final,1,Ben,7\nB final,1,Dev,3\n"


@pytest.fixture
def publish(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in").mkdir()

    def run(files, event=""):
        files = files if isinstance(files, dict) else {"secret.csv": files}
        for name, text in (files | {"event.toml": f'game = "{ZOO}"\n{event}'}).items():
            (tmp_path / "in" / name).write_text(text)
        line = "check in --publish p.html --html d.html"
        run.terminal = CliRunner().invoke(main, line, catch_exceptions=False).stdout
        page = (tmp_path / "p.html").read_text()
        assert "secret" not in page
        return page

    return run


def rounds(page):
    return [
        heading.replace("<br>", "") for heading in re.findall(r'<th class="round">(.*?)</th>', page)
    ]


def two_rounds(prefix="", names=("Ana", "Ben"), score=9):
    first, second = names
    return "".join(f"{prefix}{n},1,{first},{score}\n{prefix}{n},1,{second},{n}\n" for n in (1, 2))


def test_rounds_that_start_again_on_each_date_stand_apart(publish):
    page = publish("date," + HEAD + two_rounds("1.10.2026,") + two_rounds("25.9.2026,"))
    assert rounds(page) == [f"{day} Round {n}" for day in ("25.9.2026", "1.10.2026") for n in "12"]


def test_weeks_stand_apart_and_rooms_together(publish):
    rows = [
        two_rounds(f"{room},{week},", names)
        for week in (1, 2)
        for room, names in (("Gym", ("Ana", "Ben")), ("Hall", ("Cleo", "Dev")))
    ]
    page = publish("room,week," + HEAD + "".join(rows), 'columns = {room="group", week="group"}')
    assert rounds(page) == [f"week {week} Round {n}" for week in "12" for n in "12"]
    assert "<small>room Gym</small>" in page


def test_files_are_numbered_and_never_named(publish):
    files = {f"secret-{n}.csv": HEAD + two_rounds(score=n + 5) for n in (1, 2)}
    page = publish(files, f'columns = {{"{FILE}" = "group"}}')
    assert rounds(page) == [f"Part {part} Round {n}" for part in "12" for n in "12"]


@pytest.mark.parametrize(("days", "count"), [(6, 12), (7, 7), (13, 1)])
def test_many_rounds_share_columns_and_keep_their_dates(publish, days, count):
    dates = [f"2026-03-{day + 1:02}" for day in range(days)]
    page = publish("date," + HEAD + "".join(two_rounds(f"{date},") for date in dates))
    assert len(rounds(page)) == count
    assert all(date in page for date in dates)


def test_dropped_results_are_struck_out(publish):
    page = publish(HEAD + two_rounds(), "best = 1")
    assert re.findall(r'<s class="game">.*"score">(\d+)', page) == ["9", "1"]


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        ("", None),
        ("2,1,Ana,\n2,1,Cleo,\n2,2,Ben,\n2,2,Dev,\n", None),
        ("2,1,Ana,5\n2,1,Cleo,4\n2,2,Ben,\n2,2,Dev,\n", "played only in part"),
        ("2,1,Ana,many\n2,1,Cleo,4\n", "Not every game has been counted"),
        ("2,1,Ana,5\n2,1,Cleoo,4\n2,2,Ben,3\n2,2,Dev,1\n", "yet to confirm"),
    ],
)
def test_it_says_when_it_is_provisional(publish, more, reason):
    page = publish(HEATS + more)
    assert ("are provisional" in page) == bool(reason)
    assert not reason or reason in page


@pytest.mark.parametrize(
    "more",
    ["", "A final,1,Ana,\nA final,1,Cleo,\n", "A final,1,Ana,x\nA final,1,Cleo,3\n", B_FINAL],
)
def test_it_claims_no_final_that_was_not_counted(publish, more):
    assert "final" not in publish(HEATS + more, 'final = ["A final", "B final"]').lower()


def test_semi_finals_are_not_called_the_final(publish):
    page = publish(HEATS + SEMIS, 'final = ["Final", "Semi-final"]')
    assert rounds(page) == ["Round 1", "Semi-final"]
    assert "Part of the final has not been counted yet." in page
    assert "in the order of the final" not in page


def test_stages_and_a_series_are_shown_as_such(publish):
    series = "".join(f"Final,{n},Ana,{n}\nFinal,{n},Cleo,9\n" for n in (1, 2))
    page = publish(HEATS + SEMIS + series, 'final = ["Final", "Semi-final"]')
    assert rounds(page) == ["Round 1", "Semi-final", "Final"]
    assert "in this order: Final; Semi-final." in page
    assert "are a series" in page
    assert "not been counted" not in page


def test_a_final_in_a_file_of_its_own_is_not_named_by_it(publish):
    files = {"heats.csv": HEATS, "secret.csv": "player,score\nAna,3\nCleo,5\n"}
    assert rounds(publish(files, 'final = "secret.csv"')) == ["Round 1", "Final"]


def test_enough_digits_explain_a_rank_and_points_follow_the_name(publish, tmp_path):
    page = publish(HEAD + "1,1,Ana,11\n1,1,Ben,5\n1,2,Cleo,9\n1,2,Dev,4\n", 'order = ["share"]')
    for text in (page, (tmp_path / "d.html").read_text(), publish.terminal):
        assert re.findall(r"0\.3\d+", text) == ["0.313", "0.308"]
    assert "Player</th>\n<th>Points</th><th>Share</th>" in page


@pytest.mark.parametrize(
    ("rows", "stars"),
    [
        ("", {}),
        (SEMIS, dict.fromkeys(["Ana", "Ben", "Cleo", "Dev"], "☆")),
        (
            SEMIS + "Final,1,Ana,3\nFinal,1,Cleo,7\n",
            {"Cleo": "★", "Ana": "★", "Ben": "☆", "Dev": "☆"},
        ),
    ],
)
def test_finalists_are_marked(publish, rows, stars):
    page = publish(HEATS + rows, 'final = ["Final", "Semi-final"]')
    assert dict(re.findall(r'<span>(\w+)&nbsp;<i class="star"[^>]*>(.)', page)) == stars
    assert page.count('class="legend"') == len(set(stars.values()))
