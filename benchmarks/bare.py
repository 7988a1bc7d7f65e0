"""The ceiling: a Flask route that moves the same bytes and does nothing.

python -m benchmarks.bare ANSWERS plain|tuned PORT
"""

import sys
from pathlib import Path
from typing import Any
from wsgiref.types import WSGIApplication

import msgspec

from referee.api.settings import Settings
from referee.api.transport.server import Server


def make_app() -> WSGIApplication:
    from flask import Flask, Response, request

    recorded = Path(sys.argv[1]).read_bytes()
    answers = msgspec.msgpack.decode(recorded, type=dict[bytes, tuple[bytes, str | None]])
    app = Flask("bare")

    @app.post("/v1/games/<game>/play")
    def play(game: str) -> Response:
        body, secret = answers[request.get_data()]
        headers = {"Referee-Secret": secret} if secret else None
        return Response(body, headers=headers, content_type="application/json")

    return app


class Plain(Server):
    """gunicorn's gevent worker, yielding once a request, without the rest of our tuning."""

    def load(self) -> Any:
        return make_app()


if __name__ == "__main__":
    server = Plain if sys.argv[2] == "plain" else Server
    server(make_app, Settings(port=int(sys.argv[3]))).run()
