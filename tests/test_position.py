"""`Position.play` works out members as they are read, and no caller can tell."""

import copy
import dataclasses
import pickle
from random import Random

import pytest

import referee
from referee.library.calls import run
from referee.library.position import position_of
from referee.service import operations, routes
from tests.support import NAMES, WILD, ZOO, leaves

FIELDS = [field.name for field in dataclasses.fields(referee.Position)]
games = pytest.mark.parametrize("game", [ZOO, WILD])


def members(position):
    return {name: getattr(position, name) for name in FIELDS}


def served(position, move):
    """What the server's operation makes of the position's JSON."""
    request = {"state": position.state, "move": move}
    output = run(position.state["game"], routes.PLAY, request, position.lang, position.secret)
    return position_of(output, position.lang)


def outcome(play, position, move):
    try:
        return members(play(position, move))
    except referee.Refusal as refusal:
        return refusal.to_json()


def assert_plays_as_served(position, move):
    assert outcome(referee.Position.play, position, move) == outcome(served, position, move)


def opening(game):
    """The first positions of a seeded game. Nothing has been read of the last."""
    positions, rng = [referee.new(game, NAMES[:3], seed="opening")], Random(0)
    for _ in range(14):
        positions.append(positions[-1].play(rng.choice(positions[-1].legal_moves)))
    return positions


def midgame(game):
    return opening(game)[-1]


@games
@pytest.mark.parametrize("lang", ["en", "de", "pl"])
def test_a_whole_game_is_the_servers_whichever_members_are_read(game, lang):
    rng = Random(lang)
    position = expected = referee.new(game, NAMES[:3], seed=lang, lang=lang)
    pairs = []
    while expected.legal_moves:
        move = rng.choice(expected.legal_moves)
        position, expected = position.play(move), served(expected, move)
        for name in rng.sample(FIELDS, 2):
            assert getattr(position, name) == getattr(expected, name)
        pairs.append((position, expected))
    assert all(position == expected for position, expected in pairs)


@games
def test_an_unedited_state_is_not_checked_again(game, monkeypatch):
    position = midgame(game)
    expected = served(position, position.legal_moves[0])
    monkeypatch.delattr(operations, "resume")
    assert position.play(position.legal_moves[0]) == expected


def edits_of(value):
    if isinstance(value, int):
        return [value + 1, float(value), bool(value)]
    if isinstance(value, list):
        return [value[1:], value[::-1]]
    return [None, "Ben", object()]


@games
@pytest.mark.parametrize("dealer", ["seeded", "table"])
@pytest.mark.parametrize("read_first", [False, True])
def test_an_edit_at_any_depth_of_the_state_counts(game, dealer, read_first):
    *_, parent, second, third = opening(game)
    if dealer == "table":  # With no secret to go stale, an edited state may be played on.
        parent.state["options"]["dealer"] = dealer
        parent, last, move = referee.inspect(parent.state), second.move, third.move
    else:
        last, move = parent.legal_moves[0], parent.play(parent.legal_moves[0]).legal_moves[0]
    unedited = served(parent, last)
    for path, value in list(leaves(unedited.state))[1:]:
        for edit in edits_of(value):
            position = parent.play(last)
            if read_first:
                members(position)
            holder = position.state
            for key in path[:-1]:
                holder = holder[key]
            holder[path[-1]] = edit
            assert_plays_as_served(position, move)
            assert dataclasses.replace(position, state=unedited.state) == unedited


@games
def test_an_edit_after_one_play_counts_in_the_next(game):
    position = midgame(game)
    position.play(position.legal_moves[0])
    position.state["move_number"] = 500
    assert outcome(referee.Position.play, position, position.legal_moves[0])["code"] == (
        "wrong_secret"
    )


@games
def test_another_secret_counts(game):
    position = midgame(game)
    vars(position)["secret"] = None
    assert outcome(referee.Position.play, position, position.legal_moves[0])["code"] == (
        "wrong_secret"
    )


@games
@pytest.mark.parametrize(
    "edit",
    [{"player": "Zed"}, {"player": 1}, {"type": "pass"}, {"type": "fly"}, {"x": 1}, {"x": object}],
)
def test_an_edited_legal_move_is_refused_as_by_the_server(game, edit):
    position = midgame(game)
    position.legal_moves[0].update(edit)
    assert "code" in outcome(referee.Position.play, position, position.legal_moves[0])
    assert_plays_as_served(position, position.legal_moves[0])


@pytest.mark.parametrize("move", [None, {}, [], "draw", 3])
def test_what_is_no_move_is_refused_as_by_the_server(move):
    assert_plays_as_served(midgame(ZOO), move)


@games
def test_editing_a_position_changes_no_other(game):
    position = midgame(game)
    move = position.legal_moves[0]
    expected = served(position, move)
    child, sibling = position.play(move), position.play(move)
    for edited in (position, sibling):
        for _, value in list(leaves(members(edited)))[1:]:
            if isinstance(value, dict | list):
                value.clear()
    assert child == expected


@games
@pytest.mark.parametrize(
    "duplicate",
    [
        copy.copy,
        copy.deepcopy,
        dataclasses.replace,
        lambda position: pickle.loads(pickle.dumps(position)),
        lambda position: referee.Position(**members(position)),
        lambda position: referee.Position(**dataclasses.asdict(position)),
    ],
)
def test_an_unread_position_can_be_duplicated(game, duplicate):
    twin, position = duplicate(midgame(game)), midgame(game)
    assert (twin, repr(twin)) == (position, repr(position))
    assert twin.play(twin.legal_moves[0]) == position.play(position.legal_moves[0])


def test_a_pickle_without_the_newer_members_opens(monkeypatch):
    old = referee.new(ZOO, NAMES[:2])
    del vars(old)["assumed"], vars(old)["awaiting_prompt"]
    monkeypatch.delattr(referee.Position, "__getstate__")
    assert pickle.loads(pickle.dumps(old)) == referee.new(ZOO, NAMES[:2])


def test_a_position_is_frozen_and_a_copy_holds_only_its_members():
    position = midgame(ZOO)
    with pytest.raises(dataclasses.FrozenInstanceError):
        position.state = {}
    assert list(vars(copy.copy(position))) == FIELDS
