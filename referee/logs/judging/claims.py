"""Notes on a written result: what the game cannot give, and how its ties are broken."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations

from referee.core.phrases import Message
from referee.logs import messages as say
from referee.logs.judging.report import Result
from referee.logs.model import Log
from referee.wire.game import ServedGame

# The notes that mean a result may be wrong, so that the standings warn of them too.
SUSPECT = frozenset(
    {
        say.SCORE_RANGE,
        say.SCORE_GAP,
        say.IMPOSSIBLE_RESULT,
        say.TIE_BREAK_BLANK,
        say.TIE_BREAK_OVERRULED,
        say.TIE_BREAK_MISCOUNTED,
    }
)


def notes_on_claim(log: Log, game: ServedGame, result: Result) -> Iterator[Message]:
    """For a result with neither moves nor boards."""
    yield from _impossible_scores(log, game)
    for fault in game.result_faults(len(log.players), log.scores or {}, log.tie_breaks):
        yield say.IMPOSSIBLE_RESULT(reason=fault)
    if game.info.tie_break_column:
        title = say.column_title(game.info.tie_break_column.title)
        ties = _ties(log)
        for tied in ties:
            yield from _notes_on_tie(log, result, tied, title)
        yield from _harmless_blanks(log, ties, title)


def notes_on_boards(log: Log, game: ServedGame) -> Iterator[Message]:
    """For boards that can be. They break the ties, so the column is only checked against them."""
    if not (log.tie_breaks and game.info.tie_break_column):
        return
    title = say.column_title(game.info.tie_break_column.title)
    for board in map(game.read_board, log.boards or ()):
        actual = game.tally(board).tie_break_count
        claimed = log.tie_breaks.get(board.name, actual)
        if claimed != actual and board.name not in log.forfeits:
            yield say.TIE_BREAK_MISCOUNTED(
                player=board.name, title=title, claimed=claimed, actual=actual
            )


def _impossible_scores(log: Log, game: ServedGame) -> Iterator[Message]:
    possible = game.possible_scores(len(log.players))
    least, most = possible[0], possible[-1]
    for player, score in (log.scores or {}).items():
        if not least <= score <= most:
            yield say.SCORE_RANGE(player=player, score=score, least=least, most=most)
        elif score not in possible:
            yield say.SCORE_GAP(player=player, score=score)


def _finishers(log: Log) -> dict[str, int]:
    return {name: score for name, score in (log.scores or {}).items() if name not in log.forfeits}


def _ties(log: Log) -> list[list[str]]:
    by_score = defaultdict(list)
    for name, score in _finishers(log).items():
        by_score[score].append(name)
    return [names for names in by_score.values() if len(names) > 1]


def _notes_on_tie(log: Log, result: Result, tied: list[str], title: Message) -> Iterator[Message]:
    places = log.ranks or result.ranks
    blank = [name for name in tied if name not in log.tie_breaks]
    if blank == tied:
        all_places = [places[name] for name in tied]
        if sharing := [name for name in tied if all_places.count(places[name]) > 1]:
            yield say.TIE_UNBROKEN(players=sharing, title=title)
    elif blank:
        yield say.TIE_BREAK_BLANK(players=blank, title=title)
    elif not log.is_ruling and _is_overruled(log, places, tied):
        counts = [log.tie_breaks[name] for name in tied]
        yield say.TIE_BREAK_OVERRULED(players=tied, title=title, counts=counts)


def _is_overruled(log: Log, places: dict[str, int], tied: list[str]) -> bool:
    """Whether the places order some of the tied players otherwise than their counts do."""
    return any(
        (log.tie_breaks[one] > log.tie_breaks[other]) != (places[one] < places[other])
        for one, other in permutations(tied, 2)
    )


def _harmless_blanks(log: Log, ties: list[list[str]], title: Message) -> Iterator[Message]:
    accounted_for = set(log.tie_breaks).union(*ties)
    blank = [name for name in _finishers(log) if name not in accounted_for]
    if blank and log.tie_breaks:
        yield say.TIE_BREAK_UNNEEDED(players=blank, title=title)
