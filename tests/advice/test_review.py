"""A review finds what a choice cost, from what could be seen then."""

from functools import cache

import pytest

import referee
from referee.service import reviews
from tests.language.jargon import JARGON
from tests.support import NAMES, WILD, ZOO, assert_fits, log_of, played, refused

OPENING = f"""game: {ZOO}
players: Ana, Ben
species: wolf, llama, impala, giraffe
Ana draw llama
Ana load 1
Ben draw wolf-male
Ben load 3
Ana draw wolf-female
Ana load 3
Ben take 1
"""


def ending(game, entries, seed="test"):
    """A log of the last entries of a game."""
    positions = played(game, 2, seed)[-entries - 1 :]
    moves = [position.move for position in positions[1:]]
    return {"game": game, "players": NAMES[:2], "start": positions[0].state, "moves": moves}


@cache
def reviewed_ending(game):
    return referee.review(ending(game, 8))


@pytest.fixture(scope="module")
def opening(client):
    report = client.post(f"/v1/games/{ZOO}/replay", data=OPENING, content_type="text/plain").json
    options = {"species": ["wolf", "llama", "impala", "giraffe"]}
    return {"game": ZOO, "players": NAMES[:2], "options": options, "moves": report["moves"]}


@pytest.mark.parametrize("game", [ZOO, WILD])
def test_every_entry_has_everyones_chance_and_the_last_has_the_winner(game):
    review = reviewed_ending(game)
    assert_fits(game, "Review", review)
    assert [point["move"] for point in review["chances"]] == list(range(9))
    for point in review["chances"]:
        assert sum(point["players"].values()) == pytest.approx(1, abs=0.002)
    last = review["chances"][-1]["players"]
    assert [name for name in last if last[name]] == played(game, 2)[-1].scoring["winners"]


def test_a_pair_that_is_left_to_the_rival_is_a_moment(client, opening):
    url = f"/v1/games/{ZOO}/review"
    review = client.post(url, data=OPENING, content_type="text/plain").json
    moment = next(moment for moment in review["moments"] if moment["player"] == "Ben")
    assert (review["verdict"], moment["move"]) == ("incomplete", 7)
    assert moment["better"] == {"type": "take", "player": "Ben", "truck": 3}
    assert moment["lost"] >= 0.15
    assert moment["text"].startswith("An idea for next time, Ben: “Take truck 3")
    assert review == referee.review(opening)


@pytest.mark.parametrize("lang", ["de", "pl"])
def test_a_moment_is_worded_in_the_players_language(opening, lang):
    moment = referee.review(opening, lang=lang)["moments"][0]
    text = moment["text"]
    assert moment["player"] in text
    assert "truck" not in text
    assert not JARGON.search(text)


def test_a_win_that_was_passed_up_is_a_moment():
    *_, before, last = played(WILD, 2, "a")
    passed = {"type": "pass", "player": last.move["player"]}
    log = {"game": WILD, "players": NAMES[:2], "start": before.state, "moves": [passed]}
    [moment] = referee.review(log)["moments"]
    assert (moment["move"], moment["played"], moment["better"]) == (1, passed, last.move)
    assert "would have been 100%" in moment["text"]


def test_luck_is_told_apart_from_choice():
    review = referee.review(ending(WILD, 20))
    assert "reveal" in [swing["played"]["type"] for swing in review["luck"]]
    for swing in review["luck"]:
        assert {"roll": " rolls ", "reveal": " reveals "}[swing["played"]["type"]] in swing["text"]
        assert max(swing["players"], key=swing["players"].get) in swing["text"]
        assert sum(swing["players"].values()) == pytest.approx(0, abs=0.002)


@pytest.mark.parametrize("game", [ZOO, WILD])
def test_later_entries_change_no_earlier_chance(game):
    assert (
        referee.review(ending(game, 8), until=3)["chances"] == reviewed_ending(game)["chances"][:4]
    )


@pytest.mark.parametrize("game", [ZOO, WILD])
def test_the_seed_and_the_secret_change_nothing(game):
    log = log_of(game, 2)
    review = referee.review(log, until=2)
    assert referee.review(log | {"seed": "test"}, until=2) == review
    assert referee.review(log, until=2, secret=played(game, 2)[-1].secret) == review


def test_an_illegal_log_is_reviewed_as_far_as_it_is_legal(opening):
    review = referee.review(opening | {"moves": [opening["moves"][0]] * 2})
    assert (review["verdict"], review["problem"]["move"]) == ("illegal", 2)
    assert len(review["chances"]) == 2


def test_a_result_alone_has_nothing_to_review():
    review = referee.review({"game": WILD, "players": NAMES[:2], "result": {"winners": ["Ana"]}})
    assert review == {"verdict": "unverified", "chances": [], "moments": [], "luck": []}


def test_too_long_a_log_is_refused(monkeypatch):
    monkeypatch.setattr(reviews, "MOST_REVIEWED", 5)
    problem = refused(referee.review, log_of(ZOO, 2))
    assert (problem["code"], problem["limit"]) == ("content_too_large", 5)
