"""Rules really broken in generated games, with inflated claims: is the cheat ever cleared?"""

import sys
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks.common import NAMES, header, random_game, row
from referee.core.model import Pass
from referee.core.phrases import Json
from referee.core.play import check
from referee.core.position import score
from referee.games import GAMES
from referee.language.english import English
from referee.logs.judging.repairs.breach import points_in
from referee.logs.judging.repairs.offers import Repairer
from referee.logs.judging.report import Report
from referee.logs.judging.verdict import judge
from referee.logs.model import Entry, Log
from referee.wire.decoding import as_json
from referee.wire.game import ServedGame

EACH = 40  # logs for each game
MOST_INFLATED = 4  # points


class Cheat(NamedTuple):
    report: Report
    player: str
    true_scores: dict[str, int]


def planted(game: ServedGame, seed: str) -> Cheat | None:
    """A player places a piece against the rules, instead of a move or after one, and claims more.

    None if the log is legal all the same.
    """
    rng = Random(f"breach {seed}")
    names = NAMES[: rng.randint(game.info.min_players, game.info.max_players)]
    steps = random_game(game, names, seed)
    moves = [step.move for step in steps if step.move]
    at = rng.randrange(len(moves) // 2, len(moves))
    before, true_move = steps[at - 1].state, moves[at]
    forbidden = [
        move
        for move in game.attempts(before)
        if move.type_name() == "place" and check(game, before, move)
    ]
    if forbidden and true_move.type_name() in ("store", "pass"):
        moves[at] = rng.choice(forbidden)
    elif true_move.type_name() == "place":
        moves.insert(at, rng.choice([move for move in moves if type(move) is type(true_move)]))
        moves[at : at + 2] = true_move, replace(moves[at], player=true_move.player)
    else:
        return None
    true_scores = points_in(score(game, steps[-1].state.players, final=True))
    claim = true_scores.copy()
    claim[true_move.player] += rng.randint(1, MOST_INFLATED)
    options = as_json(before.options)
    del options["dealer"]
    entries = [Entry(move) for move in moves if type(move) is not Pass]
    report = judge(Log(game=game, players=[*names], options=options, entries=entries, scores=claim))
    return Cheat(report, true_move.player, true_scores) if report.verdict == "illegal" else None


def cheats(game: ServedGame, seed: str) -> Iterator[Cheat]:
    for number in count():
        if cheat := planted(game, f"{seed} {number}"):
            Repairer().add_to(cheat.report)
            yield cheat


def upholding(cheat: Cheat) -> list[Json]:
    return [repair for repair in cheat.report.repairs or () if repair["key"] == "repair.agrees"]


def says_who_gains(cheat: Cheat, repair: Json) -> bool:
    return all(
        f"{cheat.player} gets" in English().word(repair[member]) for member in ("text", "plain")
    )


def has_true_scores(cheat: Cheat) -> bool:
    scoring = (cheat.report.breach or {}).get("scoring")
    return scoring is not None and points_in(scoring) == cheat.true_scores


def main(seed: str = "measured", each: int = EACH) -> None:
    header("A real breach in", "Has `breach`", "With the true scores", "Upholding", "Silent")
    for game in GAMES.values():
        found = list(islice(cheats(game, seed), each))
        breached = [cheat for cheat in found if cheat.report.breach]
        exact = list(filter(has_true_scores, found))
        upheld = [(cheat, repair) for cheat in found for repair in upholding(cheat)]
        silent = [repair for cheat, repair in upheld if not says_who_gains(cheat, repair)]
        shares = [f"{len(logs) / each:.1%}" for logs in (breached, exact)]
        row(game.info.name, *shares, str(len(upheld)), str(len(silent)))


if __name__ == "__main__":
    main(each=int(sys.argv[1]))
