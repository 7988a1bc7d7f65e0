"""The table: zoos, trucks, and what can be counted from them."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from referee.core import model
from referee.core.chance import Bag
from referee.core.model import named
from referee.games.zooloretto_junior.pieces import ENCLOSURES, OFFSPRING, Tiles, full_pile


class Zoo(model.Board, frozen=True, cache_hash=True):
    enclosures: tuple[Tiles, ...] = ((),) * ENCLOSURES
    barn: Tiles = ()


class Truck(Struct, frozen=True):
    capacity: int
    tiles: Tiles = ()
    taken_by: str | None = None


class Options(model.Options, frozen=True):
    species: tuple[str, ...] = ()
    bonus: str = "per_enclosure"


class State(model.State, frozen=True, kw_only=True, tag="zooloretto-junior"):
    options: Options = Options()
    players: tuple[Zoo, ...]
    trucks: tuple[Truck, ...]
    drawn: str | None = None
    bonuses: int = 0
    removed: Tiles = ()

    @property
    def mover(self) -> Zoo:
        return named(self.players, self.to_move)

    @property
    def taken_truck(self) -> int:
        """The index of the truck that the player to move has taken."""
        return [truck.taken_by for truck in self.trucks].index(self.to_move)

    def in_order(self) -> "State":
        return replace(
            self,
            options=replace(self.options, species=_sorted(self.options.species)),
            players=tuple(map(_in_order, self.players)),
            trucks=tuple(
                [Truck(it.capacity, _sorted(it.tiles), it.taken_by) for it in self.trucks]
            ),
            removed=_sorted(self.removed),
        )

    def in_sight(self) -> list[str]:
        """Every tile that has been turned up or born."""
        tiles = [*self.removed, self.drawn] if self.drawn else [*self.removed]
        for zoo in self.players:
            first, second, third = zoo.enclosures
            tiles += first + second + third + zoo.barn
        for truck in self.trucks:
            tiles += truck.tiles
        return tiles

    def face_down(self) -> Bag:
        pile = full_pile(self.options.species).copy()
        for tile in self.in_sight():
            if tile in pile:
                pile[tile] -= 1
        return pile

    def tiles_left(self) -> int:
        """How many tiles are face down, the end pile included."""
        tiles = self.in_sight()
        born = sum(map(tiles.count, OFFSPRING.intersection(tiles)))
        return sum(full_pile(self.options.species).values()) - len(tiles) + born


@lru_cache(maxsize=2048)  # a move changes at most two zoos
def _in_order(zoo: Zoo) -> Zoo:
    first, second, third = zoo.enclosures
    return Zoo(zoo.name, (_sorted(first), _sorted(second), _sorted(third)), _sorted(zoo.barn))


def _sorted(tiles: Tiles) -> Tiles:
    return tuple(sorted(tiles)) if len(tiles) > 1 else tiles
