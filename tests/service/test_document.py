"""The OpenAPI document is current, bounded and true."""

import json

import pytest

from referee.games import GAMES
from referee.service import openapi
from referee.service.document import Document, document
from tests.support import ROOT


def test_the_committed_document_is_current_and_is_the_one_served(client):
    committed = (ROOT / "openapi.yaml").read_text("utf-8")
    assert Document(committed).data == Document(openapi.to_yaml(openapi.build())).data
    assert client.get("/openapi.yaml").text == committed


def test_every_request_is_closed_and_bounded():
    schemas = document().data["components"]["schemas"]

    def walk(schema):
        if "$ref" in schema:
            return walk(schemas[schema["$ref"].rpartition("/")[2]])
        kinds = schema.get("type", [])
        bounds = {"string": {"maxLength", "enum"}, "array": {"maxItems"}, "integer": {"maximum"}}
        assert all(needed & set(schema) for kind, needed in bounds.items() if kind in kinds), schema
        assert (
            "object" not in kinds
            or schema["additionalProperties"] is False
            or "maxProperties" in schema
        )
        inner = [
            *schema.get("properties", {}).values(),
            *schema.get("oneOf", []),
            schema.get("items"),
            schema.get("additionalProperties"),
        ]
        return 1 + sum(map(walk, filter(None, inner)))

    assert sum(walk(schema) for name, schema in schemas.items() if name.endswith("Request")) > 400


def test_every_example_is_answered_as_documented(client):
    for path, item in document().data["paths"].items():
        for kind, content in item.get("post", {}).get("requestBody", {}).get("content", {}).items():
            if example := content.get("example"):
                data = example if isinstance(example, str) else json.dumps(example)
                response = client.post(path, data=data, content_type=kind)
                documented = item["post"]["responses"]["200"]["content"][response.mimetype]
                assert response.status_code == 200
                if kind == "application/json" or path == "/v1/audit":
                    assert response.json == documented.get("example")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("first", ["new", "play", "advance", "inspect", "replay"])
def test_the_introduction_can_be_followed_from_any_example(client, game, first):
    def example(route):
        post = document().data["paths"][f"/v1/games/{game}/{route}"]["post"]
        return post["requestBody"]["content"]["application/json"]["example"]

    def send(route, **members):
        response = client.post(f"/v1/games/{game}/{route}", json=example(route) | members)
        assert response.status_code == 200, response.text
        return response.json

    answer = send(first)
    position = answer.get("position", answer)
    for route in ("inspect", "render"):
        send(route, state=position["state"])
    position = send("play", state=position["state"], move=position["legal_moves"][0])
    while position["state"]["to_move"]:
        best = send("hint", state=position["state"])["moves"][0]["move"]
        position = send("advance", state=position["state"], moves=[best])
    assert send("score", players=position["state"]["players"]) == position["scoring"]
