"""Around each request: its id, its CORS headers, its log line and its metrics."""

import re
import sys
from collections.abc import Iterable
from datetime import UTC, datetime
from random import getrandbits
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import msgspec

from referee.api.cors import Cors
from referee.api.metrics import Metrics
from referee.api.transport.log_writer import LogWriter

Headers = list[tuple[str, str]]

REFUSAL = "referee.refusal"  # the environ's key for a refusal's code and rule
FAILURE = "referee.failure"  # the environ's key for where an unexpected exception was raised

_SANE_ID = re.compile(r"[\w.:=-]{1,128}", re.ASCII)


class Observed:
    """WSGI middleware, so that it also sees requests that bypass Flask's hooks."""

    def __init__(
        self, app: WSGIApplication, routes: Iterable[str], cors: Cors, metrics: Metrics
    ) -> None:
        self._app, self._cors, self._metrics = app, cors, metrics
        self._routes = frozenset(routes)
        self._log = LogWriter(sys.stdout)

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

    def _record(
        self, environ: WSGIEnvironment, request_id: str, status: str, seconds: float
    ) -> None:
        # Unknown paths share one label: they may hold secrets, and each would add a metric.
        path = environ.get("PATH_INFO")
        route = path if path in self._routes else "other"
        line = {
            "time": datetime.now(UTC),
            "request_id": request_id,
            "method": environ["REQUEST_METHOD"],
            "route": route,
            "status": int(status),
            "ms": int(seconds * 1e6) / 1000,
        }
        if refusal := environ.get(REFUSAL):
            line["code"], line["rule"] = refusal
            if FAILURE in environ:
                line["failure"] = environ[FAILURE]
        self._log.put(msgspec.json.encode(line) + b"\n")
        self._metrics.count(route, status, seconds, refusal)
