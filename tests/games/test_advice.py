import pytest

import referee
from benchmarks import bots
from referee.advice import search
from referee.advice.simulation import play_match, wilson
from referee.core.position import winners
from referee.games import GAMES
from tests.games.tables import all_but, wild_state, zoo_state
from tests.support import NAMES, TABLES, as_set, assert_fits, dealt_by, played, refused


@pytest.mark.parametrize(("game", "count"), TABLES)
def test_hints_rank_each_legal_move_once(game, count):
    for position in played(game, count)[::3]:
        for level in ("random", "greedy"):
            hints = position.hint(level)
            assert_fits(game, "Hints", {"moves": hints})
            assert len(hints) == len(position.legal_moves)
            assert as_set(hint["move"] for hint in hints) == as_set(position.legal_moves)
            assert all(hint["text"] and "win_chance" not in hint for hint in hints)


@pytest.mark.parametrize("game", GAMES)
def test_search_repeats_with_its_seed_whoever_deals(game):
    position = next(it for it in played(game, 3)[20:] if len(it.legal_moves) > 2)
    hints = position.hint("search", "one")
    chances = [hint["win_chance"] for hint in hints]
    assert chances == sorted(chances, reverse=True)
    assert 0 <= chances[-1] <= chances[0] <= 1
    assert as_set(hint["move"] for hint in hints) == as_set(position.legal_moves)
    assert referee.inspect(dealt_by("table", position.state)).hint("search", "one") == hints
    assert position.hint("search", "two") != hints
    assert position.hint("random", "one") == position.hint("random", "one")


@pytest.mark.parametrize("game", GAMES)
def test_search_keeps_to_its_budget(game, monkeypatch):
    steps, advance = [], search.advance
    monkeypatch.setattr(search, "advance", lambda *it: steps.append(1) or advance(*it))
    max(played(game, 5), key=lambda it: len(it.legal_moves)).hint("search")
    assert search.BUDGET / 10 < len(steps) < 1.5 * search.BUDGET


@pytest.mark.parametrize("level", ["greedy", "search"])
def test_the_winning_move_comes_first(level):
    state = wild_state("trade", [all_but("alpaca"), all_but("alpaca")], offer="alpaca")
    best = referee.inspect(state).hint(level)[0]
    assert (best["move"]["type"], best["text"]) == (
        "buy",
        "fills your park with an alpaca, and wins",
    )
    assert best.get("win_chance", 1) == 1


def test_a_reason_that_a_family_would_follow():
    best = referee.inspect(zoo_state("unload", ["| 5*llama"], ["llama @Ana"])).hint()[0]
    assert best["text"] == "completes enclosure 2: +4, and a bonus"


def test_an_impossible_state_gets_no_hint():
    position = referee.Position(state=zoo_state("load"), legal_moves=[], scoring={}, summary={})
    assert refused(position.hint)["code"] == "impossible_state"


@pytest.mark.parametrize(("game", "count"), TABLES)
def test_greedy_bots_finish_their_games(game, count):
    for seed in "abc":
        assert (
            len(play_match(GAMES[game], dict.fromkeys(NAMES[:count], "greedy"), {}, seed).moves)
            < 1500
        )


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_greedy_beats_random(game):
    matches = [
        play_match(game, {"R": "random", "G": "greedy"}, {}, str(seed)) for seed in range(40)
    ]
    assert sum(winners(game, match.state) == ["G"] for match in matches) > 28


@pytest.mark.parametrize("game", GAMES)
def test_the_benchmark_gathers_forecasts(game, monkeypatch):
    monkeypatch.setattr("referee.advice.hints.BUDGET", 16)
    _, in_a_duel = bots.duel(game, ["search", "greedy"], 0)
    for forecasts in (in_a_duel, bots.watch(game, 0)):
        assert forecasts
        assert all(0 <= chance <= 1 and won in (0, 0.5, 1) for chance, won in forecasts)


def test_wilson_interval():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
