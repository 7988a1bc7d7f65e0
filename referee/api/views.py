"""The routes under /v1: bytes, schema check, operation, bytes."""

from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import parse_qs
from wsgiref.types import WSGIEnvironment

import msgspec
from flask import Flask, Response, request

from referee.api import body
from referee.api.green import Lane
from referee.core.phrases import Json
from referee.core.refusal import Refusal
from referee.games import GAMES
from referee.service import catalogue, operations
from referee.service.operations import Answer
from referee.service.routes import HINT, PLAY, REPLAY, ROUTES, SECRET_HEADER, SHEET_TYPES, Route
from referee.wire.contract import Contract
from referee.wire.decoding import decode, refuse_deep
from referee.wire.game import Box
from referee.wire.limits import Limits, too_many

JSON = "application/json"
_SVG_HEADERS = {
    "Content-Security-Policy": "default-src 'none'",
    "X-Content-Type-Options": "nosniff",
}


class Views:
    def __init__(self, contract: Contract, limits: Limits) -> None:
        self._contract, self._limits = contract, limits
        # Apart, so that a long audit holds up no hint and no undo.
        self._searches, self._replays, self._audits = (Lane(limits.queue) for _ in range(3))

    def add_to(self, app: Flask) -> None:
        def add(method: str, path: str, view: Callable[[], Response]) -> None:
            app.add_url_rule(path, path, view, methods=[method])

        add("GET", "/v1/games", partial(_respond, _encoded(Answer(catalogue.games()))))
        add("POST", "/v1/audit", self._audit)
        for game in GAMES.values():
            root = f"/v1/games/{game.info.id}"
            add("GET", root, partial(_respond, _encoded(Answer(catalogue.describe(game)))))
            for route in ROUTES:
                view = self._replay if route is REPLAY else self._operate
                add("POST", f"{root}/{route.name}", partial(view, game, route, route.request(game)))

    def _operate(self, game: Box, route: Route, schema: str) -> Response:
        environ = request.environ
        if not body.is_json(body.media_type(environ)):
            raise body.wrong_type(JSON)
        raw = body.read(environ, self._limits.body_bytes, self._limits.body_seconds)
        data = self._checked(schema, decode(raw), raw)
        if route is PLAY:
            answer = operations.play(game, data, environ.get("HTTP_REFEREE_SECRET"))
        elif route is HINT and data.get("level") == "search":
            answer = self._searches.run(partial(route.run, game, data))
        else:
            answer = route.run(game, data)
        if route.response is None:
            return Response(answer.body, headers=_SVG_HEADERS, mimetype="image/svg+xml")
        return _respond(_encoded(answer))

    def _replay(self, game: Box, route: Route, schema: str) -> Response:
        environ, limits = request.environ, self._limits
        kind, query = body.media_type(environ), self._query(environ)
        if not body.is_json(kind) and kind not in SHEET_TYPES:
            raise body.wrong_type(JSON, *SHEET_TYPES)

        def job() -> Answer:
            if kind in SHEET_TYPES:
                return _encoded(operations.replay_file(game, stream, query, limits))
            raw = stream.read()
            data = decode(raw)
            moves = data.get("moves") if isinstance(data, dict) else None
            if isinstance(moves, list) and len(moves) > limits.replay_moves:
                raise too_many(limits.replay_moves, "moves")
            return _encoded(route.run(game, query | self._checked(schema, data, raw)))

        with body.spooled(environ, limits.replay_bytes, limits.upload_seconds) as stream:
            return _respond(self._replays.run(job))

    def _audit(self) -> Response:
        environ, limits = request.environ, self._limits
        query = self._query(environ)

        def job() -> Answer:
            files = body.files(environ, stream, limits.audit_logs)
            return _encoded(
                operations.audit(files, GAMES.get(query.get("game", "")), query, limits)
            )

        with body.spooled(environ, limits.audit_bytes, limits.upload_seconds) as stream:
            return _respond(self._audits.run(job))

    def _checked(self, schema: str, data: Any, raw: bytes) -> Json:
        try:
            return self._contract.check(schema, data)
        except (
            Refusal,
            ValueError,
            RecursionError,
        ):  # the validator itself gives up on deep nesting
            refuse_deep(raw)
            raise

    def _query(self, environ: WSGIEnvironment) -> Json:
        query = parse_qs(environ.get("QUERY_STRING", ""), keep_blank_values=True)
        return self._contract.check_query(environ["PATH_INFO"], query)


def _encoded(answer: Answer) -> Answer:
    return Answer(msgspec.json.encode(answer.body), answer.secret)


def _respond(encoded: Answer) -> Response:
    headers = [(SECRET_HEADER, encoded.secret)] if encoded.secret else None
    return Response(encoded.body, headers=headers, content_type=JSON)
