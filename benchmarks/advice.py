"""The time of reviews and hints, and how `search` ends a game, beside another checkout."""

import argparse
import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from time import process_time
from timeit import timeit

from referee.advice.hints import ranked
from referee.advice.review import Decision, review
from referee.advice.simulation import play_match
from referee.advice.wins import share_of_win
from referee.core.game import AnyGame
from referee.core.play import Step, advance, start, with_dealer
from referee.games import GAMES

NAMES = "ABCDEF"
HINT_EVERY = 10  # moves
HINT_RUNS = 7
ENDINGS = 40
LAST_MOVES = 25


def steps_of(game: AnyGame, level: str, players: int, seed: str) -> list[Step]:
    match = play_match(game, dict.fromkeys(NAMES[:players], level), {}, seed)
    steps = [start(game, NAMES[:players], {"dealer": "seeded"}, seed)]
    for move in match.moves:
        steps.append(advance(game, steps[-1], move))
    return steps


def review_seconds(game: AnyGame, level: str, players: int) -> float:
    steps = steps_of(game, level, players, "timed")
    states = [with_dealer(step.state, "random") for step in steps]
    moves = [step.move for step in steps if step.move]
    began = process_time()
    review(game, list(map(Decision, states, moves)), states[-1])
    return process_time() - began


def hint_seconds(game: AnyGame) -> float:
    """Each hint counts with its quickest run, since the machine's speed varies."""
    steps = steps_of(game, "greedy", 2, "timed")
    early = [step.state for step in steps[: 2 * len(steps) // 3 : HINT_EVERY]]
    runs = [
        [
            timeit(partial(ranked, game, state, "search", "timed"), timer=process_time, number=1)
            for state in early
        ]
        for _ in range(HINT_RUNS)
    ]
    return sum(min(times) for times in zip(*runs, strict=True))


def ending_share(game: AnyGame, number: int) -> float:
    """`search` takes over one seat of a greedy game for its last moves."""
    step, player = steps_of(game, "greedy", 2, f"ending {number}")[-LAST_MOVES], NAMES[number % 2]
    while mover := step.state.to_move:
        level = "search" if mover == player and game.legal_moves(step.state)[1:] else "greedy"
        step = advance(game, step, ranked(game, step.state, level, "ending")[0][0])
    return share_of_win(game, step.state, player)


def figures(game: AnyGame) -> dict[str, float]:
    tables = [("greedy", 2), ("easy", 3), ("easy", game.info.max_players)]
    return {
        **{
            f"Seconds to review {players} `{level}` bots": review_seconds(game, level, players)
            for level, players in tables
        },
        "Seconds for hints before the end": hint_seconds(game),
        f"Wins of `search` in {ENDINGS} endings": sum(
            ending_share(game, number) for number in range(ENDINGS)
        ),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, nargs="?", help="without it, print this one's JSON")
    if not (other := parser.parse_args().other):
        print(json.dumps({game.info.name: figures(game) for game in GAMES.values()}))
        return
    # The two run at the same time, so that both meet the same machine.
    runs = [
        subprocess.Popen(
            [sys.executable, __file__],
            env=os.environ | {"PYTHONPATH": str(checkout)},
            stdout=subprocess.PIPE,
        )
        for checkout in (Path(__file__).parent.parent, other)
    ]
    ours, theirs = (json.loads(run.communicate()[0]) for run in runs)
    for name, rows in ours.items():
        print(f"{name}: this checkout, the other, and their ratio")
        for label, own in rows.items():
            others = theirs[name][label]
            print(f"  {label}: {own:.1f}, {others:.1f}, {own / others:.2f}")


if __name__ == "__main__":
    main()
