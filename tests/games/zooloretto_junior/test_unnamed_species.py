"""A real table that names no species may draw whatever some choice of them allows."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

import referee
from referee.games.zooloretto_junior.pieces import KIND, SPECIES
from tests.support import ZOO, refused

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli"]
LOG = {"game": ZOO, "players": NAMES[:2]}


def table(players=2, **options):
    return referee.new(ZOO, NAMES[:players], options={"dealer": "table", **options})


def draw(position, *tiles):
    for tile in tiles:
        position = position.play(
            {"player": position.state["to_move"], "type": "draw", "tile": tile}
        )
        position = position.play(position.legal_moves[0])
    return position


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_game_goes_as_if_its_species_had_been_named(players):
    species = list(SPECIES[-players - 2 :])
    dealt = referee.new(ZOO, NAMES[:players], options={"species": species}, seed="unnamed")
    named, unnamed = table(players, species=species), table(players)
    while dealt.legal_moves:
        dealt = dealt.play(dealt.hint()[0]["move"])
        assert referee.inspect(unnamed.state).state == unnamed.state
        assert unnamed.hint() == named.hint()
        named, unnamed = named.play(dealt.move), unnamed.play(dealt.move)
        assert unnamed.events == named.events
        assert unnamed.summary["pile"] == named.summary["pile"]
    assert (unnamed.state, unnamed.summary) == (named.state, named.summary)


def test_the_last_species_to_turn_up_settles_them():
    position = draw(table(), "wolf", "ostrich-male", "pond", "llama")
    assert "species" not in position.state["options"]
    position = draw(position, "rhinoceros")
    assert position.state["options"]["species"] == ["llama", "ostrich", "rhinoceros", "wolf"]
    assert "odds" not in position.summary
    assert refused(lambda: draw(position, "giraffe"))["key"] == "zoo.refusal.not_in_pile"


def test_species_that_were_given_bind():
    stored = referee.inspect(table(species=SPECIES[:4]).state)
    assert refused(lambda: draw(stored, "wolf"))["key"] == "zoo.refusal.not_in_pile"


def test_a_state_with_too_many_species_is_refused():
    state = table().state
    state["removed"] = list(SPECIES[2:])
    assert refused(lambda: referee.inspect(state))["code"] == "impossible_state"
    position = referee.Position(state=state, legal_moves=[], scoring={}, summary={})
    assert refused(lambda: draw(position, "pond"))["code"] == "impossible_state"


def test_a_game_can_end_before_its_last_species_turns_up():
    pile = Counter(table(species=SPECIES[3:]).summary["face_down"]).elements()
    tiles = iter(sorted(pile, key=lambda tile: KIND[tile] == "wolf"))
    position = table()
    while moves := position.legal_moves:
        move = next((move for move in moves if move["type"] == "take"), moves[0])
        position = position.play(move | ({"tile": next(tiles)} if move["type"] == "draw" else {}))
    assert "species" not in position.state["options"]
    assert position.summary["end_pile"] == len(list(tiles)) < 15
    assert referee.inspect(position.state).scoring["winners"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_odds_are_the_mean_over_every_choice_of_species(players):
    drawn, expected = ("wolf", "pond", "llama-male"), Counter()
    choices = [set(choice) for choice in combinations(SPECIES, players + 2)]
    choices = [choice for choice in choices if {"wolf", "llama"} <= choice]
    for choice in choices:
        pile = draw(table(players, species=sorted(choice)), *drawn).summary["face_down"]
        for tile, count in pile.items():
            expected[tile] += Fraction(count, sum(pile.values()) * len(choices))
    odds = draw(table(players), *drawn).summary["odds"]
    assert {tile: Fraction(odds[tile], sum(odds.values())) for tile in odds} == expected


def test_bots_and_the_drawing_need_no_species():
    position = draw(table(), "wolf")
    assert {hint["move"]["type"] for hint in position.hint("search")} == {"draw", "take"}
    assert position.advance(bots={"Ana": "greedy", "Ben": "greedy"}).awaiting["type"] == "draw"
    assert position.render().count(">?<") == len(SPECIES) - 1


def test_undo_forgets_the_species_that_were_drawn_later():
    position, moves = table(), []
    for tile in SPECIES[:4]:
        position = draw(position, tile)
        moves += [{"player": position.move["player"], "type": "draw", "tile": tile}, position.move]
    undone = referee.replay(LOG | {"moves": moves}, until=6)["position"]["state"]
    assert "wolf" in draw(referee.inspect(undone), "wolf").state["options"]["species"]


def test_a_family_that_joins_midway_is_not_held_to_a_guess():
    zoos = [{"name": "Ana", "barn": ["llama"]}, {"name": "Ben"}]
    seen = {"game": ZOO, "options": {"dealer": "table"}, "players": zoos, "to_move": "Ana"}
    position = referee.inspect(seen | {"removed": []})
    assert position.assumed == []
    assert draw(position, "wolf").state["trucks"][0]["tiles"] == ["wolf"]


def test_the_referee_chooses_the_species_when_it_takes_over_the_dealing():
    start = draw(table(), "wolf").state
    chosen = ["giraffe", "impala", "llama", "wolf"]
    taken_over = referee.inspect(start | {"options": {"dealer": "random"}})
    assert taken_over.state["options"]["species"] == chosen
    report = referee.replay(LOG | {"start": start, "seed": "anew", "moves": []})
    position = referee.inspect(report["position"]["state"], secret=report["secret"])
    assert position.state["options"]["species"] == chosen
    assert position.play({"player": "Ben", "type": "draw"}).state["phase"] == "load"


def test_a_log_may_name_the_species_that_its_start_lacks():
    options = {"species": list(SPECIES[3:])}
    report = referee.replay(LOG | {"start": table().state, "options": options, "moves": []})
    assert report["position"]["state"]["options"]["species"] == options["species"]
