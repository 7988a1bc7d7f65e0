"""The files of an upload, and the event file among them."""

import io
import re
from typing import IO

from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.formparser import FormDataParser
from werkzeug.http import parse_options_header

from referee.api.body import broken
from referee.core.refusal import Refusal
from referee.logs.formats.books.code_pages import declared_code_page
from referee.logs.formats.reading import find_logs
from referee.logs.model import Log
from referee.service import uploads as service
from referee.service.uploads import Upload
from referee.tournament.event.settings import (
    MAX_EVENT_BYTES,
    EventSettings,
    read_event,
    resembles_settings,
)
from referee.tournament.messages import EVENT_TWICE
from referee.wire import messages as say
from referee.wire.contract import invalid
from referee.wire.game import ServedGame
from referee.wire.limits import Limits, too_many

EVENT_FIELD = "event"


def only_log(game: ServedGame, body: bytes, charset: str | None, limits: Limits) -> Log:
    file = Upload(None, io.BytesIO(body), declared_code_page(charset))
    return service.only_log(game, file, limits)


def uploads(
    content_type: str | None, body: IO[bytes], limits: Limits
) -> tuple[list[Upload], EventSettings | None]:
    """The files of a form upload and its event, or else the body itself."""
    kind, options = parse_options_header(content_type)
    if kind.lower() != "multipart/form-data":
        return [Upload(None, body, declared_code_page(options.get("charset")))], None
    files, events = [], []
    for field, part in _parts(body, options, limits.audit_logs):
        if field == EVENT_FIELD and (event := _as_event(part, limits)):
            events.append(event)
        else:
            files.append(part)
    if len(files) > limits.audit_logs:
        raise too_many(limits.audit_logs, "files")
    if len(events) > 1:
        raise invalid([(f"/{EVENT_FIELD}", EVENT_TWICE())])
    event = events[0] if events else None
    if not files and not (event and event.players):  # a roster alone is enough to seat a round
        files.append(Upload(None, io.BytesIO()))
    return files, event


def _as_event(part: Upload, limits: Limits) -> EventSettings | None:
    """Read a part as an event file; None if it plainly is not one. A broken one is refused."""
    content = part.stream.read(MAX_EVENT_BYTES + 1)
    part.stream.seek(0)
    try:
        return read_event(content, part.code_page)
    except Refusal:
        is_named_so = (part.name or "").lower().endswith(".toml")
        if is_named_so or (resembles_settings(content) and not _holds_a_log(part, limits)):
            raise
    return None


def _holds_a_log(part: Upload, limits: Limits) -> bool:
    copy = io.BytesIO(part.stream.read())
    part.stream.seek(0)
    return any(lazy_log().players for lazy_log in find_logs(copy, None, limits))


def _parts(body: IO[bytes], options: dict[str, str], most: int) -> list[tuple[str, Upload]]:
    """The form's parts with their field names. Text fields count, so that no log is skipped."""
    fields, files = _parsed(body, options, most)
    parts = []
    for field, file in files.items(multi=True):
        charset = file.mimetype_params.get("charset", options.get("charset"))
        upload = Upload(file.filename or None, file.stream, declared_code_page(charset))
        parts.append((field, upload))
    for field, text in fields.items(multi=True):
        parts.append((field, Upload(field, io.BytesIO(text.encode()))))
    return parts


def _parsed(
    body: IO[bytes], options: dict[str, str], most: int
) -> tuple[MultiDict[str, str], MultiDict[str, FileStorage]]:
    most_parts = most + 1  # the event file is no log
    parser = FormDataParser(lambda **_: io.BytesIO(), silent=False, max_form_parts=most_parts)  # type: ignore[arg-type]
    try:
        try:
            _, fields, files = parser.parse(body, "multipart/form-data", None, options)
        except UnicodeDecodeError:
            body = _with_utf8_names(body, options["boundary"], most_parts)
            _, fields, files = parser.parse(body, "multipart/form-data", None, options)
    except RequestEntityTooLarge:
        raise too_many(most, "files") from None
    except ValueError:
        raise broken(say.NOT_A_FORM()) from None
    return fields, files


def _with_utf8_names(form: IO[bytes], boundary: str, most: int) -> IO[bytes]:
    """Werkzeug refuses a whole form if one part's headers are not UTF-8."""
    form.seek(0)
    headers = re.compile(re.escape(f"--{boundary}".encode()) + rb"(?:\r?\n[^\r\n]+)++")
    return io.BytesIO(
        headers.sub(lambda match: match[0].decode(errors="replace").encode(), form.read(), most + 1)
    )
