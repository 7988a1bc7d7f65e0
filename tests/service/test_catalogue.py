"""What a game's catalogue publishes, and how answers agree with it."""

import pytest

from referee.games import GAMES
from referee.service.document import document
from tests.api.support import PLAY
from tests.games.tables import zoo_state
from tests.support import WILD, ZOO, assert_fits


@pytest.mark.parametrize("game", GAMES)
def test_catalogue(client, game):
    catalogue = client.get(f"/v1/games/{game}").json
    document().contract.check("Catalogue", catalogue)
    assert_fits(game, "Catalogue", catalogue)
    assert any(
        entry.items() <= catalogue.items() for entry in client.get("/v1/games").json["games"]
    )
    keys = [message["key"] for message in catalogue["messages"]]
    assert len(keys) == len(set(keys))
    cited = {phrase.rule for phrase in GAMES[game].info.phrasebook}
    assert cited - {""} <= {rule["id"] for rule in catalogue["rules"]}


def test_a_published_template_gives_a_whole_sentence(client):
    templates = {
        message["key"]: message["template"]
        for message in client.get(f"/v1/games/{ZOO}").json["messages"]
    }
    state = zoo_state("load", [], ["3*llama"], drawn="pond")
    move = {"player": "Ana", "type": "load", "truck": 1}
    refusal = client.post(PLAY, json={"state": state, "move": move}).json
    assert templates[refusal["key"]].format(**refusal["params"]) == refusal["detail"]
    assert refusal["detail"] == "Truck 1 is full, with 3 tiles."
    assert templates["zoo.event.drawn"] == "{player} draws a {tile}."


def test_a_zone_has_a_name_and_an_id(client):
    boards = [{"name": "Ana", "park": {"fish": 1}}, {"name": "Ben"}]
    scoring = client.post(f"/v1/games/{WILD}/score", json={"players": boards}).json
    [line] = scoring["players"][0]["breakdown"]
    assert line["params"] == {"zone": "Ocean", "zone_id": "ocean", "animal": "fish", "points": 1}
