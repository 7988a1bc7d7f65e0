"""A report in words, for the terminal and the HTML page. It is small, so thousands can be kept."""

from msgspec import Struct

from referee.language import ENGLISH
from referee.language.english import listed
from referee.logs.judging.report import Report
from referee.logs.notation.moves import notation

MOST_LEGAL = 12


class Finding(Struct, frozen=True, kw_only=True):
    verdict: str
    stands: bool
    place: str
    title: str  # the log's id, and its scores or players
    notes: tuple[str, ...]
    fault_place: str = ""
    heading: str = ""
    facts: tuple[tuple[str, str], ...] = ()  # each with its label
    drawing: str | None = None


def finding(report: Report, *, draw: bool) -> Finding:
    log, problem = report.log, report.problem or {}
    scores = report.result.scores if report.result else {}
    players = ", ".join(f"{name} {scores.get(name, '')}".strip() for name in log.players)
    notes = list(report.notes)
    if log.ranks and report.result:
        notes.append("The director's ranks count" + (f": {log.note}" if log.note else "."))
    at_move = f" at move {problem['move']}" if "move" in problem else ""
    last_line = log.entries[-1].line if log.entries and report.verdict == "incomplete" else None
    position = report.position if draw and not report.stands else None
    return Finding(
        verdict=report.verdict,
        stands=report.stands,
        place=log.place(log.line),
        title=": ".join(filter(None, (log.id, players))),
        notes=tuple(notes),
        fault_place=log.place(problem.get("line") or last_line or log.line),
        heading=": ".join(filter(None, (log.id, report.verdict + at_move))),
        facts=() if report.stands else tuple(_facts(report)),
        drawing=log.game.render(position["state"], ENGLISH) if position and log.game else None,
    )


def _facts(report: Report) -> list[tuple[str, str]]:
    problem, game = report.problem or {}, report.log.game
    if report.verdict == "incomplete" and report.position:
        return [
            ("why", "The log ends before the game does."),
            ("next", ENGLISH.plain(report.position["summary"]["prompt"]["text"])),
        ]
    facts = [
        (label, problem[member])
        for label, member in (("written", "entry"), ("rule", "rule"))
        if member in problem
    ]
    facts += [("why", ENGLISH.plain(error["detail"])) for error in problem.get("errors", [problem])]
    if game and (legal := problem.get("legal_moves")):
        moves = [notation(game).write(move) for move in legal[:MOST_LEGAL]]
        more = [f"{len(legal) - MOST_LEGAL} more"] if len(legal) > MOST_LEGAL else []
        facts.append(("legal", f"{legal[0].player}: {listed(moves + more, 'or')}"))
    return facts
