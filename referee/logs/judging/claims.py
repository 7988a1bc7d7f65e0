"""Notes on a written result: what the game cannot give, and how its ties are broken."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations

from referee.core.phrases import Message
from referee.logs import messages as say
from referee.logs.concerns import Concern, Kind
from referee.logs.judging.report import Result
from referee.logs.model import Log
from referee.wire.game import ServedGame

Note = Message | Concern  # A concern is a note that the director is also asked about.


def notes_on_claim(log: Log, game: ServedGame, result: Result) -> Iterator[Note]:
    """The notes on a result that has neither moves nor boards."""
    yield from _impossible_scores(log, game)
    for fault in game.result_faults(len(log.players), log.scores or {}, log.tie_breaks):
        whose = fault.params.get("player") or fault.params.get("players")
        yield Concern(Kind.IMPOSSIBLE_RESULT, say.IMPOSSIBLE_RESULT(reason=fault), subject=whose)
    if game.info.tie_break_column:
        title = say.column_title(game.info.tie_break_column.title)
        ties = _ties(log)
        for tied in ties:
            yield from _notes_on_tie(log, result, tied, title)
        yield from _harmless_blanks(log, ties, title)


def notes_on_boards(log: Log, game: ServedGame) -> Iterator[Note]:
    """Checks the tie-break column against the final boards, which decide a tie themselves."""
    if not (log.tie_breaks and game.info.tie_break_column):
        return
    title = say.column_title(game.info.tie_break_column.title)
    for board in map(game.read_board, log.boards or ()):
        actual = game.tally(board).tie_break_count
        claimed = log.tie_breaks.get(board.name, actual)
        if claimed != actual and board.name not in log.forfeits:
            message = say.TIE_BREAK_MISCOUNTED(
                player=board.name, title=title, claimed=claimed, actual=actual
            )
            yield Concern(Kind.TIE_BREAK_MISCOUNTED, message, subject=board.name)


def _impossible_scores(log: Log, game: ServedGame) -> Iterator[Note]:
    possible = game.possible_scores(len(log.players))
    least, most = possible[0], possible[-1]
    for player, score in (log.scores or {}).items():
        if not least <= score <= most:
            message = say.SCORE_RANGE(player=player, score=score, least=least, most=most)
            yield Concern(Kind.SCORE_RANGE, message, subject=player)
        elif score not in possible:
            yield Concern(Kind.SCORE_GAP, say.SCORE_GAP(player=player, score=score), subject=player)


def _finishers(log: Log) -> dict[str, int]:
    return {name: score for name, score in (log.scores or {}).items() if name not in log.forfeits}


def _ties(log: Log) -> list[list[str]]:
    by_score = defaultdict(list)
    for name, score in _finishers(log).items():
        by_score[score].append(name)
    return [names for names in by_score.values() if len(names) > 1]


def _notes_on_tie(log: Log, result: Result, tied: list[str], title: Message) -> Iterator[Note]:
    places = log.ranks or result.ranks
    blank = [name for name in tied if name not in log.tie_breaks]
    if blank == tied:
        all_places = [places[name] for name in tied]
        if sharing := [name for name in tied if all_places.count(places[name]) > 1]:
            yield say.TIE_UNBROKEN(players=sharing, title=title)
    elif blank:
        yield Concern(
            Kind.TIE_BREAK_BLANK, say.TIE_BREAK_BLANK(players=blank, title=title), subject=blank
        )
    elif not log.is_ruling and _is_overruled(log, places, tied):
        counts = [log.tie_breaks[name] for name in tied]
        message = say.TIE_BREAK_OVERRULED(players=tied, title=title, counts=counts)
        yield Concern(Kind.TIE_BREAK_OVERRULED, message, subject=tied)


def _is_overruled(log: Log, places: dict[str, int], tied: list[str]) -> bool:
    """Whether the places order some of the tied players otherwise than their counts do."""
    return any(
        (log.tie_breaks[one] > log.tie_breaks[other]) != (places[one] < places[other])
        for one, other in permutations(tied, 2)
    )


def _harmless_blanks(log: Log, ties: list[list[str]], title: Message) -> Iterator[Note]:
    accounted_for = set(log.tie_breaks).union(*ties)
    blank = [name for name in _finishers(log) if name not in accounted_for]
    if blank and log.tie_breaks:
        yield say.TIE_BREAK_UNNEEDED(players=blank, title=title)
