"""Which results a game can have, for a score sheet that shows no zoos."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations_with_replacement

from referee.core.messages import FAULT_ACROSS, PLACE_HOLDING
from referee.core.phrases import Message
from referee.games.zooloretto_junior import messages as say
from referee.games.zooloretto_junior.pieces import (
    ENCLOSURE_SIZE,
    ENCLOSURES,
    EXTRA_SPECIES,
    LANDSCAPE_COPIES,
    LANDSCAPES,
)
from referee.games.zooloretto_junior.scoring import BARN_PENALTY, ENCLOSURE_POINTS, LANDSCAPE_POINTS

ALL_LANDSCAPES = len(LANDSCAPES) * LANDSCAPE_COPIES


@lru_cache(maxsize=16)
def possible_scores(players: int) -> tuple[int, ...]:
    by_landscapes = [_scores_with(players, count) for count in range(ALL_LANDSCAPES + 1)]
    return tuple(sorted(frozenset().union(*by_landscapes)))


def result_faults(
    players: int, scores: Mapping[str, int], landscapes: Mapping[str, int]
) -> Iterator[Message]:
    if (total := sum(landscapes.values())) > ALL_LANDSCAPES:
        zoos = [
            PLACE_HOLDING(place=name, count=count) for name, count in landscapes.items() if count
        ]
        reason = say.TOO_MANY_LANDSCAPES(count=total, most=ALL_LANDSCAPES)
        yield FAULT_ACROSS(reason=reason, places=zoos)
        return
    for player, count in landscapes.items():
        score = scores.get(player)
        if score in possible_scores(players) and score not in _scores_with(players, count):
            yield say.SCORE_AND_LANDSCAPES(player=player, score=score, count=count)


@lru_cache(maxsize=128)
def _scores_with(players: int, landscapes: int) -> frozenset[int]:
    """The scores of the zoos that have so many landscape tiles in their enclosures."""
    room = ENCLOSURES * ENCLOSURE_SIZE - landscapes
    for_animals = {
        sum(ENCLOSURE_POINTS[animals] for animals in herds)
        for herds in combinations_with_replacement(range(ENCLOSURE_SIZE + 1), ENCLOSURES)
        if sum(herds) <= room
    }
    for_the_rest = set(_landscape_and_barn_points(players, landscapes))
    return frozenset(points + rest for points in for_animals for rest in for_the_rest)


def _landscape_and_barn_points(players: int, landscapes: int) -> Iterator[int]:
    for copies in combinations_with_replacement(range(LANDSCAPE_COPIES + 1), len(LANDSCAPES)):
        if sum(copies) == landscapes:
            types_placed = len(LANDSCAPES) - copies.count(0)
            types_left = len(LANDSCAPES) - copies.count(LANDSCAPE_COPIES)
            for kinds_in_barn in range(players + EXTRA_SPECIES + types_left + 1):
                yield LANDSCAPE_POINTS * types_placed + BARN_PENALTY * kinds_in_barn
