"""An operation's answer, as a WSGI response."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from referee.language import ENGLISH
from referee.service.operations import Answer
from referee.service.routes import SECRET_HEADER

JSON = "application/json"


class Reply:
    """Werkzeug's Response does the same and much more, at the cost of several moves."""

    def __init__(self, answer: Answer) -> None:
        self._body, self._secret = ENGLISH.encode(answer.body), answer.secret

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        headers = [("Content-Type", JSON), ("Content-Length", str(len(self._body)))]
        if self._secret:
            headers.append((SECRET_HEADER, self._secret))
        start_response("200 OK", headers)
        return [self._body]
