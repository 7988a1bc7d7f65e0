"""What a zoo is worth."""

from functools import lru_cache

from referee.core.scoring import Tally, tallied
from referee.games.zooloretto_junior import messages as say
from referee.games.zooloretto_junior.pieces import KIND, LANDSCAPES, species_in
from referee.games.zooloretto_junior.state import Zoo

ENCLOSURE_POINTS = (0, 1, 2, 3, 4, 8, 12)  # by the number of animals
LANDSCAPE_POINTS = 2
BARN_PENALTY = -2


@lru_cache(maxsize=2048)  # a move changes at most two zoos
def tally(zoo: Zoo) -> Tally:
    lines = []
    landscapes: list[str] = []
    for number, enclosure in enumerate(zoo.enclosures, 1):
        scenery = [tile for tile in enclosure if tile in LANDSCAPES]
        landscapes += scenery
        if animals := len(enclosure) - len(scenery):
            lines.append(
                say.ENCLOSURE_POINTS(
                    enclosure=number,
                    species=species_in(enclosure),
                    count=animals,
                    points=ENCLOSURE_POINTS[animals],
                )
            )
    for kind in sorted(set(landscapes)):
        lines.append(say.LANDSCAPE_POINTS(kind=kind, points=LANDSCAPE_POINTS))
    for kind in sorted({KIND[tile] for tile in zoo.barn}):
        lines.append(say.BARN_PENALTY(kind=kind, points=BARN_PENALTY))
    return tallied(lines, landscape_tiles=len(landscapes))
