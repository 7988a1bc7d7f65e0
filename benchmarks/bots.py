"""How strong the bots are, and how honest `win_chance` is. The figures repeat exactly."""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from referee.advice.hints import ranked
from referee.advice.simulation import play_match, rotated, wilson
from referee.core.play import Step, advance
from referee.core.position import winners
from referee.games import GAMES

GAMES_AGAINST_RANDOM = 1000
ASK_EVERY = 13  # moves
BANDS = 5

Forecast = tuple[float, float]  # a win_chance, and that player's share of the win


def duel(name: str, levels: Sequence[str], number: int) -> tuple[float, list[Forecast]]:
    """The first level's share of the win, and the chances that it gave itself on the way."""
    game = GAMES[name]
    seats = {level: level for level in rotated(levels, number)}
    match = play_match(game, seats, {}, f"measure {number // 2}")  # no tuning used these seeds
    won = winners(game, match.state)
    share = won.count(levels[0]) / len(won)
    return share, [(chance, share) for chance in match.forecasts]


def watch(name: str, number: int) -> list[Forecast]:
    """The chances that a search gives to the moves of two equal players, who never hear them."""
    game = GAMES[name]
    match = play_match(game, {"A": "greedy", "B": "greedy"}, {}, f"watch {number}")
    won, state, forecasts = winners(game, match.state), game.new(["A", "B"], {}), []
    for move in match.moves:
        if (state.move_number + number) % ASK_EVERY == 0:
            chances = dict(ranked(game, state, "search", str(number)))
            chance = chances[ranked(game, state, "greedy", "")[0][0]]
            forecasts.append((chance or 0.0, won.count(move.player) / len(won)))
        state = advance(game, Step(state), move).state
    return forecasts


def compared(forecasts: Sequence[Forecast], band: int) -> str:
    inside = [it for it in forecasts if min(int(it[0] * BANDS), BANDS - 1) == band]
    if not inside:
        return "no hints"
    predicted, won = (fmean(column) for column in zip(*inside, strict=True))
    return f"said {predicted:.0%}, won {won:.0%} ({len(inside)} hints)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--duels", type=int, default=200, help="games of search against greedy")
    parser.add_argument("--even", type=int, default=200, help="games between equal players")
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.workers) as pool:
        columns = [column(name, pool, arguments.duels, arguments.even) for name in GAMES]
    print("| |", " | ".join(game.info.name for game in GAMES.values()), "|")
    print("|---" * (len(GAMES) + 1) + "|")
    for label in columns[0]:
        print("|", label, "|", " | ".join(cells[label] for cells in columns), "|")


def column(name: str, pool: ProcessPoolExecutor, duels: int, even_games: int) -> dict[str, str]:
    cells, searched = {}, []
    for *levels, games in (("greedy", "random", GAMES_AGAINST_RANDOM), ("search", "greedy", duels)):
        results = list(pool.map(partial(duel, name, levels), range(games)))
        wins = sum(share for share, _ in results)
        label = "`{}` beats `{}`, {} games".format(*levels, games)
        cells[label] = "{:.1%} ({:.1%} to {:.1%})".format(wins / games, *wilson(wins, games))
        searched += [forecast for _, forecasts in results for forecast in forecasts]
    even = [it for game in pool.map(partial(watch, name), range(even_games)) for it in game]
    for who, forecasts in (("`search` against `greedy`", searched), ("Equal players", even)):
        for band in range(BANDS):
            cells[f"{who}, {band / BANDS:g} to {(band + 1) / BANDS:g}"] = compared(forecasts, band)
    return cells


if __name__ == "__main__":
    main()
