"""What looks wrong in a result, or in all of an event's together, though they count."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from referee.games import GAMES
from referee.logs.concerns import Concern, Kind
from referee.logs.judging.report import Report
from referee.tournament import messages as say
from referee.tournament.ranking.matches import Finding, Match
from referee.wire import parts
from referee.wire.game import ServedGame, members


def concerns_about(report: Report) -> Iterator[Concern]:
    log, result = report.log, report.result
    if not (result and log.game) or len(log.players) < 2:
        return
    scores = {name: score for name, score in result.scores.items() if name not in log.forfeits}
    yield from report.concerns
    yield from _all_zeros(report, scores)
    yield from _blank_columns(report, log.game)
    if log.ranks and not log.is_ruling:
        yield from _odd_ranks(report, log.ranks, scores)


def findings_about_scores(game: str, matches: Sequence[Match]) -> Iterator[Finding]:
    """Asks the game whether its scores can look like these, if they decide any places."""
    if decided := [match for match in matches if match.scores and not match.is_ruled]:
        scores = [score for match in matches for _, score in match.scores]
        if doubt := GAMES[game].doubt_about_event(scores):
            source = decided[0].source
            yield Finding(Concern(Kind.IMPOSSIBLE_RESULT, doubt, source=source, subject=game))


def _all_zeros(report: Report, scores: dict[str, int]) -> Iterator[Concern]:
    is_bare = not (report.log.entries or report.log.ranks)
    if is_bare and len(scores) > 1 and not any(scores.values()):
        yield Concern(Kind.ALL_ZEROS, say.ALL_ZEROS(log=report.log.label))


def _blank_columns(report: Report, game: ServedGame) -> Iterator[Concern]:
    """Boards that overturn the claim may only have been filled in partly."""
    if report.verdict == "wrong_result" and report.evidence == "boards":
        for member in members(game.schemas.board, beyond=parts.Board):
            if not any(board.get(member) for board in report.log.boards or ()):
                message = say.ALL_BLANK(log=report.log.label, column=member)
                yield Concern(Kind.ALL_BLANK, message, subject=member)


def _odd_ranks(report: Report, ranks: dict[str, int], scores: dict[str, int]) -> Iterator[Concern]:
    worst, count = max(ranks.values()), len(report.log.players)
    if worst > count:
        message = say.RANK_TOO_HIGH(log=report.log.label, rank=worst, count=count)
        yield Concern(Kind.RANK_TOO_HIGH, message)
    was_finished = report.verdict in ("valid", "wrong_result", "unverified")
    if was_finished and report.result and report.result.winners:
        yield from _ranks_against_scores(report, ranks, scores)


def _ranks_against_scores(
    report: Report, ranks: dict[str, int], scores: dict[str, int]
) -> Iterator[Concern]:
    """Finds one player who is ranked no lower than another, but did worse.

    Moves and boards also tell the tie-break. Bare scores leave a tie to the ranks.
    """
    scored = report.scoring["players"] if report.scoring else []
    merits = {row["name"]: -row["rank"] for row in scored if row["name"] in scores} or scores
    for one, other in permutations(merits, 2):
        if ranks[one] <= ranks[other] and merits[one] < merits[other]:
            message = say.RANKS_DISAGREE(
                log=report.log.label,
                one=one,
                score=scores[one],
                other=other,
                other_score=scores[other],
            )
            yield Concern(Kind.RANKS_DISAGREE, message)
            return
