"""No level but `random` passes up an immediate win."""

import pytest

import referee
from referee.advice import wins
from referee.advice.simulation import play_match
from referee.core.play import Step, advance
from referee.core.position import winners
from referee.games import GAMES
from tests.games.tables import all_but, wild_state, zoo_state
from tests.support import NAMES, TABLES, dealt_by

KNOWN = "3*meerkat 2*alpaca"  # which leaves five tokens that are no fish
WINNABLE = {
    "the last token buys the last fish": wild_state(
        "trade", ["", all_but("fish")], supplies=(5, 1, 5), offer="fish"
    ),
    "a place and a buy, with rivals too poor to cut in": wild_state(
        "place", [all_but("fish", "meerkat")], supplies=(1, 0, 0), offer="fish meerkat"
    ),
    "a reveal that cannot miss": wild_state(
        parks=[all_but("fish")] * 2, supplies=(6, 1), known=KNOWN
    ),
    "a small last truck is enough": zoo_state(
        "turn", ["2*llama", "2*impala", "giraffe"], ["@Ben", "@Cleo", "llama"], left=10
    ),
    "a landscape tile that breaks the tie": zoo_state(
        "unload",
        ["4*llama | pond || pond", "2*impala | rock", "giraffe"],
        ["@Ben", "@Cleo", "pond @Ana"],
        left=10,
    ),
    "a bonus that follows the last truck": zoo_state(
        "turn",
        ["4*llama bush ||| impala", "4*impala | rock", "giraffe"],
        ["@Ben", "@Cleo", "bush"],
        left=10,
    ),
}
levels = pytest.mark.parametrize("level", ["easy", "greedy", "search"])
winnable = pytest.mark.parametrize("state", WINNABLE.values(), ids=WINNABLE)


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr("referee.advice.hints.BUDGET", 50)


@levels
@winnable
def test_hints_lead_straight_to_the_win(state, level):
    position, player = referee.inspect(dealt_by("random", state)), state["to_move"]
    while position.state["to_move"] == player:
        best = position.hint(level, "seed")[0]
        assert best["move"]["type"] not in ("draw", "collect")
        assert best.get("win_chance", 1) == 1
        position = position.play(best["move"])
    assert position.scoring["winners"] == [player]


@levels
@winnable
def test_the_bots_of_advance_take_the_win(client, state, level):
    request = {"state": dealt_by("random", state), "bots": {state["to_move"]: level}}
    answer = client.post(f"/v1/games/{state['game']}/advance", json=request).json
    assert answer["scoring"]["winners"] == [state["to_move"]]


@levels
def test_a_certain_reveal_comes_before_a_likely_one(level):
    best = referee.inspect(WINNABLE["a reveal that cannot miss"]).hint(level)[0]
    assert best["move"] == {"player": "Ana", "type": "reveal", "die": 6}


@levels
def test_a_joint_win_counts(level):
    zoos = ["2*llama", "3*giraffe", "meerkat"]
    position = referee.inspect(zoo_state("turn", zoos, ["@Ben", "@Cleo", "llama"], left=10))
    hints = {hint["move"]["type"]: hint.get("win_chance") for hint in position.hint(level)}
    if level == "search":  # It alone works out that a draw is likely to win outright.
        assert (list(hints), hints["take"]) == (["draw", "take"], 0.5)
        assert hints["draw"] > 0.5
    else:
        assert list(hints) == ["take", "draw"]


def test_a_win_that_needs_a_lucky_draw_is_not_immediate():
    game = GAMES["zooloretto-junior"]
    zoos = ["4*llama", "4*impala | 2*meerkat", "giraffe"]
    state = game.read_state(zoo_state("turn", zoos, ["@Ben", "@Cleo", "giraffe"], left=10))
    assert state.face_down()["pond"]
    assert wins.immediate_wins(game, state, game.legal_moves(state)) == {}


def forced_share(game, state, player):
    """The share of the win that the player's moves without chance can force, by brute force."""
    if state.to_move is None:
        won = winners(game, state)
        return won.count(player) / len(won)
    if state.to_move != player:
        return 0
    moves = [move for move in game.legal_moves(state) if not move.outcome]
    following = [advance(game, Step(state), move).state for move in moves]
    return max((forced_share(game, each, player) for each in following), default=0)


@pytest.mark.parametrize(("name", "count"), TABLES)
def test_simulated_bots_never_let_a_win_go(name, count):
    game, names = GAMES[name], NAMES[:count]
    for seed in range(8):
        match = play_match(game, dict.fromkeys(names, "greedy"), {}, str(seed))
        state = game.new(names, {})
        for number, move in enumerate(match.moves):
            following = advance(game, Step(state), move).state
            is_late = len(match.moves) - number < 40
            if is_late and (share := forced_share(game, state, move.player)):
                assert forced_share(game, following, move.player) == share
            state = following
