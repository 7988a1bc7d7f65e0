"""Which pages on other origins may call, and what they may read."""

import re
from collections.abc import Sequence
from wsgiref.types import WSGIEnvironment

from flask import Response, request

from referee.service.routes import SECRET_HEADER

_EXPOSED = ("Access-Control-Expose-Headers", f"{SECRET_HEADER}, Retry-After, X-Request-ID")
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST"),
    ("Access-Control-Allow-Headers", f"Authorization, Content-Type, {SECRET_HEADER}, X-Request-ID"),
    ("Access-Control-Max-Age", "86400"),
]
_DEFAULT_PORT = re.compile(r"^(http://.+):80$|^(https://.+):443$")


def pass_preflight() -> Response | None:
    """Allow a preflight that matches no route, or a browser would hide the real request's 404."""
    asks = request.method == "OPTIONS" and request.access_control_request_method
    return Response() if asks and request.routing_exception else None


class Cors:
    def __init__(self, origins: Sequence[str]) -> None:
        # A browser leaves the default port out of the origin that it sends.
        self._origins = {*origins, *(_DEFAULT_PORT.sub(r"\1\2", origin) for origin in origins)}

    def headers(self, environ: WSGIEnvironment) -> list[tuple[str, str]]:
        if "*" in self._origins:
            headers = [("Access-Control-Allow-Origin", "*"), _EXPOSED]
        elif (origin := environ.get("HTTP_ORIGIN", "")) in self._origins:
            headers = [("Access-Control-Allow-Origin", origin), _EXPOSED, ("Vary", "Origin")]
        else:
            return [("Vary", "Origin")]
        return headers + _PREFLIGHT if environ["REQUEST_METHOD"] == "OPTIONS" else headers
