"""This game in numbers, for programs that learn."""

from itertools import product

from referee.core.model import Pass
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
from referee.games.zooloretto_junior.pieces import BOX, ENCLOSURES
from referee.games.zooloretto_junior.state import State

COLUMN = {tile: column for column, tile in enumerate(BOX)}


def actions(state: State, seat: int) -> list[Move]:
    player, *opponents = (zoo.name for zoo in state.players[seat:] + state.players[:seat])
    trucks = range(1, len(state.trucks) + 1)
    places = list(product(BOX, range(1, ENCLOSURES + 1)))
    return [
        Draw(player),
        *(Load(player, truck) for truck in trucks),
        *(Take(player, truck) for truck in trucks),
        *(Place(player, *place) for place in places),
        *(Store(player, tile) for tile in BOX),
        *(TakeOver(player, opponent, *place) for opponent in opponents for place in places),
        *(Discard(player, tile) for tile in BOX),
        Pass(player),
    ]


def observe(state: State, seat: int) -> bytes:
    """A row of counts for each place where tiles lie, then who took each truck, then the rest."""
    zoos = state.players[seat:] + state.players[:seat]
    rows = [tiles for zoo in zoos for tiles in (*zoo.enclosures, zoo.barn)]
    rows += [truck.tiles for truck in state.trucks]
    rows += (state.drawn,) if state.drawn else (), state.removed
    counts = bytearray(len(rows) * len(BOX))
    for start, tiles in zip(range(0, len(counts), len(BOX)), rows, strict=True):
        for tile in tiles:
            counts[start + COLUMN[tile]] += 1
    taken = [truck.taken_by == zoo.name for truck in state.trucks for zoo in zoos]
    return bytes(counts) + bytes([*taken, state.bonuses, state.tiles_left()])
