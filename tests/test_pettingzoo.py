"""The PettingZoo environment."""

import copy
import json
import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import referee
from referee.games import GAMES
from referee.pettingzoo import env
from tests.release.pebbles import Pebbles
from tests.support import ROOT, WILD, ZOO

tables = pytest.mark.parametrize(("game", "players"), [(ZOO, 2), (ZOO, 5), (WILD, 2), (WILD, 6)])


def legal(table):
    return np.flatnonzero(table.last()[0]["action_mask"])


def episode(table, seed):
    """Plays at random, and pauses before each move."""
    rng = Random(seed)
    table.reset(seed=seed)
    while not any(table.last()[2:4]):
        yield
        table.step(rng.choice(list(legal(table))))


def final_rewards(table):
    rewards = {}
    for agent in table.agent_iter():
        rewards[agent] = table.last()[1]
        table.step(None)
    return rewards


def seen(table, agent):
    return {name: array.tolist() for name, array in table.observe(agent).items()}


@tables
def test_it_passes_the_tests_of_pettingzoo(game, players):
    api_test(env(game, players))
    seed_test(lambda: env(game, players))


@tables
def test_an_episode_is_the_seeded_game_of_the_python_api(game, players):
    table = env(game, players)
    for _ in episode(table, 7):
        moves = [table.move(action) for action in legal(table)]
        assert sorted(moves, key=str) == sorted(table.position().legal_moves, key=str)
        for agent in set(table.agents) - {table.agent_selection}:
            assert not table.observe(agent)["action_mask"].any()
    log = json.loads(json.dumps(table.log()))
    assert (log["seed"], referee.replay(log)["verdict"]) == ("7", "valid")
    won = table.position().scoring["winners"]
    assert final_rewards(table) == {
        agent: (agent in won) / len(won) for agent in table.possible_agents
    }


@tables
def test_action_undoes_move_and_takes_a_log_s_moves(game, players):
    table, again = env(game, players), env(game, players)
    for _ in episode(table, 7):
        assert [table.action(table.move(action)) for action in legal(table)] == list(legal(table))
    again.reset(seed=7)
    actions = list(range(again.action_space("player_0").n))
    assert [again.action(again.move(action)) for action in actions] == actions
    for move in table.log()["moves"]:  # these have their outcomes
        again.step(again.action(move))
    assert again.log() == table.log()


def test_the_last_mover_often_loses_zooloretto_and_always_wins_wildtastic():
    def last_movers_reward(game, seed):
        table = env(game)
        list(episode(table, seed))
        return table.rewards[table.log()["moves"][-1]["player"]]

    assert 5 <= sum(last_movers_reward(ZOO, seed) for seed in range(20)) <= 15
    assert [last_movers_reward(WILD, seed) for seed in range(5)] == [1] * 5


def test_a_shared_win_is_split():
    table = env(ZOO, 5)
    list(episode(table, 42))  # this one ends in a tie
    assert sorted(final_rewards(table).values()) == [0, 0, 0, 0.5, 0.5]


@pytest.mark.parametrize("game", [ZOO, WILD])
def test_seeds_that_show_the_same_table_give_the_same_observation(game):
    table, views = env(game), {}
    for seed in range(100):
        table.reset(seed=seed)
        table.step(0)  # turns up a tile, or rolls the dice
        state = table.position().state
        state.get("dice", []).sort()
        view = [seen(table, agent) for agent in table.agents]
        assert views.setdefault(str(state), view) == view
    assert 1 < len({str(view) for view in views.values()}) == len(views) < 100


def test_seats_count_from_the_agent():
    table = env(ZOO, 3)
    actions = range(table.action_space("player_0").n)
    for agent, opponents in [("player_0", "12"), ("player_1", "20"), ("player_2", "01")]:
        assert table.observe(agent)["observation"][5:8].tolist() == [1, 0, 0]
        named = dict.fromkeys(table.move(action).get("opponent") for action in actions)
        assert list(named) == [None, *(f"player_{seat}" for seat in opponents)]
        table.step(0)
        table.step(legal(table)[0])


def test_a_seed_fixes_the_episodes_that_follow():
    first, second = env(ZOO), env(ZOO)
    assert first.log() != second.log()
    for table in first, second:
        table.reset(seed=np.int64(1))
        table.reset()
    assert first.log() == second.log()
    assert first.log()["seed"] != "1"


@pytest.mark.parametrize("game", [ZOO, WILD])
def test_copies_and_the_position_play_on_alike(game):
    table = env(game, 3)
    table.step(np.array(0))
    action = legal(table)[-1]
    expected = table.position().play(table.move(action)).state
    for each in copy.deepcopy(table), pickle.loads(pickle.dumps(table)), table:
        each.step(action)
        assert each.position().state == expected


def test_a_game_that_goes_nowhere_is_truncated():
    table = env(WILD, max_moves=50)
    while not table.last()[3]:
        table.step(legal(table)[0])  # nobody ever reveals
    assert len(table.log()["moves"]) == 50
    with pytest.raises(referee.Refusal, match="The game is over"):
        table.step(0)
    assert final_rewards(table) == {"player_0": 0, "player_1": 0}
    with pytest.raises(referee.Refusal, match="The game is over"):
        table.step(None)


def test_options_and_the_drawing():
    table = env(WILD, options={"sets": 6}, render_mode="svg")
    assert table.position().state["general_supply"] == 70
    assert "<svg" in table.render()
    assert env(WILD).render() is None


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda _: env("chess"), "There is no game chess"),
        (lambda _: env("pebbles"), "At /game: Expected .*, not pebbles"),
        (lambda _: env(ZOO, 6), "is for 2 to 5 players, not 6"),
        (lambda _: env(ZOO, 10**9), "At /players: Expected a maximum"),
        (lambda _: env(ZOO, ["Ana", "Ben"]), "At /players: Expected type integer"),
        (lambda _: env(ZOO, options={"sets": 3}), "There is no member"),
        (lambda _: env(ZOO, options={"dealer": "table"}), "way of dealing uses no seed"),
        (lambda _: env(ZOO, max_moves=0), "At /max_moves: Expected a minimum of 1"),
        (lambda _: env(ZOO, render_mode="human"), "Expected svg, not 'human'"),
        (lambda table: table.reset(seed="x"), "At /seed: Expected type integer"),
        (lambda table: table.observe("Ana"), "Expected player_0 or player_1"),
        (lambda table: table.step(1), "player_0 cannot collect tokens now"),
        (lambda table: table.step(-1), "Expected a minimum of 0, not -1"),
        (lambda table: table.step(24), "Expected a maximum of 23, not 24"),
        (lambda table: table.step(None), "Expected type integer, not None"),
        (lambda table: table.move(0.0), "Expected type integer, not 0.0"),
        (lambda table: table.action(0), "Expected .* not 0"),
        (lambda table: table.action({"type": "roll"}), "player"),
        (lambda table: table.action({"type": "roll", "player": object()}), "JSON"),
        (lambda table: table.action({"type": "roll", "player": "player_1"}), "player_0's move"),
        (lambda _: env(ZOO).action({"type": "take", "player": "player_0", "truck": 9}), "truck 9"),
    ],
)
def test_a_refusal_is_worded_and_changes_nothing(call, words, monkeypatch):
    monkeypatch.setitem(GAMES, "pebbles", Pebbles())
    table = env(WILD)
    before = table.log(), seen(table, "player_0")
    with pytest.raises(referee.Refusal, match=words) as refused:
        call(table)
    json.dumps(refused.value.to_json())
    assert (table.log(), seen(table, "player_0")) == before


def test_without_the_extra_only_the_environment_is_missing():
    script = """
import sys
sys.modules.update(numpy=None, gymnasium=None, pettingzoo=None)
import referee
print(len(referee.catalogue()))
import referee.pettingzoo
"""
    ran = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert ran.stdout == "2\n"
    assert 'pip install ".[pettingzoo]"' in ran.stderr.splitlines()[-1]
