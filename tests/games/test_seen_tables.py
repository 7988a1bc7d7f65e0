"""A table as people see it: what `inspect` fills in and asks, and how its faults are told."""

import random
from dataclasses import asdict

import pytest

import referee
from referee.language import CODES
from tests.support import (
    NAMES,
    TABLES,
    WILD,
    ZOO,
    as_set,
    assert_fits,
    played,
    refused,
    scores,
    unordered,
)


def without_empty(members):
    return {name: value for name, value in members.items() if value}


def seen(state):
    """Only what the catalogue asks for, with the empty places left out."""
    if state["game"] == WILD:
        players = [
            without_empty(player | {"park": without_empty(player["park"])})
            | {"supply": player["supply"]}
            for player in state["players"]
        ]
        shown = {name: state[name] for name in ("game", "to_move", "dice", "offer")}
        if state["offer"] and all(player["die"] for player in state["players"]):
            shown["seller"] = state["seller"]
        return without_empty(shown) | {"players": players}
    trucks = [without_empty(truck | {"capacity": None}) for truck in state["trucks"]]
    shown = {name: state[name] for name in ("game", "to_move", "drawn", "removed")}
    players = list(map(without_empty, state["players"]))
    return without_empty(shown) | {"players": players, "trucks": trucks}


def answered(table, state, assumed):
    """The table, with the truth for each thing that was assumed."""
    table = table | {"options": {}}
    for assumption in assumed:
        match assumption["pointer"].split("/")[2:]:
            case ["options", name]:
                table["options"][name] = state["options"][name]
            case [name]:
                table[name] = state[name]
    return table


@pytest.mark.parametrize(("game", "count"), TABLES)
def test_what_is_seen_of_a_real_game_has_its_moves_and_scores(game, count):
    for real in played(game, count):
        table = seen(real.state)
        position = referee.inspect(table)
        assert as_set(position.legal_moves) == as_set(real.legal_moves)
        assert position.scoring == real.scoring
        if not real.legal_moves:
            continue
        settled = referee.inspect(answered(table, real.state, position.assumed))
        assert settled.assumed == []
        unseen = {"move_number", "round", "options", "known_in_general_supply"}
        for name in real.state.keys() - unseen:
            assert unordered(settled.state[name]) == unordered(real.state[name]), name
        assert settled.summary["face_down"] == real.summary["face_down"]


@pytest.mark.parametrize(("game", "count"), TABLES)
def test_a_whole_state_is_taken_as_it_is(game, count):
    for real in played(game, count)[::10]:
        position = referee.inspect(real.state)
        assert (position.state, position.assumed) == (real.state, [])


@pytest.mark.parametrize("game", [ZOO, WILD])
def test_a_table_with_members_missing_or_swapped_is_read_or_refused(game):
    rng = random.Random(game)
    states = [position.state for position in played(game, 3)]
    for _ in range(600):
        state, other = rng.choice(states), rng.choice(states)
        table = {
            name: rng.choice([value] * 5 + [other[name]])
            for name, value in state.items()
            if name in ("game", "players") or rng.random() < 0.6
        }
        if rng.random() < 0.2:
            table["to_move"] = "Zed"
        try:
            whole = referee.inspect(table).state
        except referee.Refusal as refusal:
            code = refusal.code
            assert code == "impossible_state"
        else:
            assert referee.inspect(whole).state == whole


def zoos(*boards, **members):
    players = [{"name": name, **board} for name, board in zip(NAMES, boards, strict=False)]
    return {"game": ZOO, "players": players, **members}


def parks(*boards, **members):
    return zoos(*[{"supply": 5} | board for board in boards], **members) | {"game": WILD}


WOLVES = zoos({"enclosures": [["wolf"]]}, {}, {}, to_move="Ben")


@pytest.mark.parametrize("table", [WOLVES, parks({"park": {"fish": 2}}, {}, {}, to_move="Ben")])
def test_the_whole_state_serves_every_route(table):
    position = referee.inspect(table)
    assert position.hint()[0]["move"] in position.legal_moves
    assert position.advance(bots={"Ben": "greedy"}).steps
    after = position.play(position.legal_moves[0])
    log = {"game": table["game"], "players": NAMES[:3], "start": position.state}
    report = referee.replay(log | {"moves": [after.move]})
    assert (report["verdict"], scores(report["scoring"])) == ("incomplete", scores(after.scoring))
    assert refused(referee.Position(**asdict(position) | {"state": table}).hint)["code"] == (
        "invalid_request"
    )


def test_species_that_are_not_in_sight_are_said():
    position = referee.inspect(WOLVES)
    assert position.state["options"]["species"] == ["giraffe", "impala", "llama", "meerkat", "wolf"]
    [assumption] = position.assumed
    assert assumption["pointer"] == "/state/options/species"
    assert assumption["params"] == {"species": ["giraffe", "impala", "llama", "meerkat"]}
    assert_fits(ZOO, "InspectRequest", {"state": {"players": WOLVES["players"]}})


@pytest.mark.parametrize(
    ("table", "sets", "general_supply", "is_assumed"),
    [
        (parks({}, {}), 3, 35, False),
        (parks({}, {}, {}), 3, 30, True),
        (parks({}, {}, {}, options={"sets": 4}), 4, 45, False),
        (parks({}, {}, {}, general_supply=45), 4, 45, False),
        (parks({"supply": 40}, {}, {}), 4, 10, True),
    ],
)
def test_the_sets_and_the_general_supply(table, sets, general_supply, is_assumed):
    position = referee.inspect(table | {"to_move": "Ana"})
    assert position.state["options"]["sets"] == sets
    assert position.state["general_supply"] == general_supply
    assert bool(position.assumed) == is_assumed


@pytest.mark.parametrize(
    ("table", "key"),
    [
        (zoos({}, {}), "fault.mover_unsaid"),
        (parks({}, {}), "fault.mover_unsaid"),
        (parks(), "fault.player_count"),
        (zoos({}, {}, trucks=[{}] * 4, to_move="Ana"), "zoo.fault.truck_setup"),
        (zoos({"barn": ["wolf"] * 5}, {"barn": ["wolf"] * 3}), "zoo.fault.marks_unsaid"),
        (
            zoos({"barn": ["wolf", "llama", "impala"]}, {"barn": ["giraffe", "ostrich"]}),
            "zoo.fault.too_many_species",
        ),
        (
            parks({"die": 2}, {"die": 3}, dice=[1], offer=["fish"], to_move="Ana"),
            "park.fault.seller_unsaid",
        ),
        (parks({"supply": 99}, {}, to_move="Ana"), "park.fault.token_total"),
    ],
)
def test_what_cannot_be_read_is_asked_or_refused(table, key):
    assert [error["key"] for error in refused(referee.inspect, table)["errors"]] == [key]


@pytest.mark.parametrize("lang", CODES)
def test_four_ponds_are_found_in_all_four_zoos(lang):
    table = zoos(*[{"barn": ["pond"]}] * 4, to_move="Ana")
    boards = table["players"]
    start = referee.new(ZOO, NAMES[:4]).state
    start["players"] = [zoo | {"barn": ["pond"]} for zoo in start["players"]]
    log = {"game": ZOO, "players": NAMES[:4]}
    problems = {
        "/players": refused(referee.score, ZOO, boards, lang=lang),
        "/state/players": refused(referee.inspect, table, lang=lang),
        "/boards": referee.replay(log | {"boards": boards}, lang=lang)["problem"],
        "/start/players": referee.replay(log | {"start": start}, lang=lang)["problem"],
    }
    for root, problem in problems.items():
        [error] = problem["errors"]
        assert error["pointer"] == root
        assert error["pointers"] == [f"{root}/{seat}/barn" for seat in range(4)]
        assert error["key"] == "zoo.fault.too_many"
        assert error["params"] == {"tile": "pond", "count": 4, "most": 3}
        assert problem["detail"] == error["detail"]
        assert all(name in error["detail"] for name in NAMES[:4])


PAIR = {"enclosures": [["llama-male", "llama-female"]]}
FULL_PARK = {"park": {"fish": 5, "meerkat": 4, "alpaca": 3, "orangutan": 2, "polar-bear": 1}}
BEAR = {"park": {"polar-bear": 1}}


@pytest.mark.parametrize(
    ("table", "pointers"),
    [
        (
            zoos(PAIR, {"barn": ["llama-offspring"] * 2}),
            ["/players/0/enclosures/0", "/players/1/barn"],
        ),
        (
            zoos(
                *[{"barn": ["wolf"]}] * 2,
                options={"species": ["giraffe", "impala", "llama", "meerkat"]},
            ),
            ["/players/0/barn", "/players/1/barn"],
        ),
        (parks(FULL_PARK, {}, FULL_PARK), ["/players/0/park", "/players/2/park"]),
        (
            parks(
                BEAR | {"die": 2}, BEAR, dice=[1, 1], offer=["polar-bear"] * 2, options={"sets": 3}
            ),
            ["/players/0/park/polar-bear", "/players/1/park/polar-bear", "/offer"],
        ),
        (parks({"die": 2}, {}, {}, dice=[1], to_move="Ben"), ["/players/0/die", "/dice"]),
    ],
)
def test_a_fault_in_several_places_points_at_each(table, pointers):
    [error] = refused(referee.inspect, {"to_move": "Ana"} | table)["errors"]
    assert error["pointers"] == [f"/state{pointer}" for pointer in pointers]


@pytest.mark.parametrize("lang", CODES)
@pytest.mark.parametrize(
    ("table", "key", "params"),
    [
        (zoos({}, {}), "zoo.awaiting.draw", {}),
        (parks({}, {}), "park.awaiting.roll", {"count": 3}),
        (parks({"supply": 20}, {}, dice=[4, 4, 4]), "park.awaiting.reveal", {"die": 4}),
    ],
)
def test_the_table_is_told_what_a_bot_awaits(table, key, params, lang):
    position = referee.inspect(
        table | {"to_move": "Ana", "options": {"dealer": "table"}}, lang=lang
    )
    assert position.advance().awaiting_prompt is None
    prompt = position.advance(bots={"Ana": "greedy"}).awaiting_prompt
    assert (prompt["key"], prompt["params"]) == (key, {"player": "Ana"} | params)
    assert prompt["text"].startswith("Ana ")


def test_the_catalogue_lists_what_to_enter():
    listed = {
        game["id"]: [(field.get("parent"), field["name"]) for field in game["table"]]
        for game in referee.catalogue()
    }
    assert {("trucks", "tiles"), ("trucks", "taken_by"), (None, "to_move")} <= set(listed[ZOO])
    assert {("players", "supply"), (None, "dice"), (None, "to_move")} <= set(listed[WILD])
