"""The search: who meets whom, and what is spread fairly."""

from random import Random

import pytest

from referee.tournament.seating.plan import History
from referee.tournament.seating.tables import mixed_rounds, ranked_round, table_sizes

SEEDS = range(5)


def seated(players, size, rounds, seed, *, at_once=1, by_rank=False):
    history, sizes, rng = History(players), table_sizes(players, size, 2), Random(seed)
    for _ in range(rounds // at_once):
        if by_rank:
            new = [ranked_round(sizes, list(range(players)), history, rng)]
        else:
            new = mixed_rounds(sizes, at_once, history, rng)
        for tables in new:
            assert sorted(player for table in tables for player in table) == list(range(players))
            assert sorted(map(len, tables)) == sorted(sizes)
            for table in tables:
                history.add(table, is_small=len(table) < sizes[0])
    return history


def most_meetings(history):
    return max(times for own in history.met for times in own.values())


def spread(counts):
    return max(counts) - min(counts)


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_tables_differ_by_at_most_one_and_a_bye_is_the_last_resort(size):
    for players in range(2, 40):
        sizes = table_sizes(players, size, 2)
        tables = [seats for seats in sizes if seats > 1]
        assert (sum(sizes), max(sizes) <= size, spread(tables) <= 1) == (players, True, True)
        assert sizes.count(1) == (players % 2 if size == 2 else 0)


@pytest.mark.parametrize(
    ("players", "size", "rounds"), [(23, 4, 4), (14, 4, 3), (40, 4, 6), (9, 2, 5)]
)
def test_round_by_round_no_pair_meets_twice(players, size, rounds):
    for seed in SEEDS:
        history = seated(players, size, rounds, seed)
        assert most_meetings(history) == 1
        assert max(history.byes) <= 1
        assert spread([seats[0] for seats in history.seats]) <= 2


def test_sixteen_meet_everyone_once_in_five_rounds():
    for seed in SEEDS:
        history = seated(16, 4, 5, seed, at_once=5)
        assert all(list(own.values()) == [1] * 15 for own in history.met)
        assert spread([seats[0] for seats in history.seats]) == 1


@pytest.mark.parametrize("at_once", [1, 4])
def test_the_smaller_tables_go_round(at_once):
    assert spread(seated(23, 4, 4, 0, at_once=at_once).small_tables) == 1


def test_by_rank_the_best_meet_and_then_avoid_each_other():
    first = seated(32, 4, 1, 0, by_rank=True)
    assert [sorted(first.met[player]) for player in (0, 31)] == [[1, 2, 3], [28, 29, 30]]
    second = seated(32, 4, 2, 0, by_rank=True)
    assert most_meetings(second) == 1
    assert max(second.met[0]) < 16


def test_by_rank_the_lowest_without_a_bye_gets_it():
    assert seated(9, 2, 3, 0, by_rank=True).byes == [0] * 6 + [1] * 3
