"""The table: zoos, trucks, and what can be counted from them."""

from functools import lru_cache

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from referee.core import model
from referee.core.chance import Bag
from referee.core.model import named
from referee.games.zooloretto_junior.pieces import (
    ENCLOSURES,
    EXTRA_SPECIES,
    KIND,
    OFFSPRING,
    SPECIES,
    Tiles,
    full_pile,
    pile_size,
)


class Zoo(model.Board, frozen=True, cache_hash=True):
    enclosures: tuple[Tiles, ...] = ((),) * ENCLOSURES
    barn: Tiles = ()


class Truck(Struct, frozen=True):
    capacity: int
    tiles: Tiles = ()
    taken_by: str | None = None


class Options(model.Options, frozen=True):
    # A real table need not name its species. They stay unset until all of them have turned up.
    species: tuple[str, ...] | UnsetType = UNSET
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

    @property
    def possible_species(self) -> tuple[str, ...]:
        return self.options.species or SPECIES

    def in_order(self) -> "State":
        species = self.options.species
        return replace(
            self,
            options=replace(self.options, species=_sorted(species) if species else UNSET),
            players=tuple(map(zoo_in_order, self.players)),
            trucks=tuple(
                [
                    Truck(truck.capacity, _sorted(truck.tiles), truck.taken_by)
                    for truck in self.trucks
                ]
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

    def species_seen(self) -> list[str]:
        kinds = {KIND[tile] for tile in self.in_sight()}
        return [species for species in SPECIES if species in kinds]

    def species_in_doubt(self) -> list[str]:
        """Those that may or may not be in the game."""
        if self.options.species:
            return []
        seen = self.species_seen()
        return [species for species in SPECIES if species not in seen]

    def face_down(self) -> Bag:
        """A species in doubt is counted as if it were in the game."""
        pile = full_pile(self.possible_species).copy()
        for tile in self.in_sight():
            if tile in pile:
                pile[tile] -= 1
        return pile

    def odds(self) -> Bag:
        """Each tile's weight in the next draw, if every choice of species is as likely."""
        pile, doubtful = self.face_down(), self.species_in_doubt()
        if not doubtful:
            return pile
        left_in_box = len(SPECIES) - len(self.players) - EXTRA_SPECIES
        to_come = len(doubtful) - left_in_box
        return {
            tile: count * (to_come if KIND[tile] in doubtful else len(doubtful))
            for tile, count in pile.items()
        }

    def tiles_left(self) -> int:
        """How many tiles are face down, the end pile included."""
        tiles = self.in_sight()
        born = sum(map(tiles.count, OFFSPRING.intersection(tiles)))
        return pile_size(len(self.players)) - len(tiles) + born


def with_species_settled(state: State) -> State:
    """Names the species as soon as the tiles in sight leave only one choice."""
    if state.options.species:
        return state
    needed = len(state.players) + EXTRA_SPECIES
    if len(state.species_seen()) < needed < len(SPECIES):
        return state
    return with_species_chosen(state)


def with_species_chosen(state: State) -> State:
    """Names the species in sight, and then the first of the others."""
    likeliest = state.species_seen() + state.species_in_doubt()
    species = sorted(likeliest[: len(state.players) + EXTRA_SPECIES])
    return replace(state, options=replace(state.options, species=tuple(species)))


@lru_cache(maxsize=2048)  # a move changes at most two zoos
def zoo_in_order(zoo: Zoo) -> Zoo:
    first, second, third = zoo.enclosures
    return Zoo(zoo.name, (_sorted(first), _sorted(second), _sorted(third)), _sorted(zoo.barn))


def _sorted(tiles: Tiles) -> Tiles:
    return tuple(sorted(tiles)) if len(tiles) > 1 else tiles
