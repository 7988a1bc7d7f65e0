"""The schemas that each game extends with its own members.

Bounds here are wider than the rules on purpose: a seventh tile in an enclosure should be refused
by the rule that it breaks, not by a schema.
"""

from referee.core.model import MAX_COUNT, VERSION
from referee.wire.fields import Choice, Closed, Many, Name, Open, Part, Table, Text, Whole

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
    version = Whole("Of the format and the rules.", VERSION, VERSION)
    move_number = Whole("The moves played so far.", 0, MAX_COUNT, required=False)
    round = Whole("Counts from 1.", 1, MAX_COUNT, required=False)
    to_move = Name("Null once the game is over.", allow_none=True)


class Move(Closed):
    player = Name()


class Pass(Move):
    """Decline what the phase offers."""


class Wording(Open):
    """A sentence in English, with what a client needs to say it in another language."""

    text = Text()
    key = Text("Stable. The game's catalogue lists each key with its params.")
    params = Table()


class Event(Wording):
    """Something that happened. Its params are also its members."""

    type = Text("Ignore a type that you do not know.")
    player = Text(required=False)
    points = Whole("The change of score.", required=False)
    score = Whole(required=False)
    round = Whole(required=False)
    winners = Many(Text(), required=False)


class ScoreLine(Wording):
    rule = Text()
    points = Whole()


class PlayerScore(Open):
    name = Text()
    score = Whole()
    rank = Whole("Ties run 1, 1, 3.")


class Summary(Open):
    prompt = Part(Wording)
    face_down = Table(Whole(), "How many of each piece are face down, which gives the odds.")
