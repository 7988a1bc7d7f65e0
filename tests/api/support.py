"""A request that many tests vary, and the check of a refusal."""

from referee.service.document import document
from tests.support import ZOO

PLAY = f"/v1/games/{ZOO}/play"
DRAW = {"player": "Ana", "type": "draw", "tile": "pond"}


def problem(response, status, code):
    assert (response.status_code, response.mimetype) == (status, "application/problem+json")
    assert (response.json["status"], response.json["code"]) == (status, code)
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    document().contract.check("Problem", response.json)
    return response.json
