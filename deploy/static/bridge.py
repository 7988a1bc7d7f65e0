"""What the Web Worker calls: one request to the same application that a server runs."""

import gc
from typing import Any

gc.disable()  # Loading frees nothing, so a collection would only delay the start.

from werkzeug.test import Client  # noqa: E402

from referee.wsgi import app  # noqa: E402

gc.freeze()
gc.enable()


def answer(request: Any) -> dict[str, Any]:
    """The request is a JavaScript object, as `fetch.js` posts it."""
    response = Client(app, use_cookies=False).open(
        request.path,
        method=request.method,
        headers=[tuple(header) for header in request.headers],
        data=request.body.to_bytes(),
        buffered=True,
    )
    return {
        "status": response.status_code,
        "headers": list(response.headers),
        "body": response.data,
    }
