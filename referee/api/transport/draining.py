"""Lets a refusal reach a client that is still sending its body."""

import errno
from collections.abc import Iterable, Iterator
from contextlib import suppress
from time import monotonic
from typing import IO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import ClosingIterator

from referee.api.body import CHUNK
from referee.api.observing import REFUSAL
from referee.api.transport.event_loop import Overdue, deadline, give_way


def draining(app: WSGIApplication, seconds: int) -> WSGIApplication:
    """Read on after answering: closing a socket with bytes unread would lose the response."""

    def call(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        response = app(environ, start_response)
        if REFUSAL not in environ or environ[REFUSAL][0] == "request_timeout":
            return response
        if not environ.get("wsgi.input_terminated"):  # a read past the body's end would block
            return response
        chunks = _then_drain(response, environ["wsgi.input"], seconds)
        return ClosingIterator(chunks, getattr(response, "close", None))

    return call


def _then_drain(response: Iterable[bytes], body: IO[bytes], seconds: int) -> Iterator[bytes]:
    yield from response
    yield b""  # sends the headers of a response that has no body
    end = monotonic() + seconds
    # Each server has its own errors for a broken stream.
    with suppress(Overdue, Exception), deadline(seconds):
        while monotonic() < end:
            if not body.read(CHUNK):
                return
            give_way()
    # WSGI has no way to ask for a close, but servers end a connection quietly on this error.
    raise ConnectionResetError(errno.ECONNRESET, errno.errorcode[errno.ECONNRESET])
