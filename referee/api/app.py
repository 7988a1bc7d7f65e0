"""The Flask application."""

import sys
from collections.abc import Iterable, Mapping
from functools import partial
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Request, Response, request

from referee.api.archives import archive_endpoints
from referee.api.cors import Cors, pass_preflight
from referee.api.observing import Observed, Record
from referee.api.problems import handle_errors
from referee.api.reply import Reply, language_of
from referee.api.settings import Settings
from referee.api.transport.compression import compressing
from referee.api.transport.draining import draining
from referee.api.views import View, Views
from referee.language import ENGLISH
from referee.page.routes import add_docs, add_pages
from referee.service.document import document
from referee.service.operations import Output


class Shortcut:
    """WSGI middleware that calls some POST views itself, so Flask's hooks never see them.

    Flask's request context costs as much as a move's rules.
    """

    def __init__(self, app: Flask, views: Mapping[str, View]) -> None:
        self._app, self._dispatch, self._views = app, app.wsgi_app, views

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        view = self._views.get(environ.get("PATH_INFO", ""))
        if view is None or environ["REQUEST_METHOD"] != "POST":
            return self._dispatch(environ, start_response)
        try:
            response = view(Request(environ, populate_request=False))
        except Exception as error:
            with self._app.request_context(environ):
                response = self._app.make_response(self._app.handle_user_exception(error))
        return response(environ, start_response)


def create_app(settings: Settings, *, shortcut: bool = False) -> Flask:
    app, openapi = Flask("referee", static_folder=None), document()
    app.url_map.merge_slashes = False  # a 404 that explains is more use than a redirect
    endpoints = list(Views(openapi.contract, settings.limits).endpoints())
    for endpoint in (*endpoints, *archive_endpoints(settings.limits)):
        view = partial(endpoint.view, request)
        app.add_url_rule(endpoint.path, endpoint.path, view, methods=[endpoint.method])
    add_pages(app, language_of)
    handle_errors(app)
    app.before_request(pass_preflight)

    @app.get("/healthz")
    def health() -> Reply:
        return Reply(Output({"status": "ok"}), ENGLISH)

    @app.get("/openapi.yaml")
    def contract() -> Response:
        root = quote(request.script_root) or "/"
        text = openapi.text.replace("\n- {url: /}\n", f"\n- {{url: {root}}}\n", 1)
        return Response(text, content_type="application/yaml")

    hot = {endpoint.path: endpoint.view for endpoint in endpoints if endpoint.hot}
    dispatch = Shortcut(app, hot) if shortcut else app.wsgi_app
    observed = Observed(compressing(dispatch), Cors(settings.origins), _as_a_server(app))
    app.wsgi_app = draining(observed, settings.limits.body_seconds)  # type: ignore[method-assign, assignment]
    return app


def _as_a_server(app: Flask) -> Record:
    """Adds the docs, the metrics and the log. Under Pyodide there is nobody to read them."""
    if sys.platform == "emscripten":
        return lambda *_: None
    from referee.api.recording import Recorder

    add_docs(app)
    return Recorder(app).record
