"""A review finds what a choice cost, from what could be seen then."""

import json
import re
from functools import cache
from itertools import cycle, pairwise

import msgspec
import pytest

import referee
from referee.advice.playouts import play_out
from referee.advice.review import STEPS_A_GAME, STEPS_A_PLAYER
from referee.advice.simulation import play_match
from referee.core.play import Step, advance, start, with_dealer
from referee.games import GAMES
from referee.service import reviews
from tests.language.jargon import JARGON
from tests.support import DATA, NAMES, TABLES, WILD, ZOO, assert_fits, log_of, played, refused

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


@pytest.fixture
def brief(monkeypatch):
    """For what holds however few futures a review tries."""
    monkeypatch.setattr("referee.advice.review.STEPS_A_PLAYER", 1500)
    monkeypatch.setattr("referee.advice.review.STEPS_A_GAME", 0)
    monkeypatch.setattr("referee.advice.review.STEPS_TO_SOLVE", 3000)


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
def test_a_moment_is_worded_in_the_players_language(opening, lang, brief):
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


def test_a_later_draw_changes_no_earlier_chance_and_no_moment():
    log = OPENING + "Ben place llama 1\nAna draw {}\n"
    lucky, unlucky = (referee.review(log.format(tile), game=ZOO) for tile in ("wolf", "giraffe"))
    assert lucky["chances"][-1] != unlucky["chances"][-1]
    assert lucky["chances"][:-1] == unlucky["chances"][:-1]
    assert [moment["lost"] for moment in lucky["moments"]] == [
        moment["lost"] for moment in unlucky["moments"]
    ]


@pytest.mark.parametrize("game", [ZOO, WILD])
def test_the_seed_and_the_secret_change_nothing(game, brief):
    log = log_of(game, 2)
    review = referee.review(log, until=2)
    assert referee.review(log | {"seed": "test"}, until=2) == review
    assert referee.review(log, until=2, secret=played(game, 2)[-1].secret) == review


def test_an_illegal_log_is_reviewed_as_far_as_it_is_legal(opening, brief):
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


def chance_after(review, move, player):
    return review["chances"][move]["players"][player]


def assert_adds_up(review, is_forced):
    """`is_forced` has the numbers of the only legal moves, where those turn nothing up."""
    graph = [point["players"] for point in review["chances"]]
    luck = {swing["move"]: swing["players"] for swing in review["luck"]}
    lost = {moment["move"]: moment for moment in review["moments"]}
    for move, (before, after) in enumerate(pairwise(graph), 1):
        assert sum(after.values()) == pytest.approx(1, abs=0.003)
        change = {name: after[name] - before[name] for name in after}
        if moment := lost.get(move):
            player = moment["player"]
            by_luck = luck.get(move, {}).get(player, 0)
            assert change[player] == pytest.approx(by_luck - moment["lost"], abs=1e-9)
            percents = [round(100 * before[player]), round(100 * round(after[player] - by_luck, 3))]
            assert re.findall(r"(\d+)%", moment["text"])[-2:] == list(map(str, percents))
        elif move in luck:
            assert change == pytest.approx(luck[move], abs=1e-9)
        if move in is_forced:
            assert after == before


@pytest.mark.parametrize(("game", "count"), TABLES)
def test_moments_and_luck_are_the_changes_of_the_graph(game, count, brief):
    rules, names = GAMES[game], NAMES[:count]
    match = play_match(rules, dict(zip(names, cycle(["easy", "greedy"]))), {}, f"sums {count}")
    step, states = start(rules, names, {"dealer": "seeded"}, f"sums {count}"), []
    for move in match.moves:
        states.append(with_dealer(step.state, "table"))
        step = advance(rules, Step(step.state), move)
    states, moves = states[-60:], match.moves[-60:]
    log = {"game": game, "players": names, "start": states[0], "moves": moves}
    review = referee.review(msgspec.json.decode(msgspec.json.encode(log)))
    is_forced = {
        number
        for number, (state, move) in enumerate(zip(states, moves, strict=True), 1)
        if len(rules.legal_moves(state)) == 1 and not move.outcome
    }
    assert len(review["chances"]) == len(moves) + 1
    assert review["moments"] or review["luck"]
    assert_adds_up(review, is_forced)


def reviewed_case(name):
    return referee.review(json.loads((DATA / f"advice/{name}.json").read_text()))


def test_nobody_is_blamed_for_a_game_that_was_lost():
    review = reviewed_case("blamed-for-a-lost-game")
    assert [chance_after(review, move, "Ana") for move in (115, 116)] == [0.016, 0]
    assert 116 not in [moment["move"] for moment in review["moments"]]


def test_a_forced_win_is_on_the_graph():
    review = reviewed_case("forced-win-shown-as-14")
    assert (review["moments"][0]["move"], review["moments"][0]["lost"]) == (135, 1)
    assert_adds_up(review, ())


def test_a_long_game_at_a_full_table_keeps_to_the_budget(monkeypatch):
    costs = []

    def counted(*arguments):
        costs.append((playout := play_out(*arguments)).cost)
        return playout

    monkeypatch.setattr("referee.advice.review.play_out", counted)
    monkeypatch.setattr("referee.advice.search.play_out", counted)
    assert len(referee.review(log_of(WILD, 6))["chances"]) > 100
    assert sum(costs) < 1.3 * (STEPS_A_GAME + 6 * STEPS_A_PLAYER)
