"""Each level of hint ranks the legal moves."""

import pytest

import referee
from referee.advice import playouts, search
from referee.games import GAMES
from tests.games.tables import all_but, wild_state, zoo_state
from tests.support import TABLES, as_set, assert_fits, dealt_by, played, refused


@pytest.mark.parametrize(("game", "count"), TABLES)
def test_hints_rank_each_legal_move_once(game, count):
    for position in played(game, count)[::3]:
        for level in ("random", "easy", "greedy"):
            hints = position.hint(level)
            assert_fits(game, "Hints", {"moves": hints})
            assert len(hints) == len(position.legal_moves)
            assert as_set(hint["move"] for hint in hints) == as_set(position.legal_moves)
            assert all(hint["text"] and "win_chance" not in hint for hint in hints)


@pytest.mark.parametrize("game", GAMES)
def test_search_repeats_with_its_seed_whoever_deals(game):
    position = next(position for position in played(game, 3)[20:] if len(position.legal_moves) > 2)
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
    steps, advance = [], playouts.advance
    monkeypatch.setattr(
        playouts, "advance", lambda *arguments: steps.append(1) or advance(*arguments)
    )
    max(played(game, 5), key=lambda position: len(position.legal_moves)).hint("search")
    assert search.BUDGET / 10 < len(steps) < 1.5 * search.BUDGET


@pytest.mark.parametrize("level", ["easy", "greedy", "search"])
def test_the_winning_move_comes_first(level):
    state = wild_state("trade", [all_but("alpaca"), all_but("alpaca")], offer="alpaca")
    best = referee.inspect(state).hint(level)[0]
    assert (best["move"]["type"], best["text"]) == ("buy", "fills your park, and wins")


def test_a_reason_that_a_family_would_follow():
    best = referee.inspect(zoo_state("unload", ["| 5*llama"], ["llama @Ana"])).hint()[0]
    assert best["text"] == "completes the enclosure: +4, and a bonus"


def test_an_impossible_state_gets_no_hint():
    position = referee.Position(state=zoo_state("load"), legal_moves=[], scoring={}, summary={})
    assert refused(position.hint)["code"] == "impossible_state"
