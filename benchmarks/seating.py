"""Seating a round, against checking the results that it goes by."""

import io
from random import Random
from statistics import median
from time import process_time

from benchmarks.common import header, row
from referee.games import GAMES
from referee.language import ENGLISH
from referee.logs.formats import reading
from referee.service import audits
from referee.service.uploads import Upload
from referee.tournament.event.settings import EventSettings
from referee.tournament.outcome import Outcome
from referee.tournament.ranking.tournament import Tournament
from referee.tournament.seating.next_round import seat
from referee.tournament.seating.wishes import Wishes
from referee.wire.limits import LOCAL

FIELDS = (200, 2000)
ROUNDS_PLAYED = 4
RUNS = 7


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


def main() -> None:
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
