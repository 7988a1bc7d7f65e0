import pytest

import referee
from referee.games import GAMES
from referee.wire.decoding import as_json
from tests.games.tables import choices, play, tiles, told, zoo_state
from tests.support import ZOO, refused, unordered

FULL = "6*impala"
UNLOADING = zoo_state("unload", ["llama pond | 6*impala"], ["giraffe llama @Ana"])
LOADING = zoo_state("load", [], ["3*llama", "@Ben"], drawn="pond")
BONUS = zoo_state("bonus", [f"{FULL} | llama || rock", "||| giraffe"], ["@Ana"], bonuses=1)
TURN = zoo_state("turn", ["||| 2*llama-male"], ["llama", "@Ben"])


def case(state, move, rule, detail):
    kind, *values = move.split()
    names = {"take_over": ["opponent", "tile", "enclosure"], "take": ["truck"], "load": ["truck"]}
    members = zip(names.get(kind, ["tile", "enclosure"]), values, strict=False)
    move = {name: int(value) if value.isdigit() else value for name, value in members}
    return pytest.param(state, {"kind": kind, **move}, rule, detail, id=detail)


REFUSALS = [
    case(
        zoo_state("over", left=10), "take 1", "game-over", "The game is over, so Ana cannot move."
    ),
    case(TURN | {"to_move": "Cleo"}, "load 9", "turn-order", "It is Cleo's move, not Ana's."),
    case(
        TURN,
        "load 9",
        "phase",
        "Ana cannot put the drawn tile on a truck now, and must draw a tile or take a truck.",
    ),
    case(
        TURN,
        "draw",
        "dealer",
        "In this game the players draw and roll for themselves, so say what turned up.",
    ),
    case(
        zoo_state("turn", [], ["3*llama", "@Ben", "@Cleo"]),
        "draw",
        "truck-room",
        "Every truck left is full, so Ana must take one, not draw.",
    ),
    case(LOADING, "load 1", "truck-room", "Truck 1 is full, with 3 tiles."),
    case(LOADING, "load 2", "truck-room", "Ben has taken truck 2, so nothing more goes on it."),
    case(LOADING, "load 4", "truck-room", "There is no truck 4 to load: this game has 3."),
    case(
        zoo_state("load", [], ["llama"], 2, drawn="pond"),
        "load 1",
        "truck-room",
        "Truck 1 is full, with 1 tile.",
    ),
    case(TURN, "take 2", "truck-choice", "Ben has already taken truck 2."),
    case(TURN, "take 3", "truck-choice", "Truck 3 is empty, and a truck needs a tile to be taken."),
    case(TURN, "take 4", "truck-choice", "There is no truck 4 to take: this game has 3."),
    case(
        UNLOADING, "store pond", "unload", "Ana's truck has no pond. It holds: giraffe and llama."
    ),
    case(
        UNLOADING,
        "place impala 2",
        "unload",
        "Ana's truck has no impala. It holds: giraffe and llama.",
    ),
    case(
        UNLOADING,
        "place llama 2",
        "enclosure-size",
        "Enclosure 2 is full, so a llama cannot go there.",
    ),
    case(
        UNLOADING,
        "place giraffe 1",
        "one-species",
        "Enclosure 1 holds llamas, so a giraffe cannot go there.",
    ),
    case(
        BONUS,
        "take_over Ana rock 3",
        "take-over",
        "Ana is not an opponent of Ana, who takes over a tile.",
    ),
    case(
        BONUS,
        "take_over Zed rock 3",
        "take-over",
        "Zed is not an opponent of Ana, who takes over a tile.",
    ),
    case(
        BONUS, "take_over Cleo giraffe 1", "take-over", "Cleo's barn holds no giraffe to take over."
    ),
    case(
        BONUS,
        "take_over Ben giraffe 1",
        "enclosure-size",
        "Enclosure 1 is full, so a giraffe cannot go there.",
    ),
    case(
        BONUS,
        "take_over Ben giraffe 2",
        "one-species",
        "Enclosure 2 holds llamas, so a giraffe cannot go there.",
    ),
    case(BONUS, "discard giraffe", "discard", "Ana's barn holds no giraffe to discard."),
    case(
        TURN,
        "draw llama-male",
        "components",
        "All 2 male llamas have been drawn, so this cannot be one.",
    ),
    case(
        TURN,
        "draw wolf-male",
        "components",
        "This game is played without wolves, so none is drawn.",
    ),
    case(
        TURN,
        "draw llama-offspring",
        "components",
        "Offspring are born, not drawn, so this cannot be a baby llama.",
    ),
]


@pytest.mark.parametrize(("state", "move", "rule", "detail"), REFUSALS)
def test_refusal(state, move, rule, detail):
    problem = refused(play, state, player="Ana", **move)
    assert (problem["code"], problem["rule"], problem["detail"]) == ("illegal_move", rule, detail)


def ana(position):
    return position.state["players"][0]


@pytest.mark.parametrize(
    ("players", "capacities", "face_down"),
    [(2, [1, 2, 3], 53), (3, [3] * 3, 64), (4, [3] * 4, 75), (5, [3] * 5, 86)],
)
def test_tiles_and_trucks_at_the_start(players, capacities, face_down):
    position = referee.new(ZOO, list("ABCDE"[:players]))
    assert [truck["capacity"] for truck in position.state["trucks"]] == capacities
    assert (position.summary["pile"], position.summary["end_pile"]) == (face_down - 15, 15)
    assert not [tile for tile in position.summary["face_down"] if "offspring" in tile]
    assert position.legal_moves == [{"player": "A", "type": "draw"}]


def test_a_drawn_tile_has_left_the_pile():
    position = play(zoo_state(), "draw", tile="pond")
    assert (position.summary["pile"], position.summary["face_down"]["pond"]) == (48, 2)
    assert position.summary["prompt"]["text"] == "Ana: put the pond on a truck."


def test_turns_pass_over_those_with_a_truck_and_the_last_goes_on_alone():
    assert play(LOADING, "load", truck=3).state["to_move"] == "Cleo"
    alone = zoo_state("load", [], ["", "@Ben", "@Cleo"], drawn="pond")
    assert play(alone, "load", truck=1).state["to_move"] == "Ana"


def test_storing_is_allowed_where_placing_is():
    assert ana(play(UNLOADING, "store", tile="llama"))["barn"] == ["llama"]


def test_a_species_may_fill_several_enclosures_and_equal_ones_stay_apart():
    state = zoo_state("unload", ["llama | llama"], ["llama @Ana"])
    assert ana(play(state, "place", tile="llama", enclosure=2))["enclosures"] == [
        ["llama"],
        ["llama"] * 2,
        [],
    ]


@pytest.mark.parametrize(
    ("residents", "removed", "tile", "babies"),
    [
        ("llama-male", 0, "llama-female", 1),
        ("llama-female", 0, "llama-male", 1),
        ("llama-male", 0, "llama-male", 0),
        ("llama-male", 0, "llama", 0),
        ("llama-male llama-female", 1, "llama-female", 0),
        ("2*llama-male llama-female", 1, "llama-female", 1),
    ],
)
def test_each_parent_breeds_once(residents, removed, tile, babies):
    state = zoo_state(
        "unload", [residents], [f"{tile} @Ana"], removed=["llama-offspring"] * removed
    )
    enclosure = ana(play(state, "place", tile=tile, enclosure=1))["enclosures"][0]
    assert enclosure == tiles(f"{residents} {tile} {babies}*llama-offspring")


def test_nothing_breeds_in_a_barn_or_on_a_truck():
    stored = play(
        zoo_state("unload", ["||| llama-male"], ["llama-female @Ana"]), "store", tile="llama-female"
    )
    loaded = play(zoo_state("load", [], ["llama-male"], drawn="llama-female"), "load", truck=1)
    assert "offspring" not in str([stored.state, loaded.state])


def test_an_offspring_without_room_goes_to_the_barn():
    state = zoo_state("unload", ["llama-male 3*llama pond"], ["llama-female @Ana"])
    position = play(state, "place", tile="llama-female", enclosure=1)
    assert ana(position)["barn"] == ["llama-offspring"]
    assert told(position) == [
        "Ana puts the female llama in enclosure 1.",
        "A baby llama is born in Ana's enclosure 1, which is full: it goes to the barn.",
        "Ana's enclosure 1 is full.",
        "Ana earns a bonus action.",
        "Ana scores +2 and now has 8.",
    ]


def test_an_offspring_that_fills_an_enclosure_earns_a_bonus():
    state = zoo_state("unload", ["llama-male 3*llama ||| rock"], ["llama-female @Ana"])
    position = play(state, "place", tile="llama-female", enclosure=1)
    assert (position.state["phase"], position.state["bonuses"]) == ("bonus", 1)
    assert "A baby llama is born in Ana's enclosure 1." in told(position)


def test_an_enclosure_that_was_full_already_earns_nothing():
    state = zoo_state("unload", [f"{FULL} ||| rock"], ["llama @Ana"])
    assert play(state, "place", tile="llama", enclosure=2).state["phase"] == "turn"


@pytest.mark.parametrize(("option", "earned"), [("per_enclosure", 2), ("per_turn", 1)])
def test_two_enclosures_filled_in_one_turn(option, earned):
    state = zoo_state("unload", ["5*llama | 5*impala || 3*rock"], ["pond bush @Ana"], bonus=option)
    state = play(state, "place", tile="pond", enclosure=1).state
    assert (state["phase"], state["bonuses"]) == ("unload", 1)
    state = play(state, "place", tile="bush", enclosure=2).state
    assert (state["phase"], state["bonuses"]) == ("bonus", earned)
    passed = play(state, "pass")
    assert (passed.state["to_move"], passed.state["bonuses"], told(passed)) == (
        "Ben",
        0,
        ["Ana passes."],
    )
    for _ in range(earned):
        state = play(state, "discard", tile="rock").state
    assert (state["to_move"], state["removed"]) == ("Ben", ["rock"] * earned)


def test_a_take_over_spends_one_bonus_of_two():
    state = zoo_state("bonus", [f"{FULL} | 6*llama", "||| 2*giraffe"], ["@Ana"], bonuses=2)
    position = play(state, "take_over", opponent="Ben", tile="giraffe", enclosure=3)
    assert (
        position.summary["prompt"]["text"]
        == "Ana has 1 bonus: take over a tile, discard one, or pass."
    )
    assert told(position)[0] == "Ana moves a giraffe from Ben's barn into enclosure 3."


def test_a_bonus_that_cannot_be_used_is_lost():
    state = zoo_state("unload", ["5*llama | giraffe | impala", "||| ostrich"], ["llama @Ana"])
    position = play(state, "place", tile="llama", enclosure=1)
    assert (position.state["to_move"], position.state["move_number"]) == ("Ben", 11)
    [skip] = [event for event in position.events if event["type"] == "skipped"]
    assert skip["text"] == "Ana loses 1 bonus: nothing can be taken over or discarded."


def test_a_two_player_round_ends_with_two_trucks_taken():
    state = zoo_state("unload", [], ["@Ben", "llama @Ana", "pond rock"], 2)
    assert told(play(state, "store", tile="llama")) == [
        "Ana puts the llama in the barn.",
        "Ana scores -2 and now has -2.",
        "Round 3 ends.",
        "Truck 3 is left over, and its load leaves the game: pond and rock.",
        "Ana starts round 4.",
    ]


@pytest.mark.parametrize(("left", "last"), [(16, False), (15, True)])
def test_the_last_round_starts_with_a_tile_from_the_end_pile(left, last):
    position = play(zoo_state(left=left), "draw", tile="rock")
    assert position.summary["last_round"] is last
    assert ("The end pile is opened: round 3 is the last." in told(position)) is last


@pytest.mark.parametrize(("left", "phase", "number"), [(15, "turn", 4), (14, "over", 3)])
def test_an_empty_main_pile_ends_nothing(left, phase, number):
    state = zoo_state("unload", [], ["llama @Ana", "@Ben", "@Cleo"], left=left)
    after = play(state, "place", tile="llama", enclosure=1).state
    assert (after["phase"], after["round"]) == (phase, number)


@pytest.mark.parametrize(
    ("state", "legal", "blocked"),
    [
        (TURN, "draw, take 1", "take 2, take 3"),
        (zoo_state("turn", [], ["@Ben", "@Cleo", "3*llama"]), "take 3", "draw, take 1, take 2"),
        (LOADING, "load 3", "load 1, load 2"),
        (zoo_state("load", drawn="pond"), "load 1, load 2, load 3", ""),
        (
            UNLOADING,
            "place giraffe 3, store giraffe, place llama 1, place llama 3, store llama",
            "place giraffe 1, place giraffe 2, place llama 2",
        ),
        (
            BONUS,
            "discard rock, take_over Ben giraffe 3, pass",
            "take_over Ben giraffe 1, take_over Ben giraffe 2",
        ),
        (zoo_state("over"), "", ""),
    ],
)
def test_the_legal_and_the_blocked_moves(state, legal, blocked):
    assert choices(state) == (legal, blocked)


@pytest.mark.parametrize(
    ("state", "kind", "members", "texts"),
    [
        (TURN, "draw", {"tile": "ostrich"}, ["Ana draws an ostrich."]),
        (LOADING, "load", {"truck": 3}, ["Ana puts the pond on truck 3."]),
        (TURN, "take", {"truck": 1}, ["Ana takes truck 1: llama."]),
        (
            zoo_state("bonus", [f"{FULL} ||| 2*rock"], ["@Ana", "@Ben", "@Cleo"], bonuses=1),
            "discard",
            {"tile": "rock"},
            ["Ana discards a rock from the barn.", "Round 3 ends.", "Ana starts round 4."],
        ),
    ],
)
def test_events(state, kind, members, texts):
    assert told(play(state, kind, **members)) == texts


def test_offspring_do_not_shorten_the_pile():
    state = zoo_state(zoos=["llama-male llama-female llama-offspring"], left=15)
    assert told(play(state, "draw", tile="rock"))[-1].startswith("The end pile is opened")


def test_a_state_in_order_has_each_list_of_tiles_sorted():
    state = zoo_state(
        zoos=["pond llama ||| rock bush"], trucks=["pond impala"], removed=["rock", "llama"]
    )
    state["options"]["species"].reverse()
    assert as_json(GAMES[ZOO].read_state(state).in_order()) == unordered(state) != state
