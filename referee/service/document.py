"""The OpenAPI document that requests are checked against."""

import json
from functools import cache
from pathlib import Path

from referee.core.phrases import Json
from referee.games import GAMES
from referee.wire.contract import Contract

_PACKAGE = Path(__file__).parents[1]
# A wheel carries a copy. In a checkout there is only the one at the top.
_PLACES = (_PACKAGE / "openapi.yaml", _PACKAGE.parent / "openapi.yaml")
# The static build adds this, because under Pyodide parsing YAML takes longer than all the imports.
_PARSED = _PACKAGE / "openapi.json"


class Document:
    def __init__(self, text: str, data: Json | None = None) -> None:
        self.text = text
        self.data = data or _parsed(text)
        self.contract = Contract(self.data)


def document() -> Document:
    return _document(tuple(GAMES))


@cache
def _document(games: tuple[str, ...]) -> Document:
    text = next(path for path in _PLACES if path.exists()).read_text("utf-8")
    committed = Document(text, json.loads(_PARSED.read_bytes()) if _PARSED.exists() else None)
    if all(f"/v1/games/{game}" in committed.data["paths"] for game in games):
        return committed
    from referee.service import openapi  # a game has been registered that the file does not know

    return Document(openapi.to_yaml(openapi.build()))


def _parsed(text: str) -> Json:
    import yaml  # most commands never need the document

    data: Json = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return data
