"""The views that zip and unzip an event for the page. They are no part of the public API."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import IO

from werkzeug import Request

from referee.api import body, forms
from referee.api.reply import Reply, language_of
from referee.api.transport.jobs import JobQueue
from referee.api.views import Endpoint
from referee.page.archive import pack, unpack
from referee.service.files import File
from referee.service.operations import Output
from referee.wire.limits import Limits


def archive_endpoints(limits: Limits) -> Iterator[Endpoint]:
    queue = JobQueue(limits)

    def zipped(request: Request, stream: IO[bytes]) -> Output:
        files, _ = forms.uploads(request.content_type, stream, limits)
        content = pack((file.name or "", file.stream.read()) for file in files)
        return Output(File(content, "application/zip", "event.zip"))

    def unzipped(request: Request, stream: IO[bytes]) -> Output:
        """The content of each file is answered in base64."""
        files, _ = forms.uploads(request.content_type, stream, limits)
        found = unpack(files[0].stream, limits) if files else {}
        return Output({"files": list(found.items())})

    def view(operation: Callable[[Request, IO[bytes]], Output], request: Request) -> Reply:
        language = language_of(request)
        with body.spooled(request, limits.audit_bytes, limits.upload_seconds) as stream:
            return queue.run(lambda: Reply(operation(request, stream), language), request)

    yield Endpoint("POST", "/page/zip", partial(view, zipped))
    yield Endpoint("POST", "/page/unzip", partial(view, unzipped))
