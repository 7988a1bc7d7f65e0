"""The operations that every game has: one table for the server and for its OpenAPI document."""

from collections.abc import Callable

from msgspec import Struct

from referee.advice.autoplay import MOST_SEARCHES
from referee.core.phrases import Json
from referee.logs.model import Log
from referee.service import operations
from referee.service.operations import Context, Output
from referee.service.reviews import MOST_REVIEWED
from referee.wire.envelopes import MOST_STEPS, prefix
from referee.wire.game import ServedGame

SECRET_HEADER = "Referee-Secret"


class Route(Struct, frozen=True):
    name: str
    run: Callable[[ServedGame, Json, Context], Output]
    response: str | None  # the name of its schema; None for a drawing
    summary: str
    description: str
    takes_secret: bool = False
    gives_secret: bool = False
    # Set if the body is a log, which is larger than others. It takes one that is not JSON.
    on_log: Callable[[Log, Json, Context], Output] | None = None
    hot: bool = False  # called so often that `referee serve` spares it Flask's dispatch
    queue: Callable[[Json], str | None] = lambda request: None  # where a long job waits its turn

    def request(self, game: ServedGame) -> str:
        """The name of the request's schema in the OpenAPI document."""
        return f"{prefix(game)}{self.name.capitalize()}Request"


NEW = Route(
    "new",
    operations.new,
    "Position",
    "Start a game",
    "A seeded game also returns its secret.",
    gives_secret=True,
)
PLAY = Route(
    "play",
    operations.play,
    "Played",
    "Make a move",
    "Returns the next position, the completed move and all that happened. "
    "A seeded game needs its secret, and returns the next one. A move is checked for `game-over`, "
    "`turn-order`, `phase`, the game's own rules and its outcome, in that order.",
    takes_secret=True,
    hot=True,
    gives_secret=True,
)
ADVANCE = Route(
    "advance",
    operations.advance,
    "Advanced",
    "Play a whole turn",
    "Plays `moves` in order, and then plays on for the `bots` until a person must decide. "
    "A refused move refuses the whole request. It takes and returns the secret as `play` does. "
    f"One request makes at most {MOST_STEPS} moves, counting `moves`, and {MOST_SEARCHES} "
    "searches. With nothing to play, it returns the same position.",
    takes_secret=True,
    gives_secret=True,
    hot=True,
    queue=lambda request: "searches" if "search" in request.get("bots", {}).values() else None,
)
INSPECT = Route(
    "inspect",
    operations.inspect,
    "Inspection",
    "Check a state",
    "Takes a state, or just what people see of it, and returns its whole position. "
    "With `explain`, also what each move would do, or why it is blocked.",
)
SCORE = Route(
    "score", operations.score, "Scoring", "Score final boards", "Takes boards alone, with no state."
)
HINT = Route(
    "hint",
    operations.hint,
    "Hints",
    "Rank the legal moves",
    "Sees only the public state. A finished game has no hints.",
    queue=lambda request: "searches" if request.get("level") == "search" else None,
)
RENDER = Route(
    "render",
    operations.render,
    None,
    "Draw a state",
    "An SVG with a text alternative. What can be clicked has a `data-move`.",
)
REPLAY = Route(
    "replay",
    operations.replay,
    "Report",
    "Judge one log",
    "Any verdict is a 200. The log may also be sent as text or a spreadsheet, "
    "with `until` and `steps` in the query. A body that is a JSON object is read as JSON, "
    "whatever its type. A seeded log returns its position's secret. "
    "Any secret of the game may stand in for its seed.",
    takes_secret=True,
    on_log=operations.replayed,
    gives_secret=True,
)
REVIEW = Route(
    "review",
    operations.review,
    "Review",
    "Review a game",
    "Takes a log as `replay` does, finished or not. Returns each player's chance to win after each "
    "entry, the choices that cost most, and the luck that swung the game. It takes some seconds, "
    f"and at most {MOST_REVIEWED} moves. The same log gives the same review.",
    takes_secret=True,
    on_log=operations.reviewed,
    queue=lambda request: "reviews",
)
ROUTES = (NEW, PLAY, ADVANCE, INSPECT, SCORE, HINT, RENDER, REPLAY, REVIEW)
