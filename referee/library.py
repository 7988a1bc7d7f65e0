"""The Python API: the operations of the service, with no server. Values are plain JSON."""

import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Any, Literal

import msgspec

from referee.core.phrases import Json, without_none
from referee.core.refusal import Refusal
from referee.games import GAMES
from referee.language import ENGLISH, Language
from referee.service import routes
from referee.service.catalogue import describe
from referee.service.document import document
from referee.service.operations import Answer, Context
from referee.service.routes import Route
from referee.wire import messages as say
from referee.wire.contract import chosen_language, invalid
from referee.wire.decoding import as_json
from referee.wire.game import ServedGame
from referee.wire.limits import LOCAL


@dataclass(frozen=True, kw_only=True)
class Position:
    """A state and all that follows from it.

    `move` and `events` tell how `play` came to it, and `steps` how `advance` did.
    """

    state: Json
    legal_moves: list[Json]
    scoring: Json
    summary: Json
    move: Json | None = None
    events: list[Json] = field(default_factory=list)
    steps: list[Json] = field(default_factory=list)
    out_of_steps: bool = False
    awaiting: Json | None = None
    secret: str | None = field(default=None, repr=False)
    lang: str = "en"  # the language of this position, and of those played from it
    awaiting_prompt: Json | None = None
    assumed: list[Json] = field(default_factory=list)  # what `inspect` had to guess

    def play(self, move: Mapping[str, Any]) -> "Position":
        request = {"state": self.state, "move": move}
        return _position(
            _run(self.state["game"], routes.PLAY, request, self.lang, self.secret), self.lang
        )

    def advance(
        self,
        moves: Sequence[Mapping[str, Any]] = (),
        *,
        bots: Mapping[str, str] | None = None,
        forced: bool = False,
    ) -> "Position":
        """Play these moves, and then play on for the bots, each at its level of `hint`."""
        request = {"state": self.state, "moves": moves, "bots": bots, "forced": forced}
        answer = _run(self.state["game"], routes.ADVANCE, request, self.lang, self.secret)
        return _position(answer, self.lang)

    def explain(self) -> Json:
        """`choices` and `previews` of the legal moves, and the moves that are `blocked`."""
        answer = self._ask(routes.INSPECT, explain=True)
        return {name: answer[name] for name in ("choices", "previews", "blocked")}

    def hint(
        self, level: Literal["random", "greedy", "search"] = "greedy", seed: str | None = None
    ) -> list[Json]:
        moves: list[Json] = self._ask(routes.HINT, level=level, seed=seed)["moves"]
        return moves

    def render(self) -> str:
        svg: str = self._ask(routes.RENDER)
        return svg

    def _ask(self, route: Route, **members: Any) -> Any:
        return _run(self.state["game"], route, {"state": self.state, **members}, self.lang).body


def catalogue(*, lang: str = "en") -> list[Json]:
    """The catalogue of each game."""
    with _speaking(lang) as language:
        return [language.plain(describe(game, language)) for game in GAMES.values()]


def new(
    game: str,
    players: Sequence[str],
    *,
    options: Mapping[str, Any] | None = None,
    seed: str | None = None,
    lang: str = "en",
) -> Position:
    request = {"players": players, "options": options, "seed": seed}
    return _position(_run(game, routes.NEW, request, lang), lang)


def inspect(state: Mapping[str, Any], *, secret: str | None = None, lang: str = "en") -> Position:
    """Take up a stored state, or a table as people see it. Either names its `game`.

    A seeded game needs its secret to go on.
    """
    body = _run(state.get("game"), routes.INSPECT, {"state": state}, lang).body
    return _position(Answer(body, secret), lang)


def score(game: str, boards: Sequence[Mapping[str, Any]], *, lang: str = "en") -> Json:
    scoring: Json = _run(game, routes.SCORE, {"players": boards}, lang).body
    return scoring


def replay(
    log: Mapping[str, Any],
    *,
    until: int | None = None,
    steps: bool = False,
    repair: bool | None = None,
    keep: Sequence[int] | None = None,
    filled_in: bool | None = None,
    secret: str | None = None,
    lang: str = "en",
) -> Json:
    """The report on one log."""
    request = {**log, "until": until, "steps": steps} | without_none(
        {"repair": repair, "keep": keep, "filled_in": filled_in}
    )
    report: Json = _run(log.get("game"), routes.REPLAY, request, lang, secret).body
    return report


def audit(
    content: bytes | str,
    *,
    game: str | None = None,
    points: Sequence[float] | None = None,
    event: str | bytes | Mapping[str, Any] | None = None,
    repair: bool = False,
    lang: str = "en",
) -> Json:
    """The `reports`, `standings` and `questions` for the content of a file, in any format.

    `event` is the content of an event file, or its settings as a mapping.
    """
    # Imported here, so that a program that only plays loads no spreadsheet or encoding code.
    from referee.service import uploads
    from referee.tournament.event.settings import read_event

    stream = io.BytesIO(content.encode(errors="replace") if isinstance(content, str) else content)
    with _speaking(lang) as language:
        request: Json = {"points": _points(points)} if points else {}
        request["repair"] = repair
        request["event"] = None if event is None else read_event(event)
        named = _game(game) if game else None
        answer = uploads.audit(
            [uploads.Upload(None, stream)], named, request, Context(language=language, limits=LOCAL)
        )
    audited: Json = language.plain(answer.body)
    return audited


def _points(points: Sequence[float]) -> str:
    """The points as text, checked as in the route. Fractions are kept, so a third stays exact."""
    rounded = [f"{float(it):.3f}" if isinstance(it, Real | Decimal) else str(it) for it in points]
    document().contract.check_query("/v1/audit", {"points": [",".join(rounded)]})
    return ",".join(str(Fraction(str(it)).limit_denominator()) for it in points)


def _game(name: object) -> ServedGame:
    if not isinstance(name, str) or name not in GAMES:
        raise Refusal(
            "not_found", say.UNKNOWN_GAME(game=str(name), games=list(GAMES)), games=list(GAMES)
        )
    return GAMES[name]


def _run(name: object, route: Route, request: Json, lang: str, secret: str | None = None) -> Answer:
    """The answer, worded."""
    with _speaking(lang) as language:
        game = _game(name)
        checked = document().contract.check(route.request(game), _as_request(request))
        answer = route.run(game, checked, Context(secret=secret, language=language, limits=LOCAL))
    return Answer(language.plain(answer.body), answer.secret)


def _as_request(members: Json) -> Any:
    try:
        return as_json(without_none(members))
    except (TypeError, ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise invalid([("", say.NO_JSON_VALUE(found=str(error)))]) from None


@contextmanager
def _speaking(lang: str) -> Iterator[Language]:
    """Yield the language, and word in it any refusal that the block raises."""
    language: Language = ENGLISH
    try:
        yield (language := chosen_language(lang))
    except Refusal as refusal:
        refusal.problem = language.plain(refusal.problem)
        raise


def _position(answer: Answer, lang: str) -> Position:
    return Position(**answer.body, secret=answer.secret, lang=lang)
