"""The solver gives what trying every move and every outcome gives."""

import json
from itertools import combinations
from statistics import fmean

import pytest

import referee
from referee.advice.simulation import play_match
from referee.advice.solver import Solver
from referee.advice.wins import shares_of_win
from referee.core.play import Step, advance, with_outcome
from referee.games import GAMES
from tests.games.tables import all_but, wild_state, zoo_state
from tests.support import DATA, NAMES, WILD, ZOO

# Another program solved these.
ENDGAMES = list(map(json.loads, (DATA / "advice/endgames.jsonl").read_text().splitlines()))


class TooLarge(Exception):
    pass


class Enumeration:
    """It has no memory and no shortcuts. What reaches another round may be anything from 0 to 1."""

    def __init__(self, game, root, steps):
        self.game, self.root, self.steps = game, root, steps

    def bounds(self, state, move):
        """The least and the most that the move gives the first seat, of two."""
        ends = [
            (self.of_state(advance(self.game, Step(state), completed).state), weight)
            for completed, weight in self.outcomes(state, move)
        ]
        weights = [weight for _, weight in ends]
        return [fmean([bounds[side] for bounds, _ in ends], weights) for side in (0, 1)]

    def outcomes(self, state, move):
        if move.outcome == "tile":
            return [(with_outcome(move, tile), n) for tile, n in state.face_down().items() if n]
        if move.outcome:
            tokens = [animal for animal, count in state.revealable().items() for _ in range(count)]
            hands = list(combinations(tokens, move.die))
            return [(with_outcome(move, hand), hands.count(hand)) for hand in set(hands)]
        return [(move, 1)]

    def of_state(self, state):
        self.steps -= 1
        if self.steps < 0:
            raise TooLarge
        if state.to_move is None:
            return shares_of_win(self.game, state)[:1] * 2
        if state.round > self.root.round:
            return [0, 1]
        choose = min if state.seat_of(state.to_move) else max
        moves = [self.bounds(state, move) for move in self.game.legal_moves(state)]
        return list(map(choose, zip(*moves, strict=True)))


def compared(game, state, steps):
    """How many moves have an exact value by enumeration. The solver must give just those."""
    solved, exact = Solver(game).solve(state), 0
    for move in game.legal_moves(state):
        try:
            least, most = Enumeration(game, state, steps).bounds(state, move)
        except TooLarge:
            continue
        assert (move in solved) == (most - least < 1e-9)
        if move in solved:
            assert solved[move] == pytest.approx([least, 1 - least])
            exact += 1
    return exact


@pytest.mark.parametrize("bonus", ["per_enclosure", "per_turn"])
def test_the_last_moves_of_zooloretto_junior(bonus):
    game, exact = GAMES[ZOO], 0
    for seed in range(2):
        match = play_match(game, dict.fromkeys(NAMES[:2], "easy"), {"bonus": bonus}, str(seed))
        step = Step(game.new(NAMES[:2], {"bonus": bonus, "species": match.state.options.species}))
        for move in match.moves:
            if game.endgame.budget(step.state):
                exact += compared(game, step.state, 200)
            step = advance(game, step, move)
    assert exact > 20


def last_round(zoo, *trucks):
    """Ben has taken the third truck, so Ana may draw until the other two are full."""
    zoos = [zoo, "4*impala | rock | 3*giraffe | llama pond"]
    return zoo_state("turn", zoos, [*trucks, "@Ben"], players=2, left=10)


@pytest.mark.parametrize(
    "state",
    [
        last_round("4*llama bush | 3*impala || giraffe", "llama", "impala pond"),
        last_round("4*llama llama-male | 3*impala", "llama-female", "giraffe"),
        last_round("4*llama | 4*meerkat | giraffe | rock", "bush", "llama"),
    ],
)
def test_bonuses_offspring_and_draws(state):
    game = GAMES[ZOO]
    assert compared(game, game.read_state(state), 10_000) >= 2


@pytest.mark.parametrize(
    "state",
    [
        wild_state(parks=[all_but("fish")] * 2, supplies=(6, 1), known="3*meerkat 2*alpaca"),
        wild_state(
            "place", [all_but("fish", "meerkat"), ""], supplies=(1, 0), offer="fish meerkat"
        ),
        wild_state(
            "place",
            [all_but("fish", "meerkat"), all_but("fish")],
            supplies=(2, 1),
            offer="fish meerkat",
        ),
    ],
)
def test_the_last_moves_of_wildtastic_five(state):
    game = GAMES[WILD]
    assert compared(game, game.read_state(state), 3000) > 0


@pytest.mark.parametrize("case", ENDGAMES, ids=range(len(ENDGAMES)))
def test_a_hint_in_the_last_round_is_exact(case):
    hints = referee.inspect(case["state"]).hint("search")
    exact = [
        next(value["chance"] for value in case["values"] if value["move"] == hint["move"])
        for hint in hints
    ]
    assert [hint["win_chance"] for hint in hints] == pytest.approx(exact, abs=0.001)
    assert (len(exact), exact[0]) == (len(case["values"]), max(exact))


def test_a_move_that_takes_too_many_steps_is_left_out():
    game = GAMES[ZOO]
    state = next(
        game.read_state(case["state"])
        for case in ENDGAMES
        if any(0 < value["chance"] < 0.5 for value in case["values"])
    )
    whole = (solver := Solver(game)).solve(state)
    part = Solver(game).solve(state, solver.steps - 1)
    assert 0 < len(part) < len(whole)
    assert part == {move: whole[move] for move in part}


def test_an_estimate_is_never_certain():
    zoos = ["6*llama | 6*impala | rock", "||| giraffe meerkat pond"]
    state = zoo_state("turn", zoos, ["", "", "pond"], left=10)
    assert all(0.9 < hint["win_chance"] < 1 for hint in referee.inspect(state).hint("search"))
