"""The Python API: the operations of the service, with no server. Values are plain JSON."""

import io
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Any

from referee.core.phrases import Json, without_none
from referee.games import GAMES
from referee.library.calls import as_bytes, game_named, run, run_on_log, speaking
from referee.library.position import Position as Position
from referee.library.position import position_of
from referee.service import routes
from referee.service.catalogue import describe
from referee.service.document import document
from referee.service.operations import Context, Output
from referee.wire.limits import LOCAL


def catalogue(*, lang: str = "en") -> list[Json]:
    """The catalogue of each game."""
    with speaking(lang) as language:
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
    return position_of(run(game, routes.NEW, request, lang), lang)


def inspect(state: Mapping[str, Any], *, secret: str | None = None, lang: str = "en") -> Position:
    """Take up a stored state, or a table as people see it. Either names its `game`.

    A seeded game needs its secret to go on.
    """
    body = run(state.get("game"), routes.INSPECT, {"state": state}, lang).body
    return position_of(Output(body, secret), lang)


def score(game: str, boards: Sequence[Mapping[str, Any]], *, lang: str = "en") -> Json:
    scoring: Json = run(game, routes.SCORE, {"players": boards}, lang).body
    return scoring


def replay(
    log: Mapping[str, Any] | str | bytes,
    *,
    game: str | None = None,
    until: int | None = None,
    steps: bool = False,
    repair: bool | None = None,
    keep: Sequence[int] | None = None,
    filled_in: bool | None = None,
    secret: str | None = None,
    lang: str = "en",
) -> Json:
    """The report on one log, which may be the content of a file. A seeded game's has `secret`."""
    how = {
        "until": until,
        "steps": steps or None,
        "repair": repair,
        "keep": keep,
        "filled_in": filled_in,
    }
    answer = run_on_log(game, routes.REPLAY, log, how, lang, secret)
    report: Json = answer.body | without_none({"secret": answer.secret})
    return report


def review(
    log: Mapping[str, Any] | str | bytes,
    *,
    game: str | None = None,
    until: int | None = None,
    filled_in: bool | None = None,
    secret: str | None = None,
    lang: str = "en",
) -> Json:
    """The `chances` to win after each entry, the `moments` that cost most, and the `luck`."""
    how = {"until": until, "filled_in": filled_in}
    reviewed: Json = run_on_log(game, routes.REVIEW, log, how, lang, secret).body
    return reviewed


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

    stream = io.BytesIO(as_bytes(content))
    with speaking(lang) as language:
        request: Json = {"points": _points(points)} if points else {}
        request["repair"] = repair
        request["event"] = None if event is None else read_event(event)
        named = game_named(game) if game else None
        answer = uploads.audit(
            [uploads.Upload(None, stream)], named, request, Context(language=language, limits=LOCAL)
        )
    audited: Json = language.plain(answer.body)
    return audited


def _points(points: Sequence[float]) -> str:
    """The points as text, checked as in the route. Fractions are kept, so a third stays exact."""
    rounded = [
        f"{float(award):.3f}" if isinstance(award, Real | Decimal) else str(award)
        for award in points
    ]
    document().contract.check_query("/v1/audit", {"points": [",".join(rounded)]})
    return ",".join(str(Fraction(str(award)).limit_denominator()) for award in points)
