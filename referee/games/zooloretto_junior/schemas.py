"""This game on the wire."""

from typing import Any

from referee.core.model import Pass
from referee.games.zooloretto_junior import moves
from referee.games.zooloretto_junior.pieces import BOX, ENCLOSURES, SPECIES
from referee.wire import parts
from referee.wire.fields import (
    Boolean,
    Choice,
    Closed,
    Dict,
    Integer,
    List,
    Name,
    Nested,
    Open,
    String,
)
from referee.wire.game import Schemas

MAX_TILES = sum(BOX.values())


def a_tile(doc: str = "", **options: Any) -> Choice:
    return Choice(tuple(BOX), doc, title="ZoolorettoJuniorTile", **options)


def some_tiles(doc: str = "", **options: Any) -> List:
    return List(a_tile(), doc, MAX_TILES, **options)


def a_species() -> Choice:
    return Choice(SPECIES, title="ZoolorettoJuniorSpecies")


def a_truck() -> Integer:
    return Integer("Counts from 1.", 1, 99)


def an_enclosure() -> Integer:
    return Integer("Counts from 1.", 1, ENCLOSURES)


class Options(parts.Options):
    species = List(
        a_species(),
        "The species in play: two more than there are players. By default, the first ones listed, "
        "or at a real table those that turn up.",
        len(SPECIES),
        least=1,
        required=False,
        may_be_unknown=True,
    )
    bonus = Choice(
        ("per_enclosure", "per_turn"),
        "A bonus for each enclosure filled, which is the default, or at most one a turn.",
        required=False,
    )


class Board(parts.Board):
    """A zoo as a scorekeeper types it. A plain tile may stand for any animal of its species."""

    enclosures = List(some_tiles(), most=ENCLOSURES, required=False)
    barn = some_tiles(required=False)


class Zoo(parts.Board):
    enclosures = List(some_tiles(), most=ENCLOSURES, least=ENCLOSURES)
    barn = some_tiles()


class Truck(Closed):
    capacity = Integer("", 0, 99)
    tiles = some_tiles("A taken truck keeps those not yet unloaded.")
    taken_by = Name(allow_none=True)


class State(parts.State):
    """A request may leave out the members that are not required.

    A response has them all, but lacks `options.species` until a real table has shown them.
    The order of the tiles within a list means nothing.
    """

    game = Choice(["zooloretto-junior"])
    options = Nested(Options, required=False)
    phase = Choice(tuple(moves.PHASES))
    players = List(Zoo, "Clockwise.", parts.MAX_SEATS)
    trucks = List(Truck, most=parts.MAX_SEATS)
    drawn = a_tile("In hand, in phase `load`.", allow_none=True)
    bonuses = Integer("Earned this turn and not yet used.", 0, 99, required=False)
    removed = some_tiles("Those that have left the game.", required=False)


class SeenTruck(Closed):
    capacity = Integer("", 0, 99, required=False)
    tiles = some_tiles("Tiles on the truck", required=False)
    taken_by = Name("Who has taken the truck", allow_none=True)


class Table(State):
    """A state, or just what people see of it. Empty places may be left out.

    `phase` and `to_move` are read from the pieces, and a refusal asks if they do not show them.
    Missing trucks are empty. `bonuses` is 1 if the player to move has an unloaded truck and a full
    enclosure, and otherwise 0. `removed` is just the offspring that the pairs in sight must have
    had. If the referee deals, `species` are those in sight and then the first of the others.
    """

    game = Choice(["zooloretto-junior"], required=False)
    version = parts.optional_version()
    phase = Choice(tuple(moves.PHASES), required=False)
    to_move = Name("Whose turn it is", allow_none=True)
    players = List(Board, "Clockwise.", parts.MAX_SEATS)
    trucks = List(SeenTruck, "With two players, smallest first.", parts.MAX_SEATS, required=False)
    drawn = a_tile("Tile drawn, and not yet on a truck", allow_none=True)
    bonuses = Integer("Bonus actions left in this turn", 0, 99, required=False)
    removed = some_tiles("Tiles that have left the game", required=False)


class Draw(parts.Move):
    """Turn up a tile."""

    tile = a_tile("The outcome.", required=False)


class Load(parts.Move):
    """Put the drawn tile on a truck."""

    truck = a_truck()


class Take(parts.Move):
    """Take a truck, and sit out the round."""

    truck = a_truck()


class Place(parts.Move):
    """Unload a tile into an enclosure."""

    tile = a_tile()
    enclosure = an_enclosure()


class Store(parts.Move):
    """Unload a tile into the barn."""

    tile = a_tile()


class TakeOver(parts.Move):
    """Spend a bonus to move a tile from an opponent's barn into an enclosure."""

    opponent = Name()
    tile = a_tile()
    enclosure = an_enclosure()


class Discard(parts.Move):
    """Spend a bonus to remove a tile from the barn."""

    tile = a_tile()


class Event(parts.Event):
    """Something that happened. Its params are also its members."""

    tile = a_tile(required=False)
    tiles = some_tiles(required=False)
    truck = Integer(required=False)
    enclosure = Integer(required=False)
    opponent = String(required=False)
    count = Integer(required=False)


class ScoreLine(parts.ScoreLine):
    enclosure = Integer(required=False)
    species = String(required=False)
    count = Integer("The animals in the enclosure.", required=False)
    kind = String("A species or a type of landscape.", required=False)


class PlayerScore(parts.PlayerScore):
    landscape_tiles = Integer("In enclosures: the tie-break.")


class Summary(parts.Summary):
    pile = Integer("The tiles left before the end pile.")
    end_pile = Integer()
    last_round = Boolean()
    odds = Dict(
        Integer(),
        "Each tile's weight in the next draw. It is there only while the state has no `species`, "
        "when `face_down` counts every species that may yet turn up.",
        required=False,
    )


def components() -> type[Open]:
    class Components(Open):
        """What the box holds."""

        tiles = Dict(Integer(), "How many there are of each tile.")
        species = List(a_species())
        landscapes = List(a_tile())
        enclosures = Integer("In each zoo.")
        enclosure_size = Integer("The tiles that an enclosure has room for.")
        enclosure_points = List(Integer(), "What an enclosure scores, by its number of animals.")
        end_pile = Integer("The tiles that are set aside for the last round.")

    return Components


SCHEMAS = Schemas(
    options=Options,
    state=State,
    board=Board,
    table=Table,
    to_enter=("trucks/tiles", "trucks/taken_by", "to_move", "drawn", "bonuses", "removed"),
    moves={
        moves.Draw: Draw,
        moves.Load: Load,
        moves.Take: Take,
        moves.Place: Place,
        moves.Store: Store,
        moves.TakeOver: TakeOver,
        moves.Discard: Discard,
        Pass: parts.Pass,
    },
    event=Event,
    score_line=ScoreLine,
    player_score=PlayerScore,
    summary=Summary,
    components=components,
)
