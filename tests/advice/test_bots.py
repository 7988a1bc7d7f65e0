"""Bots play whole games, and their results are counted."""

import pytest

from benchmarks import bots
from referee.advice.simulation import play_match, wilson
from referee.core.position import winners
from referee.games import GAMES
from tests.support import NAMES, TABLES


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
