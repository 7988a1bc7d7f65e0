"""Whole games of every kind, with every promise checked at every step."""

import copy
import itertools
import random
from collections import Counter
from dataclasses import asdict
from xml.etree import ElementTree

import pytest

import referee
from referee.core.chance import seeded
from referee.core.faults import state_faults
from referee.core.model import MAX_COUNT
from referee.core.play import Step, check, play
from referee.games import GAMES
from referee.language import ENGLISH
from referee.service.catalogue import describe
from referee.wire.decoding import as_json
from referee.wire.envelopes import Envelopes
from referee.wire.game import read_move
from tests.support import (
    NAMES,
    TABLES,
    as_set,
    assert_fits,
    dealt_by,
    leaves,
    played,
    refused,
    scores,
)


def every_move(game, names):
    """All that the schema admits, with numbers up to 6 and no outcomes."""
    for form in describe(game, ENGLISH)["moves"]:
        members = [member for member in form["members"] if not member.get("outcome")]
        values = [
            member.get("choices")
            or (range(1, min(member["maximum"], 6) + 1) if "maximum" in member else names)
            for member in members
        ]
        for chosen in itertools.product(*values):
            yield {
                "type": form["type"],
                **dict(zip([member["name"] for member in members], chosen, strict=True)),
            }


def pieces_in(value, kinds):
    """Counted from the JSON alone: pieces in lists, and counts under their names."""
    if isinstance(value, dict):
        ignored = ("options", "known_in_general_supply", "name")
        parts = [
            Counter({name: inner}) if name in kinds else pieces_in(inner, kinds)
            for name, inner in value.items()
            if name not in ignored
        ]
        return sum(parts, Counter())
    if isinstance(value, list):
        return sum((pieces_in(inner, kinds) for inner in value), Counter())
    return Counter([value] if value in kinds else [])


@pytest.mark.parametrize("dealer", ["random", "seeded", "table"])
@pytest.mark.parametrize(("name", "count"), TABLES)
def test_whole_game(name, count, dealer, monkeypatch):
    rng = random.Random(f"{name} {count} {dealer}")
    monkeypatch.setattr("referee.service.operations.token_hex", lambda _: str(rng.random()))
    game, names = GAMES[name], NAMES[:count]
    catalogue, envelopes = describe(game, ENGLISH), Envelopes(game)
    options = referee.new(name, names).state["options"] | {"dealer": dealer}
    position = referee.new(name, names, options=options)
    box = Counter(position.summary["face_down"])
    candidates = {
        name: [read_move(game, move | {"player": name}) for move in every_move(game, names)]
        for name in names
    }
    params = {message["key"]: set(message["params"]) for message in catalogue["messages"]}
    event_members, state_schema = set(game.schemas.event().fields), game.schemas.state()

    while position.legal_moves:
        state = game.read_state(position.state)
        tried = candidates[state.to_move] + rng.choice(list(candidates.values()))[:20]
        accepted = [move for move in tried if not check(game, state, move)]
        assert as_set(as_json(accepted)) == as_set(position.legal_moves)
        assert len(as_set(position.legal_moves)) == len(position.legal_moves)

        move = rng.choice(position.legal_moves)
        if dealer == "table":
            move = referee.inspect(dealt_by("random", position.state)).play(move).move
        before, position = position, position.play(move)

        assert pieces_in(position.state, box) + Counter(position.summary["face_down"]) == box
        assert min(position.summary["face_down"].values()) >= 0
        assert referee.inspect(position.state).state == position.state
        assert_fits(name, "State", position.state)
        assert as_json(game.read_state(position.state)) == position.state
        assert set(position.state) == set(state_schema.fields)
        assert_fits(
            name,
            "Played",
            {member: getattr(position, member) for member in envelopes["Played"]().fields},
        )
        tally = Counter(scores(before.scoring))
        for event in position.events:
            assert set(event["params"]) == params[event["key"]] <= event_members
            assert "None" not in event["text"]
            if event["type"] == "score_changed":
                tally[event["player"]] += event["points"]
        assert dict(tally) == scores(position.scoring)
        for player in position.scoring["players"]:
            assert sum(line["points"] for line in player["breakdown"]) == player["score"]

    assert position.events[-1]["winners"] == position.scoring["winners"] != []
    assert (position.state["phase"], position.hint("search")) == ("over", [])


@pytest.mark.parametrize(("name", "count"), TABLES)
def test_previews_and_blocked_moves_are_what_play_does(name, count):
    blocked = 0
    for position in played(name, count):
        explained = position.explain()
        assert_fits(name, "Inspection", asdict(position) | explained)
        assert [choice["move"] for choice in explained["choices"]] == position.legal_moves
        assert len({choice["text"] for choice in explained["choices"]}) == len(position.legal_moves)
        certain = [
            move for move in position.legal_moves if not read_move(GAMES[name], move).outcome
        ]
        assert [preview["move"] for preview in explained["previews"]] == certain
        attempts = as_json(list(GAMES[name].attempts(GAMES[name].read_state(position.state))))
        assert as_set(attempts) == as_set(
            position.legal_moves + [refused["move"] for refused in explained["blocked"]]
        )
        for preview in explained["previews"]:
            assert position.play(preview["move"]).events == preview["events"]
        for entry in explained["blocked"]:
            problem = refused(position.play, entry["move"])
            assert {
                member: problem[member] for member in ("rule", "key", "params", "detail")
            }.items() <= entry.items()
            blocked += 1
    assert blocked


@pytest.mark.parametrize(("name", "count"), TABLES)
def test_every_state_can_be_drawn(name, count):
    for position in played(name, count)[::-7]:
        svg = ElementTree.fromstring(position.render())
        title, description = svg[0].text, svg[1].text
        assert position.summary["prompt"]["text"] in title
        assert all(player in description for player in NAMES[:count])


def doctored(state, others, rng):
    """One member changed: nudged, cut, doubled, or taken from another moment or place."""
    state = copy.deepcopy(state)
    path, value = rng.choice(list(leaves(state))[1:])
    named = [key for key in path if isinstance(key, str)][-1]
    options = [
        leaf
        for at, leaf in leaves(rng.choice(others))
        if (named in at[-2:] and at != path) or at == path
    ]
    if isinstance(value, int):
        options += [value + 1, value - 1, 0]
    if isinstance(value, list) and value:
        options += [value[1:], value + value[:1], value[::-1]]
    if value is None or value in NAMES:
        options += [None, *NAMES]
    holder = state
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = rng.choice(options or [None])
    return state


@pytest.mark.parametrize(("name", "count"), TABLES)
def test_a_doctored_state_is_refused_or_plays_on_to_the_end(name, count):
    rng, game = random.Random(f"{name} {count}"), GAMES[name]
    states = [dealt_by("random", position.state) for position in played(name, count)]
    outcomes = Counter()
    for _ in range(250):
        try:
            position = referee.inspect(doctored(rng.choice(states), states, rng))
        except referee.Refusal as refusal:
            outcomes[refusal.code] += 1
            continue
        assert position.render()
        assert len(position.hint()) == len(position.legal_moves)
        state = game.read_state(dealt_by("random", position.state))
        for step in range(5000):
            if state.to_move is None:
                break
            move = rng.choice(game.legal_moves(state))
            state = play(game, Step(state), move, seeded(str(rng.random()))).state
            assert step > 15 or not state_faults(game, state)
        assert state.phase == "over"
        assert not state_faults(game, state)
        outcomes["played"] += 1
    assert min(outcomes["played"], outcomes["impossible_state"]) > 10


@pytest.mark.parametrize("name", GAMES)
def test_the_counters_never_outgrow_the_schema(name):
    position = referee.new(name, NAMES[:2])
    position = referee.inspect(
        position.state | {"move_number": MAX_COUNT - 1, "round": MAX_COUNT - 1}
    )
    while position.legal_moves:
        position = position.play(position.hint()[0]["move"])
    assert (position.state["move_number"], position.state["round"]) == (MAX_COUNT, MAX_COUNT)
