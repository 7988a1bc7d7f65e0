"""An operation's output, as a WSGI response."""

from collections.abc import Iterable, Iterator
from time import monotonic
from typing import IO
from wsgiref.types import StartResponse, WSGIEnvironment

from werkzeug import Request
from werkzeug.utils import get_content_type
from werkzeug.wsgi import ClosingIterator

from referee.language import ENGLISH, Language
from referee.service.files import File
from referee.service.operations import Output
from referee.service.routes import SECRET_HEADER
from referee.wire import messages as say
from referee.wire.contract import chosen_language, invalid
from referee.wire.limits import KIB, SEND_SECONDS

JSON = "application/json"
CHUNK = 64 * KIB


def language_of(request: Request) -> Language:
    """The language to answer in. Only the query chooses it, so older clients get English."""
    if not request.query_string or not (codes := request.args.getlist("lang")):
        return ENGLISH
    if len(codes) > 1:
        raise invalid([("?lang", say.PARAMETER_TWICE())])
    return chosen_language(codes[0])


class Reply:
    """A response, much cheaper to build than Werkzeug's."""

    file: IO[bytes] | None = None  # where the body is, after `move_body`

    def __init__(self, output: Output, language: Language) -> None:
        if isinstance(output.body, File):
            self._body, self._headers = output.body.content, _file_headers(output.body)
        else:
            self._body, self._headers = language.encode(output.body), [("Content-Type", JSON)]
        if output.secret:
            self._headers.append((SECRET_HEADER, output.secret))
        self.length = len(self._body)

    @property
    def is_large(self) -> bool:
        return self.length > CHUNK

    def move_body(self, file: IO[bytes]) -> None:
        """Move the body to a file, so that the worker need not hold a child's answer in memory."""
        file.write(self._body)
        file.flush()
        self._body = b""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response("200 OK", [*self._headers, ("Content-Length", str(self.length))])
        return ClosingIterator(_chunks(self.file), self.file.close) if self.file else [self._body]


def _file_headers(file: File) -> list[tuple[str, str]]:
    """A file holds users' text, so its headers tell a browser to run nothing in it."""
    headers = [
        ("Content-Type", get_content_type(file.media_type, "utf-8")),
        ("Content-Security-Policy", "default-src 'none'"),
        ("X-Content-Type-Options", "nosniff"),
    ]
    return headers + [("Content-Disposition", f"attachment; filename={file.name}")] * bool(
        file.name
    )


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    deadline = monotonic() + SEND_SECONDS  # a socket's timeout starts again with each chunk
    while chunk := file.read(CHUNK):
        if monotonic() > deadline:
            raise TimeoutError
        yield chunk
