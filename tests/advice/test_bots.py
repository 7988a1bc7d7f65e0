"""Bots play whole games, and their results are counted."""

from statistics import fmean

import pytest

from benchmarks import bots
from referee.advice.simulation import play_match, wilson
from referee.core.position import winners
from referee.games import GAMES
from tests.support import NAMES, TABLES


@pytest.mark.parametrize(("game", "count"), TABLES)
@pytest.mark.parametrize("level", ["easy", "greedy"])
def test_bots_finish_their_games(game, count, level):
    for seed in "abc":
        match = play_match(GAMES[game], dict.fromkeys(NAMES[:count], level), {}, seed)
        assert len(match.moves) < 1500


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_greedy_beats_random(game):
    matches = [
        play_match(game, {"R": "random", "G": "greedy"}, {}, str(seed)) for seed in range(40)
    ]
    assert sum(winners(game, match.state) == ["G"] for match in matches) > 28


@pytest.mark.parametrize("game", GAMES)
def test_the_benchmark_gathers_forecasts(game, monkeypatch):
    monkeypatch.setattr("referee.advice.hints.BUDGET", 16)
    forecasts = bots.watch(game, bots.Survey([2, 3], games=2, ask_every=13), 1)
    assert forecasts
    assert all(0 <= chance <= 1 and won in (0, 1 / 3, 0.5, 1) for chance, won in forecasts)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("rivals", "least", "most"), [("random", 0.5, 1), ("greedy", 0.1, 0.35)])
def test_easy_stands_between_random_and_greedy(game, rivals, least, most):
    contest = bots.Contest("easy", rivals, [2], games=100)
    shares = [bots.compete(game, contest, number) for number in range(contest.games)]
    assert least < fmean(shares) <= most


def test_wilson_interval():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
