"""The bot for a child often misses the best move, and never makes an absurd one."""

import pytest

import referee
from referee.games import GAMES
from tests.games.tables import zoo_state
from tests.support import TABLES, as_set, dealt_by, played

SEEDS = [str(number) for number in range(30)]


def first_moves(state):
    position = referee.inspect(state)
    return [position.hint("easy", seed)[0]["move"] for seed in SEEDS]


@pytest.mark.parametrize(("game", "count"), TABLES)
def test_easy_moves_one_hint_of_the_best_type_to_the_front(game, count):
    slips = 0
    for position in played(game, count)[:-1:2]:
        first, *rest = position.hint("easy", "one seed")
        greedy = position.hint("greedy")
        assert first in greedy  # with the same reason
        assert rest == [hint for hint in greedy if hint != first]
        passed_over = greedy[: greedy.index(first)]
        assert all(hint["move"]["type"] == first["move"]["type"] for hint in passed_over)
        slips += bool(passed_over)
    assert slips


@pytest.mark.parametrize("game", GAMES)
def test_easy_repeats_with_its_seed_whoever_deals(game):
    for number, position in enumerate(played(game, 3)[:40]):
        at_table = referee.inspect(dealt_by("table", position.state))
        assert at_table.hint("easy", str(number)) == position.hint("easy", str(number))


def test_easy_takes_the_best_truck_or_a_fair_one_but_never_a_useless_one():
    zoos = ["2*llama | 2*giraffe | 2*impala"]
    trucks = ["3*llama", "2*giraffe impala", "meerkat"]
    moves = first_moves(zoo_state("turn", zoos, trucks))
    assert {(move["type"], move.get("truck")) for move in moves} == {("take", 1), ("take", 2)}


def test_easy_never_sends_a_wanted_animal_to_the_barn():
    state = zoo_state("unload", ["4*llama"], ["llama @Ana"])
    best = referee.inspect(state).hint()[0]["move"]
    assert best["type"] == "place"
    assert as_set(first_moves(state)) == as_set([best])


@pytest.mark.parametrize("game", GAMES)
def test_easy_bots_play_on_in_advance(game):
    position = played(game, 2)[0]
    bots = {"Ana": "easy", "Ben": "easy"}
    steps = position.advance(bots=bots).steps
    assert len(steps) > 10
    assert position.advance(bots=bots).steps == steps
