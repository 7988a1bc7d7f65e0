"""The responses' schemas are exact about what is sent today, and admit what is added later."""

from itertools import product

import pytest

from referee.advice.hints import ranked
from referee.api.problems import STATUSES
from referee.core.model import Pass
from referee.core.play import advance, start
from referee.core.position import events
from referee.games import GAMES
from referee.language import ENGLISH
from referee.service.document import document
from referee.tournament.messages import VERDICT
from referee.wire.envelopes import prefix
from referee.wire.shared import REFUSAL_CODES, VERDICTS
from tests.support import NAMES, WILD, ZOO, assert_fits, log_of, played, refused


def emitted(game, count, seed, *, passing):
    """The events of one game between greedy bots, who may be made to pass."""
    step = start(game, NAMES[:count], {"dealer": "seeded"}, seed)
    while step.state.to_move:
        before = step.state
        move = ranked(game, before, "greedy", seed)[0][0]
        if passing and Pass(before.to_move) in game.legal_moves(before):
            move = Pass(before.to_move)
        step = advance(game, step, move)
        yield from ENGLISH.plain(events(game, before, step))


def lacking(body, member):
    return {name: value for name, value in body.items() if name != member}


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_each_type_of_event_has_the_members_that_games_emit(game):
    union = document().data["components"]["schemas"][f"{prefix(game)}EventByType"]
    *known, _ = union["allOf"][1]["anyOf"]
    counts = range(game.info.min_players, game.info.max_players + 1)
    told = list(emitted(game, 2, "a", passing=True))
    for count, seed in product(counts, "abcdef"):
        told += emitted(game, count, seed, passing=False)
    members = {}
    for event in told:
        assert_fits(game.info.id, "Event", event)
        members.setdefault(event["type"], []).append(set(event) - {"text", "key", "params"})
    assert {
        event["properties"]["type"]["const"]: (set(event["required"]), set(event["properties"]))
        for event in known
    } == {kind: (set.intersection(*seen), set.union(*seen)) for kind, seen in members.items()}


@pytest.mark.parametrize("game", [ZOO, WILD])
def test_a_type_of_a_later_release_fits(game):
    assert_fits(game, "Event", played(game, 3)[1].events[0] | {"type": "not_yet_known"})


@pytest.mark.parametrize("name", ["RefusalCode", "Verdict"])
def test_a_word_of_a_later_release_fits(name):
    assert document().contract.check(name, "not_yet_known")
    assert refused(document().contract.check, name, 7)


def test_the_listed_words_are_those_in_use():
    assert set(REFUSAL_CODES) == set(STATUSES)
    assert set(VERDICTS) == set(VERDICT)


@pytest.mark.parametrize("game", [ZOO, WILD])
def test_a_response_must_have_what_a_request_may_leave_out(game):
    first = played(game, 3)[1]
    step = {"state": first.state, "move": dict(first.move), "events": first.events}
    assert_fits(game, "Step", step)
    for member in first.state:
        assert refused(assert_fits, game, "Step", step | {"state": lacking(first.state, member)})
    assert refused(assert_fits, game, "Step", step | {"move": played(game, 3)[0].legal_moves[0]})
    assert refused(assert_fits, game, "Event", lacking(first.events[0], "player"))
    assert_fits(game, "State", lacking(first.state, "move_number"))


@pytest.mark.parametrize("game", [ZOO, WILD])
def test_a_report_with_each_verdict_fits(client, game):
    log = log_of(game, 2)
    unclaimed = lacking(log, "result")
    logs = {
        "valid": log,
        "unverified": lacking(log, "moves"),
        "incomplete": unclaimed | {"moves": log["moves"][:5]},
        "wrong_result": log | {"result": {"scores": {"Ana": 1, "Ben": 1}}},
        "illegal": unclaimed | {"moves": log["moves"][:1] * 2},
    }
    replay = f"/v1/games/{game}/replay"
    reports = [client.post(replay, json=log | {"steps": True}).json for log in logs.values()]
    reports.append(client.post(replay, data="Ana sings", content_type="text/plain").json)
    assert tuple(report["verdict"] for report in reports) == VERDICTS
    for report in reports:
        assert_fits(game, "Report", report)
