"""Gzip for the clients that accept it.

It is WSGI middleware, because Flask-Compress is a hook, which the `Shortcut` would go round.
"""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import lru_cache
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.http import parse_accept_header
from werkzeug.wsgi import ClosingIterator

from referee.api.observing import Headers
from referee.api.reply import CHUNK
from referee.api.transport.event_loop import give_way

LEVEL = 1  # the quickest, since nearly every client accepts gzip
SMALLEST = 1024  # bytes; a smaller body fits in one packet anyway
_GZIP = 16 + zlib.MAX_WBITS
_VARY = ("Vary", "Accept-Encoding")
_TEXTS = ("application/json", "application/yaml", "image/svg+xml", "text/")


def compressing(app: WSGIApplication) -> WSGIApplication:
    """Wrap an app, which must call `start_response` before it returns, as Flask does."""

    def call(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if "HTTP_IF_RANGE" in environ:
            _drop_unsafe_range(environ)
        started: list[Any] = []
        body = app(environ, lambda *response: started.extend(response))  # type: ignore[arg-type]
        status, headers = started[:2]
        accepted = environ.get("HTTP_ACCEPT_ENCODING")
        if status.startswith("304"):
            headers = _as_cached(headers, environ.get("HTTP_IF_NONE_MATCH", ""))
        elif accepted and _takes_gzip(accepted) and environ["REQUEST_METHOD"] != "HEAD":
            headers, body = _compressed(status, headers, body)
        if environ["REQUEST_METHOD"] != "OPTIONS":  # a proxy may compress what is left plain here
            headers = [*headers, _VARY]
        start_response(status, headers)
        return body

    return call


def _drop_unsafe_range(environ: WSGIEnvironment) -> None:
    """Ignore a range that depends on a weak ETag. Werkzeug would let that tag match."""
    if environ["HTTP_IF_RANGE"].lstrip().upper().startswith("W/"):
        environ.pop("HTTP_RANGE", None)


def _as_cached(headers: Headers, cached_tags: str) -> Headers:
    """A 304 names the copy that the client has, whose tag is weak if it came as gzip."""
    return [
        (name, f"W/{value}" if name == "ETag" and f"W/{value}" in cached_tags else value)
        for name, value in headers
    ]


def _compressed(
    status: str, headers: Headers, body: Iterable[bytes]
) -> tuple[Headers, Iterable[bytes]]:
    """The response as gzip, or as it was if that would gain nothing."""
    named = dict(headers)
    length, kind = int(named.get("Content-Length", 0)), named.get("Content-Type", "")
    if not (status.startswith("200") and length >= SMALLEST and kind.startswith(_TEXTS)):
        return headers, body
    packed = ClosingIterator(_gzipped(body), getattr(body, "close", None))
    if length > CHUNK:  # streamed, so that it is never held whole
        return _of_gzip(headers), packed
    with closing(packed):
        whole = b"".join(packed)
    return [*_of_gzip(headers), ("Content-Length", str(len(whole)))], [whole]


@lru_cache(maxsize=16)
def _takes_gzip(accepted: str) -> bool:
    return parse_accept_header(accepted).best_match(["gzip", "identity"]) == "gzip"


def _of_gzip(headers: Headers) -> Headers:
    """Fit the headers to gzip: the length, ranges and a strong ETag describe the plain bytes."""
    kept = [
        (name, f"W/{value}" if name == "ETag" else value)
        for name, value in headers
        if name not in ("Content-Length", "Accept-Ranges")
    ]
    return [*kept, ("Content-Encoding", "gzip")]


def _gzipped(chunks: Iterable[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(LEVEL, wbits=_GZIP)
    for number, chunk in enumerate(chunks):
        if number:
            give_way()
        if packed := packer.compress(chunk):
            yield packed
    yield packer.flush()
