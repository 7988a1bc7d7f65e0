"""Logs as people write them, and a repair applied as a client would."""

from tests.support import WILD, log_of

PLAYERS = ["Ana", "Ben", "Cleo"]


def wild(*moves):
    moves = [{"player": player, "type": kind, **members} for player, kind, members in moves]
    return {"game": WILD, "players": PLAYERS, "options": {"sets": 4}, "moves": moves}


def edited(log, repair):
    moves = list(log["moves"])
    for edit in reversed(repair["edits"]):
        at = edit["move"] - 1
        assert "was" not in edit or moves[at] == edit["was"]
        moves[at : at + ("was" in edit)] = [edit["now"]] if "now" in edit else []
    return log | {"moves": moves}


def bare(game, count):
    log = log_of(game, count)
    return log | {"moves": [move for move in log["moves"] if move["type"] != "pass"]}
