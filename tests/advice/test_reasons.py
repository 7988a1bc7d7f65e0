"""Each reason that a hint or a review gives is true of its position.

A check gets the state, the move (for a review, the better and the played one) and the reason's
params. It works from the rules alone, and uses nothing of the advice.
"""

from functools import cache
from itertools import permutations
from math import prod
from random import Random
from string import Formatter

import msgspec
import pytest

import referee
from referee.advice.hints import hints
from referee.core.model import Pass, named
from referee.core.play import Step, advance, start
from referee.games import GAMES
from referee.games.wildtastic_five.pieces import SPACES, VALUE
from referee.games.zooloretto_junior.moves import Discard, Draw, Load, Place, Store, Take, TakeOver
from referee.games.zooloretto_junior.pieces import KIND, LANDSCAPES
from referee.games.zooloretto_junior.state import State, Truck
from referee.language import load as load_language
from tests.games.tables import all_but, wild_state, zoo_state
from tests.support import NAMES, TABLES, WILD, ZOO

GAMES_PER_TABLE = {ZOO: 4, WILD: 10}
CHECKS = {}


def checks(key):
    return lambda check: CHECKS.setdefault(key, check)


def after(state, move):
    game = GAMES[state.__struct_config__.tag]
    return advance(game, Step(state), move).state


def mover_after(state, move):
    return named(after(state, move).players, move.player)


# Wildtastic Five


def keeps_the_die_from_others(state, move):
    following = after(state, move)
    return following.round == state.round and move.die not in following.dice


@checks("park.hint.roll")
def roll(state, move):
    assert move.type_name() == "roll"
    assert all(player.die is None for player in state.players)


@checks("park.hint.collect")
def collect(state, move, count, die):
    assert (move.type_name(), move.die) == ("collect", die)
    assert mover_after(state, move).supply == state.mover.supply + count
    assert keeps_the_die_from_others(state, move)


@checks("park.hint.gather")
def gather(state, move, count):
    assert move.type_name() == "collect"
    assert mover_after(state, move).supply == state.mover.supply + count
    assert not keeps_the_die_from_others(state, move)


@checks("park.hint.reveal")
def reveal(state, move, die, percent):
    assert (move.type_name(), move.die) == ("reveal", die)
    tokens = state.revealable()
    useless = sum(tokens[animal] for animal in SPACES if state.mover.park[animal] == SPACES[animal])
    total = sum(tokens.values())
    none_fits = prod((useless - drawn) / (total - drawn) for drawn in range(die))
    assert abs(percent - 100 * (1 - none_fits)) < 1
    assert (percent == 100) == (useless < die)
    assert (percent == 0) == (useless == total)


@checks("park.hint.win")
def win(state, move, animal):
    assert move.animal == animal
    assert mover_after(state, move).park == SPACES
    assert after(state, move).phase == "over"


@checks("park.hint.place")
def place(state, move, animal, price):
    player = mover_after(state, move)
    assert player.park[animal] == state.mover.park[animal] + 1
    assert (player.supply, price) == (state.mover.supply, VALUE[animal])


@checks("park.hint.buy")
def buy(state, move, animal, price, missing):
    player = mover_after(state, move)
    assert player.park[animal] == state.mover.park[animal] + 1
    assert player.supply == state.mover.supply - price
    assert 0 < missing == 15 - sum(player.park.values())


@checks("park.hint.pass")
def keep_tokens(state, move, supply):
    assert isinstance(move, Pass)
    assert 0 < supply == state.mover.supply == mover_after(state, move).supply


def lacks(state, move):
    return 15 - sum(mover_after(state, move).park.values())


def supply_after(state, move):
    return state.mover.supply - move.die if move.outcome else mover_after(state, move).supply


def buys_that_win(state, move):
    """Of the rivals, if all before them pass."""
    game, state, found = GAMES[WILD], after(state, move), set()
    while state.offer and state.to_move:
        for buy in game.legal_moves(state):
            if buy.player != move.player and after(state, buy).phase == "over":
                found.add((buy.player, buy.animal))
        state = game.apply(state, Pass(state.to_move), [])
    return found


@checks("park.difference.missed_win")
def missed_win(state, better, played):
    assert lacks(state, better) == 0 < lacks(state, played)


@checks("park.difference.left_to_rival")
def last_animal(state, better, played, rival, animal):
    assert (rival, animal) in buys_that_win(state, played)
    assert not buys_that_win(state, better)


@checks("park.difference.fewer_missing")
def fewer_missing(state, better, played, missing, instead):
    assert lacks(state, better) == missing < instead == lacks(state, played)


@checks("park.difference.rarer")
def rarer(state, better, played, animal, other, count, others):
    def face_down(kind):
        placed = sum(player.park[kind] for player in state.players)
        return SPACES[kind] * state.options.sets - placed - state.offer.count(kind)

    assert (better.animal, played.animal) == (animal, other)
    assert face_down(animal) == count < others == face_down(other)


@checks("park.difference.likelier_fit")
def likelier_fit(state, better, played, percent, instead):
    assert percent > instead
    reveal(state, better, better.die, percent)
    if played.outcome:
        reveal(state, played, played.die, instead)
    else:
        assert instead == 0


@checks("park.difference.paid_rival")
def paid_rival(state, better, played, count, rival):
    would_be, was = (named(after(state, move).players, rival) for move in (better, played))
    assert 0 < count == was.supply - would_be.supply
    assert count == supply_after(state, better) - supply_after(state, played)


@checks("park.difference.more_tokens")
def more_tokens(state, better, played, supply, instead):
    assert supply_after(state, better) == supply > instead == supply_after(state, played)


# Zooloretto Junior


def score(zoo):
    return GAMES[ZOO].tally(zoo).score


def gain(state, move):
    return score(mover_after(state, move)) - score(state.mover)


def unloading(zoo, tiles):
    """A game in which this zoo alone unloads these tiles."""
    truck = Truck(3, tiles, zoo.name)
    return State(phase="unload", to_move=zoo.name, players=(zoo,), trucks=(truck,))


@cache
def truck_worth(zoo, tiles):
    def best(state):
        if state.phase != "unload":
            return score(state.players[0])
        game = GAMES[ZOO]
        return max(best(game.apply(state, move, [])) for move in game.legal_moves(state))

    return best(unloading(zoo, tiles)) - score(zoo)


def still_to_take(state):
    done = {state.to_move, *(truck.taken_by for truck in state.trucks)}
    return [zoo for zoo in state.players if zoo.name not in done]


def enclosed(state, move, enclosure, points):
    """The enclosure after the move, once the params that all such reasons share are checked."""
    assert isinstance(move, Place | TakeOver)
    assert (enclosure, points) == (move.enclosure, gain(state, move))
    return mover_after(state, move).enclosures[enclosure - 1]


def earns_a_bonus(state, move):
    events = advance(GAMES[ZOO], Step(state), move).events
    return any(event.phrase.event_type == "bonus_earned" for event in events)


def is_shown(zoo, tile):
    return any(tile in enclosure for enclosure in zoo.enclosures)


def in_barn(zoo, kind):
    return kind in map(KIND.get, zoo.barn)


@checks("zoo.hint.draw")
def draw(state, move, count, left):
    def can_be_placed(tile):
        moves = GAMES[ZOO].legal_moves(unloading(state.mover, (tile,)))
        return any(isinstance(move, Place) for move in moves)

    assert isinstance(move, Draw)
    assert left == state.tiles_left()
    assert count == sum(n for tile, n in state.face_down().items() if can_be_placed(tile))


@checks("zoo.hint.take")
def take(state, move, tiles, points):
    assert isinstance(move, Take)
    assert tiles == state.trucks[move.truck - 1].tiles
    assert points == truck_worth(state.mover, tiles)


@checks("zoo.hint.load")
def load(state, move, truck, points, theirs):
    assert move == Load(move.player, truck)
    tiles = after(state, move).trucks[truck - 1].tiles
    assert points == truck_worth(state.mover, tiles)
    assert theirs == max(truck_worth(rival, tiles) for rival in still_to_take(state))


@checks("zoo.hint.load_alone")
def load_alone(state, move, truck, points):
    assert move == Load(move.player, truck)
    assert points == truck_worth(state.mover, after(state, move).trucks[truck - 1].tiles)
    assert not still_to_take(state)


@checks("zoo.hint.bonus")
def bonus(state, move, **params):
    assert len(enclosed(state, move, **params)) == 6
    assert earns_a_bonus(state, move)


@checks("zoo.hint.fill")
def fill(state, move, **params):
    assert len(enclosed(state, move, **params)) == 6
    assert not earns_a_bonus(state, move)


@checks("zoo.hint.breed")
def breed(state, move, **params):
    baby = f"{KIND[move.tile]}-offspring"
    before = state.mover.enclosures[move.enclosure - 1]
    assert sorted(enclosed(state, move, **params)) == sorted([*before, move.tile, baby])


@checks("zoo.hint.grow")
def grow(state, move, species, **params):
    assert move.tile in enclosed(state, move, **params)
    assert KIND[move.tile] == species not in LANDSCAPES


@checks("zoo.hint.landscape")
def landscape(state, move, **params):
    assert move.tile in enclosed(state, move, **params)
    assert move.tile in LANDSCAPES
    assert not is_shown(state.mover, move.tile)


@checks("zoo.hint.scenery")
def scenery(state, move, **params):
    assert move.tile in enclosed(state, move, **params)
    assert Store(move.player, move.tile) in GAMES[ZOO].legal_moves(state)


@checks("zoo.hint.repeat")
def repeat(state, move, **params):
    assert move.tile in enclosed(state, move, **params)
    assert move.tile in LANDSCAPES
    assert is_shown(state.mover, move.tile)


@checks("zoo.hint.store")
def store(state, move, kind, points):
    zoo = mover_after(state, move)
    assert (zoo.enclosures, points) == (state.mover.enclosures, gain(state, move))
    assert in_barn(zoo, kind)
    assert not in_barn(state.mover, kind)


@checks("zoo.hint.store_free")
def store_free(state, move, kind):
    assert isinstance(move, Store)
    assert (KIND[move.tile], gain(state, move)) == (kind, 0)
    assert in_barn(state.mover, kind)


@checks("zoo.hint.discard")
def discard(state, move, kind, points):
    assert points == gain(state, move)
    assert in_barn(state.mover, kind)
    assert not in_barn(mover_after(state, move), kind)


@checks("zoo.hint.thin")
def thin(state, move, kind):
    assert isinstance(move, Discard)
    assert (KIND[move.tile], gain(state, move)) == (kind, 0)
    assert in_barn(mover_after(state, move), kind)


@checks("zoo.hint.pass")
def give_up_bonus(state, move):
    assert state.bonuses
    assert not after(state, move).bonuses
    assert mover_after(state, move) == state.mover


def trucks_after(state, move):
    trucks = state.trucks if isinstance(move, Draw) else after(state, move).trucks
    return {
        n: truck.tiles for n, truck in enumerate(trucks, 1) if truck.tiles and not truck.taken_by
    }


def best_truck(state, move, zoo):
    return max((truck_worth(zoo, tiles) for tiles in trucks_after(state, move).values()), default=0)


def endings(state, move):
    """The states in which the move, and any unloading that is left, are done."""
    game = GAMES[ZOO]
    state = game.apply(state, move, [])
    if state.phase != "unload":
        return [state]
    return [end for following in game.legal_moves(state) for end in endings(state, following)]


def best_score(state, move):
    return max(score(named(end.players, move.player)) for end in endings(state, move))


@checks("zoo.difference.left_to_rival")
def left_to_rival(state, better, played, truck, tiles, rival, points, otherwise):
    zoo = named(still_to_take(state), rival)
    assert sorted(trucks_after(state, played)[truck]) == sorted(tiles)
    assert truck_worth(zoo, tiles) == points > otherwise == best_truck(state, better, zoo)


@checks("zoo.difference.helped_rival")
def helped_rival(state, better, played, rival, points):
    before, was = named(state.players, rival), named(after(state, played).players, rival)
    assert played.opponent == rival
    assert not in_barn(was, KIND[played.tile])
    assert 0 < points == score(was) - score(before)
    assert score(named(after(state, better).players, rival)) == score(before)


@checks("zoo.difference.worse_truck")
def worse_truck(state, better, played, points, otherwise):
    zoo = state.mover
    assert best_truck(state, played, zoo) == points < otherwise == best_truck(state, better, zoo)


@checks("zoo.difference.lower_score")
def lower_score(state, better, played, score, otherwise):
    assert best_score(state, played) == score < otherwise == best_score(state, better)


@checks("zoo.difference.missed_bonus")
def missed_bonus(state, better, played):
    assert not state.bonuses
    assert "bonus" in {end.phase for end in endings(state, better)}
    assert "bonus" not in {end.phase for end in endings(state, played)}


@checks("zoo.difference.sure_points")
def sure_points(state, better, played, points, rival):
    assert isinstance(played, Draw)
    assert 0 < points == best_score(state, better) - score(state.mover)
    assert rival in [zoo.name for zoo in still_to_take(state)]


@checks("zoo.difference.room_for_more")
def room_for_more(state, better, played, count, left):
    truck = state.trucks[played.truck - 1]
    assert len(truck.tiles) < truck.capacity
    assert count > left / 2
    draw(state, better, count, left)


# The games


def facts_in(sentence):
    if sentence is None:
        return []
    return sentence.params.values() if ".gap." in sentence.phrase.key else [sentence]


def check_differences(game, state, moves, rng):
    """Check a few pairs of the legal moves, and return the keys that were met."""
    pairs, keys = list(permutations(moves, 2)), set()
    for better, played in rng.sample(pairs, min(len(pairs), 2)):
        for fact in facts_in(game.difference(state, better, played)):
            CHECKS[fact.phrase.key](state, better, played, **fact.params)
            keys.add(fact.phrase.key)
    return keys


def check_no_repeat(game, state, hint):
    said = {name for _, name, _, _ in Formatter().parse(hint["text"].phrase.source)}
    assert not said & game.label(state, hint["move"]).params.keys()


def check_game(game, count, seed):
    """Check each reason in a game of mostly greedy moves, and return the keys that were met."""
    rng, pairing, keys = Random(seed), Random(seed), set()
    options = {"bonus": rng.choice(["per_enclosure", "per_turn"])} if game is GAMES[ZOO] else {}
    step = start(game, NAMES[:count], options | {"dealer": "seeded"}, seed)
    while offered := hints(game, step.state, "greedy", ""):
        for hint in offered:
            CHECKS[hint["key"]](step.state, hint["move"], **hint["params"])
            check_no_repeat(game, step.state, hint)
            keys.add(hint["key"])
        keys |= check_differences(game, step.state, [hint["move"] for hint in offered], pairing)
        chosen = offered[0] if rng.random() < 0.8 else rng.choice(offered)
        step = advance(game, step, chosen["move"])
    return keys


@cache
def check_table(game, count):
    seeds = (f"{count} {number}" for number in range(GAMES_PER_TABLE[game]))
    return {key for seed in seeds for key in check_game(GAMES[game], count, seed)}


@pytest.mark.parametrize(("game", "count"), TABLES)
def test_every_reason_is_true(game, count):
    assert check_table(game, count)


def test_every_reason_has_a_check_and_was_met():
    phrases = [phrase for game in GAMES.values() for phrase in game.info.phrasebook]
    reasons = {
        phrase.key for phrase in phrases if phrase.key.split(".")[1] in ("hint", "difference")
    }
    met = {key for table in TABLES for key in check_table(*table)}
    assert reasons == CHECKS.keys() == met


def reason_for(state, **move):
    [hint] = [
        hint for hint in referee.inspect(state).hint() if move.items() <= hint["move"].items()
    ]
    return hint["text"]


@pytest.mark.parametrize(
    ("more", "text"),
    [
        ({"dice": [3, 4, 4, 5]}, "changes your supply by +5, and leaves the others no such die"),
        ({"dice": [3, 3, 4, 5]}, "changes your supply by +5"),
        ({"dice": [3, 4], "chosen": (1, 2), "to_move": "Cleo"}, "changes your supply by +5"),
    ],
)
def test_a_die_is_kept_only_if_it_is_the_last_and_someone_is_to_choose(more, text):
    assert reason_for(wild_state(**more), type="collect", die=3) == text


def test_a_near_certainty_is_not_called_certain():
    state = wild_state(parks=[all_but("fish", "meerkat", "alpaca")], supplies=(6, 5, 5))
    assert reason_for(state, type="reveal", die=6).startswith("99% that")


def test_a_landscape_that_is_taken_over_spares_no_barn():
    state = zoo_state("bonus", ["6*llama | pond", "||| pond"], ["@Ana"], bonuses=1)
    assert reason_for(state, type="take_over", enclosure=2) == (
        "repeats a type of landscape, and uses up a space: +0"
    )


def difference(state, better, played):
    sentence = GAMES[ZOO].difference(msgspec.convert(state, State), better, played)
    return sentence and load_language("en").word(sentence)


def test_a_pond_that_is_worth_nothing_to_the_mover_is_told_as_left_to_the_rival():
    zoos = ["3*giraffe pond | 6*llama | 3*meerkat bush", "5*impala | 3*giraffe | 5*meerkat bush"]
    state = zoo_state(zoos=zoos, trucks=["giraffe", "pond", "bush 2*llama"], players=2)
    assert difference(state, Take("Ana", 2), Take("Ana", 3)) == (
        "Your move left truck 2 (pond) for Ben, worth +2 instead of at most +1, "
        "and made your score 20 at best instead of 22."
    )
    assert difference(state, Take("Ana", 3), Take("Ana", 2)) is None


def test_moves_that_come_to_the_same_have_no_difference():
    state = zoo_state("unload", trucks=["llama @Ana"])
    assert difference(state, Place("Ana", "llama", 1), Place("Ana", "llama", 2)) is None
