"""Finds out whether a client still waits for its answer, which WSGI has no way to ask."""

import select
import socket
from typing import IO
from wsgiref.types import WSGIEnvironment

from referee.core.refusal import Refusal
from referee.wire import messages as say

GLANCE_SECONDS = 0.05  # between checks that a job's client is still there


def is_readable(source: socket.socket | IO[bytes], seconds: float) -> bool:
    poll = select.poll()
    poll.register(source, select.POLLIN)
    return bool(poll.poll(1000 * seconds))


class Client:
    def __init__(self, environ: WSGIEnvironment) -> None:
        self._environ, self._probed = environ, False

    def drop_if_gone(self) -> None:
        """Refuse the job of a client that has hung up. The refusal is only logged and counted."""
        if self.has_gone():
            raise Refusal("request_timeout", say.REFUSED(reason=say.HUNG_UP()))

    def has_gone(self) -> bool:
        """Whether the client has hung up; False if the host gives no way to tell."""
        if disconnected := self._environ.get("waitress.client_disconnected"):
            return bool(disconnected())
        connection = self._environ.get("gunicorn.socket")
        if connection is None or hasattr(connection, "cipher"):  # TLS cannot be peeked at
            return False
        try:
            if is_readable(connection, 0) and not connection.recv(1, socket.MSG_PEEK):
                self._probe(connection)
        except OSError:
            return True
        return False

    def _probe(self, connection: socket.socket) -> None:
        """Write to a client, to tell one that has only stopped sending from one that has gone.

        We send `100 Continue`, which HTTP/1.0 lacks. A client that still listens skips it, and
        one that has gone resets the connection.
        """
        if not self._probed and self._environ["SERVER_PROTOCOL"] == "HTTP/1.1":
            self._probed = True
            connection.sendall(b"HTTP/1.1 100 Continue\r\n\r\n")
        connection.send(b"")  # raises after a reset
