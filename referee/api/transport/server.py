"""Runs an application under gunicorn, set up to hold under slow clients and long jobs."""

import gc
import os
import shutil
import socket
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, suppress
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from gunicorn.app.base import BaseApplication
from gunicorn.http import message
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine
from gunicorn.workers.ggevent import GeventWorker

from referee.api.settings import Settings
from referee.api.transport.event_loop import Overdue
from referee.api.transport.log_writer import LogWriter
from referee.core.phrases import Message
from referee.core.refusal import Refusal
from referee.language import ENGLISH
from referee.wire import messages as say
from referee.wire.limits import KIB, SEND_SECONDS

HEADER_SECONDS = 5  # for a request's headers, and so also for an idle connection
FITS_A_SOCKET = 64 * 1024
GRACE_SECONDS = 30
# Room for the longest query, in which an escaped character takes up to 12 bytes.
LINE_BYTES = 32 * KIB
HEADER_BYTES = 8190
MOST_HEADERS = 100


class Worker(GeventWorker):
    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> Any:
        gevent.sleep(0)  # yield, so that one busy connection cannot starve the others
        return super().handle_request(listener_name, req, sock, addr)

    def handle_error(self, req: Any, client: Any, addr: Any, exc: Any) -> None:
        """Reads on after gunicorn's own refusals, which a reset would take from the client."""
        with suppress(OSError, Overdue), gevent.Timeout(HEADER_SECONDS, Overdue):
            if isinstance(exc, LimitRequestLine):
                reason = say.LINE_TOO_LONG(limit=LINE_BYTES)
                client.sendall(self._problem(414, "URI Too Long", reason))
            elif isinstance(exc, LimitRequestHeaders):
                reason = say.HEADERS_TOO_LARGE(count=MOST_HEADERS, limit=HEADER_BYTES)
                client.sendall(self._problem(431, "Request Header Fields Too Large", reason))
            else:
                super().handle_error(req, client, addr, exc)
            client.shutdown(socket.SHUT_WR)
            client.setblocking(True)
            while client.recv(FITS_A_SOCKET):
                gevent.sleep(0)

    def _problem(self, status: int, title: str, reason: Message) -> bytes:
        """A whole response. It is in English, because the request's `lang` was never read."""
        limit = reason.params["limit"]
        refusal = Refusal("content_too_large", say.REFUSED(reason=reason), limit=limit)
        problem = {"type": "about:blank", "title": title, "status": status, **refusal.to_json()}
        body = ENGLISH.encode(problem)
        head = [
            f"HTTP/1.1 {status} {title}",
            "Connection: close",
            "Content-Type: application/problem+json",
            f"Content-Length: {len(body)}",
        ]
        if "*" in cast(Server, self.app).settings.origins:
            head.append("Access-Control-Allow-Origin: *")
        return "\r\n".join([*head, "", ""]).encode() + body


class Server(BaseApplication):
    def __init__(self, make_app: Callable[[], WSGIApplication], settings: Settings) -> None:
        self._make_app, self.settings = make_app, settings
        super().__init__()

    def load_config(self) -> None:
        host, port = self.settings.host, self.settings.port
        config = {
            "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
            "workers": self.settings.workers,
            "worker_class": f"{__name__}.Worker",
            "keepalive": HEADER_SECONDS,
            "limit_request_line": LINE_BYTES,
            "limit_request_field_size": HEADER_BYTES,
            "limit_request_fields": MOST_HEADERS,
            "graceful_timeout": GRACE_SECONDS,
            "control_socket_disable": True,
            "proc_name": "referee",
        }
        for name, value in config.items():
            self.cfg.set(name, value)
        # gunicorn caps that setting at 8,190 bytes, and offers nothing between that and no limit.
        message.MAX_REQUEST_LINE = LINE_BYTES  # type: ignore[misc]

    def load(self) -> Any:
        """Runs in each worker, once gevent has patched it."""
        app = self._make_app()
        gc.set_threshold(20_000)
        gc.freeze()  # what is loaded by now is never freed, so collections can skip it
        return _adapted(app)


def serve(settings: Settings) -> None:
    """Raises OSError if the address cannot be used."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    socket.create_server((settings.host, settings.port), family=family).close()

    def make_app() -> WSGIApplication:
        # Imported late, because prometheus_client reads PROMETHEUS_MULTIPROC_DIR on import.
        from referee.api.app import create_app

        return create_app(settings, shortcut=True)

    master = os.getpid()
    folder = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(prefix="referee-metrics-")
    try:
        with redirect_stderr(LogWriter(sys.stderr)):
            Server(make_app, settings).run()
    finally:
        if os.getpid() == master:  # forked workers run this block too
            shutil.rmtree(folder, ignore_errors=True)


def _adapted(app: WSGIApplication) -> WSGIApplication:
    """Closes the connection after a 408 and times out long responses, which WSGI cannot ask."""

    def call(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        body = app(environ, start_response)
        response = start_response.__self__  # type: ignore[attr-defined]
        if response.status_code == 408:
            response.force_close()
        elif response.response_length is None or response.response_length > FITS_A_SOCKET:
            response.sock.settimeout(SEND_SECONDS)
        # Yielding here and in the worker makes waiting requests go through each stage together.
        # That keeps the stage's code in the processor's caches, and is a tenth faster.
        gevent.sleep(0)
        return body

    return call
