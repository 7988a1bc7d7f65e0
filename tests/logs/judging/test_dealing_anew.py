"""A log's `start` with a `seed` deals the rest of the game anew."""

import json
from collections import Counter
from random import Random

import pytest

import referee
from referee.core.secret import unseal
from referee.games import GAMES
from referee.logs.formats.writing import FORMATS
from tests.logs.files import written
from tests.support import WILD, ZOO, dealt_by, played, refused

SEED = "a new seed"
games = pytest.mark.parametrize("game", [ZOO, WILD])


def log_from(state, seed=SEED, moves=()):
    names = [player["name"] for player in state["players"]]
    return {"game": state["game"], "players": names, "start": state, "seed": seed, "moves": moves}


def replayed(client, log, secret=None):
    headers = {"Referee-Secret": secret} if secret else {}
    return client.post(f"/v1/games/{log['game']}/replay", json=log, headers=headers)


def dealt_anew(client, state, seed=SEED):
    response = replayed(client, log_from(state, seed) | {"until": 0})
    secret = response.headers["Referee-Secret"]
    return referee.inspect(response.json["position"]["state"], secret=secret)


def played_out(position):
    rng, positions = Random(0), [position]
    while legal := positions[-1].legal_moves:
        positions.append(positions[-1].play(rng.choice(legal)))
    return positions


def supplies(position):
    """Unsealing refuses supplies whose sizes or sums differ from the state's."""
    game = GAMES[position.state["game"]]
    return unseal(game, game.read_state(position.state), position.secret).hidden


@games
def test_every_moment_of_a_game_is_kept_and_only_its_secret_changes(client, game):
    for old in played(game, 3):
        new = dealt_anew(client, old.state)
        assert new.state == old.state
        assert new.secret != old.secret
        face_down = sum(map(Counter, supplies(new)), Counter())
        assert face_down == Counter(old.summary["face_down"])


def test_tokens_that_are_known_to_be_in_the_general_supply_stay_there(client):
    states = [position.state for position in played(WILD, 3)]
    knowing = [state for state in states if state["known_in_general_supply"]]
    assert len(knowing) > 10
    for state in knowing:
        general = supplies(dealt_anew(client, state))[-1]
        assert Counter(state["known_in_general_supply"]) <= Counter(general)


@pytest.mark.parametrize(("game", "count"), [(ZOO, 2), (ZOO, 5), (WILD, 2), (WILD, 6)])
def test_play_goes_on_to_the_end_from_every_phase(client, game, count):
    last_in_phase = {position.state["phase"]: position.state for position in played(game, count)}
    for state in last_in_phase.values():
        positions = played_out(dealt_anew(client, state))
        log = log_from(state, moves=[position.move for position in positions[1:]])
        response = replayed(client, log)
        assert response.json["verdict"] == "valid"
        assert response.headers["Referee-Secret"] == positions[-1].secret


@pytest.mark.parametrize(
    ("game", "kind", "outcome"),
    [(ZOO, "draw", "tile"), (WILD, "roll", "dice"), (WILD, "reveal", "animals")],
)
def test_the_seed_decides_what_turns_up_and_no_report_tells_it(game, kind, outcome):
    positions = played(game, 3)
    at = [at for at in range(1, 100) if positions[at].move["type"] == kind][2]
    state = positions[at - 1].state
    move = {name: value for name, value in positions[at].move.items() if name != outcome}
    before = [referee.replay(log_from(state, seed), steps=True, repair=True) for seed in "abcdef"]
    after = [referee.replay(log_from(state, seed, [move])) for seed in "abcdef"]
    assert len({report.pop("secret") for report in before}) == len(before)
    assert all(report == before[0] for report in before)
    assert len({str(report["moves"]) for report in after}) > 1
    assert referee.replay(log_from(state, "a", [move])) == after[0]


def test_a_wrong_outcome_is_refused_and_repaired_without_the_true_one(client):
    state = played(ZOO, 3)[2].state
    draw = {"type": "draw", "player": state["to_move"]}
    true_tile = dealt_anew(client, state).play(draw).move["tile"]
    wrong_tile = "pond" if true_tile != "pond" else "rock"
    report = referee.replay(log_from(state, moves=[draw | {"tile": wrong_tile}]), repair=True)
    assert report["problem"]["key"] == "refusal.outcome_not_dealt"
    assert true_tile not in json.dumps([report["problem"], report["repairs"]])


@games
def test_at_the_first_state_it_deals_as_new_does(client, game):
    first = played(game, 3)[0]
    assert dealt_anew(client, first.state, "test").secret == first.secret


@games
@pytest.mark.parametrize("dealer", ["seeded", "random", "table"])
def test_the_seed_takes_over_from_any_dealer_and_only_its_secrets_fit(client, game, dealer):
    old = played(game, 3)[21]
    state = dealt_by(dealer, old.state)
    new = dealt_anew(client, state)
    assert new.state == old.state
    later = new.play(new.legal_moves[0])
    log = log_from(state, moves=[later.move])
    assert replayed(client, log, new.secret).headers["Referee-Secret"] == later.secret
    assert refused(referee.replay, log, secret=old.secret)["key"] == "refusal.secret_foreign"


@games
@pytest.mark.parametrize("suffix", FORMATS)
def test_every_format_deals_alike(client, game, suffix):
    state = played(game, 3)[21].state
    positions = played_out(dealt_anew(client, state))
    moves = [position.move for position in positions[1:]]
    outcomes = {"draw": "tile", "roll": "dice", "reveal": "animals"}
    choices = [
        {name: value for name, value in move.items() if name != outcomes.get(move["type"])}
        for move in moves
    ]
    content = written(json.dumps(log_from(state, moves=choices)).encode(), suffix)
    [report] = referee.audit(content)["reports"]
    assert (report["verdict"], report["position"]["state"]) == ("valid", positions[-1].state)
    assert SEED not in json.dumps(report)


def test_an_impossible_start_is_not_dealt(client):
    state = played(WILD, 3)[21].state | {"general_supply": 0}
    response = replayed(client, log_from(state))
    assert response.json["verdict"] == "illegal"
    assert "Referee-Secret" not in response.headers
