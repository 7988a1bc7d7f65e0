"""What looks wrong in one game's result, though the result counts."""

from collections.abc import Iterator
from itertools import permutations

from referee.core.phrases import Message
from referee.logs.judging.report import Report
from referee.logs.messages import SCORE_RANGE
from referee.tournament import messages as say
from referee.wire import parts
from referee.wire.game import members


def doubts_about(report: Report) -> Iterator[Message]:
    log, result, label = report.log, report.result, report.label
    if not (result and log.game) or len(log.players) < 2:
        return
    yield from (note for note in report.notes if note.phrase is SCORE_RANGE)
    scores = {name: it for name, it in result.scores.items() if name not in log.forfeits}
    if len(scores) > 1 and not any(scores.values()) and not log.entries and not log.ranks:
        yield say.ALL_ZEROS(log=label)
    if report.verdict == "wrong_result" and report.evidence == "boards":
        for member in members(log.game.schemas.board, beyond=parts.Board):
            if not any(board.get(member) for board in log.boards or ()):
                yield say.ALL_BLANK(log=label, column=member)
    # A ruling with a note is deliberate.
    if log.ranks and (not log.note or log.forfeits):
        if max(log.ranks.values()) > len(log.players):
            yield say.RANK_TOO_HIGH(log=label, rank=max(log.ranks.values()), count=len(log.players))
        if report.verdict in ("valid", "wrong_result", "unverified") and result.winners:
            yield from _contradictions(report, log.ranks, scores)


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
