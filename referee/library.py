"""The Python API: the operations of the service, with no server. Values are plain JSON."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import msgspec

from referee.core.phrases import Json
from referee.core.refusal import Refusal
from referee.games import GAMES
from referee.logs.model import without_none
from referee.service import operations, routes
from referee.service.catalogue import describe
from referee.service.document import document
from referee.service.operations import Answer
from referee.service.routes import Route
from referee.wire import messages as say
from referee.wire.contract import invalid
from referee.wire.decoding import as_json
from referee.wire.game import ServedGame
from referee.wire.limits import LOCAL


@dataclass(frozen=True, kw_only=True)
class Position:
    """A state and all that follows from it. `move` and `events` tell how it came about."""

    state: Json
    legal_moves: list[Json]
    scoring: Json
    summary: Json
    move: Json | None = None
    events: list[Json] = field(default_factory=list)
    secret: str | None = field(default=None, repr=False)

    def play(self, move: Mapping[str, Any]) -> "Position":
        game = _game(self.state["game"])
        request = _checked(game, routes.PLAY, {"state": self.state, "move": move})
        return _position(operations.play(game, request, self.secret))

    def explain(self) -> Json:
        """`previews` of the legal moves, and the moves that are `blocked`."""
        answer = self._ask(routes.INSPECT, explain=True)
        return {"previews": answer["previews"], "blocked": answer["blocked"]}

    def hint(
        self, level: Literal["random", "greedy", "search"] = "greedy", seed: str | None = None
    ) -> list[Json]:
        moves: list[Json] = self._ask(routes.HINT, level=level, seed=seed)["moves"]
        return moves

    def render(self) -> str:
        svg: str = self._ask(routes.RENDER)
        return svg

    def _ask(self, route: Route, **members: Any) -> Any:
        return as_json(_run(self.state["game"], route, {"state": self.state, **members}).body)


def catalogue() -> list[Json]:
    """The catalogue of each game."""
    return [as_json(describe(game)) for game in GAMES.values()]


def new(
    game: str,
    players: Sequence[str],
    *,
    options: Mapping[str, Any] | None = None,
    seed: str | None = None,
) -> Position:
    return _position(_run(game, routes.NEW, {"players": players, "options": options, "seed": seed}))


def inspect(state: Mapping[str, Any], *, secret: str | None = None) -> Position:
    """Take up a stored state. A seeded game needs its secret to go on."""
    return _position(Answer(_run(state.get("game"), routes.INSPECT, {"state": state}).body, secret))


def score(game: str, boards: Sequence[Mapping[str, Any]]) -> Json:
    scoring: Json = as_json(_run(game, routes.SCORE, {"players": boards}).body)
    return scoring


def replay(log: Mapping[str, Any], *, until: int | None = None, steps: bool = False) -> Json:
    """The report on one log."""
    report: Json = as_json(
        _run(log.get("game"), routes.REPLAY, {**log, "until": until, "steps": steps}).body
    )
    return report


def audit(
    content: bytes | str, *, game: str | None = None, points: Sequence[float] | None = None
) -> Json:
    """The `reports` and `standings` for the content of a file, in any format."""
    query = {"points": [",".join(map(str, points))]} if points else {}
    request = document().contract.check_query("/v1/audit", query)
    stream = io.BytesIO(content.encode(errors="replace") if isinstance(content, str) else content)
    answer = operations.audit([(None, stream)], _game(game) if game else None, request, LOCAL)
    audited: Json = as_json(answer.body)
    return audited


def _game(name: object) -> ServedGame:
    if not isinstance(name, str) or name not in GAMES:
        raise Refusal(
            "not_found", say.UNKNOWN_GAME(game=str(name), games=list(GAMES)), games=list(GAMES)
        )
    return GAMES[name]


def _run(name: object, route: Route, request: Json) -> Answer:
    game = _game(name)
    return route.run(game, _checked(game, route, without_none(request)))


def _checked(game: ServedGame, route: Route, request: Json) -> Json:
    try:
        data = as_json(request)
    except (TypeError, ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise invalid([("", f"Expected values that JSON can hold: {error}.")]) from None
    return document().contract.check(route.request(game), data)


def _position(answer: Answer) -> Position:
    return Position(**as_json(answer.body), secret=answer.secret)
