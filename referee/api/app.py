"""The Flask application."""

from flask import Flask, Response
from prometheus_client import CONTENT_TYPE_LATEST

from referee.api.cors import Cors
from referee.api.observing import Metrics, Observed
from referee.api.pages import add_pages
from referee.api.problems import handle_errors
from referee.api.settings import Settings
from referee.api.views import JSON, Views
from referee.service.document import document


def create_app(settings: Settings) -> Flask:
    app = Flask("referee", static_folder=None)
    app.url_map.merge_slashes = False  # a 404 says more than a redirect
    openapi, metrics = document(), Metrics()
    Views(openapi.contract, settings.limits).add_to(app)
    add_pages(app)
    handle_errors(app)

    @app.get("/healthz")
    def health() -> Response:
        return Response(b'{"status":"ok"}', content_type=JSON)

    @app.get("/openapi.yaml")
    def contract() -> Response:
        return Response(openapi.text, content_type="application/yaml")

    @app.get("/metrics")
    def exposition() -> Response:
        return Response(metrics.exposition(), content_type=CONTENT_TYPE_LATEST)

    routes = [rule.rule for rule in app.url_map.iter_rules()]
    app.wsgi_app = Observed(app.wsgi_app, routes, Cors(settings.origins), metrics)  # type: ignore[method-assign]
    return app
