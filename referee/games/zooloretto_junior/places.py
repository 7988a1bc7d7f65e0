"""Where tiles lie, so that a fault can name each place that has a share in it."""

from collections.abc import Container, Iterable, Iterator, Sequence

from msgspec import Struct

from referee.core.refusal import TablePlace
from referee.games.zooloretto_junior import messages as say
from referee.games.zooloretto_junior.pieces import KIND, LANDSCAPES, Tiles
from referee.games.zooloretto_junior.state import State, Zoo


class Spot(Struct, frozen=True):
    place: TablePlace
    tiles: Tiles
    is_enclosure: bool = False


def in_zoos(zoos: Sequence[Zoo]) -> Iterator[Spot]:
    for seat, zoo in enumerate(zoos):
        for index, tiles in enumerate(zoo.enclosures):
            name = say.AT_ENCLOSURE(player=zoo.name, enclosure=index + 1)
            yield Spot(
                TablePlace(f"/players/{seat}/enclosures/{index}", name), tiles, is_enclosure=True
            )
        yield Spot(TablePlace(f"/players/{seat}/barn", say.AT_BARN(player=zoo.name)), zoo.barn)


def on_table(state: State) -> Iterator[Spot]:
    yield from in_zoos(state.players)
    for index, truck in enumerate(state.trucks):
        yield Spot(TablePlace(f"/trucks/{index}/tiles", say.AT_TRUCK(truck=index + 1)), truck.tiles)
    if state.drawn:
        yield Spot(TablePlace("/drawn", say.AT_DRAWN()), (state.drawn,))
    yield Spot(TablePlace("/removed", say.AT_REMOVED()), state.removed)


def holding(spots: Iterable[Spot], wanted: Container[str]) -> list[TablePlace]:
    """The places that hold any of these tiles, each named with how many."""
    return [
        spot.place.holding(len(found))
        for spot in spots
        if (found := [tile for tile in spot.tiles if tile in wanted])
    ]


def with_animals(spots: Iterable[Spot]) -> list[TablePlace]:
    """The places that hold an animal, each named with its species."""
    return [
        TablePlace(spot.place.pointer, say.AT_WITH_SPECIES(place=spot.place.name, species=species))
        for spot in spots
        if (species := sorted({KIND[tile] for tile in spot.tiles if tile not in LANDSCAPES}))
    ]
