import pytest

import referee
from tests.support import refused


def standings(*logs, **options):
    text = "".join(
        f"game: zooloretto-junior\nid: {n}\n" + log.replace(" / ", "\n") + "\n"
        for n, log in enumerate(logs, 1)
    )
    [table] = referee.audit(text, **options)["standings"]
    return table


def claim(**scores):
    return f"players: {', '.join(scores)} / scores: " + ", ".join(
        f"{name} {n}" for name, n in scores.items()
    )


def rows(*logs, **options):
    return [tuple(row.values()) for row in standings(*logs, **options)["rows"]]


def test_a_point_for_each_opponent_outranked_and_ties_share():
    assert rows(claim(Ana=9, Ben=9, Cleo=4, Dev=1)) == [
        (1, "Ana", 1, 0.5, 2.5, 9),
        (1, "Ben", 1, 0.5, 2.5, 9),
        (3, "Cleo", 1, 0, 1, 4),
        (4, "Dev", 1, 0, 0, 1),
    ]


def test_the_callers_points():
    found = rows(claim(Ana=9, Ben=4, Cleo=4, Dev=1), points=[5, 3, 1.5])
    assert [row[4] for row in found] == [5, 2.25, 2.25, 0]
    assert refused(referee.audit, "", points=[float("nan")])["code"] == "invalid_request"


def test_the_order_is_points_then_wins_then_score():
    found = rows(claim(Ana=1, Ben=0), claim(Eli=30, Cleo=20, Dev=0), claim(Fay=2, Gus=1))
    assert [row[1] for row in found] == ["Eli", "Fay", "Ana", "Cleo", "Gus", "Ben", "Dev"]


def test_a_claimed_winner_breaks_a_tie():
    assert rows(claim(Ana=9, Ben=9) + " / winners: Ben")[0] == (1, "Ben", 1, 1, 1, 9)


def test_a_wrong_result_counts_at_its_true_scores():
    found = rows(claim(Ana=9, Ben=1) + " / board: Ana; barn: wolf / board: Ben; enclosure 1: wolf")
    assert found == [(1, "Ben", 1, 1, 1, 1), (2, "Ana", 1, 0, 0, -2)]


@pytest.mark.parametrize(
    "evidence", ["Ana draw wolf", "Ben draw wolf", "nonsense", "scores: Ana 0, Ben 0"]
)
def test_an_adjudication_decides_whatever_the_verdict(evidence):
    table = standings(f"players: Ana, Ben / {evidence} / ranks: Ben 1, Ana 5 / note: Ana left")
    assert [(row["name"], row["wins"], row["points"]) for row in table["rows"]] == [
        ("Ben", 1, 1),
        ("Ana", 0, 0),
    ]
    assert table["left_out"] == []


def test_a_rank_column_is_an_adjudication():
    result = referee.audit("player,score,rank\nAna,9,2\nBen,,1", game="zooloretto-junior")
    assert [row["name"] for row in result["standings"][0]["rows"]] == ["Ben", "Ana"]


def test_names_match_whatever_their_case_spacing_and_accents():
    logs = [
        f"players: {name}, Ben / winners: Ben" for name in ("ZOE\u0308  LI", "Zoë Li", "Zoë Li")
    ]
    assert rows(*logs)[1][1:3] == ("Zoë Li", 3)


@pytest.mark.parametrize(
    ("one", "other", "warned"),
    [
        ("Cleo", "Celo", True),
        ("Zoë", "Zoe", True),
        ("Ana", "Anna", True),
        ("Ben", "Bem", True),
        ("Łucja Żółć", "Lucja Zolc", True),
        ("Jürgen Groß", "Juergen Gross", True),
        ("Jan Kowalski", "Kowalski Jan", True),
        ("Anna Schmidt", "Anna S.", True),
        ("A. Schmidt", "Anna Schmidt", True),
        ("Mary", "Mary Jo", True),
        ("Anna Schmidt", "Anna Weber", False),
        ("Anna Schmidt", "Anna W.", False),
        ("Ben", "Eno", False),
        ("Bot1", "Bot2", False),
    ],
)
def test_likely_misspellings(one, other, warned):
    apart = standings(claim(**{one: 1}, Maximilian=2), claim(**{other: 1}, Maximilian=2))[
        "warnings"
    ]
    assert len(apart) == warned
    assert all(one in warning and other in warning for warning in apart)
    assert standings(claim(**{one: 1, other: 2}))["warnings"] == []


def test_a_name_at_two_tables_in_one_round():
    logs = [
        claim(Ana=1, Ben=2) + " / round: 1",
        claim(Ana=1, Cleo=2) + " / round: 1",
        claim(Ben=1, Cleo=2) + " / round: 2",
    ]
    assert standings(*logs)["warnings"] == ["Ana is at 2 tables in one round: 1; 2."]


def test_a_score_that_the_game_cannot_give_is_noted():
    [report] = referee.audit("player,score\nAna,120\nBen,12", game="zooloretto-junior")["reports"]
    assert report["notes"] == ["Ana's score of 120 is outside what the game can give, -14 to 36."]


def test_points_may_be_any_fraction():
    logs = [claim(Ana=2, Ben=1)] * 3
    assert [row[4] for row in rows(*logs, points=[1, 1 / 3])] == [3, 1]
