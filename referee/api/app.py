"""The Flask application."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, request
from prometheus_client import CONTENT_TYPE_LATEST

from referee.api.cors import Cors
from referee.api.observing import Metrics, Observed
from referee.api.pages import add_pages
from referee.api.problems import handle_errors
from referee.api.reply import Reply
from referee.api.settings import Settings
from referee.api.views import View, Views
from referee.service.document import document
from referee.service.operations import Answer
from referee.service.routes import PLAY


class App(Flask):
    """Flask's request context costs as much as a move's rules, so `play` runs without one."""

    def __init__(self) -> None:
        super().__init__("referee", static_folder=None)
        self.url_map.merge_slashes = False  # a 404 says more than a redirect
        self._shortcuts: dict[tuple[str, str], View] = {}

    def add_view(self, method: str, path: str, view: View) -> None:
        self.add_url_rule(path, path, lambda: view(request.environ), methods=[method])
        if path.endswith(f"/{PLAY.name}"):
            self._shortcuts[method, path] = view

    def wsgi_app(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        view = self._shortcuts.get((environ["REQUEST_METHOD"], environ.get("PATH_INFO", "")))
        if view is None:
            return super().wsgi_app(environ, start_response)
        try:
            response = view(environ)
        except Exception as error:
            with self.request_context(environ):
                response = self.make_response(self.handle_user_exception(error))
        return response(environ, start_response)


def create_app(settings: Settings) -> Flask:
    app, openapi, metrics = App(), document(), Metrics()
    for method, path, view in Views(openapi.contract, settings.limits).routes():
        app.add_view(method, path, view)
    add_pages(app)
    handle_errors(app)

    @app.get("/healthz")
    def health() -> Reply:
        return Reply(Answer({"status": "ok"}))

    @app.get("/openapi.yaml")
    def contract() -> Response:
        return Response(openapi.text, content_type="application/yaml")

    @app.get("/metrics")
    def exposition() -> Response:
        return Response(metrics.exposition(), content_type=CONTENT_TYPE_LATEST)

    routes = [rule.rule for rule in app.url_map.iter_rules()]
    app.wsgi_app = Observed(app.wsgi_app, routes, Cors(settings.origins), metrics)  # type: ignore[method-assign]
    return app
