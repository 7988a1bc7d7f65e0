"""Logs whose players an app filled in, with a whole turn forgotten or entered twice."""

import pytest

import referee
from tests.logs.judging.mending import PLAYERS, bare, edited, wild
from tests.support import WILD, ZOO, log_of


def draw(player, tile, truck):
    return [
        {"type": "draw", "player": player, "tile": tile},
        {"type": "load", "player": player, "truck": truck},
    ]


def take(player, truck, *tiles):
    stored = [{"type": "store", "player": player, "tile": tile} for tile in tiles]
    return [{"type": "take", "player": player, "truck": truck}, *stored]


def zoo(*turns):
    options = {"species": ["wolf", "llama", "impala", "giraffe", "ostrich"]}
    moves = [move for turn in turns for move in turn]
    return {"game": ZOO, "players": PLAYERS, "options": options, "moves": moves}


TRUE = zoo(
    draw("Ana", "wolf", 1),
    draw("Ben", "llama", 2),
    draw("Cleo", "impala", 1),
    take("Ana", 2, "llama"),
)
FORGOTTEN = zoo(draw("Ana", "wolf", 1), draw("Ben", "impala", 1), take("Cleo", 2, "llama"))


def table(log):
    return referee.replay(log)["position"]["state"]


def test_a_forgotten_turn_is_put_back_and_later_entries_are_handed_over():
    repair = referee.replay(FORGOTTEN, repair=True, filled_in=True)["repairs"][0]
    assert table(edited(FORGOTTEN, repair)) == table(TRUE)


def test_a_doubled_turn_is_taken_out():
    log = zoo(
        draw("Ana", "wolf", 1),
        draw("Ben", "llama", 2),
        draw("Cleo", "llama", 2),
        draw("Ana", "impala", 1),
        take("Ben", 2, "llama"),
        draw("Cleo", "wolf", 3),
    )
    repair = referee.replay(log, repair=True, filled_in=True)["repairs"][0]
    assert edited(log, repair)["moves"] == TRUE["moves"] + draw("Ben", "wolf", 3)


def test_an_app_may_insert_the_turn_itself():
    moves = FORGOTTEN["moves"]
    log = FORGOTTEN | {"moves": moves[:2] + draw("Ben", "llama", 2) + moves[2:]}
    assert referee.replay(log)["verdict"] == "illegal"
    assert referee.replay(log, filled_in=True)["moves"] == TRUE["moves"]
    assert referee.replay(log, filled_in=True, until=6)["moves"] == TRUE["moves"][:6]


def test_the_flag_is_read_from_the_body_and_from_the_query(client):
    url = f"/v1/games/{ZOO}/replay"
    log = zoo(draw("Ana", "wolf", 1), draw("Ana", "llama", 2))
    text = "players: Ana, Ben, Cleo\nAna draw wolf\nAna load 1\nAna draw llama\nAna load 2\n"
    for response in (
        client.post(url, json=log | {"filled_in": True}),
        client.post(f"{url}?filled_in=true", data=text, content_type="text/plain"),
    ):
        assert response.json["moves"] == TRUE["moves"][:4]


def test_a_purchase_moves_round_the_table_with_its_seller():
    log = wild(
        ("Ana", "roll", {"dice": [2, 3, 3, 6]}),
        ("Ana", "collect", {"die": 6}),
        ("Ana", "reveal", {"die": 2, "animals": ["fish", "alpaca"]}),
        ("Ana", "place", {"animal": "alpaca"}),
        ("Cleo", "buy", {"animal": "fish"}),
    )
    moves = referee.replay(log, filled_in=True)["moves"]
    assert [(move["player"], move["type"]) for move in moves[2:]] == [
        ("Ben", "reveal"),
        ("Ben", "place"),
        ("Cleo", "pass"),
        ("Ana", "buy"),
    ]


def test_a_kept_entry_changes_only_its_player():
    repairs = referee.replay(FORGOTTEN, filled_in=True, keep=[5, 6])["repairs"]
    assert table(edited(FORGOTTEN, repairs[0])) == table(TRUE)
    for repair in repairs:
        for edit in repair["edits"]:
            if edit["move"] in (5, 6) and "was" in edit:
                assert edit["now"] | {"player": "Cleo"} == edit["was"]


def test_a_breach_is_at_the_entry_that_is_refused():
    log = zoo(draw("Ana", "wolf", 1), take("Ana", 1, "llama"))
    report = referee.replay(log, filled_in=True, repair=True)
    [edit] = report["breach"]["edits"]
    assert edit["move"] == report["problem"]["move"] == 4
    assert edit["now"] == {"type": "store", "player": "Ben", "tile": "wolf"}


@pytest.mark.parametrize("written", [log_of, bare])
@pytest.mark.parametrize(("game", "count"), [(ZOO, 2), (ZOO, 5), (WILD, 2), (WILD, 4)])
def test_the_flag_changes_nothing_in_a_right_log(game, count, written):
    log = written(game, count)
    assert referee.replay(log, filled_in=True) == referee.replay(log)
