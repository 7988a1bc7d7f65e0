"""Every refusal, as an RFC 9457 problem."""

from http import HTTPStatus

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from referee.api.observing import FAILURE, REFUSAL
from referee.api.reply import language_of
from referee.core.refusal import Refusal
from referee.games import GAMES
from referee.isolation import traceback_summary
from referee.language import ENGLISH
from referee.wire import messages as say

STATUSES = {
    "malformed_request": 400,
    "not_found": 404,
    "method_not_allowed": 405,
    "request_timeout": 408,
    "illegal_move": 409,
    "impossible_state": 409,
    "wrong_secret": 409,
    "content_too_large": 413,
    "unsupported_media_type": 415,
    "invalid_request": 422,
    "internal_error": 500,
    "service_unavailable": 503,
}
# Python renamed these two in 3.13, and a response must not depend on the Python.
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}


def handle_errors(app: Flask) -> None:
    app.register_error_handler(Refusal, problem)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _bug)


def problem(refusal: Refusal, status: int | None = None) -> Response:
    status = status or STATUSES[refusal.code]
    request.environ[REFUSAL] = refusal.code, refusal.rule
    title = _TITLES.get(status) or HTTPStatus(status).phrase
    body = {"type": "about:blank", "title": title, "status": status, **refusal.to_json()}
    headers = {"Retry-After": str(refusal.problem["params"]["seconds"])} if status == 503 else None
    try:
        content = language_of(request).encode(body)
    except Refusal:  # the language itself is unknown
        content = ENGLISH.encode(body)
    return Response(content, status, headers, content_type="application/problem+json")


def _http_error(error: HTTPException) -> Response:
    if isinstance(error, MethodNotAllowed):
        allowed = sorted(error.valid_methods or ())
        response = problem(Refusal("method_not_allowed", say.WRONG_METHOD(allowed=allowed)))
        response.headers["Allow"] = ", ".join(allowed)
        return response
    if isinstance(error, NotFound):
        games = list(GAMES)
        named = request.path.partition("/v1/games/")[2].partition("/")[0][:80]
        unknown = named and named not in games
        message = (
            say.UNKNOWN_GAME(game=named, games=games) if unknown else say.NOT_FOUND(games=games)
        )
        return problem(Refusal("not_found", message, games=games))
    return problem(Refusal("malformed_request", say.REFUSED(reason=error.description)), error.code)


def _bug(error: Exception) -> Response:
    request.environ[FAILURE] = traceback_summary(error)
    return problem(Refusal("internal_error", say.FAILED()))
