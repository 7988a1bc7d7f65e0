"""Rules of thumb: what a zoo is likely to be worth at the end, and so what a tile is worth now."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp

from msgspec.structs import replace

from referee.core.model import without
from referee.games.zooloretto_junior.legality import fits
from referee.games.zooloretto_junior.moves import (
    Discard,
    Draw,
    Load,
    Move,
    Place,
    Store,
    Take,
    TakeOver,
)
from referee.games.zooloretto_junior.pieces import (
    ENCLOSURE_SIZE,
    END_PILE,
    KIND,
    LANDSCAPES,
    MATE,
    Tiles,
    pile_size,
    species_in,
)
from referee.games.zooloretto_junior.rules import finds_mate, house
from referee.games.zooloretto_junior.scoring import (
    BARN_PENALTY,
    ENCLOSURE_POINTS,
    LANDSCAPE_POINTS,
)
from referee.games.zooloretto_junior.state import State, Zoo

STAGES = 8  # the share of the game still to come is rounded to eighths

# Tuned by self-play: see benchmarks/README.md.
ARRIVALS = 2.3  # animals of a wanted species that a zoo can expect over a whole game
SHARED = 0.13  # of those, the share left for a species' second enclosure
EMPTY = 1.0  # an empty enclosure's arrivals, against a started one's
SINGLE = 0.5  # a parent without a mate, as a share of one more animal
BONUS = 0.6
LATER_ANYWAY = 0.8  # how likely a barn penalty, or a landscape, would have come later anyway
DRAW = 4.0  # a truck must be worth this much to be taken before it is full
DRAW_ALONE = 0.3  # ... or this much more than nothing, when nobody else can take it
RIVALS = 1.5  # how much it hurts to improve a truck for somebody else

# Fitted to who won in self-play: the lead that makes a win e times as likely.
DOUBT, EARLY_DOUBT = 0.9, 4.2


def rate(state: State, moves: Sequence[Move]) -> list[float]:
    stage = stage_of(state)
    return [_rate(state, state.mover, move, stage) for move in moves]


def prospects(state: State) -> list[float]:
    stage = stage_of(state)
    doubt = DOUBT + EARLY_DOUBT * (stage / STAGES) ** 0.5
    odds = [exp(worth(zoo, stage) / doubt) for zoo in state.players]
    return [each / sum(odds) for each in odds]


def could_win_now(state: State) -> bool:
    """The game ends with the last truck of the last round."""
    return not rivals(state) and state.tiles_left() < END_PILE


def stage_of(state: State) -> int:
    start = pile_size(len(state.players)) - END_PILE
    return max(0, -(STAGES * (END_PILE - 1 - state.tiles_left()) // (start + 1)))


def _rate(state: State, zoo: Zoo, move: Move, stage: int) -> float:
    match move:
        case Load():
            return _rate_load(state, zoo, state.trucks[move.truck - 1].tiles, stage)
        case Take():
            return haul(zoo, state.trucks[move.truck - 1].tiles, stage)
        case Draw():
            return DRAW if rivals(state) else DRAW + DRAW_ALONE
        case Place() | TakeOver():
            return gain(zoo, move.tile, move.enclosure, stage)
        case Store():
            return gain(zoo, move.tile, 0, stage)
        case Discard():
            return worth(replace(zoo, barn=without(zoo.barn, move.tile)), stage) - worth(zoo, stage)
    return -0.1


def _rate_load(state: State, zoo: Zoo, tiles: Tiles, stage: int) -> float:
    """Improve the best truck for the mover, and not the best one for the others."""
    assert state.drawn
    loaded = (*tiles, state.drawn)
    loads = [truck.tiles for truck in state.trucks if not truck.taken_by]
    loads = [*without(tuple(loads), tiles), loaded]

    def best(taker: Zoo) -> float:
        return max([haul(taker, load, stage) for load in loads if load])

    others = rivals(state)
    return best(zoo) - RIVALS * sum(map(best, others)) / max(len(others), 1)


def rivals(state: State) -> list[Zoo]:
    """The other players who have yet to take a truck."""
    out = [state.to_move, *[truck.taken_by for truck in state.trucks]]
    return [zoo for zoo in state.players if zoo.name not in out]


@lru_cache(maxsize=4096)
def haul(zoo: Zoo, tiles: Tiles, stage: int) -> float:
    """What a truck adds to a zoo, with each tile put where it gains most."""
    return worth(unloaded(zoo, tiles, stage), stage) - worth(zoo, stage)


def unloaded(zoo: Zoo, tiles: Tiles, stage: int) -> Zoo:
    for tile in sorted(tiles, key=LANDSCAPES.__contains__):
        zoo = _best_home(zoo, tile, stage)
    return zoo


@lru_cache(maxsize=4096)
def _best_home(zoo: Zoo, tile: str, stage: int) -> Zoo:
    return max(placings(zoo, tile), key=lambda placed: worth(placed, stage))


def placings(zoo: Zoo, tile: str) -> list[Zoo]:
    """The zoo with the tile in each place that it may go."""
    homes = [n for n, enclosure in enumerate(zoo.enclosures, 1) if fits(enclosure, tile)]
    return [_with(zoo, tile, home) for home in (*homes, 0)]


def gain(zoo: Zoo, tile: str, home: int, stage: int) -> float:
    return worth(_with(zoo, tile, home), stage) - worth(zoo, stage)


def _with(zoo: Zoo, tile: str, home: int) -> Zoo:
    """The zoo with a tile in that enclosure, or in the barn for 0."""
    return house(zoo, tile, home, []) if home else replace(zoo, barn=(*zoo.barn, tile))


@lru_cache(maxsize=4096)
def worth(zoo: Zoo, stage: int) -> float:
    """The zoo's likely final score, less what every zoo can expect."""
    total = 0.0
    kept: list[str | None] = []
    landscapes: set[str] = set()
    for enclosure in zoo.enclosures:
        species, scenery, first, second = _enclosure_worth(enclosure, stage)
        total += second if species and species in kept else first
        kept.append(species)
        landscapes.update(scenery)
    unwanted = len({KIND[tile] for tile in zoo.barn})
    lasting = 1 - LATER_ANYWAY * stage / STAGES
    return total + lasting * (LANDSCAPE_POINTS * len(landscapes) + BARN_PENALTY * unwanted)


@lru_cache(maxsize=8192)
def _enclosure_worth(enclosure: Tiles, stage: int) -> tuple[str | None, Tiles, float, float]:
    """An enclosure's species, landscapes, and worth as that species' first or a later one."""
    scenery = tuple(tile for tile in enclosure if tile in LANDSCAPES)
    animals, room = len(enclosure) - len(scenery), ENCLOSURE_SIZE - len(enclosure)
    arrivals = ARRIVALS * stage / STAGES * (1 if animals else EMPTY)
    if any(finds_mate(enclosure, parent) for parent in MATE):
        arrivals += SINGLE * stage / STAGES
    first, second = (_expected(animals, room, mean) for mean in (arrivals, arrivals * SHARED))
    return species_in(enclosure), scenery, first, second


@cache
def _expected(animals: int, room: int, arrivals: float) -> float:
    """An enclosure's mean final points, if the animals still to come are Poisson."""
    total, rest, likelihood = 0.0, 1.0, exp(-arrivals)
    for more in range(room):
        total += likelihood * ENCLOSURE_POINTS[animals + more]
        rest -= likelihood
        likelihood *= arrivals / (more + 1)
    return total + rest * (ENCLOSURE_POINTS[animals + room] + BONUS)
