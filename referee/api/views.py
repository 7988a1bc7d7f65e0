"""The routes under /v1: bytes, schema check, operation, bytes."""

import io
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any
from urllib.parse import parse_qs
from wsgiref.types import WSGIApplication, WSGIEnvironment

from flask import Response

from referee.api import body
from referee.api.green import JobQueue
from referee.api.reply import JSON, Reply
from referee.core.phrases import Json
from referee.core.refusal import Refusal
from referee.games import GAMES
from referee.language import ENGLISH
from referee.service import catalogue, operations
from referee.service.operations import Answer, Context
from referee.service.routes import ROUTES, SHEET_TYPES, Route
from referee.wire import messages as say
from referee.wire.contract import Contract, invalid, shown
from referee.wire.decoding import decode, is_object, refuse_deep, repeated_member
from referee.wire.game import ServedGame
from referee.wire.limits import Limits, too_many

_SVG_HEADERS = {
    "Content-Security-Policy": "default-src 'none'",
    "X-Content-Type-Options": "nosniff",
}

View = Callable[[WSGIEnvironment], WSGIApplication]


class Views:
    def __init__(self, contract: Contract, limits: Limits) -> None:
        self._contract, self._limits = contract, limits
        # Separate queues, so that a long audit does not delay hints or replays.
        self._searches, self._replays, self._audits = (JobQueue(limits.queue) for _ in range(3))

    def routes(self) -> Iterator[tuple[str, str, View]]:
        """Each with its method and path."""
        yield "GET", "/v1/games", _always(catalogue.games())
        yield "POST", "/v1/audit", self._audit
        for game in GAMES.values():
            root = f"/v1/games/{game.info.id}"
            yield "GET", root, _always(catalogue.describe(game, ENGLISH))
            for route in ROUTES:
                view = self._replay if route.takes_log else self._operate
                yield (
                    "POST",
                    f"{root}/{route.name}",
                    partial(view, game, route, route.request(game)),
                )

    def _operate(
        self, game: ServedGame, route: Route, schema: str, environ: WSGIEnvironment
    ) -> WSGIApplication:
        if not body.is_json(body.media_type(environ)):
            raise body.wrong_type(JSON)
        raw = body.read(environ, self._limits.body_bytes, self._limits.body_seconds)
        data = self._checked(schema, decode(raw), raw)
        context = Context(secret=environ.get("HTTP_REFEREE_SECRET") if route.takes_secret else None)
        job = partial(route.run, game, data, context)
        answer = self._searches.run(job) if route.queue(data) else job()
        if route.response is None:
            return Response(answer.body, headers=_SVG_HEADERS, mimetype="image/svg+xml")
        return Reply(answer)

    def _replay(
        self, game: ServedGame, route: Route, schema: str, environ: WSGIEnvironment
    ) -> Reply:
        limits = self._limits
        kind, query = body.media_type(environ), self._query(environ)
        if not body.is_json(kind) and kind not in SHEET_TYPES:
            raise body.wrong_type(JSON, *SHEET_TYPES)

        def job() -> Reply:
            raw = stream.read()
            # A browser's fetch calls JSON text/plain, unless it is told better.
            if kind in SHEET_TYPES and not is_object(raw):
                return Reply(
                    operations.replay_file(game, io.BytesIO(raw), query, Context(limits=limits))
                )
            return Reply(route.run(game, query | self._checked_log(schema, raw), Context()))

        with body.spooled(environ, limits.replay_bytes, limits.upload_seconds) as stream:
            return self._replays.run(job)

    def _audit(self, environ: WSGIEnvironment) -> Reply:
        limits, query = self._limits, self._query(environ)

        def job() -> Reply:
            files = body.files(environ, stream, limits.audit_logs)
            return Reply(
                operations.audit(
                    files, GAMES.get(query.get("game", "")), query, Context(limits=limits)
                )
            )

        with body.spooled(environ, limits.audit_bytes, limits.upload_seconds) as stream:
            return self._audits.run(job)

    def _checked_log(self, schema: str, raw: bytes) -> Json:
        """Too many moves are over a limit, but what is no log at all breaks the schema."""
        data, most = decode(raw), self._limits.replay_moves
        moves = data.get("moves") if isinstance(data, dict) else None
        if isinstance(moves, list) and len(moves) > most:
            self._checked(schema, data | {"moves": moves[:most]}, raw)
            raise too_many(most, "moves")
        log = self._checked(schema, data, raw)
        if (name := repeated_member(raw)) is not None:
            raise invalid([("", say.MEMBER_TWICE(found=shown(name)))])
        return log

    def _checked(self, schema: str, data: Any, raw: bytes) -> Json:
        try:
            return self._contract.check(schema, data)
        except (Refusal, ValueError, RecursionError):
            refuse_deep(raw)  # on which the validator itself gives up
            raise

    def _query(self, environ: WSGIEnvironment) -> Json:
        query = parse_qs(environ.get("QUERY_STRING", ""), keep_blank_values=True)
        return self._contract.check_query(environ["PATH_INFO"], query)


def _always(content: Json) -> View:
    reply = Reply(Answer(content))
    return lambda _: reply
