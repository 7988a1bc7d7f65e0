"""A static host on loopback."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder, port=0):
    """Gives the port."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(Quiet, directory=folder)) as host:
        Thread(target=host.serve_forever, args=[0.05]).start()
        try:
            yield host.server_address[1]
        finally:
            host.shutdown()
