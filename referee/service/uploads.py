"""The operations that read files. They stand apart, so that a game loads no spreadsheet code."""

import io
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import islice
from typing import IO, NamedTuple

import msgspec

from referee.core.phrases import Json
from referee.language import Language
from referee.logs.concerns import Source
from referee.logs.formats import reading
from referee.logs.judging.repairs.offers import Repairer
from referee.logs.messages import OTHER_GAME, SEVERAL_LOGS
from referee.logs.model import Content, Log, unreadable
from referee.logs.parsing import split_list, unquoted
from referee.service import audits
from referee.service.files import File
from referee.service.media_types import SEATING_TYPES, STANDINGS_TYPES
from referee.service.operations import Context, Output
from referee.tournament.event.settings import EventSettings
from referee.tournament.outcome import Outcome
from referee.tournament.ranking.tournament import Tournament
from referee.tournament.reports.players_page import write_players_page
from referee.tournament.reports.seating_files import write_seating
from referee.tournament.reports.standings_sheet import write_sheet
from referee.tournament.seating import next_round
from referee.tournament.seating.wishes import Wishes
from referee.wire.game import ServedGame
from referee.wire.limits import Limits, too_many


class Upload(NamedTuple):
    name: str | None
    stream: IO[bytes]
    code_page: str | None = None

    def open(self) -> AbstractContextManager[IO[bytes]]:
        return nullcontext(self.stream)


def only_log(game: ServedGame | None, file: Upload, limits: Limits) -> Log:
    """One log, in a format other than JSON. With no `game`, the log must name its own."""
    first, *others = islice(reading.find_logs(file.stream, game, limits, file.code_page), 2)
    log = first()
    if others:
        log = unreadable(SEVERAL_LOGS(), others[0]().line)()
    elif game and log.game not in (None, game):
        log = unreadable(OTHER_GAME(game=game.info.name), log.line)()
    if log.length > limits.replay_moves:
        raise too_many(limits.replay_moves, "moves")
    return log


def audit(
    files: Sequence[Upload],
    game: ServedGame | None,
    request: Json,
    context: Context,
) -> Output:
    """The request may hold an `event`, which yields to `game`, `points` and a file's code page."""
    tournament, contents = _contents(files, game, request, context.limits)
    repairer = Repairer(context.limits.repair_steps) if request.get("repair") else None
    judged = [
        msgspec.Raw(context.language.encode(report.to_json(moves=request.get("moves", False))))
        for report in audits.reports(contents, tournament, repairer)
    ]
    outcome = Outcome(tournament, context.language)
    if suffix := request.get("output"):
        return Output(_standings_file(outcome, suffix, context.language))
    body: Json = {"reports": judged} | outcome.to_json(shown=request.get("shown", False))
    return Output(body | ({"event": tournament.event.to_json()} if request.get("settings") else {}))


def seat(
    files: Sequence[Upload], game: ServedGame | None, request: Json, context: Context
) -> Output:
    """Reads the files as `audit` does."""
    wishes = Wishes(
        game=game,
        size=request.get("size"),
        rounds=request.get("rounds", 1),
        by_rank=request.get("by_rank", False),
        final=request.get("final", 0),
        round=request.get("round", ""),
        as_seated=request.get("as_seated", False),
        without=tuple(map(unquoted, split_list(request.get("without", ""), ","))),
    )
    tournament, contents = _contents(files, game, request, context.limits)
    audits.take_all(audits.reports(contents, tournament, None))
    seating = next_round.seat(Outcome(tournament, context.language), wishes)
    if suffix := request.get("output"):
        return Output(_seating_file(seating, tournament.event, suffix, context.language))
    return Output(seating.to_json())


def _contents(
    files: Sequence[Upload], game: ServedGame | None, request: Json, limits: Limits
) -> tuple[Tournament, Iterator[Content]]:
    """An empty tournament, and what is to fill it."""
    tournament = Tournament(request.get("points"), request.get("event"))
    wanted = [file for file in files if not tournament.ignored.covers(Source(file.name))]
    known = tournament.reading(game, None, limits)
    contents = reading.read_files(wanted, known, is_one_file=len(files) == 1, all_or_nothing=True)
    return tournament, contents


def _standings_file(outcome: Outcome, suffix: str, language: Language) -> File:
    """What `referee check` writes for `--standings`, or for `--publish` if the suffix is html."""
    out = io.BytesIO()
    if suffix == "html":
        write_players_page(outcome, out, language)
    else:
        write_sheet(outcome, out, suffix, language)
    return File(out.getvalue(), STANDINGS_TYPES[suffix], f"standings.{suffix}")


def _seating_file(
    seating: next_round.Seating, event: EventSettings, suffix: str, language: Language
) -> File:
    out = io.BytesIO()
    write_seating(seating, event, out, suffix, language)
    name = seating.tables[0].round
    stem = f"round-{name}" if name.isdecimal() and name.isascii() else "final"
    return File(out.getvalue(), SEATING_TYPES[suffix], f"{stem}.{suffix}")
