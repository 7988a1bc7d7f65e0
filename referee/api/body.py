"""Reads a request's body, within its limit and its deadline."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from tempfile import SpooledTemporaryFile
from typing import IO

from werkzeug import Request

from referee.api.transport.event_loop import Overdue, deadline, give_way
from referee.core.phrases import Message
from referee.core.refusal import Refusal
from referee.wire import messages as say
from referee.wire.limits import KIB, no_temporary_file, too_large

CHUNK = 128 * KIB


def media_type(request: Request) -> str:
    """Like `request.mimetype`, without the cost of parsing the parameters."""
    declared: str = request.environ.get("CONTENT_TYPE", "")
    return declared.partition(";")[0].strip().lower()


def is_json(kind: str) -> bool:
    """A body with no type, or with curl's default one, is taken for JSON too."""
    return kind in ("application/json", "", "application/x-www-form-urlencoded") or kind.endswith(
        "+json"
    )


def wrong_type(*accepted: str) -> Refusal:
    return Refusal("unsupported_media_type", say.WRONG_TYPE(accepted=accepted), accepted=accepted)


def read(request: Request, limit: int, seconds: int) -> bytes:
    body = io.BytesIO()
    _copy(request, body.write, limit, seconds)
    return body.getvalue()


@contextmanager
def spooled(request: Request, limit: int, seconds: int) -> Iterator[IO[bytes]]:
    """The body as a file, kept on disk if large, so that many slow uploads hold little memory."""
    body = SpooledTemporaryFile(CHUNK)  # noqa: SIM115

    def write(chunk: bytes) -> None:
        try:
            body.write(chunk)
            body.flush()
        except OSError as error:
            raise no_temporary_file(error) from None

    try:
        _copy(request, write, limit, seconds)
        body.seek(0)
        yield body
    finally:
        with suppress(OSError):  # closing tries a failed write again
            body.close()


def _copy(request: Request, write: Callable[[bytes], object], limit: int, seconds: int) -> None:
    environ = request.environ
    declared: str = environ.get("CONTENT_LENGTH") or ""
    length = int(declared) if declared.isdecimal() and len(declared) < 100 else None
    if length is not None and length > limit:
        raise too_large(limit)
    if length is None and not environ.get("wsgi.input_terminated"):
        return
    # A chunked body declares no length, so read one byte past the limit to see if it is over.
    left, stream = limit + 1 if length is None else length, environ["wsgi.input"]
    try:
        with deadline(seconds):
            while left and (chunk := stream.read(min(left, CHUNK))):
                write(chunk)
                left -= len(chunk)
                if left:
                    give_way()
    except (Overdue, TimeoutError):
        raise Refusal("request_timeout", say.TOO_SLOW(limit=seconds), limit=seconds) from None
    except Refusal:
        raise
    except Exception:  # each server has its own errors for a broken stream
        raise broken(say.BROKEN_OFF()) from None
    if length is None and not left:
        raise too_large(limit)
    if length is not None and left:
        raise broken(say.TOO_SHORT())


def broken(reason: Message) -> Refusal:
    return Refusal("malformed_request", say.BROKEN_BODY(reason=reason))
