"""What a browser opens: the page to play on, and the interactive docs."""

from importlib.resources import files
from pathlib import Path

from flask import Flask, Response, request, send_from_directory

from referee.api import director_messages, messages
from referee.api.reply import Reply, language_of
from referee.language import CODES, capital
from referee.service.operations import Answer
from referee.tournament.messages import COLUMN, VERDICT
from referee.wire.envelopes import LEVELS

PAGE = Path(__file__).with_name("page")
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


def add_pages(app: Flask) -> None:
    swagger_ui = Path(str(files("flask_swagger_ui"))) / "dist"
    app.add_url_rule("/", "page", lambda: _send(PAGE, "index.html", POLICY))
    app.add_url_rule("/page/words.json", "page_words", _words)
    app.add_url_rule("/page/<path:name>", "page_file", lambda name: _send(PAGE, name, POLICY))
    app.add_url_rule("/docs", "/docs", lambda: _docs("./"))
    app.add_url_rule("/docs/", "/docs/", lambda: _docs("../"))
    app.add_url_rule("/docs/<name>", "docs_file", lambda name: _send(swagger_ui, name, DOCS_POLICY))


def _words() -> Reply:
    """The page's words: its own, and those that it shares with `referee check`'s reports."""
    language = language_of(request)
    phrases = director_messages.WORDS | messages.WORDS
    words = {name: language.template(phrase) for name, phrase in phrases.items()}
    words |= {
        f"verdict_{name}": language.word(it).replace("_", " ") for name, it in VERDICT.items()
    }
    words |= {f"key_{name}": capital(language.word(it)) for name, it in COLUMN.items()}
    levels = [level for level in LEVELS if level != "random"]  # nobody enjoys playing that one
    return Reply(Answer({"languages": CODES, "levels": levels, "words": words}), language)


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
