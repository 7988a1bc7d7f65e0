"""`advance` is `play` many times over, with bots to choose the moves."""

import pytest

import referee
from referee.advice.autoplay import MOST_SEARCHES
from referee.api.transport.jobs import JobQueue
from referee.service import operations
from referee.wire.envelopes import MOST_STEPS
from tests.support import NAMES, WILD, ZOO, assert_fits, dealt_by, played, refused

pytestmark = pytest.mark.parametrize("game", [ZOO, WILD])
POSITION = ("state", "legal_moves", "scoring", "summary", "secret")
EVERYONE = dict.fromkeys(NAMES[:3], "random")


def asked(move):
    outcome = {"draw": "tile", "roll": "dice", "reveal": "animals"}.get(move["type"])
    return {name: value for name, value in move.items() if name != outcome}


def begun(game, dealer):
    options = played(game, 3)[0].state["options"] | {"dealer": dealer}
    return referee.new(game, NAMES[:3], options=options)


def post(client, position, route="advance", **members):
    return client.post(
        f"/v1/games/{position.state['game']}/{route}",
        json={"state": position.state, **members},
        headers={"Referee-Secret": position.secret or ""},
    )


def to_the_end(position, bots):
    steps = []
    while position.legal_moves:
        position = position.advance(bots=bots)
        steps += position.steps
    return steps


@pytest.mark.parametrize("dealer", ["seeded", "random", "table"])
def test_it_equals_the_same_moves_sent_to_play(game, dealer, monkeypatch):
    monkeypatch.setattr(operations, "_fresh_seed", lambda: "the system's randomness")
    one = many = begun(game, dealer)
    recorded = [position.move for position in played(game, 3)[1:]]
    while many.legal_moves:
        before, at = many, many.state["move_number"]
        many = (
            many.advance(recorded[at : at + 7])
            if dealer == "table"
            else many.advance(bots=EVERYONE)
        )
        moves = [step["move"] if dealer == "table" else asked(step["move"]) for step in many.steps]
        assert before.advance(moves).steps == many.steps
        for move, step in zip(moves, many.steps, strict=True):
            one = one.play(move)
            assert {"move": one.move, "events": one.events} == step
        assert [getattr(one, member) for member in POSITION] == [
            getattr(many, member) for member in POSITION
        ]


def test_with_nothing_to_play_it_inspects(client, game):
    position = played(game, 3)[9]
    response = post(client, position, explain=True, render=True)
    assert_fits(game, "Advanced", response.json)
    inspected = post(client, position, "inspect", explain=True).json
    assert response.json == inspected | {"steps": [], "svg": post(client, position, "render").text}
    assert response.headers["Referee-Secret"] == position.secret


def test_a_game_is_the_same_however_it_is_cut(game, monkeypatch):
    bots, first = EVERYONE | {"Ben": "greedy"}, played(game, 3)[0]
    whole = to_the_end(first, bots)
    monkeypatch.setattr(operations, "MOST_STEPS", 7)
    assert to_the_end(first, bots) == whole


def test_bots_choose_alike_whatever_the_secret(game):
    position = next(position for position in played(game, 3)[20:] if len(position.legal_moves) > 2)
    bots = {position.state["to_move"]: "random"}
    unseeded = referee.inspect(dealt_by("random", position.state))
    assert len({str(asked(unseeded.advance(bots=bots).steps[0]["move"])) for _ in range(9)}) == 1


def test_it_stops_for_a_person_and_greedy_is_the_best_hint(game):
    position = played(game, 3)[0]
    after = position.advance(bots={"Ana": "greedy", "Ben": "greedy"})
    assert (after.state["to_move"], after.out_of_steps) == ("Cleo", False)
    for step in after.steps:
        assert asked(step["move"]) == position.hint()[0]["move"]
        position = position.play(asked(step["move"]))


def test_forced_moves_end_at_a_choice(game):
    after = played(game, 3)[0].advance(forced=True)
    assert after.steps
    assert len(after.legal_moves) > 1


def test_it_stops_where_the_table_must_deal(game):
    first = begun(game, "table")
    after = first.advance(bots=EVERYONE)
    assert (after.steps, after.awaiting, after.out_of_steps) == ([], first.legal_moves[0], False)


def test_the_budget_counts_the_given_moves_too(client, game):
    first = played(game, 3)[0]
    body = post(client, first, moves=first.legal_moves[:1], bots=EVERYONE).json
    assert (len(body["steps"]), body["out_of_steps"]) == (MOST_STEPS, True)
    assert post(client, first, moves=first.legal_moves[:1] * (MOST_STEPS + 1)).status_code == 422


def test_only_searches_are_queued_and_they_repeat(client, game, monkeypatch):
    queued, run, first = [], JobQueue.run, played(game, 3)[0]
    monkeypatch.setattr(JobQueue, "run", lambda *args: queued.append(1) or run(*args))
    monkeypatch.setattr("referee.advice.hints.BUDGET", 50)
    assert post(client, first, bots=EVERYONE).data == post(client, first, bots=EVERYONE).data
    assert not queued
    one, other = (post(client, first, bots=dict.fromkeys(EVERYONE, "search")) for _ in range(2))
    assert (len(queued), one.data, one.json["out_of_steps"]) == (2, other.data, True)
    position, choices = first, 0
    for step in one.json["steps"]:
        choices += len(position.legal_moves) > 1
        position = position.play(asked(step["move"]))
    assert (choices, position.secret) == (MOST_SEARCHES, one.headers["Referee-Secret"])


def test_a_refused_move_says_which(game):
    first, second = played(game, 3)[:2]
    wrong = second.legal_moves[0] | {"player": "Zed"}
    problem = refused(first.advance, [asked(second.move), wrong])
    assert problem == refused(second.play, wrong) | {"move": 2}


def test_a_bot_must_be_a_player(game):
    problem = refused(played(game, 3)[0].advance, bots={"Ben": "greedy", "A/Z": "greedy"})
    assert problem["detail"] == "A/Z is not one of the players."
    assert problem["errors"][0]["pointer"] == "/bots/A~1Z"
