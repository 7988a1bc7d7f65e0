"""The views that zip and unzip an event for the page. They are no part of the public API."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from werkzeug import Request

from referee.api import body
from referee.api.reply import Reply, language_of
from referee.api.transport.jobs import JobQueue
from referee.api.views import Endpoint
from referee.page.archive import pack, unpack
from referee.service.files import File
from referee.service.operations import Output
from referee.wire.limits import Limits

if TYPE_CHECKING:
    from referee.service.uploads import Upload


def archive_endpoints(limits: Limits) -> Iterator[Endpoint]:
    queue = JobQueue(limits)

    def view(operation: Callable[[list["Upload"], Limits], Output], request: Request) -> Reply:
        language = language_of(request)

        def job() -> Reply:
            from referee.api import forms

            files, _ = forms.uploads(request.content_type, stream, limits)
            return Reply(operation(files, limits), language)

        with body.spooled(request, limits.audit_bytes, limits.upload_seconds) as stream:
            return queue.run(job, request)

    yield Endpoint("POST", "/page/zip", partial(view, _zipped))
    yield Endpoint("POST", "/page/unzip", partial(view, _unzipped))


def _zipped(files: list["Upload"], _: Limits) -> Output:
    content = pack((file.name or "", file.stream.read()) for file in files)
    return Output(File(content, "application/zip", "event.zip"))


def _unzipped(files: list["Upload"], limits: Limits) -> Output:
    """The content of each file is answered in base64."""
    found = unpack(files[0].stream, limits) if files else {}
    return Output({"files": list(found.items())})
