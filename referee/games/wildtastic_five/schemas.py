"""This game on the wire."""

from typing import Any

from referee.core.model import Pass
from referee.games.wildtastic_five import moves
from referee.games.wildtastic_five.pieces import ANIMALS, FACES, MAX_SETS, SET_SIZE
from referee.wire import parts
from referee.wire.fields import Choice, Closed, Dict, Integer, List, Name, Nested, Open, String
from referee.wire.game import Schemas

MAX_TOKENS = MAX_SETS * SET_SIZE
MAX_DICE = parts.MAX_SEATS + 1
FROM_A_STATE = "Ignored, so that a state's player will do as a board."


def an_animal(**options: Any) -> Choice:
    return Choice(ANIMALS, title="WildtasticFiveAnimal", **options)


def some_animals(doc: str = "", **options: Any) -> List:
    return List(an_animal(), doc, MAX_TOKENS, **options)


def a_die(doc: str = "", **options: Any) -> Integer:
    return Integer(doc, 1, FACES, **options)


def a_count(doc: str = "", **options: Any) -> Integer:
    return Integer(doc, 0, 999, **options)


class Options(parts.Options):
    sets = Integer(
        "Sets of 15 tokens: 3 to 6, and at least one a player. The default is the fewest allowed; "
        "the retail box uses one more than there are players.",
        1,
        99,
        required=False,
    )


Park = Closed.from_dict({animal: a_count() for animal in ANIMALS}, name="Park")
BoardPark = Closed.from_dict(
    {animal: a_count(required=False) for animal in ANIMALS}, name="BoardPark"
)


class Board(parts.Board):
    """A park as a scorekeeper types it. Empty zones may be left out."""

    park = Nested(BoardPark, required=False)
    supply = a_count(FROM_A_STATE, required=False, load_only=True)
    die = a_die(FROM_A_STATE, allow_none=True, load_only=True)


class Player(parts.Board):
    park = Nested(Park)
    supply = a_count("Face-down tokens.")
    die = a_die("The die chosen this round.", allow_none=True)


class State(parts.State):
    """A response has every member. A request may leave out those that are not required.

    The order of the tokens within a list means nothing.
    """

    game = Choice(["wildtastic-five"])
    options = Nested(Options, required=False)
    phase = Choice(tuple(moves.PHASES))
    first_player = Name("Rolls this round.")
    seller = Name("Null outside a reveal.", allow_none=True)
    dice = List(a_die(), "Those not yet chosen.", MAX_DICE)
    players = List(Player, "Clockwise.", parts.MAX_SEATS)
    offer = some_animals("The face-up tokens.")
    general_supply = a_count()
    known_in_general_supply = some_animals("Those that must still lie there.", required=False)


class SeenPlayer(parts.Board):
    park = Nested(BoardPark, required=False)
    supply = a_count("Face-down tokens in the player's supply")
    die = a_die("Die taken in this round", allow_none=True)


class Table(State):
    """A state, or just what people see of it. Empty places may be left out.

    `phase`, `to_move`, `first_player` and `seller` are read from the pieces, and a refusal asks if
    they do not show them. `sets` is counted from `general_supply`, or else is the fewest that have
    all the tokens. `general_supply` is the tokens that are nowhere else.
    """

    game = Choice(["wildtastic-five"], required=False)
    version = parts.optional_version()
    phase = Choice(tuple(moves.PHASES), required=False)
    to_move = Name("Whose turn it is", allow_none=True)
    first_player = Name("Rolls this round.", required=False)
    seller = Name("Who turned them up", allow_none=True)
    dice = List(a_die(), "Dice that nobody has taken yet", MAX_DICE, required=False)
    players = List(SeenPlayer, "Clockwise.", parts.MAX_SEATS)
    offer = some_animals("Face-up animals on offer", required=False)
    general_supply = a_count(required=False)


class Roll(parts.Move):
    """Roll the dice for the round."""

    dice = List(a_die(), "The outcome.", MAX_DICE, required=False)


class Collect(parts.Move):
    """Use a die to take tokens from the general supply."""

    die = a_die("Its pips.")


class Reveal(parts.Move):
    """Use a die to turn up as many tokens as it shows."""

    die = a_die("Its pips.")
    animals = some_animals("The outcome.", required=False)


class Place(parts.Move):
    """Place one revealed animal for free."""

    animal = an_animal()


class Buy(parts.Move):
    """Buy an animal from the offer."""

    animal = an_animal()


class Event(parts.Event):
    """Something that happened. Its params are also its members."""

    dice = List(a_die(), required=False)
    die = a_die(required=False)
    animal = an_animal(required=False)
    animals = some_animals(required=False)
    seller = String(required=False)
    count = Integer("The tokens that moved.", required=False)
    supply = Integer(required=False)


class ScoreLine(parts.ScoreLine):
    zone = String("Its name.")
    zone_id = String()
    animal = an_animal()


class Summary(parts.Summary):
    revealable = Dict(Integer(), "`face_down`, less those known to be in the general supply.")
    dice_per_roll = Integer()


def components() -> type[Open]:
    class Zone(Open):
        """Where one kind of animal lives."""

        zone = String("Its name.")
        zone_id = String()
        spaces = Integer("In each park. A set has as many of the animal.")
        value = Integer("The animal's price, in tokens.")

    zones = Open.from_dict({animal: Nested(Zone) for animal in ANIMALS}, name="Zones")

    class Components(Open):
        """What the box holds."""

        animals = Nested(zones)
        sets = Integer("The most that a game can use.")
        set_size = Integer("The tokens in a set, which fill one park.")
        starting_supply = Integer("The face-down tokens that each player starts with.")

    return Components


SCHEMAS = Schemas(
    options=Options,
    state=State,
    board=Board,
    table=Table,
    to_enter=("players/supply", "players/die", "dice", "to_move", "offer", "seller"),
    moves={
        moves.Roll: Roll,
        moves.Collect: Collect,
        moves.Reveal: Reveal,
        moves.Place: Place,
        moves.Buy: Buy,
        Pass: parts.Pass,
    },
    event=Event,
    score_line=ScoreLine,
    summary=Summary,
    components=components,
)
