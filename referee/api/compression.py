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

from referee.api.green import give_way
from referee.api.observing import Headers
from referee.api.reply import CHUNK

LEVEL = 1  # the quickest, since nearly every client accepts gzip
SMALLEST = 1024  # bytes; a smaller body fits in one packet anyway
_GZIP = 16 + zlib.MAX_WBITS
_TEXTS = ("application/json", "application/yaml", "image/svg+xml", "text/")


def compressing(app: WSGIApplication) -> WSGIApplication:
    """The app must start its response before it returns, as Flask does."""

    def call(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        accepted = environ.get("HTTP_ACCEPT_ENCODING")
        if not (accepted and _takes_gzip(accepted)) or environ["REQUEST_METHOD"] == "HEAD":
            return app(environ, start_response)
        started: list[Any] = []
        body = app(environ, lambda *response: started.extend(response))  # type: ignore[arg-type]
        status, headers = started[:2]
        named = dict(headers)
        length, kind = int(named.get("Content-Length", 0)), named.get("Content-Type", "")
        if status.startswith("200") and length >= SMALLEST and kind.startswith(_TEXTS):
            headers = _of_gzip(headers)
            body = ClosingIterator(_gzipped(body), getattr(body, "close", None))
            if length <= CHUNK:  # a larger body is streamed, so that it is never held whole
                with closing(body):
                    body = [whole := b"".join(body)]
                headers.append(("Content-Length", str(len(whole))))
        start_response(status, headers)
        return body

    return call


@lru_cache(maxsize=16)
def _takes_gzip(accepted: str) -> bool:
    return parse_accept_header(accepted).best_match(["gzip", "identity"]) == "gzip"


def _of_gzip(headers: Headers) -> Headers:
    """The length, the ranges and a strong ETag would all be those of the plain bytes."""
    kept = [
        (name, f"W/{value}" if name == "ETag" else value)
        for name, value in headers
        if name not in ("Content-Length", "Accept-Ranges")
    ]
    return [*kept, ("Content-Encoding", "gzip"), ("Vary", "Accept-Encoding")]


def _gzipped(chunks: Iterable[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(LEVEL, wbits=_GZIP)
    for number, chunk in enumerate(chunks):
        if number:
            give_way()
        if packed := packer.compress(chunk):
            yield packed
    yield packer.flush()
