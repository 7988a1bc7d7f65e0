"""The schemas that each game extends with its own members.

Bounds here are wider than the rules on purpose: a seventh tile in an enclosure should be refused
by the rule that it breaks, not by a schema.
"""

from referee.core.model import MAX_COUNT, VERSION
from referee.wire.fields import Choice, Closed, Dict, Integer, List, Name, Nested, Open, String

MAX_SEATS = 16
DEALERS = ("random", "seeded", "table")


class Options(Closed):
    dealer = Choice(
        DEALERS,
        "Who supplies dice and face-down pieces. The default is `random`, or `seeded` with a seed.",
        title="Dealer",
        required=False,
    )


class Board(Closed):
    name = Name()


class State(Closed):
    version = Integer("Of the format and the rules.", VERSION, VERSION)
    move_number = Integer("The moves played so far.", 0, MAX_COUNT, required=False)
    round = Integer("Counts from 1.", 1, MAX_COUNT, required=False)
    to_move = Name("Null once the game is over.", allow_none=True)


def optional_version() -> Integer:
    return Integer("Of the format and the rules.", VERSION, VERSION, required=False)


class Move(Closed):
    player = Name()


class Pass(Move):
    """Decline what the phase offers."""


class Wording(Open):
    """A sentence in the caller's language, with what a client needs to word it differently."""

    text = String()
    key = String("Stable. The game's catalogue lists each key with its params.")
    params = Dict(
        doc="Ids and numbers, or lists of them. A few hold words, such as `reason` and `zone`: "
        "read the `errors` of an impossible state, or `zone_id`, in their place."
    )


class Assumption(Wording):
    """Something that the table does not show. Ask the players, and send the member if it is off."""

    pointer = String("A JSON pointer to the member of the request that would settle it.")


class Event(Wording):
    """Something that happened. Its params are also its members."""

    type = String("Ignore a type that you do not know.")
    player = String(required=False)
    points = Integer("The change of score.", required=False)
    score = Integer(required=False)
    round = Integer(required=False)
    winners = List(String(), required=False)


class ScoreLine(Wording):
    rule = String()
    points = Integer()


class PlayerScore(Open):
    name = String()
    score = Integer()
    rank = Integer("Ties run 1, 1, 3.")


class Summary(Open):
    prompt = Nested(Wording)
    face_down = Dict(Integer(), "How many of each piece are face down, which gives the odds.")
