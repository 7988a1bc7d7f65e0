"""The dealers deal as real pieces would fall, and a seed fixes the deal."""

import hashlib
import random
from collections import Counter

import pytest

import referee
from referee.core.chance import draw, seeded
from referee.core.play import play, start
from referee.core.secret import unseal
from referee.games import GAMES
from referee.games.wildtastic_five.moves import Collect, Reveal, Roll
from referee.games.wildtastic_five.pieces import SPACES
from referee.games.zooloretto_junior.pieces import SPECIES, full_pile
from tests.games.tables import play as play_in
from tests.games.tables import wild_state
from tests.support import NAMES, WILD, ZOO, dealt_by, played, refused


def outcomes(game, member, seed, choose, **options):
    position, found = referee.new(game, ["Ana", "Ben"], seed=seed, options=options), []
    while position.legal_moves and len(found) < 6:
        position = position.play(choose(position.legal_moves))
        if position.move["type"] in ("draw", "roll", "reveal") and member in position.move:
            found.append(position.move[member])
    return found


def first(moves):
    return moves[0]


def last(moves):
    return moves[-1]


def test_a_pick_is_the_documented_hash():
    pick = seeded("sé")("roll 1")
    digests = [hashlib.sha256(f"roll 1:{n}:sé".encode()).hexdigest() for n in range(3)]
    assert [pick(1000) for _ in digests] == [int(digest, 16) % 1000 for digest in digests]


def test_vectors():
    assert outcomes(ZOO, "tile", "vector", first) == [
        "meerkat",
        "meerkat-female",
        "llama-male",
        "llama",
        "rock",
        "bush",
    ]
    assert outcomes(WILD, "dice", "vector", first) == [
        [3, 5, 3],
        [3, 4, 2],
        [5, 3, 1],
        [5, 2, 3],
        [2, 6, 5],
        [6, 3, 1],
    ]
    assert outcomes(WILD, "animals", "vector", last)[:3] == [
        ["orangutan", "polar-bear", "meerkat", "meerkat", "meerkat"],
        ["fish", "alpaca", "meerkat"],
        ["alpaca", "fish", "fish", "meerkat"],
    ]


def test_the_deal_does_not_depend_on_the_play_or_the_order_of_species():
    backwards = ["meerkat", "llama", "impala", "giraffe"]
    assert outcomes(ZOO, "tile", "s", first) == outcomes(ZOO, "tile", "s", last, species=backwards)
    assert outcomes(WILD, "dice", "s", first) == outcomes(WILD, "dice", "s", last)


def assert_alike(ours, real):
    """A two-sample chi-squared test, at a level that chance passes 999 times in 1000."""
    kinds = [kind for kind in ours | real if ours[kind] + real[kind] >= 20]
    statistic = sum((ours[kind] - real[kind]) ** 2 / (ours[kind] + real[kind]) for kind in kinds)
    freedom = len(kinds) - 1
    assert freedom >= 4
    assert statistic < freedom * (1 - 2 / (9 * freedom) + 3.09 * (2 / (9 * freedom)) ** 0.5) ** 3


def test_tiles_come_as_from_a_shuffled_pile():
    rng, game = random.Random(1), GAMES[ZOO]
    pile = [tile for tile, copies in full_pile(SPECIES[:4]).items() for _ in range(copies)]
    ours, real = Counter(), Counter()
    for number in range(3000):
        step = start(game, NAMES[:2], {"dealer": "seeded"}, str(number))
        drawn = []
        while len(drawn) < 5:
            step = play(game, step, game.legal_moves(step.state)[0])
            state = step.state
            drawn += [state.drawn] if state.drawn else []
        rng.shuffle(pile)
        ours[drawn[0][:4], drawn[4][:4]] += 1
        real[pile[0][:4], pile[4][:4]] += 1
    assert_alike(ours, real)


def test_tokens_come_as_from_real_supplies():
    """Ben collects before he reveals, so his tokens come from two supplies."""
    rng, game = random.Random(2), GAMES[WILD]
    box = [animal for animal, per_set in SPACES.items() for _ in range(3 * per_set)]
    ours, real, dice = Counter(), Counter(), Counter()
    for number in range(3000):
        step = start(game, NAMES[:2], {"dealer": "seeded"}, str(number))
        for kind in (Roll, Collect, Collect, Roll, Reveal):
            step = play(game, step, kind(step.state.to_move, *step.state.dice[:1]))
        state = step.state
        dice[state.dice[0]] += 1
        rng.shuffle(box)
        bens = box[10:20] + box[25:30]
        ours[tuple(sorted(state.offer[:2]))] += 1
        real[tuple(sorted(rng.sample(bens, len(state.offer))[:2]))] += 1
    assert_alike(ours, real)
    assert_alike(dice, Counter(dict.fromkeys(range(1, 7), 500)))


@pytest.mark.parametrize("count", [2, 6])
def test_tokens_move_only_as_the_events_say(count):
    """Each supply's real content changes by what was seen to enter and leave it, and no more."""
    game = GAMES[WILD]
    positions = played(WILD, count)
    secrets = [
        unseal(game, game.read_state(position.state), position.secret).hidden
        for position in positions
    ]
    for position, before, after in zip(positions[1:], secrets, secrets[1:], strict=False):
        known = Counter(position.state["known_in_general_supply"])
        assert known <= Counter(after[-1])
        named = {event.get(role) for event in position.events for role in ("player", "seller")}
        for seat, name in enumerate(NAMES[:count]):
            assert min(after[seat].values()) >= 0
            assert name in named or after[seat] == before[seat]


def test_a_draw_takes_each_piece_once():
    bag = {"a": 2, "b": 0, "c": 3}
    assert sorted(draw(bag, 5, seeded("x")("y"))) == ["a", "a", "c", "c", "c"]


def test_the_random_dealer_draws_anew_and_never_a_known_token():
    state = dealt_by("random", wild_state(known="15*fish 3*polar-bear"))
    seen = {
        animal for _ in range(100) for animal in play_in(state, "reveal", die=3).move["animals"]
    }
    assert seen == {"meerkat", "alpaca", "orangutan"}


@pytest.mark.parametrize("dealer", ["random", "seeded"])
def test_a_player_cannot_choose_the_tile(dealer):
    position = referee.new(ZOO, ["Ana", "Ben"], options={"dealer": dealer})
    problem = refused(position.play, {"player": "Ana", "type": "draw", "tile": "pond"})
    assert (problem["rule"], problem["detail"]) == (
        "dealer",
        "In this game the referee draws and rolls, so a move cannot say what turns up.",
    )
