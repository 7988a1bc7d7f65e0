"""States that cannot be: each with all its faults, in full."""

import pytest

import referee
from tests.games.tables import all_but, faults, tiles, wild_state, zoo_state
from tests.support import refused


def with_options(state, **options):
    return state | {"options": state["options"] | options}


def trucks_of(*capacities):
    return [{"capacity": capacity, "tiles": []} for capacity in capacities]


def renamed(state, seat, name):
    state["players"][seat]["name"] = name
    return state


FULL = "6*impala"
IMPOSSIBLE = [
    (zoo_state(players=6), "/players setup: Zooloretto Junior is for 2 to 5 players, not 6."),
    (wild_state(supplies=[5]), "/players setup: Wildtastic Five is for 2 to 6 players, not 1."),
    (
        renamed(zoo_state(), 2, "b E n"),
        "/players/2/name setup: The name Ben is given twice. "
        "Two players need names that differ in more than case or spacing.",
    ),
    (
        renamed(zoo_state(), 1, "B\nen"),
        "/players/1/name setup: The name in seat 2 is blank or holds an unprintable character.",
    ),
    (zoo_state(to_move="Zed"), "/to_move turn-order: Zed is not one of the players."),
    (
        zoo_state("unload", to_move=None),
        "/to_move turn-order: The game is not over, so it must be someone's move.",
    ),
    (
        wild_state(to_move=None),
        "/to_move turn-order: The game is not over, so it must be someone's move.",
    ),
    (
        zoo_state("over", to_move="Ana"),
        "/to_move game-over: The game is over, so Ana cannot be to move.",
    ),
    (
        with_options(zoo_state(players=2), species=tiles("wolf llama impala")),
        "/options/species setup: 2 players need 4 different species, not: wolf, llama and impala.",
    ),
    (
        with_options(zoo_state(players=2), species=tiles("2*wolf llama impala")),
        "/options/species setup: "
        "2 players need 4 different species, not: wolf, wolf, llama and impala.",
    ),
    (
        zoo_state(zoos=["||| 2*rock", "| 2*rock"]),
        "/players components: There are 4 rocks here, and the box holds 3. "
        "Check Ana's barn (2) and Ben's enclosure 2 (2).",
    ),
    (
        zoo_state(removed=tiles("8*llama")),
        "/removed components: There are 8 llamas here, and the box holds 7.",
    ),
    (
        zoo_state("load", ["3*pond"], drawn="pond"),
        " components: There are 4 ponds here, and the box holds 3. "
        "Check Ana's enclosure 1 (3) and the drawn tile (1).",
    ),
    (
        zoo_state(trucks=["", "wolf-male"]),
        "/trucks/1/tiles components: This game is played without wolves.",
    ),
    (
        zoo_state(zoos=["||| wolf-offspring"]),
        "/players/0/barn components: This game is played without wolves.",
    ),
    (
        zoo_state(zoos=["", "|| 7*llama"]),
        "/players/1/enclosures/2 enclosure-size: "
        "Ben's enclosure 3 holds 7 tiles, and has room for 6.",
    ),
    (
        zoo_state(zoos=["| llama pond impala-male"]),
        "/players/0/enclosures/1 one-species: Ana's enclosure 2 mixes impala and llama.",
    ),
    (
        zoo_state(zoos=["llama-male llama-female"]),
        "/players/0/enclosures/0 offspring: "
        "The enclosures hold 1 pair of llamas, but their offspring number 0.",
    ),
    (
        zoo_state(zoos=["llama-male | llama-female || llama-offspring"]),
        "/players/0/barn offspring: "
        "The enclosures hold 0 pairs of llamas, but their offspring number 1.",
    ),
    (
        zoo_state(zoos=["llama-male llama-female"], trucks=["", "llama-offspring"]),
        "/trucks/1/tiles components: Offspring are never drawn, so a baby llama cannot be here.",
    ),
    (
        zoo_state("load", ["llama-male llama-female"], drawn="llama-offspring"),
        "/drawn components: Offspring are never drawn, so a baby llama cannot be here.",
    ),
    (
        zoo_state(players=2) | {"trucks": trucks_of(3, 3)},
        "/trucks setup: 2 players use trucks of 1, 2 and 3 spaces, not 3 and 3.",
    ),
    (
        zoo_state(trucks=["", "3*llama"], players=2),
        "/trucks/1/tiles truck-room: Truck 2 holds 3 tiles, and has room for 2.",
    ),
    (
        zoo_state(trucks=["@Ben", "@Ben"]),
        "/trucks truck-choice: Ben has taken more than one truck. Check truck 1 and truck 2.",
    ),
    (
        zoo_state(trucks=["", "@Zed"]),
        "/trucks/1/taken_by turn-order: Zed is not one of the players.",
    ),
    (
        zoo_state("unload", trucks=["pond @Ana", "llama @Ben"]),
        "/trucks/1/tiles unload: Ben has taken truck 2, and is not unloading its tiles.",
    ),
    (
        zoo_state("bonus", [FULL], ["pond @Ana"], bonuses=1),
        "/trucks/0/tiles unload: Ana has taken truck 1, and is not unloading its tiles.",
    ),
    (
        zoo_state(trucks=["llama", "@Ben"], left=4),
        "/trucks components: The trucks have 5 free spaces, with only 4 tiles to come.",
    ),
    (
        zoo_state("load", drawn="llama", left=7),
        "/trucks components: The trucks have 9 free spaces, with only 8 tiles to come.",
    ),
    (
        zoo_state("over", trucks=["", "pond"]),
        "/trucks/1 round-end: The game is over, so truck 2 must be back and empty.",
    ),
    (
        zoo_state("over", trucks=["@Ben"]),
        "/trucks/0 round-end: The game is over, so truck 1 must be back and empty.",
    ),
    (zoo_state("load"), "/drawn phase: A tile is to go on a truck, but none has been drawn."),
    (
        zoo_state(drawn="pond"),
        "/drawn phase: A drawn tile must go on a truck before anything else happens.",
    ),
    (
        zoo_state("load", [], ["3*llama", "@Ben", "@Cleo"], drawn="pond"),
        "/trucks truck-room: A tile is being loaded, but no truck has room for it.",
    ),
    (
        zoo_state(zoos=[FULL], bonuses=1),
        "/bonuses bonus: A bonus is used right after unloading, so nobody can hold one now.",
    ),
    (
        zoo_state("bonus", [FULL], ["@Ana"]),
        "/bonuses bonus: A bonus is to be used, but none has been earned.",
    ),
    (
        zoo_state("bonus", [f"{FULL} | 5*llama"], ["@Ana"], bonuses=2),
        "/bonuses bonus: Ana holds 2 bonuses, and can have earned at most 1.",
    ),
    (
        zoo_state("bonus", [f"{FULL} | 6*llama"], ["@Ana"], bonus="per_turn", bonuses=2),
        "/bonuses bonus: Ana holds 2 bonuses, and can have earned at most 1.",
    ),
    (
        zoo_state(trucks=["@Ana"]),
        "/to_move turn-order: Ana has taken a truck, and so sits out the round.",
    ),
    (
        zoo_state("load", trucks=["@Ana"], drawn="pond"),
        "/to_move turn-order: Ana has taken a truck, and so sits out the round.",
    ),
    (
        zoo_state("unload"),
        "/to_move phase: Ana has taken no truck, so can neither unload nor use a bonus.",
    ),
    (
        zoo_state("unload", trucks=["", "@Ana"]),
        "/trucks/1/tiles unload: Ana is unloading an empty truck.",
    ),
    (
        wild_state(sets=7),
        "/options/sets setup: 3 players use at least 3 sets and at most 6, not 7.",
    ),
    (
        wild_state(supplies=[1] * 4),
        "/options/sets setup: 4 players use at least 4 sets and at most 6, not 3.",
    ),
    (
        wild_state(general_supply=29),
        "/general_supply components: 3 sets are 45 tokens, and the table holds 44. Check Ana's "
        "supply (5), Ben's supply (5), Cleo's supply (5) and the general supply (29).",
    ),
    (
        wild_state("trade", ["polar-bear"], offer="3*polar-bear"),
        "/offer components: There are 4 polar bears in sight, and this game has 3. "
        "Check Ana's park (1) and the offer (3).",
    ),
    (
        wild_state(parks=["", "3*orangutan"]),
        "/players/1/park/orangutan zone-size: "
        "Ben's Jungle zone holds 3 orangutans, and has room for 2.",
    ),
    (
        wild_state(known="4*polar-bear"),
        "/known_in_general_supply known-tokens: "
        "The general supply is said to hold 4 of the polar bears, of 3 face down.",
    ),
    (
        wild_state(supplies=(15, 15, 14), known="2*fish"),
        "/known_in_general_supply known-tokens: "
        "The general supply holds 1 token, and cannot have 2 known ones.",
    ),
    (wild_state("roll", dice=[3]), "/dice roll: No die is in play before the roll."),
    (wild_state(dice=[1, 2, 3]), "/dice roll: 3 players use 4 dice; left and chosen, there are 3."),
    (
        wild_state(chosen=(None, 4), dice=[1, 2, 3]),
        "/players/1/die turn-order: Ben has a die, though Ana chooses first and has none.",
    ),
    (
        wild_state(chosen=(1, 2, 3)),
        "/phase round-end: Everyone has a die, so nobody has a turn left.",
    ),
    (
        wild_state(chosen=(4,)),
        "/to_move turn-order: At this point it must be Ben's move, not Ana's.",
    ),
    (
        wild_state("roll", first_player="Cleo"),
        "/to_move turn-order: At this point it must be Cleo's move, not Ana's.",
    ),
    (
        wild_state("second", offer="fish", to_move="Ben"),
        "/to_move turn-order: At this point it must be Ana's move, not Ben's.",
    ),
    (wild_state(first_player="Zed"), "/first_player turn-order: Zed is not one of the players."),
    (
        wild_state("over", [all_but()], seller="Zed"),
        "/seller turn-order: Zed is not one of the players.",
    ),
    (
        wild_state(seller="Ana"),
        "/seller phase: Nobody sells and nothing is on offer "
        "until a player takes a die and reveals.",
    ),
    (
        wild_state("roll", offer="fish"),
        "/offer phase: Nobody sells and nothing is on offer "
        "until a player takes a die and reveals.",
    ),
    (
        wild_state("trade", offer="fish", seller="Cleo"),
        "/seller phase: The seller must be the player who last took a die.",
    ),
    (
        wild_state("trade", offer="fish", to_move="Ana"),
        "/to_move trade: Ana is the seller, so cannot be a buyer.",
    ),
    (
        wild_state("trade"),
        "/offer offer: The seller's die allows an offer of 1 to 4 tokens, not 0.",
    ),
    (
        wild_state("place", offer="5*fish"),
        "/offer offer: The seller's die allows an offer of 1 to 4 tokens, not 5.",
    ),
    (
        wild_state("place", ["5*fish"], offer="fish"),
        "/offer place: Ana is to place an animal, but has room for none offered.",
    ),
    (wild_state(parks=["", all_but()]), "/phase win: Ben's park is full, so the game is over."),
    (wild_state("over"), "/phase win: The game is over only when a park is full."),
    (
        wild_state("over", [all_but()] * 2),
        "/players win: The first full park ends the game, so Ana and Ben cannot each have one.",
    ),
]


@pytest.mark.parametrize(("state", "fault"), IMPOSSIBLE, ids=[fault for _, fault in IMPOSSIBLE])
def test_impossible_state(state, fault):
    assert faults(state) == [fault]


@pytest.mark.parametrize(
    "state",
    [
        zoo_state(trucks=["llama", "@Ben"], left=5),
        zoo_state("load", drawn="llama", left=8),
        zoo_state("over", left=0),
        zoo_state(zoos=["llama-male llama-female", "llama-offspring"]),
        zoo_state("bonus", [f"{FULL} | 6*llama"], ["@Ana"], bonuses=2),
        wild_state(supplies=(15, 15, 13), known="2*fish"),
        wild_state(known="3*polar-bear"),
    ],
)
def test_a_state_at_the_edge_passes(state):
    assert faults(state) == []


def test_all_faults_are_told_at_once():
    state = zoo_state(zoos=["7*llama", "wolf"], trucks=["@Zed"], drawn="pond")
    problem = refused(referee.inspect, state)
    assert problem["code"] == "impossible_state"
    assert (
        problem["detail"]
        == "Ana's enclosure 1 holds 7 tiles, and has room for 6. In all there are 4 faults."
    )
    pointers = [
        "/players/0/enclosures/0",
        "/players/1/enclosures/0",
        "/trucks/0/taken_by",
        "/drawn",
    ]
    assert [error["pointer"] for error in problem["errors"]] == [
        f"/state{pointer}" for pointer in pointers
    ]


def test_too_many_in_the_parks_is_a_fault_of_the_players():
    assert faults(wild_state(parks=["4*polar-bear"]))[1].startswith(
        "/players components: There are 4"
    )


def without(state, *members):
    return {
        name: value for name, value in state.items() if name not in members and value is not None
    }


def test_someone_who_joins_midway_need_not_know_the_bookkeeping():
    state = zoo_state("bonus", [f"{FULL} | llama-male llama-female || rock"], ["@Ana"])
    joined = referee.inspect(
        without(state, "move_number", "round", "bonuses", "removed", "options")
    )
    assert joined.state == with_options(state, dealer="random") | {
        "move_number": 0,
        "round": 1,
        "bonuses": 1,
        "removed": ["llama-offspring"],
    }
    state = wild_state()
    joined = referee.inspect(
        without(state, "known_in_general_supply") | {"options": {"dealer": "table"}}
    )
    assert joined.state == state


def test_an_empty_pile_has_nothing_to_come():
    assert faults(zoo_state(left=0)) == [
        "/trucks components: The trucks have 9 free spaces, with only 0 tiles to come."
    ]
