"""Score pad boards and new games that cannot be."""

import pytest

import referee
from tests.games.tables import SET, zoo_state
from tests.support import TABLES, WILD, ZOO, played, refused


@pytest.mark.parametrize(
    ("zoos", "fault"),
    [
        (["6*wolf | 6*wolf", "wolf"], None),
        (["wolf-male wolf-female | 3*pond", "llama | impala | giraffe"], None),
        (
            ["6*wolf | 6*wolf", "2*wolf"],
            "/players There are 14 wolves here, and the box holds 13. "
            "Check Ana's enclosure 1 (6), Ana's enclosure 2 (6) and Ben's enclosure 1 (2).",
        ),
        (
            ["6*wolf | 6*wolf", "2*wolf-male"],
            "/players There are 14 wolves here, and the box holds 13. "
            "Check Ana's enclosure 1 (6), Ana's enclosure 2 (6) and Ben's enclosure 1 (2).",
        ),
        (
            ["2*wolf-male", "||| wolf-male"],
            "/players There are 3 male wolves here, and the box holds 2. "
            "Check Ana's enclosure 1 (2) and Ben's barn (1).",
        ),
        (["| 4*pond"], "/players/0/enclosures/1 There are 4 ponds here, and the box holds 3."),
        (["wolf llama"], "/players/0/enclosures/0 Ana's enclosure 1 mixes llama and wolf."),
        (
            ["wolf | llama | impala | giraffe ostrich"],
            "/players 2 players use 4 species, and these zoos hold 5: "
            "giraffe, impala, llama, ostrich and wolf. Check Ana's enclosure 1 (wolf), "
            "Ana's enclosure 2 (llama), Ana's enclosure 3 (impala) and "
            "Ana's barn (giraffe and ostrich).",
        ),
    ],
)
def test_score_pad_boards(zoos, fault):
    boards = zoo_state(zoos=zoos, players=2)["players"]
    if fault is None:
        assert referee.score(ZOO, boards)["final"]
    else:
        errors = refused(referee.score, ZOO, boards)["errors"]
        assert [f"{error['pointer']} {error['detail']}" for error in errors] == [fault]


@pytest.mark.parametrize(
    ("game", "players", "more", "pointer"),
    [
        (ZOO, ["Ana"], {}, "/players"),
        (ZOO, ["Zoë", "ZOE\u0308"], {}, "/players/1"),
        (ZOO, ["Ana", " "], {}, "/players/1"),
        (ZOO, ["Ana", "Ben"], {"options": {"species": ["wolf"]}}, "/options/species"),
        (WILD, ["Ana", "Ben"], {"options": {"sets": 2}}, "/options/sets"),
        (WILD, ["Ana", "Ben"], {"options": {"dealer": "table"}, "seed": "x"}, "/seed"),
    ],
)
def test_setup(game, players, more, pointer):
    [error] = refused(referee.new, game, players, **more)["errors"]
    assert (error["pointer"], error["rule"]) == (pointer, "setup")


@pytest.mark.parametrize(("game", "count"), TABLES)
def test_score_takes_the_players_of_a_state(client, game, count):
    positions = played(game, count)
    for position in [*positions[::17], positions[-1]]:
        players = position.state["players"]
        scoring = referee.score(game, players)
        assert scoring["players"] == position.scoring["players"]
        assert client.post(f"/v1/games/{game}/score", json={"players": players}).json == scoring
    assert scoring == positions[-1].scoring


def test_a_board_still_refuses_an_unknown_member():
    boards = [{"name": "Ana", "suply": 3}, {"name": "Ben"}]
    assert refused(referee.score, WILD, boards)["code"] == "invalid_request"


def test_the_score_pad_asks_for_no_supply_or_die(client):
    fields = client.get(f"/v1/games/{WILD}").json["board"]
    assert [field["name"] for field in fields] == list(SET)


def test_score_pad_names_are_checked():
    [error] = refused(referee.score, WILD, [{"name": "Ana"}, {"name": "ANA"}])["errors"]
    assert (error["pointer"], error["rule"]) == ("/players/1/name", "setup")
