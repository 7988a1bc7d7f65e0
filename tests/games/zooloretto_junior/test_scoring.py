import pytest

import referee
from tests.games.tables import zoo_state
from tests.support import ZOO, scores


def scored(*zoos):
    return referee.score(ZOO, zoo_state(zoos=zoos, players=max(len(zoos), 2))["players"])


@pytest.mark.parametrize(("animals", "points"), list(enumerate([0, 1, 2, 3, 4, 8, 12])))
def test_enclosure_points(animals, points):
    assert scores(scored(f"{animals}*llama"))["Ana"] == points


def test_landscapes_score_by_type_and_the_barn_by_kind():
    player = scored(
        "4*llama 2*pond | pond rock || wolf wolf-male wolf-female wolf-offspring 2*bush"
    )["players"][0]
    assert [(line["rule"], line["points"], line["text"]) for line in player["breakdown"]] == [
        ("enclosure-points", 4, "Enclosure 1, llamas, 4 animals: +4"),
        ("landscape-points", 2, "Landscape, ponds: +2"),
        ("landscape-points", 2, "Landscape, rocks: +2"),
        ("barn-penalty", -2, "Barn, bushes: -2"),
        ("barn-penalty", -2, "Barn, wolves: -2"),
    ]
    assert (player["score"], player["landscape_tiles"]) == (4, 4)


@pytest.mark.parametrize(
    ("zoos", "ranks", "winners"),
    [
        (["llama", "3*llama", "2*llama"], [3, 1, 2], ["Ben"]),
        (["pond", "2*llama", "2*rock"], [2, 3, 1], ["Cleo"]),
        (["2*llama", "llama", "2*impala"], [1, 3, 1], ["Ana", "Cleo"]),
        (["||| llama", "||| llama impala", "5*llama"], [2, 3, 1], ["Cleo"]),
    ],
)
def test_tie_break_and_ranks(zoos, ranks, winners):
    scoring = scored(*zoos)
    assert ([player["rank"] for player in scoring["players"]], scoring["winners"]) == (
        ranks,
        winners,
    )


def test_the_leader_is_no_winner_before_the_end():
    assert (
        referee.inspect(zoo_state(zoos=["6*impala"])).scoring.items()
        >= {"final": False, "winners": []}.items()
    )


@pytest.mark.parametrize(
    ("bens", "decided"), [(["pond"], True), (["pond"] * 2, False), ([], False)]
)
def test_scoring_says_when_the_tie_break_decided(bens, decided):
    boards = [{"name": "Ana", "enclosures": [["rock"] * 2]}, {"name": "Ben", "enclosures": [bens]}]
    said = referee.score("zooloretto-junior", boards).get("tie_break", {})
    assert said.get("params") == ({"winners": ["Ana"]} if decided else None)
