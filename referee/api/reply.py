"""An operation's answer, as a WSGI response."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from werkzeug import Request

from referee.language import ENGLISH, Language
from referee.service.operations import Answer
from referee.service.routes import SECRET_HEADER

JSON = "application/json"


def language_of(request: Request) -> Language:
    """The language to answer in."""
    return ENGLISH


class Reply:
    """A JSON response, much cheaper to build than Werkzeug's."""

    def __init__(self, answer: Answer, language: Language) -> None:
        self._body, self._secret = language.encode(answer.body), answer.secret

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        headers = [("Content-Type", JSON), ("Content-Length", str(len(self._body)))]
        if self._secret:
            headers.append((SECRET_HEADER, self._secret))
        start_response("200 OK", headers)
        return [self._body]
