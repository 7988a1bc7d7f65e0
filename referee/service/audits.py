"""An audit: the one way from the contents of files to verdicts and standings."""

from collections import deque
from collections.abc import Iterable, Iterator

from referee.language import ENGLISH
from referee.logs.concerns import Concern, Kind, Source
from referee.logs.judging.repairs.offers import Repairer
from referee.logs.judging.report import Report
from referee.logs.model import Content, Log, NameList
from referee.tournament.event.answers import question_id
from referee.tournament.ranking.matches import source_subject
from referee.tournament.ranking.standings import Ranking
from referee.tournament.ranking.totals import are_totals
from referee.tournament.ranking.tournament import Tournament


def reports(
    contents: Iterable[Content], tournament: Tournament, repairer: Repairer | None
) -> Iterator[Report]:
    """Judges each log, and adds it to the tournament. A report is not kept once it is given.

    A roster has no report, and nor has a game that is ignored or not yet played.
    """
    for log in _logs(contents, tournament):
        report = tournament.rulings.judge(log)
        if report and tournament.add(report):
            if repairer:
                repairer.add_in_audit(report)
            yield report


def _logs(contents: Iterable[Content], tournament: Tournament) -> Iterator[Log]:
    """Gives the tournament all but the logs. A sheet that may hold totals waits until the end."""
    summaries: dict[Source, Concern] = {}
    waiting: list[Log] = []
    for item in contents:
        if tournament.ignored.covers(item.source):
            continue
        if isinstance(item, NameList):
            tournament.add_roster(item)
            yield from [item.as_log()] if item.fault else []
        elif isinstance(item, Concern):
            if item.kind is Kind.SUMMARY:
                summaries[item.source] = item
            else:
                tournament.add_concern(item)
        elif any(item.slot):
            summaries.pop(item.source, None)
            yield item
        elif item.source in summaries:
            waiting.append(item)
        else:
            yield item
    totals = _sheets_of_totals(summaries, tournament)
    tournament.forget_concerns(totals)
    yield from (log for log in waiting if log.source not in totals)


def _sheets_of_totals(summaries: dict[Source, Concern], tournament: Tournament) -> set[Source]:
    """The sheets whose totals the results bear out, unless the director has called one a game."""
    rankings = [Ranking(tournament, game, ENGLISH) for game in tournament.matches if summaries]
    return {
        source
        for source, concern in summaries.items()
        if any(are_totals(concern.rows, ranking, tournament) for ranking in rankings)
        and question_id(Kind.SUMMARY, source_subject(source)) not in tournament.event.settled
    }


def take_all(judged: Iterable[Report]) -> None:
    """Fills the tournament, for a caller that wants no verdicts."""
    deque(judged, maxlen=0)
