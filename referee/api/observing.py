"""Around each request: its id, its CORS headers, its log line and its metrics."""

import os
import re
import sys
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache
from itertools import count
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import msgspec
from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from referee.api.cors import Cors

Headers = list[tuple[str, str]]

REFUSAL = "referee.refusal"  # the environ's key for a refusal's code and rule
FAILURE = "referee.failure"  # and for where an unexpected exception was raised

_SANE_ID = re.compile(r"[\w.:=-]{1,128}", re.ASCII)
_BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        requests = Counter(
            "referee_requests", "Requests answered.", ("route", "status"), registry=registry
        )
        seconds = Histogram(
            "referee_request_seconds",
            "Time to answer.",
            ("route",),
            registry=registry,
            buckets=_BUCKETS,
        )
        refusals = Counter(
            "referee_refusals", "Requests refused.", ("code", "rule"), registry=registry
        )
        self.requests = cache(requests.labels)
        self.seconds = cache(seconds.labels)
        self.refusals = cache(refusals.labels)

    def exposition(self) -> bytes:
        registry = self._registry
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:  # the sum over all workers, dead ones too
            registry = CollectorRegistry()
            MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return generate_latest(registry)


class Observed:
    """WSGI middleware, so that it also sees requests that bypass Flask's hooks."""

    def __init__(
        self, app: WSGIApplication, routes: Iterable[str], cors: Cors, metrics: Metrics
    ) -> None:
        self._app, self._cors, self._metrics = app, cors, metrics
        self._routes = frozenset(routes)
        self._id_prefix, self._ids = os.urandom(6).hex(), count(1)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _SANE_ID.fullmatch(request_id)):
            request_id = f"{self._id_prefix}-{next(self._ids)}"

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
        self._metrics.requests(route, status).inc()
        self._metrics.seconds(route).observe(seconds)
        if REFUSAL in environ:
            line["code"], line["rule"] = code, rule = environ[REFUSAL]
            self._metrics.refusals(code, rule or "").inc()
            if FAILURE in environ:
                line["failure"] = environ[FAILURE]
        sys.stdout.write(msgspec.json.encode(line).decode() + "\n")
        sys.stdout.flush()
