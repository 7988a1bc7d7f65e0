"""How strong the bots are, and how honest `win_chance` is. The figures repeat exactly."""

import argparse
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from statistics import fmean
from typing import NamedTuple

from referee.advice.hints import ranked
from referee.advice.simulation import play_match, rotated, wilson
from referee.advice.wins import share_of_win
from referee.core.play import Step, advance
from referee.games import GAMES

BANDS = 5
NAMES = "ABCDE"


class Contest(NamedTuple):
    """One bot at `level`, and a bot at the level `rivals` in each other seat."""

    level: str
    rivals: str
    counts: Sequence[int]  # of players; the games are split evenly among them
    games: int

    def label(self) -> str:
        return f"`{self.level}` against `{self.rivals}`, {table(self.counts)}, {self.games} games"


class Survey(NamedTuple):
    """Games between greedy bots, in which a search is asked for the mover's chance."""

    counts: Sequence[int]
    games: int
    ask_every: int  # moves

    def label(self) -> str:
        return f"`win_chance`, {table(self.counts)}"


class Forecast(NamedTuple):
    chance: float
    share: float  # of the win, in the end


CONTESTS = [
    Contest("easy", "random", [2], 400),
    Contest("easy", "greedy", [2], 400),
    Contest("greedy", "random", [2], 1000),
    Contest("search", "greedy", [2], 200),
    *[
        Contest(level, rivals, [count], 60)
        for level, rivals in (("easy", "random"), ("easy", "greedy"), ("greedy", "random"))
        for count in (3, 4, 5)
    ],
    Contest("search", "greedy", [3, 4, 5], 12),
]
SURVEYS = [Survey([2], 200, ask_every=13), Survey([3, 4, 5], 150, ask_every=149)]


def table(counts: Sequence[int]) -> str:
    return f"{counts[0]} players" if len(counts) == 1 else f"{counts[0]} to {counts[-1]} players"


def compete(name: str, contest: Contest, number: int) -> float:
    """The lone bot's share of the win in one game. It plays a deal from each seat in turn."""
    game = GAMES[name]
    turn, which = divmod(number, len(contest.counts))
    count = contest.counts[which]
    seats = {
        player: contest.level if player == "A" else contest.rivals
        for player in rotated(NAMES[:count], turn)
    }
    match = play_match(game, seats, {}, f"measure {turn // count}")  # no tuning used these seeds
    return share_of_win(game, match.state, "A")


def watch(name: str, survey: Survey, number: int) -> list[Forecast]:
    """The chances that a search gives to the moves of equal players, who never hear them."""
    game = GAMES[name]
    players = list(NAMES[: survey.counts[number % len(survey.counts)]])
    match = play_match(game, dict.fromkeys(players, "greedy"), {}, f"watch {number}")
    state, forecasts = game.new(players, {}), []
    for move in match.moves:
        if (state.move_number + number) % survey.ask_every == 0:
            chances = dict(ranked(game, state, "search", str(number)))
            chance = chances[ranked(game, state, "greedy", "")[0][0]]
            forecasts.append(Forecast(chance or 0.0, share_of_win(game, match.state, move.player)))
        state = advance(game, Step(state), move).state
    return forecasts


def win_rate(name: str, contest: Contest, pool: Executor) -> str:
    wins = sum(pool.map(partial(compete, name, contest), range(contest.games)))
    low, high = wilson(wins, contest.games)
    return f"{wins / contest.games:.1%} ({low:.1%} to {high:.1%})"


def forecasts_of(name: str, survey: Survey, pool: Executor) -> list[Forecast]:
    games = pool.map(partial(watch, name, survey), range(survey.games))
    return [forecast for forecasts in games for forecast in forecasts]


def compared(forecasts: Sequence[Forecast], band: int) -> str:
    inside = [
        forecast for forecast in forecasts if min(int(forecast.chance * BANDS), BANDS - 1) == band
    ]
    if not inside:
        return "no hints"
    predicted, won = (fmean(column) for column in zip(*inside, strict=True))
    return f"said {predicted:.0%}, won {won:.0%} ({len(inside)} hints)"


def rows(only: str, pool: Executor) -> Iterator[list[str]]:
    for contest in CONTESTS:
        if only in contest.label():
            yield [contest.label(), *(win_rate(name, contest, pool) for name in GAMES)]
    for survey in SURVEYS:
        if only in survey.label():
            columns = [forecasts_of(name, survey, pool) for name in GAMES]
            for band in range(BANDS):
                label = f"{survey.label()}, {band / BANDS:g} to {(band + 1) / BANDS:g}"
                yield [label, *(compared(forecasts, band) for forecasts in columns)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--only", default="", help="measure the rows whose label has this text")
    arguments = parser.parse_args()
    print("| |", " | ".join(game.info.name for game in GAMES.values()), "|")
    print("|---" * (len(GAMES) + 1) + "|")
    with ProcessPoolExecutor(arguments.workers) as pool:
        for row in rows(arguments.only, pool):
            print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
