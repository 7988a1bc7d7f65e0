"""What looks wrong in one game's result, though the result counts."""

from collections.abc import Iterator
from itertools import permutations

from referee.core.phrases import Message
from referee.logs.judging.claims import SUSPECT
from referee.logs.judging.report import Report
from referee.tournament import messages as say
from referee.wire import parts
from referee.wire.game import ServedGame, members


def warnings_about(report: Report) -> Iterator[Message]:
    log, result = report.log, report.result
    if not (result and log.game) or len(log.players) < 2:
        return
    scores = {name: score for name, score in result.scores.items() if name not in log.forfeits}
    yield from (note for note in report.notes if note.phrase in SUSPECT)
    yield from _all_zeros(report, scores)
    yield from _blank_columns(report, log.game)
    if log.ranks and not log.is_ruling:
        yield from _odd_ranks(report, log.ranks, scores)


def _all_zeros(report: Report, scores: dict[str, int]) -> Iterator[Message]:
    is_bare = not (report.log.entries or report.log.ranks)
    if is_bare and len(scores) > 1 and not any(scores.values()):
        yield say.ALL_ZEROS(log=report.label)


def _blank_columns(report: Report, game: ServedGame) -> Iterator[Message]:
    """Boards that overturn the claim may only have been filled in partly."""
    if report.verdict == "wrong_result" and report.evidence == "boards":
        for member in members(game.schemas.board, beyond=parts.Board):
            if not any(board.get(member) for board in report.log.boards or ()):
                yield say.ALL_BLANK(log=report.label, column=member)


def _odd_ranks(report: Report, ranks: dict[str, int], scores: dict[str, int]) -> Iterator[Message]:
    worst, count = max(ranks.values()), len(report.log.players)
    if worst > count:
        yield say.RANK_TOO_HIGH(log=report.label, rank=worst, count=count)
    was_finished = report.verdict in ("valid", "wrong_result", "unverified")
    if was_finished and report.result and report.result.winners:
        yield from _contradictions(report, ranks, scores)


def _contradictions(report: Report, ranks: dict[str, int], scores: dict[str, int]) -> list[Message]:
    """Moves and boards also tell the tie-break. Bare scores leave a tie to the ranks."""
    players = report.scoring["players"] if report.scoring else []
    merits = {it["name"]: -it["rank"] for it in players if it["name"] in scores} or scores
    return [
        say.RANKS_DISAGREE(
            log=report.label, one=one, score=scores[one], other=other, other_score=scores[other]
        )
        for one, other in permutations(merits, 2)
        if ranks[one] <= ranks[other] and merits[one] < merits[other]
    ][:1]
