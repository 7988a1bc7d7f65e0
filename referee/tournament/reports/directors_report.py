"""Each log's report in words, and the director's page that shows them all."""

from collections import Counter
from collections.abc import Sequence
from typing import IO

from msgspec import Struct

from referee.core.phrases import Message
from referee.language import Language
from referee.logs.judging.report import Report
from referee.logs.messages import AT, LINE
from referee.logs.notation.moves import notation
from referee.tournament import messages as say
from referee.tournament.event.answers import as_lines
from referee.tournament.outcome import Outcome
from referee.tournament.reports.templating import write_page

MOST_LEGAL = 12
MOST_REPAIRS = 3


class WordedReport(Struct, frozen=True, kw_only=True):
    """A report as plain text. It is small, so that thousands can be kept."""

    verdict: str
    stands: bool
    place: str
    title: str  # the log's id, and its scores or players
    notes: list[str]
    fault_place: str = ""
    heading: str = ""
    facts: list[list[str]] = []  # each a label and a text
    drawing: str | None = None


def worded_report(report: Report, language: Language, *, draw: bool) -> WordedReport:
    log, problem, worded = report.log, report.problem or {}, language.plain
    scores = report.result.scores if report.result else {}
    players = ", ".join(f"{name} {scores.get(name, '')}".strip() for name in log.players)
    notes = list(report.notes)
    if log.is_bye:
        notes.append(say.A_BYE())
    elif log.ranks and report.result:
        notes.append(say.RULED_WHY(note=log.note) if log.note else say.RULED())
    verdict = heading = language.word(say.VERDICT[report.verdict])
    if "move" in problem:
        heading = language.word(say.AT_MOVE(verdict=verdict, move=problem["move"]))
    last_line = log.entries[-1].line if log.entries and report.verdict == "incomplete" else None
    position = report.position if draw and not report.stands else None
    label = log.id and worded(report.log.label)
    return WordedReport(
        verdict=verdict,
        stands=report.stands,
        place=worded(log.place(log.line)),
        title=": ".join(filter(None, (label, players))),
        notes=worded(notes),
        fault_place=worded(log.place(problem.get("line") or last_line or log.line)),
        heading=": ".join(filter(None, (label, heading))),
        facts=[] if report.stands else worded([*_facts(report), *_remedies(report)]),
        drawing=log.game.render(position["state"], language) if position and log.game else None,
    )


def _facts(report: Report) -> list[tuple[Message, Message | str]]:
    problem, game = report.problem or {}, report.log.game
    if report.verdict == "incomplete" and report.position:
        prompt = report.position["summary"]["prompt"]["text"]
        return [(say.WHY(), say.ENDS_EARLY()), (say.NEXT(), prompt)]
    labels = {"entry": say.WRITTEN(), "rule": say.RULE()}
    facts = [(label, problem[member]) for member, label in labels.items() if member in problem]
    facts += [(say.WHY(), error["detail"]) for error in problem.get("errors", [problem])]
    if game and (legal := problem.get("legal_moves")):
        moves = [notation(game).write(move) for move in legal[:MOST_LEGAL]]
        more = [say.MORE(count=len(legal) - MOST_LEGAL)] if len(legal) > MOST_LEGAL else []
        facts.append((say.LEGAL(), say.MOVES(player=legal[0].player, moves=[*moves, *more])))
    return facts


def _remedies(report: Report) -> list[tuple[Message, Message]]:
    """The unreadable entries beyond the first fault, the breach, and the likeliest repairs."""
    remedies = [
        (say.ALSO(), AT(place=LINE(line=entry.get("line")), warning=entry["detail"]))
        for entry in (report.problem or {}).get("also", ())
    ]
    if report.breach:
        remedies.append((say.BREACH(), report.breach["text"]))
        remedies.append((say.ADVICE(), say.ASK_THE_TABLE()))
    return remedies + [
        (say.REPAIR(), repair["text"]) for repair in (report.repairs or [])[:MOST_REPAIRS]
    ]


def write_directors_page(
    reports: Sequence[WordedReport], outcome: Outcome, out: IO[bytes], language: Language
) -> None:
    verdicts = Counter(report.verdict for report in reports)
    write_page(
        "directors_page.html",
        out,
        language,
        reports=reports,
        verdicts=verdicts,
        rankings=outcome.rankings,
        questions=outcome.questions,
        as_lines=as_lines,
    )
