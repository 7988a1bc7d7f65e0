"""The routes that serve the page and the interactive docs."""

from collections.abc import Callable
from importlib.resources import files
from pathlib import Path

from flask import Flask, Request, Response, request, send_from_directory

from referee.language import Language
from referee.page.words import words_and_lists

PAGE = Path(__file__).with_name("static")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# Swagger UI styles its elements inline.
DOCS_POLICY = POLICY.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'")
# Some systems map .js to a type that browsers will not run as a module.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
}


def add_pages(app: Flask, language_of: Callable[[Request], Language]) -> None:
    app.add_url_rule("/", "page", lambda: _send(PAGE, "index.html", POLICY))
    app.add_url_rule("/page/words.json", "page_words", lambda: _words(language_of(request)))
    app.add_url_rule("/page/<path:name>", "page_file", lambda name: _send(PAGE, name, POLICY))


def add_docs(app: Flask) -> None:
    swagger_ui = Path(str(files("flask_swagger_ui"))) / "dist"
    app.add_url_rule("/docs", "/docs", lambda: _docs("./"))
    app.add_url_rule("/docs/", "/docs/", lambda: _docs("../"))
    app.add_url_rule("/docs/<name>", "docs_file", lambda name: _send(swagger_ui, name, DOCS_POLICY))


def _words(language: Language) -> Response:
    return Response(language.encode(words_and_lists(language)), content_type="application/json")


def _docs(root: str) -> Response:
    """Links are relative, so that they hold under a path prefix."""
    html = (PAGE / "docs.html").read_text("utf-8").replace('="./', f'="{root}')
    return _guarded(Response(html), DOCS_POLICY)


def _send(folder: Path, name: str, policy: str) -> Response:
    response = send_from_directory(folder, name, mimetype=_TYPES.get(Path(name).suffix))
    return _guarded(response, policy)


def _guarded(response: Response, policy: str) -> Response:
    response.headers["Content-Security-Policy"] = policy
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
