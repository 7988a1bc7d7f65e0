"""The search: who meets whom, and what is spread fairly."""

from itertools import combinations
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


def after_mixed_rounds(players, size, rounds):
    """The history, and ranks that have nothing to do with who has met."""
    return seated(players, size, rounds, 0), Random("ranks").sample(range(players), players)


def grade(tables, ranked, history):
    """The rematches, and the sum of the spans."""
    ranks = [[ranked.index(player) for player in table] for table in tables]
    return (
        sum(history.met[one][other] for table in tables for one, other in combinations(table, 2)),
        sum(max(table) - min(table) for table in ranks),
    )


def every_seating(players, size):
    if not players:
        yield []
        return
    for others in combinations(players[1:], size - 1):
        rest = [player for player in players[1:] if player not in others]
        for tables in every_seating(rest, size):
            yield [[players[0], *others], *tables]


@pytest.mark.parametrize(("players", "size", "rounds"), [(10, 2, 4), (12, 3, 2), (12, 4, 1)])
def test_by_rank_a_few_players_get_the_fewest_rematches_and_then_the_least_span(
    players, size, rounds
):
    history, ranked = after_mixed_rounds(players, size, rounds)
    best = min(grade(tables, ranked, history) for tables in every_seating(ranked, size))
    tables = ranked_round(table_sizes(players, size, 2), ranked, history, Random(0))
    assert grade(tables, ranked, history) == best


@pytest.mark.parametrize(("players", "most_span"), [(23, 9), (200, 4)])
def test_by_rank_the_tables_are_close_and_in_the_order_of_their_best(players, most_span):
    history, ranked = after_mixed_rounds(players, 4, 3)
    for seed in SEEDS:
        tables = ranked_round(table_sizes(players, 4, 2), ranked, history, Random(seed))
        rematches, span = grade(tables, ranked, history)
        assert rematches == 0
        assert span <= most_span * len(tables)
        best = [min(map(ranked.index, table)) for table in tables]
        assert best == sorted(best)


def test_by_rank_the_bye_stays_even_where_moving_it_would_avoid_a_rematch():
    history = History(3)
    history.add([0, 1], is_small=False)
    for seed in SEEDS:
        assert ranked_round([2, 1], [0, 1, 2], history, Random(seed)) == [[1, 0], [2]]
