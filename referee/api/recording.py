"""What an operator reads: each request's log line, and the metrics."""

import sys
from datetime import UTC, datetime
from wsgiref.types import WSGIEnvironment

import msgspec
from flask import Flask, Response
from prometheus_client import CONTENT_TYPE_LATEST

from referee.api.metrics import Metrics
from referee.api.observing import FAILURE, REFUSAL
from referee.api.transport.log_writer import LogWriter


class Recorder:
    def __init__(self, app: Flask) -> None:
        """Adds `/metrics` to an application that has all its other routes."""
        self._log, self._metrics = LogWriter(sys.stdout), Metrics()
        app.add_url_rule("/metrics", view_func=self._exposition)
        self._routes = frozenset(rule.rule for rule in app.url_map.iter_rules())

    def _exposition(self) -> Response:
        return Response(self._metrics.exposition(), content_type=CONTENT_TYPE_LATEST)

    def record(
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
