"""The best results, mean points and head to head."""

import pytest

import referee
from tests.tournament.directors import audit


def sheet(*games):
    """Each game, such as `Ana 9, Ben 5`, is a round."""
    rows = [
        f"{number},1,{seat.replace(' ', ',')}\n"
        for number, game in enumerate(games, 1)
        for seat in game.split(", ")
    ]
    return "round,table,player,score\n" + "".join(rows)


def table(content, **event):
    return audit(content, event)["standings"][0]


def columns(found, *names):
    return {row["name"]: [row[name] for name in names] for row in found["rows"]}


LEAGUE = sheet("Ana 9, Ben 5", "Ana 3, Ben 8", "Ana 20, Ben 21", "Ana 7, Cleo 2")


def test_only_the_best_results_count_but_all_are_played():
    found = table(LEAGUE, best=2, order=["points", "mean_points", "places", "margin"])
    assert columns(found, "played", "points", "total_score", "mean_points", "places", "margin") == {
        "Ana": [4, 2, 16, 1, [2], 9],
        "Ben": [3, 2, 29, 1, [2], 6],
        "Cleo": [1, 0, 2, 0, [0, 1], -5],
    }
    assert found["scheme"][-2:] == [
        "Dropped for Ana: round 2, table 1 (points: 0); round 3, table 1 (points: 0).",
        "Dropped for Ben: round 1, table 1 (points: 0).",
    ]


def test_of_equal_points_the_higher_score_counts():
    assert columns(table(LEAGUE, best=3), "total_score")["Ana"] == [9 + 7 + 20]


def test_a_bye_may_be_dropped_and_a_penalty_is_not():
    content = sheet("Ana 9, Ben 5", "Ana bye")
    penalties = [{"player": "Ana", "points": -0.25}]
    for bye, points in ((0.5, 0.75), (3, 2.75)):
        found = table(content, best=1, bye=bye, penalties=penalties)
        assert columns(found, "played", "points")["Ana"] == [2, points]


@pytest.mark.parametrize("best", [0, -1, 1.5, True, "3", [3]])
def test_best_is_a_whole_number(best):
    with pytest.raises(referee.Refusal) as refused:
        referee.audit(LEAGUE, event={"best": best})
    assert "a whole number from 1" in str(refused.value.problem)


def test_mean_points_do_not_reward_attendance():
    found = table(LEAGUE, order=["mean_points"])
    assert columns(found, "rank", "mean_points") == {
        "Ben": [1, 2 / 3],
        "Ana": [2, 0.5],
        "Cleo": [3, 0],
    }


def test_head_to_head_is_among_those_still_tied():
    content = sheet("Ana 3, Ben 2", "Cleo 9, Ana 1", "Ben 30, Dev 1", "Cleo 9, Dev 1")
    found = table(content, order=["points", "head_to_head", "total_score"])
    assert columns(found, "rank", "head_to_head") == {
        "Cleo": [1, 0],
        "Ana": [2, 1],
        "Ben": [3, -1],
        "Dev": [4, 0],
    }


def test_a_circle_of_wins_stays_tied():
    content = sheet("Ana 3, Ben 2", "Ben 3, Cleo 2", "Cleo 3, Ana 2")
    found = table(content, order=["places", "head_to_head"])
    assert [row["rank"] for row in found["rows"]] == [1, 1, 1]


def test_head_to_head_counts_dropped_games():
    found = table(LEAGUE, best=2, order=["points", "head_to_head"])
    assert columns(found, "head_to_head") == {"Ben": [1], "Ana": [-1], "Cleo": [0]}
