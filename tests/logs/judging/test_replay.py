import random

import pytest

import referee
from referee.games import GAMES
from tests.support import (
    NAMES,
    TABLES,
    WILD,
    ZOO,
    dealt_by,
    log_of,
    played,
    refused,
    report_on,
    scores,
)

OPENING = """game: wildtastic-five
players: Ana, Ben, Cleo
sets: 3
Ana roll 6 6 4 1
"""


@pytest.mark.parametrize(("game", "count"), TABLES)
def test_a_fault_planted_at_any_move_is_found_there(game, count):
    log, rng, rules = log_of(game, count), random.Random(count), set()
    for number, (position, move) in enumerate(
        zip(played(game, count), log["moves"], strict=False), 1
    ):
        table = referee.inspect(dealt_by("table", position.state))
        wrong = [entry["move"] for entry in table.explain()["blocked"]]
        # Where passing is legal, another player's move may follow a pass that was left out.
        if not any(legal["type"] == "pass" for legal in table.legal_moves):
            wrong += [move | {"player": name} for name in NAMES[:count] if name != move["player"]]
        if wrong:
            planted = rng.choice(wrong)
            report = referee.replay(
                log | {"moves": [*log["moves"][: number - 1], planted, *log["moves"][number:]]}
            )
            rule = refused(table.play, planted)["rule"]
            assert (report["verdict"], report["problem"]["move"], report["problem"]["rule"]) == (
                "illegal",
                number,
                rule,
            )
            assert report["position"]["state"] == table.state
            rules.add(rule)
    assert len(rules) >= 3


@pytest.mark.parametrize(("game", "count"), TABLES)
@pytest.mark.parametrize("seed", ["test", "b", "c"])
def test_passes_may_be_left_out_or_written_for_the_skipped(game, count, seed):
    log, padded = log_of(game, count, seed), []
    for position in played(game, count, seed)[1:]:
        skipped = [event["player"] for event in position.events if event["type"] == "skipped"]
        padded += [position.move, *({"player": name, "type": "pass"} for name in skipped)]
    bare = [move for move in log["moves"] if move["type"] != "pass"]
    clean = referee.replay(log)
    assert clean["verdict"] == "valid"
    assert referee.replay(log | {"moves": bare}) == referee.replay(log | {"moves": padded}) == clean


def test_a_last_pass_is_supplied_if_it_ends_the_game_but_never_under_until():
    log = log_of(ZOO, 2, "267")
    assert log["moves"].pop()["type"] == "pass"
    assert referee.replay(log)["verdict"] == "valid"
    assert referee.replay(log, until=len(log["moves"]))["verdict"] == "incomplete"


@pytest.mark.parametrize(
    ("entries", "rule", "played_moves"),
    [
        # Cleo is asked only once Ben's pass is supplied.
        ("Ana reveal 4 fish fish fish fish / Ana place fish / Cleo buy alpaca", "offer", 4),
        (
            "Ana reveal 4 fish fish fish fish / Ana place fish / Cleo buy fish / Ben buy fish",
            "phase",
            6,
        ),
        (
            "Ana reveal 4 fish fish fish fish / Ana place fish / Ben reveal 2 fish fish",
            "die-choice",
            6,
        ),
        ("Ana reveal 4 fish fish fish fish / Ana place fish / Ben roll 1 1 1 1", "phase", 3),
        # Ana has 4 tokens left, so she is skipped at the polar bear.
        ("Ana reveal 6 5 fish polar-bear / Ana place fish / Ana buy polar-bear", "price", 5),
        (
            "Ana reveal 6 3 polar-bear 3 fish / Ana place fish / Ben buy fish / "
            "Cleo buy fish / Ana buy polar-bear / Ana buy polar-bear",
            "turn-order",
            6,
        ),
    ],
)
def test_a_fault_is_judged_at_the_players_own_chance(entries, rule, played_moves):
    report = report_on(OPENING + entries.replace(" / ", "\n"))
    assert (report["problem"]["rule"], report["problem"]["move"]) == (rule, entries.count("/") + 2)
    assert report["position"]["state"]["move_number"] == played_moves


def test_a_skipped_buyer_is_told_the_price():
    entries = """Ana reveal 6 5 fish polar-bear
        Ana place fish
        Ben reveal 4 fish 2 polar-bear alpaca
        Ben place alpaca
        Cleo buy fish
        Ana buy polar-bear"""
    assert (
        report_on(OPENING + entries)["problem"]["detail"]
        == "Ana has 4 tokens and a polar bear costs 5."
    )


def test_a_pass_that_nobody_was_asked_for_supplies_nothing():
    report = report_on(
        OPENING + "Ben pass\nAna pass\nAna reveal 4 4 fish\nAna place fish\nCleo pass"
    )
    assert (report["verdict"], report["position"]["state"]["phase"]) == ("incomplete", "second")


@pytest.mark.parametrize("game", GAMES)
def test_until_is_undo_and_a_seeded_log_needs_no_outcomes(game):
    positions, log = played(game, 3), log_of(game, 3) | {"seed": "test"}
    outcome = {"draw": "tile", "roll": "dice", "reveal": "animals"}
    bare = [
        {name: value for name, value in move.items() if name != outcome.get(move["type"])}
        for move in log["moves"]
    ]
    assert referee.replay(log | {"moves": bare})["moves"] == log["moves"]
    for until in (0, 1, 17):
        report = referee.replay(log, until=until)
        assert (report["verdict"], report["position"]["state"]) == (
            "incomplete",
            positions[until].state,
        )
    assert referee.replay(log | {"seed": "another"})["problem"]["rule"] == "dealer"
    del log["seed"]
    assert referee.replay(log | {"moves": bare})["problem"]["rule"] == "dealer"


@pytest.mark.parametrize(
    ("said", "dealer"), [("random", "random"), ("seeded", "random"), ("table", "table")]
)
def test_the_dealer_of_the_returned_position(said, dealer):
    report = referee.replay(log_of(ZOO, 2) | {"options": {"dealer": said}}, steps=True)
    states = [report["start"], report["steps"][0]["state"], report["position"]["state"]]
    assert {state["options"]["dealer"] for state in states} == {dealer}


def test_species_that_the_referee_is_to_deal_are_inferred_from_the_draws():
    report = report_on(
        "game: zooloretto-junior\nplayers: Ana, Ben\ndealer: random\n"
        "Ana draw male wolf\nAna load 1\nBen draw pond"
    )
    assert report["notes"] == ["No species are given: assumed giraffe, impala, llama and wolf."]
    assert report["position"]["state"]["options"]["species"] == [
        "giraffe",
        "impala",
        "llama",
        "wolf",
    ]


@pytest.mark.parametrize(
    ("bears", "sets", "verdict"), [(3, 3, "incomplete"), (4, 4, "incomplete"), (5, 3, "illegal")]
)
def test_sets_are_inferred_if_the_log_fares_better(bears, sets, verdict):
    report = report_on(
        OPENING.replace("sets: 3", "") + f"Ana reveal 6 {bears} polar bears, {6 - bears} fish"
    )
    assert (report["verdict"], report["notes"]) == (
        verdict,
        [f"The number of sets is not given: assumed {sets}."],
    )


def test_a_move_after_the_end():
    log = log_of(WILD, 2)
    report = referee.replay(log | {"moves": [*log["moves"], log["moves"][0]]})
    assert (report["problem"]["rule"], report["problem"]["move"]) == (
        "game-over",
        len(log["moves"]) + 1,
    )


def test_a_wrong_winner_or_a_wrong_board_is_a_wrong_result():
    log = log_of(WILD, 2)
    [winner] = log["result"]["winners"]
    [loser] = set(log["players"]) - {winner}
    report = referee.replay(log | {"result": {"winners": [loser]}})
    assert (report["verdict"], report["problem"]["detail"]) == (
        "wrong_result",
        f"{winner} won, not {loser}.",
    )
    boards = [
        {"name": player["name"], "park": player["park"]}
        for player in report["position"]["state"]["players"]
    ]
    assert referee.replay(log | {"boards": boards})["verdict"] == "valid"
    assert (
        referee.replay(log | {"boards": [boards[0], {"name": "Ben"}]})["verdict"] == "wrong_result"
    )


@pytest.mark.parametrize(
    ("more", "verdict", "evidence"),
    [
        ({"result": {"scores": {"Ana": 3, "Ben": 15}}}, "unverified", "claim"),
        ({"result": {"winners": ["Ben"]}}, "unverified", "claim"),
        ({"adjudication": {"ranks": {"Ana": 1, "Ben": 2}}}, "unverified", "claim"),
        ({"boards": [{"name": "Ben"}, {"name": "Ana", "park": {"fish": 2}}]}, "valid", "boards"),
        ({"boards": [{"name": "Ana"}, {"name": "Ben", "park": {"fish": 6}}]}, "illegal", "boards"),
        ({"boards": [{"name": "Ana"}]}, "unreadable", "boards"),
        ({"moves": []}, "incomplete", "moves"),
        ({"moves": [], "options": {"sets": 9}}, "illegal", "moves"),
        ({"moves": [], "players": ["Ana", "ana"]}, "illegal", "moves"),
        ({"result": {"scores": {"Ana": 3}}}, "unreadable", "claim"),
        ({"result": {"scores": {"Ana": 3, "Ben": 15}, "winners": ["Ana"]}}, "unreadable", "claim"),
        ({}, "unreadable", None),
    ],
)
def test_verdicts(more, verdict, evidence):
    report = referee.replay({"game": WILD, "players": ["Ana", "Ben"]} | more)
    assert (report["verdict"], report.get("evidence")) == (verdict, evidence)
    assert ("problem" in report) == (verdict in ("illegal", "unreadable"))
    if verdict == "valid":
        assert list(scores(report["scoring"]).items()) == [("Ana", 2), ("Ben", 0)]


@pytest.mark.parametrize(
    ("lines", "verdict", "stands"),
    [
        ("scores: Ana 3, Ben 2", "unverified", True),
        ("Ana draw wolf", "incomplete", False),
        ("scores: Ana DNF\nAna draw wolf", "incomplete", True),
        ("Ben draw wolf", "illegal", False),
    ],
)
def test_a_report_says_whether_it_stands(lines, verdict, stands):
    report = report_on(f"game: {ZOO}\nplayers: Ana, Ben\n{lines}")
    assert (report["verdict"], report["stands"]) == (verdict, stands)
