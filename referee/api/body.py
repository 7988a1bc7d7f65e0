"""Reads a request's body, within its limit and its deadline."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import IO

from werkzeug import Request
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.formparser import FormDataParser
from werkzeug.http import parse_options_header

from referee.api.green import Overdue, deadline, give_way
from referee.core.phrases import Message
from referee.core.refusal import Refusal
from referee.service.operations import Upload
from referee.tournament.code_pages import code_page
from referee.tournament.event import MAX_EVENT_BYTES, Event, read_event
from referee.tournament.messages import EVENT_TWICE
from referee.wire import messages as say
from referee.wire.contract import invalid
from referee.wire.limits import KIB, too_large, too_many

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
    _copy(request, body, limit, seconds)
    return body.getvalue()


@contextmanager
def spooled(request: Request, limit: int, seconds: int) -> Iterator[IO[bytes]]:
    """On disk once it is large, so that many slow uploads hold little memory."""
    with SpooledTemporaryFile(CHUNK) as body:
        _copy(request, body, limit, seconds)
        body.seek(0)
        yield body


def files(
    content_type: str | None, body: IO[bytes], most: int
) -> tuple[list[Upload], Event | None]:
    """The files of a form upload and its event, or else the body itself."""
    kind, options = parse_options_header(content_type)
    if kind.lower() != "multipart/form-data":
        return [Upload(None, body, code_page(options.get("charset")))], None
    parser = FormDataParser(lambda **_: io.BytesIO(), silent=False, max_form_parts=most)  # type: ignore[arg-type]
    try:
        try:
            _, fields, uploads = parser.parse(body, "multipart/form-data", None, options)
        except UnicodeDecodeError:
            body = _with_utf8_names(body, options["boundary"], most)
            _, fields, uploads = parser.parse(body, "multipart/form-data", None, options)
    except RequestEntityTooLarge:
        raise too_many(most, "files") from None
    except ValueError:
        raise _broken(say.NOT_A_FORM()) from None
    events = [it.read(MAX_EVENT_BYTES + 1) for it in uploads.poplist("event")]
    events += fields.poplist("event")
    if len(events) > 1:
        raise invalid([("/event", EVENT_TWICE())])
    charset = options.get("charset")
    found = [
        Upload(
            it.filename or None, it.stream, code_page(it.mimetype_params.get("charset", charset))
        )
        for _, it in uploads.items(multi=True)
    ]
    # Text fields are read as files too, so that no log is silently skipped.
    found += [Upload(name, io.BytesIO(text.encode())) for name, text in fields.items(multi=True)]
    return found or [Upload(None, io.BytesIO())], read_event(events[0]) if events else None


def _with_utf8_names(form: IO[bytes], boundary: str, most: int) -> IO[bytes]:
    """Werkzeug refuses a whole form if one part's headers are not UTF-8."""
    form.seek(0)
    headers = re.compile(re.escape(f"--{boundary}".encode()) + rb"(?:\r?\n[^\r\n]+)++")
    return io.BytesIO(
        headers.sub(lambda it: it[0].decode(errors="replace").encode(), form.read(), most + 1)
    )


def _copy(request: Request, into: IO[bytes], limit: int, seconds: int) -> None:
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
                left -= into.write(chunk)
                if left:
                    give_way()
    except (Overdue, TimeoutError):
        raise Refusal("request_timeout", say.TOO_SLOW(limit=seconds), limit=seconds) from None
    except Exception:  # each server has its own errors for a broken stream
        raise _broken(say.BROKEN_OFF()) from None
    if length is None and not left:
        raise too_large(limit)
    if length is not None and left:
        raise _broken(say.TOO_SHORT())


def _broken(reason: Message) -> Refusal:
    return Refusal("malformed_request", say.BROKEN_BODY(reason=reason))
