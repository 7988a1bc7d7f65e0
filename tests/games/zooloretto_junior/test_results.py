"""The possible scores, derived from zoos that the rules accept and score."""

from collections import defaultdict
from functools import cache
from itertools import combinations_with_replacement

import pytest

from referee.games import GAMES
from referee.games.zooloretto_junior.pieces import LANDSCAPES, SPECIES
from tests.support import ZOO

GAME = GAMES[ZOO]


def zoo(name="Ana", enclosures=([], [], []), barn=()):
    return GAME.read_board({"name": name, "enclosures": enclosures, "barn": barn})


def enclosures_of(herds, scenery):
    """The scenery fills the free spaces, and what is left overfills the last enclosure."""
    enclosures = [[species] * count for species, count in zip(SPECIES, herds, strict=False)]
    for tile in scenery:
        next((tiles for tiles in enclosures if len(tiles) < 6), enclosures[-1]).append(tile)
    return enclosures


@cache
def scores_by_landscapes(players):
    others = [zoo(f"Player {seat}") for seat in range(1, players)]
    found = defaultdict(set)
    for copies in combinations_with_replacement(range(4), 3):
        scenery = [tile for tile, n in zip(LANDSCAPES, copies, strict=True) for _ in range(n)]
        for herds in combinations_with_replacement(range(7), 3):
            enclosures, barn = enclosures_of(herds, scenery), []
            for tiles in ([], *([kind] for kind in SPECIES + LANDSCAPES)):
                board = zoo("Ana", enclosures, barn + tiles)
                if not any(GAME.board_faults([board, *others])):
                    barn += tiles
                    found[len(scenery)].add(GAME.tally(board).score)
    return found


@pytest.mark.parametrize(("players", "least"), [(2, -14), (5, -20)])
def test_the_possible_scores_are_those_of_possible_zoos(players, least):
    derived = sorted(set().union(*scores_by_landscapes(players).values()))
    assert list(GAME.possible_scores(players)) == derived == [*range(least, 35), 36]


def test_the_range_spans_all_player_counts():
    scores = [score for players in range(2, 6) for score in GAME.possible_scores(players)]
    assert GAME.info.score_range == (min(scores), max(scores))


@pytest.mark.parametrize("count", range(11))
def test_a_count_of_landscapes_fits_the_scores_of_the_zoos_that_have_it(count):
    fitting = {
        score
        for score in GAME.possible_scores(2)
        if not any(GAME.result_faults(2, {"Ana": score}, {"Ana": count}))
    }
    assert fitting == scores_by_landscapes(2)[count]
