"""What a zoo is worth."""

from functools import lru_cache

from referee.core.phrases import Json
from referee.core.scoring import Tally, score_line, tallied
from referee.games.zooloretto_junior import messages as say
from referee.games.zooloretto_junior.pieces import KIND, LANDSCAPES, species_in
from referee.games.zooloretto_junior.state import Zoo

ENCLOSURE_POINTS = (0, 1, 2, 3, 4, 8, 12)  # by the number of animals
LANDSCAPE_POINTS = 2
BARN_PENALTY = -2

_LANDSCAPE_LINES = {
    kind: score_line(say.LANDSCAPE_POINTS(kind=kind, points=LANDSCAPE_POINTS))
    for kind in LANDSCAPES
}
_BARN_LINES = {
    kind: score_line(say.BARN_PENALTY(kind=kind, points=BARN_PENALTY)) for kind in KIND.values()
}


@lru_cache(maxsize=2048)  # a move changes at most two zoos
def tally(zoo: Zoo) -> Tally:
    lines = []
    landscapes: list[str] = []
    for number, enclosure in enumerate(zoo.enclosures, 1):
        scenery = [tile for tile in enclosure if tile in LANDSCAPES]
        landscapes += scenery
        if animals := len(enclosure) - len(scenery):
            lines.append(_enclosure_line(number, species_in(enclosure), animals))
    lines += [_LANDSCAPE_LINES[kind] for kind in sorted(set(landscapes))]
    lines += [_BARN_LINES[kind] for kind in sorted({KIND[tile] for tile in zoo.barn})]
    return tallied(lines, landscape_tiles=len(landscapes))


@lru_cache(maxsize=256)
def _enclosure_line(number: int, species: str, count: int) -> Json:
    points = ENCLOSURE_POINTS[count]
    return score_line(
        say.ENCLOSURE_POINTS(enclosure=number, species=species, count=count, points=points)
    )
