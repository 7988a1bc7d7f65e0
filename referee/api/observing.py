"""Around each request: its id and its CORS headers, and a report to those who record it."""

import re
from collections.abc import Callable, Iterable
from random import getrandbits
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from referee.api.cors import Cors

Headers = list[tuple[str, str]]
Record = Callable[[WSGIEnvironment, str, str, float], None]  # with the id, status and seconds

REFUSAL = "referee.refusal"  # the environ's key for a refusal's code and rule
FAILURE = "referee.failure"  # the environ's key for where an unexpected exception was raised

_SANE_ID = re.compile(r"[\w.:=-]{1,128}", re.ASCII)


class Observed:
    """WSGI middleware, so that it also sees requests that bypass Flask's hooks."""

    def __init__(self, app: WSGIApplication, cors: Cors, record: Record) -> None:
        self._app, self._cors, self._record = app, cors, record

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _SANE_ID.fullmatch(request_id)):
            request_id = f"{getrandbits(80):020x}"  # Python seeds this anew after a fork

        def respond(status: str, headers: Headers, *error: Any) -> Any:
            headers += self._cors.headers(environ)
            headers.append(("X-Request-ID", request_id))
            self._record(environ, request_id, status[:3], perf_counter() - began)
            return start_response(status, headers, *error)

        return self._app(environ, respond)
