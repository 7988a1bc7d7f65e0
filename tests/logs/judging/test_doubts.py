"""Purchases whose buyer is a guess, because the seller's turn changed hands."""

import json
import random
from itertools import pairwise, product, takewhile
from pathlib import Path

import pytest

import referee
from tests.logs.judging.mending import edited, wild
from tests.support import NAMES, WILD, dealt_by, played

FORGOTTEN_TURN = Path(__file__).parents[2] / "data" / "forgotten-turn.json"
OPENING = [("Ana", "roll", {"dice": [2, 3, 3, 6]}), ("Ana", "collect", {"die": 6})]


def sale(seller, *animals):
    return [
        (seller, "reveal", {"die": len(animals), "animals": list(animals)}),
        (seller, "place", {"animal": animals[0]}),
    ]


def buy(player, animal):
    return player, "buy", {"animal": animal}


def answered(moves, answers):
    """As the docs tell a client to. `answers` has a player for the number of each doubted move."""
    settled = []
    for number, move in enumerate(moves, 1):
        while number in answers and settled[-1]["type"] == "pass":
            settled.pop()
        settled.append(move | {"player": answers.get(number, move["player"])})
    return settled


def without_passes(moves):
    return [move for move in moves if move["type"] != "pass"]


def test_both_buyers_are_told_and_either_answer_is_taken():
    log = json.loads(FORGOTTEN_TURN.read_text())
    report = referee.replay(log)
    [doubt] = report["doubts"]
    assert doubt["players"] == ["Tom", "Mum"]
    assert doubt["text"] == "It seems that in Lily's turn, Tom bought an alpaca. Or was it Mum?"
    for player in doubt["players"]:
        after = referee.replay(log | {"moves": answered(report["moves"], {doubt["move"]: player})})
        assert (after["verdict"], after.get("doubts")) == ("incomplete", None)
        assert after["moves"][-1] == {"type": "buy", "player": player, "animal": "alpaca"}


def test_a_doubt_counts_the_passes_that_were_supplied():
    log = wild(*OPENING, *sale("Ana", "alpaca", "fish"), buy("Cleo", "fish"))
    report = referee.replay(log, filled_in=True)
    [doubt] = report["doubts"]
    assert (doubt["move"], doubt["players"]) == (6, ["Ana", "Cleo"])
    assert report["moves"][5] == {"type": "buy", "player": "Ana", "animal": "fish"}
    assert "doubts" not in referee.replay(log, filled_in=True, until=4)


def test_a_written_buyer_with_no_room_is_no_doubt():
    log = wild(*OPENING, *sale("Ana", "polar-bear", "polar-bear"), buy("Ben", "polar-bear"))
    report = referee.replay(log, filled_in=True)
    assert (report["moves"][-1]["player"], report.get("doubts")) == ("Cleo", None)


def test_a_buyer_is_not_ruled_out_by_a_purchase_that_is_itself_in_doubt():
    turn = [*sale("Ana", "alpaca", "fish", "fish"), buy("Cleo", "fish"), buy("Ana", "fish")]
    doubts = referee.replay(wild(*OPENING, *turn), filled_in=True)["doubts"]
    assert [doubt["players"] for doubt in doubts] == [["Ana", "Cleo"], ["Ben", "Ana"]]


def test_a_pass_still_binds_in_a_turn_that_did_not_change_hands():
    log = wild(OPENING[0], *sale("Ana", "alpaca", "fish"), ("Ben", "pass", {}), buy("Ben", "fish"))
    assert referee.replay(log, filled_in=True)["verdict"] == "illegal"


def test_a_repair_tells_of_the_buyers_that_it_guesses():
    log = wild(
        OPENING[0],
        *sale("Ana", "alpaca", "fish"),
        buy("Cleo", "fish"),
        ("Ben", "collect", {"die": 3}),
        ("Cleo", "roll", {"dice": [1, 1, 2, 2]}),
    )
    repairs = referee.replay(log, filled_in=True, repair=True)["repairs"]
    [shifting] = [repair for repair in repairs if "doubts" in repair]
    assert shifting["plain"].startswith("Before entry 2, Ana's whole turn was left out")
    [doubt] = shifting["doubts"]
    assert (doubt["move"], doubt["players"]) == (5, ["Ana", "Cleo"])
    assert edited(log, shifting)["moves"][4] == {"type": "buy", "player": "Ana", "animal": "fish"}


def test_the_written_buyer_counts_if_the_shifted_one_breaks_a_rule():
    turn = [*sale("Ana", "polar-bear", "polar-bear"), ("Ben", "pass", {}), ("Cleo", "pass", {})]
    log = wild(*OPENING, *turn, buy("Ana", "polar-bear"))
    report = referee.replay(log, filled_in=True)
    assert (report["verdict"], report["moves"][-1]["player"]) == ("incomplete", "Ana")
    log["moves"].append({"type": "collect", "player": "Ben", "die": 1})
    assert referee.replay(log, filled_in=True, until=7, repair=True) == report


def by_name(players, move, seats):
    return move["player"]


def by_place(players, move, seats):
    return players[(players.index(move["player"]) + seats) % len(players)]


def recorded(state, turn, buyer_of):
    """The positions of an app that gives this turn to whoever it has to move."""
    players, seller = [player["name"] for player in state["players"]], state["to_move"]
    seats = players.index(seller) - players.index(turn[0]["player"])
    positions = [referee.inspect(state)]

    def pass_until(player):
        while (now := positions[-1].state)["offer"] and now["to_move"] not in (player, None):
            positions.append(positions[-1].play({"type": "pass", "player": now["to_move"]}))

    for move in turn:
        player = buyer_of(players, move, seats) if move["type"] == "buy" else seller
        pass_until(player)
        positions.append(positions[-1].play(move | {"player": player}))
    pass_until(None)
    return positions[1:]


def forgotten_turns(count, seed, buyer_of):
    """For each turn of a game: an app's log with that turn put back, and the true moves.

    The log ends with the round, or before a turn that the app refused. It has half of the passes.
    """
    rng, turns, starts = random.Random(seed), [], []
    for before, after in pairwise(played(WILD, count, seed)):
        if before.state["phase"] in ("roll", "turn"):
            starts.append(dealt_by("table", before.state))
            turns.append([])
        turns[-1] += without_passes([dict(after.move)])
    for at, start in enumerate(starts):
        if start["phase"] == "roll":
            continue
        state, written, true = start, list(turns[at]), list(turns[at])
        for turn in takewhile(lambda turn: turn[0]["type"] != "roll", turns[at + 1 :]):
            try:
                positions = recorded(state, turn, buyer_of)
            except referee.Refusal:
                break
            entries = [dict(position.move) for position in positions]
            written += entries if rng.random() < 0.5 else without_passes(entries)
            state, true = positions[-1].state, true + turn
            if state["phase"] != "turn":
                break
        if any(move["type"] == "buy" for move in true[len(turns[at]) :]):
            yield {"game": WILD, "players": NAMES[:count], "start": start, "moves": written}, true


@pytest.mark.parametrize(("buyer_of", "least_wrong"), [(by_name, 100), (by_place, 0)])
def test_no_purchase_goes_to_the_wrong_player_unasked(buyer_of, least_wrong):
    """A family may enter a purchase for its true buyer, or at that buyer's place in the trade."""
    trials = refused = wrong_guesses = 0
    for count, seed in product((2, 3, 4), range(15)):
        for log, true in forgotten_turns(count, str(seed), buyer_of):
            trials += 1
            report = referee.replay(log, filled_in=True)
            if report["verdict"] == "illegal":
                refused += 1
                continue
            moves, answers = report["moves"], {}
            wrong_guesses += without_passes(moves) != true
            for doubt in report.get("doubts", ()):
                buyer = true[len(without_passes(moves[: doubt["move"] - 1]))]["player"]
                assert buyer in doubt["players"]
                answers[doubt["move"]] = buyer
            after = referee.replay(log | {"moves": answered(moves, answers)}, filled_in=True)
            assert (without_passes(after["moves"]), after.get("doubts")) == (true, None)
    assert trials > 200
    assert refused <= trials // 100
    assert wrong_guesses >= least_wrong
