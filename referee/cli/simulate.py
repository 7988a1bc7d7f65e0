"""`referee simulate`: games between bots."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from referee.advice.simulation import play_match, rotated, wilson
from referee.cli.common import OUTPUT, GameName, echo, format_of, print_table, progress
from referee.cli.outputs import writing
from referee.cli.own_files import Holds
from referee.core.position import score
from referee.language.english import counted, listed
from referee.logs.formats.writing import FORMATS, write_logs
from referee.logs.model import Entry, Log
from referee.wire.decoding import as_json
from referee.wire.envelopes import LEVELS
from referee.wire.game import ServedGame


@click.command()
@click.argument("game", type=GameName())
@click.option(
    "--players", type=int, help="[default: one for each bot, and at least the game's fewest]"
)
@click.option(
    "--bots", default="greedy,random", show_default=True, help="Levels, repeated to fill the seats."
)
@click.option("--games", type=click.IntRange(1, 10**9), default=100, show_default=True)
@click.option("--seed", default="0", show_default=True)
@click.option("--logs", type=OUTPUT, help="Write the games, in the format that the suffix names.")
def simulate(
    game: ServedGame, players: int | None, bots: str, games: int, seed: str, logs: Path | None
) -> None:
    """Let bots play, and show their win rates. Each deal is played once from each seating."""
    levels = _seated(game, players, [level.strip().lower() for level in bots.split(",")])
    suffix = format_of(logs, FORMATS) if logs else ""
    wins, points = dict.fromkeys(levels, 0.0), Counter[str]()

    def played() -> Iterator[Log]:
        for number in progress(range(games), "games", games):
            seats = {name: levels[name] for name in rotated(list(levels), number)}
            match = play_match(game, seats, {}, f"{number // len(seats)}:{seed!a}")
            scoring = score(game, match.state.players, final=True)
            scores = {player["name"]: player["score"] for player in scoring["players"]}
            points.update(scores)
            for name in scoring["winners"]:
                wins[name] += 1 / len(scoring["winners"])
            yield Log(
                game=game,
                id=f"Game {number + 1}",
                players=list(seats),
                options={
                    name: value
                    for name, value in as_json(match.state.options).items()
                    if name != "dealer"
                },
                entries=[Entry(move) for move in match.moves],
                scores=scores,
                winners=scoring["winners"],
            )

    if logs:
        with writing(logs, Holds.LOGS) as out:
            write_logs(played(), out, suffix)
    else:
        for _ in played():
            pass
    echo(f"{game.info.name}, {counted(games, 'game')}")
    rows = [
        (
            name,
            f"{round(won, 1):g}",
            f"{won / games:.1%}",
            "{:.1%} to {:.1%}".format(*wilson(won, games)),
            f"{points[name] / games:.1f}",
        )
        for name, won in wins.items()
    ]
    print_table(("bot", "wins", "rate", "95% interval", "mean score"), rows, [0])


def _seated(game: ServedGame, players: int | None, levels: list[str]) -> dict[str, str]:
    """Each bot's name and level."""
    least, most = game.info.min_players, game.info.max_players
    players = max(len(levels), least) if players is None else players
    if unknown := set(levels) - set(LEVELS):
        raise click.BadParameter(
            f"Expected {listed(LEVELS, 'or')}, not {min(unknown)!r}.", param_hint="--bots"
        )
    if not least <= players <= most:
        raise click.BadParameter(
            f"{game.info.name} is for {least} to {most}.", param_hint="--players"
        )
    if len(levels) > players:
        raise click.BadParameter(
            f"There are {len(levels)} bots for {players} seats.", param_hint="--bots"
        )
    return {
        f"{levels[seat % len(levels)]} {seat + 1}": levels[seat % len(levels)]
        for seat in range(players)
    }
