"""Which pages on other origins may call, and what they may read."""

from collections.abc import Sequence
from wsgiref.types import WSGIEnvironment

from referee.service.routes import SECRET_HEADER

_EXPOSED = ("Access-Control-Expose-Headers", f"{SECRET_HEADER}, Retry-After, X-Request-ID")
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST"),
    ("Access-Control-Allow-Headers", f"Content-Type, {SECRET_HEADER}, X-Request-ID"),
    ("Access-Control-Max-Age", "86400"),
]


class Cors:
    def __init__(self, origins: Sequence[str]) -> None:
        self._origins = origins

    def headers(self, environ: WSGIEnvironment) -> list[tuple[str, str]]:
        if "*" in self._origins:
            headers = [("Access-Control-Allow-Origin", "*"), _EXPOSED]
        elif (origin := environ.get("HTTP_ORIGIN", "")) in self._origins:
            headers = [("Access-Control-Allow-Origin", origin), _EXPOSED, ("Vary", "Origin")]
        else:
            return [("Vary", "Origin")]
        return headers + _PREFLIGHT if environ["REQUEST_METHOD"] == "OPTIONS" else headers
