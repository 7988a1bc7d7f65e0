"""The table: zoos, trucks, and what can be counted from them."""

from msgspec import Struct

from referee.core import model
from referee.core.chance import Bag
from referee.games.zooloretto_junior.pieces import ENCLOSURES, OFFSPRING, Tiles, full_pile


class Zoo(model.Board, frozen=True):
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
        return self.players[self.seat_of(self.to_move)]

    @property
    def taken_truck(self) -> int:
        """The index of the truck that the player to move has taken."""
        return [truck.taken_by for truck in self.trucks].index(self.to_move)

    def in_sight(self) -> list[str]:
        """Every tile that has been turned up or born."""
        tiles = list(self.removed)
        for zoo in self.players:
            tiles += zoo.barn
            for enclosure in zoo.enclosures:
                tiles += enclosure
        for truck in self.trucks:
            tiles += truck.tiles
        if self.drawn:
            tiles.append(self.drawn)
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
