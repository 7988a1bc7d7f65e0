"""A score as people write it: a number, or a word for a bye or a forfeit."""

from collections.abc import Sequence

from referee.core.scoring import ranks
from referee.logs import messages as say
from referee.logs.concerns import Kind
from referee.logs.model import Log
from referee.logs.parsing import Unreadable, whole
from referee.logs.vocabulary import is_bye, is_forfeit
from referee.wire.shared import MAX_SCORE

BEST_FORFEIT_RANK = 2  # so that a forfeit is no win, even alone at a table


def note_score(log: Log, player: str, text: str) -> None:
    if is_forfeit(text):
        log.forfeits = list(dict.fromkeys([*log.forfeits, player]))
    elif is_bye(text) and len(log.players) == 1:
        log.ranks = {player: 1}
    else:
        score = whole(text, say.A_SCORE(), -MAX_SCORE, MAX_SCORE)
        if (log.scores or {}).get(player, score) != score and log.players.count(player) == 1:
            raise Unreadable(say.TWO_NUMBERS(player=player))
        log.scores = (log.scores or {}) | {player: score}


def settle(log: Log) -> None:
    """Turns a bye or a forfeit into ranks, which every format can hold."""
    if _is_implied_bye(log):
        log.ranks = {log.players[0]: 1}
    if log.is_bye and log.scores:
        if any(log.scores.values()):
            [player] = log.players
            log.warn(Kind.BYE_SCORED, say.BYE_SCORED(player=player), log.line, subject=player)
        log.scores = None
    if log.forfeits:
        _rank_forfeits_last(log)


def places_by_score(log: Log, players: Sequence[str]) -> dict[str, int]:
    """Scores decide, then the winners that the log names, and then the game's tie-break."""
    scores, winners = log.scores or {}, log.winners or []
    # Named winners share their place. Without scores, nobody is known to be tied.
    tie_breaks = _tie_breaks_on_boards(log) or log.tie_breaks
    counts = {name: tie_breaks.get(name, 0) for name in scores if name not in winners}
    merits = [(scores.get(name, 0), name in winners, counts.get(name, 0)) for name in players]
    return dict(zip(players, ranks(merits), strict=True))


def _tie_breaks_on_boards(log: Log) -> dict[str, int]:
    """The tie-break count of each final board, if the log has boards and they are possible."""
    if not (log.boards and log.game and log.game.info.tie_break_column):
        return {}
    boards = [log.game.read_board(board) for board in log.boards]
    if any(log.game.board_faults(boards)):
        return {}
    return {board.name: log.game.tally(board).tie_break_count for board in boards}


def _is_implied_bye(log: Log) -> bool:
    """A lone player has a bye if their table is called so, or if they won with no score."""
    if len(log.players) != 1 or log.ranks or log.forfeits or log.entries:
        return False
    table = log.slot.table.rpartition(",")[2].strip().removeprefix("table ")
    return is_bye(table) or bool(log.winners and not log.scores)


def _rank_forfeits_last(log: Log) -> None:
    finishers = [name for name in log.players if name not in log.forfeits]
    if not log.ranks:
        _check_rankable(log, finishers)
    places = _places(log, finishers)
    below_finishers = [places[name] + 1 for name in finishers if name in places]
    last = max(len(log.players), BEST_FORFEIT_RANK, *below_finishers)
    log.ranks = places | dict.fromkeys(log.forfeits, last)
    log.note = log.note or "DNF: " + ", ".join(log.forfeits)


def _check_rankable(log: Log, finishers: Sequence[str]) -> None:
    """Several finishers need a score each, unless the log gives only its winners."""
    scores = log.scores or {}
    if len(finishers) <= 1 or (log.winners and not scores):
        return
    if missing := [name for name in finishers if name not in scores]:
        raise Unreadable(say.ALSO_FOR(what=say.A_SCORE(), players=missing))


def _places(log: Log, finishers: Sequence[str]) -> dict[str, int]:
    """The written ranks if any finisher has one, or else the places by score."""
    if log.ranks and log.ranks.keys() & finishers:
        return log.ranks
    return places_by_score(log, finishers)
