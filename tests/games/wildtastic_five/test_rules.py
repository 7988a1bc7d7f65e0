import pytest

import referee
from referee.games import GAMES
from referee.wire.decoding import as_json
from tests.games.tables import all_but, choices, play, tiles, told, wild_state
from tests.support import WILD, refused, scores, unordered

TRADE = wild_state("trade", ["", "5*fish"], (5, 3, 5), offer="fish orangutan alpaca")
BEARS = ["", "polar-bear", "polar-bear"]

REFUSALS = [
    (wild_state("roll"), "roll", {"dice": [1, 2, 3]}, "roll", "3 players roll 4 dice, not 3."),
    (wild_state("roll"), "roll", {"dice": []}, "roll", "3 players roll 4 dice, not 0."),
    (wild_state("roll"), "roll", {"dice": [1] * 5}, "roll", "3 players roll 4 dice, not 5."),
    (
        wild_state("roll"),
        "roll",
        {},
        "dealer",
        "In this game the players draw and roll for themselves, so say what turned up.",
    ),
    (
        wild_state(),
        "pass",
        {},
        "phase",
        "Ana cannot pass now, and must collect tokens or reveal tokens.",
    ),
    (
        wild_state(),
        "collect",
        {"die": 4},
        "die-choice",
        "No 4 is on the table. The dice left show 1, 2, 3 and 6.",
    ),
    (
        wild_state(),
        "reveal",
        {"die": 5},
        "die-choice",
        "No 5 is on the table. The dice left show 1, 2, 3 and 6.",
    ),
    (wild_state(), "reveal", {"die": 6}, "reveal", "Ana has 5 tokens, too few to reveal 6."),
    (
        wild_state(),
        "reveal",
        {"die": 2, "animals": ["fish"]},
        "reveal",
        "A 2 reveals 2 tokens, not 1.",
    ),
    (wild_state(), "reveal", {"die": 1, "animals": []}, "reveal", "A 1 reveals 1 token, not 0."),
    (
        wild_state(parks=BEARS),
        "reveal",
        {"die": 2, "animals": tiles("2*polar-bear")},
        "components",
        "This reveals 2 of the polar bears, and the face-down tokens hold 1.",
    ),
    (
        wild_state(known="2*polar-bear"),
        "reveal",
        {"die": 2, "animals": tiles("2*polar-bear")},
        "known-tokens",
        "This reveals 2 of the polar bears, but of the 3 face down, "
        "the general supply is known to hold 2.",
    ),
    (
        wild_state(parks=BEARS, known="6*orangutan"),
        "reveal",
        {"die": 3, "animals": tiles("orangutan 2*polar-bear")},
        "components",
        "This reveals 2 of the polar bears, and the face-down tokens hold 1.",
    ),
    (
        TRADE,
        "buy",
        {"animal": "polar-bear"},
        "offer",
        "No polar bear lies face up. The offer is fish, orangutan and alpaca.",
    ),
    (
        TRADE,
        "buy",
        {"animal": "fish"},
        "zone-size",
        "Ben's Ocean zone is full, so a fish cannot go there.",
    ),
    (TRADE, "buy", {"animal": "orangutan"}, "price", "Ben has 3 tokens and an orangutan costs 4."),
    (
        wild_state("place", ["5*fish"], offer="fish alpaca"),
        "place",
        {"animal": "fish"},
        "zone-size",
        "Ana's Ocean zone is full, so a fish cannot go there.",
    ),
]


@pytest.mark.parametrize(
    ("state", "kind", "members", "rule", "detail"), REFUSALS, ids=range(len(REFUSALS))
)
def test_refusal(state, kind, members, rule, detail):
    problem = refused(play, state, kind, **members)
    assert (problem["code"], problem["rule"], problem["detail"]) == ("illegal_move", rule, detail)


def supplies(position):
    return [
        *(player["supply"] for player in position.state["players"]),
        position.state["general_supply"],
    ]


@pytest.mark.parametrize(("players", "sets"), [(2, 3), (3, 3), (4, 4), (5, 5), (6, 6)])
def test_sets_and_supplies_at_the_start(players, sets):
    position = referee.new(WILD, list("ABCDEF"[:players]))
    assert position.state["options"]["sets"] == sets
    assert supplies(position) == [10] * players + [15 * sets - 10 * players]
    assert len(position.play(position.legal_moves[0]).state["dice"]) == players + 1


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_table_game_must_be_told_its_sets(players):
    [error] = refused(referee.new, WILD, list("ABCDE"[:players]), options={"dealer": "table"})[
        "errors"
    ]
    assert (error["pointer"], error["rule"]) == ("/options/sets", "setup")
    assert f"the rulebook uses {players}, and the retail box {players + 1}" in error["detail"]


@pytest.mark.parametrize("players", [2, 6])
def test_unless_there_is_one_usual_number(players):
    assert referee.new(WILD, list("ABCDEF"[:players]), options={"dealer": "table"}).legal_moves


def test_a_reveal_may_use_the_whole_supply_and_the_last_unknown_token():
    state = wild_state(supplies=(2, 5, 5), known="2*polar-bear")
    position = play(state, "reveal", die=2, animals=["polar-bear", "fish"])
    assert (supplies(position)[0], position.state["seller"]) == (0, "Ana")
    assert [move["type"] for move in position.legal_moves] == ["place", "place"]


def test_placing_is_free_and_a_single_token_ends_the_turn():
    position = play(
        wild_state("place", supplies=(0, 5, 5), offer="polar-bear"), "place", animal="polar-bear"
    )
    assert told(position) == ["Ana places a polar bear.", "Ana scores +1 and now has 1."]
    assert (position.state["phase"], position.state["to_move"], position.state["seller"]) == (
        "turn",
        "Ben",
        None,
    )


def test_a_single_token_that_does_not_fit_is_offered():
    position = play(wild_state(parks=["5*fish"]), "reveal", die=1, animals=["fish"])
    assert told(position)[-1] == "Ana has room for none of them, so all are offered."
    assert position.summary["prompt"]["text"] == "Ben: buy an animal from Ana, or pass."


def test_the_trade_goes_round_once_and_the_leftovers_are_known():
    position = play(wild_state("trade", offer="3*fish", known="alpaca"), "buy", animal="fish")
    position = play(position.state, "pass", "Cleo")
    assert (position.state["phase"], position.state["to_move"]) == ("second", "Ana")
    position = play(position.state, "pass")
    assert told(position) == [
        "Ana passes.",
        "Unsold, and back in the general supply: fish and fish.",
    ]
    assert supplies(position) == [6, 4, 5, 29]
    assert position.state["known_in_general_supply"] == ["alpaca", "fish", "fish"]
    assert (position.summary["face_down"]["fish"], position.summary["revealable"]["fish"]) == (
        14,
        12,
    )


def test_the_second_animal_may_be_paid_with_what_was_just_earned():
    state = wild_state("trade", ["", "", "3*alpaca"], (0, 3, 5), offer="3*alpaca")
    position = play(state, "buy", animal="alpaca")
    assert told(position) == [
        "Ben buys an alpaca.",
        "Ben pays Ana 3 tokens.",
        "Ben scores +1 and now has 1.",
        "Cleo is skipped, with no room for what is offered.",
    ]
    position = play(position.state, "buy", animal="alpaca")
    assert told(position)[1] == "Ana pays the general supply 3 tokens."
    assert (supplies(position), position.state["phase"]) == ([0, 0, 5, 35], "turn")


def test_one_who_cannot_pay_is_skipped():
    position = play(wild_state("trade", supplies=(1, 5, 2), offer="alpaca"), "pass")
    assert told(position)[1:3] == [
        "Cleo is skipped: with 2 tokens, what fits is too dear.",
        "Ana is skipped: with 1 token, what fits is too dear.",
    ]
    assert (position.state["to_move"], position.state["move_number"]) == ("Ben", 11)


@pytest.mark.parametrize(
    ("park", "taken"), [("", 5), ("4*fish polar-bear", 4), (all_but("fish", "fish"), 1)]
)
def test_a_collect_takes_one_for_each_open_zone(park, taken):
    position = play(wild_state(parks=[park]), "collect", die=2)
    assert supplies(position)[0] == 5 + taken
    assert (position.state["dice"], position.state["players"][0]["die"]) == ([1, 6, 3], 2)


def test_a_collect_makes_known_tokens_unknown():
    state = wild_state(parks=[all_but("fish", "alpaca")], known="3*fish 2*meerkat polar-bear")
    assert play(state, "collect", die=1).state["known_in_general_supply"] == ["fish"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((10, 14, 15), [15, 14, 15, 1]),  # one is left, so no refill
        ((10, 15, 15), [8, 8, 8, 21]),  # exactly enough
        ((10, 17, 15), [9, 9, 8, 19]),  # three taken, halved, and two more
        ((10, 20, 15), [10, 10, 8, 17]),  # empty before
    ],
)
def test_refill(before, after):
    assert supplies(play(wild_state(supplies=before), "collect", die=1)) == after


def test_a_refill_happens_once_and_pays_as_far_as_it_lasts():
    parks = [all_but("fish", "meerkat", "alpaca"), all_but("fish"), all_but("fish")]
    position = play(wild_state(parks=parks, supplies=(1, 3, 1)), "collect", die=1)
    assert supplies(position) == [2, 2, 1, 0]
    assert told(position) == [
        "Ana takes the 1.",
        "The general supply is empty, so everyone returns half of theirs.",
        "Ben returns 1 token to the general supply.",
        "Ana collects 1 token.",
    ]


def test_round_end():
    position = play(wild_state(chosen=(4, 4), to_move="Cleo"), "collect", die=1)
    state = position.state
    assert (state["round"], state["phase"], state["first_player"], state["to_move"]) == (
        4,
        "roll",
        "Ben",
        "Ben",
    )
    assert (state["dice"], [player["die"] for player in state["players"]]) == ([], [None] * 3)
    assert told(position)[-2:] == ["Round 3 ends.", "Ben starts round 4."]


@pytest.mark.parametrize(("phase", "kind", "supply"), [("place", "place", 5), ("second", "buy", 4)])
def test_the_fifteenth_animal_wins_at_once(phase, kind, supply):
    position = play(
        wild_state(phase, [all_but("fish"), "", "fish"], offer="fish alpaca"), kind, animal="fish"
    )
    assert (position.state["offer"], position.state["seller"], supplies(position)[0]) == (
        ["alpaca"],
        "Ana",
        supply,
    )
    assert [player["rank"] for player in position.scoring["players"]] == [1, 3, 2]
    assert (
        told(position)[-1] == position.summary["prompt"]["text"] == "The game is over, won by Ana."
    )
    assert refused(play, position.state, "pass", "Ben")["rule"] == "game-over"


def test_unfinished_parks_have_no_winner():
    scoring = referee.score(
        WILD, [{"name": "Ana", "park": {"fish": 2, "polar-bear": 1}}, {"name": "Ben"}]
    )
    assert (scoring["final"], scoring["winners"], scores(scoring)) == (
        True,
        [],
        {"Ana": 3, "Ben": 0},
    )
    assert [line["text"] for line in scoring["players"][0]["breakdown"]] == [
        "Ocean, fish: +2",
        "Ice, polar bears: +1",
    ]


@pytest.mark.parametrize(
    ("state", "legal", "blocked"),
    [
        (wild_state("roll"), "roll", ""),
        (wild_state(dice=[6, 5, 5, 6]), "collect 5, collect 6, reveal 5", "reveal 6"),
        (wild_state("place", ["5*fish"], offer="alpaca fish alpaca"), "place alpaca", "place fish"),
        (TRADE, "buy alpaca, pass", "buy fish, buy orangutan"),
        (wild_state("over", [all_but()]), "", ""),
    ],
)
def test_the_legal_and_the_blocked_moves(state, legal, blocked):
    assert choices(state) == (legal, blocked)


def test_events():
    assert told(play(wild_state("roll"), "roll", dice=[4, 1, 1, 6])) == ["Ana rolls 4, 1, 1 and 6."]
    assert told(play(wild_state(), "reveal", die=2, animals=["fish", "polar-bear"])) == [
        "Ana takes the 2.",
        "Ana reveals fish and polar bear.",
    ]


def test_what_a_player_may_hold_leaves_out_the_known_tokens():
    state = GAMES[WILD].read_state(wild_state(parks=["fish"], known="2*fish"))
    assert (state.face_down()["fish"], state.revealable()["fish"]) == (14, 12)


def test_a_state_in_order_has_its_dice_and_tokens_sorted():
    state = wild_state("trade", offer="fish alpaca", known="meerkat fish", dice=[6, 1, 2])
    assert as_json(GAMES[WILD].read_state(state).in_order()) == unordered(state) != state
