"""Seating a round, against checking the results that it goes by and against a longer search."""

import io
from itertools import combinations
from random import Random
from statistics import mean, median
from time import process_time
from unittest.mock import patch

from benchmarks.common import header, row
from referee.games import GAMES
from referee.language import ENGLISH
from referee.logs.formats import reading
from referee.service import audits
from referee.service.uploads import Upload
from referee.tournament.event.settings import EventSettings
from referee.tournament.outcome import Outcome
from referee.tournament.ranking.tournament import Tournament
from referee.tournament.seating import search
from referee.tournament.seating.next_round import seat
from referee.tournament.seating.plan import History, Round
from referee.tournament.seating.tables import ranked_round, table_sizes
from referee.tournament.seating.wishes import Wishes
from referee.wire.limits import LOCAL

FIELDS = (200, 2000)
ROUNDS_PLAYED = 4
RUNS = 7
SMALL_EVENTS = 20
BUDGETS = ("STEPS_A_ROUND", "STEPS_A_SEAT", "STEPS_TO_TIGHTEN")


def checked(sheet: str, event: EventSettings) -> Outcome:
    tournament = Tournament(event=event)
    files = [Upload(None, io.BytesIO(sheet.encode()))]
    contents = reading.read_files(files, tournament.reading(None, None, LOCAL), is_one_file=True)
    for report in audits.reports(contents, tournament, None):
        ENGLISH.encode(report.to_json())
    return Outcome(tournament)


def results(event: EventSettings, wishes: Wishes) -> str:
    """Of some rounds that were seated so, with random scores."""
    sheet, rng = "round,table,player,score\n", Random(0)
    for _ in range(ROUNDS_PLAYED):
        for table in seat(checked(sheet, event), wishes).tables:
            for player in table.players:
                sheet += f"{table.round},{table.table},{player},{rng.randint(1, 30)}\n"
    return sheet


def small_event(number: int) -> tuple[list[int], History]:
    """The ranks and the history of 16 to 40 players, after 2 to 4 rounds with random places."""
    count, rng = 16 + 24 * number // (SMALL_EVENTS - 1), Random(number)
    ranked, points, history = list(range(count)), [0] * count, History(count)
    for _ in range(2 + number % 3):
        for table in ranked_round(table_sizes(count, 4, 2), ranked, history, rng):
            history.add(table, is_small=len(table) < 4)
            for place, player in enumerate(rng.sample(table, len(table))):
                points[player] += 4 - place
        ranked.sort(key=lambda player: -points[player])
    return ranked, history


def span(tables: Round, ranked: list[int]) -> float:
    ranks = [[ranked.index(player) for player in table] for table in tables]
    return mean(max(table) - min(table) for table in ranks)


def closeness() -> None:
    header("Budget", "Mean span", "Rematches", "Seat ms")
    events = [small_event(number) for number in range(SMALL_EVENTS)]
    for factor in (1, 100):
        spans, rematches, began = [], 0, process_time()
        with patch.multiple(search, **{name: factor * getattr(search, name) for name in BUDGETS}):
            for ranked, history in events:
                tables = ranked_round(table_sizes(len(ranked), 4, 2), ranked, history, Random(0))
                spans.append(span(tables, ranked))
                pairs = (pair for table in tables for pair in combinations(table, 2))
                rematches += sum(other in history.met[one] for one, other in pairs)
        took = (process_time() - began) / len(events)
        row(factor, f"{mean(spans):.2f}", rematches, round(1000 * took))


def speed() -> None:
    header("Players", "Seated", "Check ms", "Seat ms", "Seat to check", "Rematches")
    for count in FIELDS:
        names = [f"Player {number}" for number in range(count)]
        event = EventSettings(game=next(iter(GAMES.values())), players=names)
        for name, wishes in (("to mix", Wishes()), ("by rank", Wishes(by_rank=True))):
            sheet, checks, seats = results(event, wishes), [], []
            for _ in range(RUNS):
                began = process_time()
                outcome = checked(sheet, event)
                checks.append(process_time() - began)
                seating = seat(outcome, wishes)
                seats.append(process_time() - began - checks[-1])
            check, own = median(checks), median(seats)
            row(
                f"{count:,}",
                name,
                round(1000 * check),
                round(1000 * own),
                f"{own / check:.2f}",
                seating.rematches,
            )


def main() -> None:
    speed()
    closeness()
