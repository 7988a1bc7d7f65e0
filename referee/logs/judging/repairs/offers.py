"""The repairs that a report offers: the likeliest few, each checked by judging the mended log."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from referee.core.model import State
from referee.core.phrases import Json, Message, without_none
from referee.core.position import score
from referee.logs import messages as say
from referee.logs.judging.repairs.search import Repair, Search
from referee.logs.judging.repairs.slips import Edit
from referee.logs.judging.report import Report
from referee.logs.judging.verdict import judge
from referee.logs.model import Entry, Log
from referee.logs.notation.headers import written_move
from referee.wire.game import ServedGame

MOST_OFFERED = 5
LOG_STEPS = 100_000
SAME_PLACE = 1.5  # is added to a repair's cost for each likelier one of the same entries


class Repairer:
    """Adds repairs to reports, within one budget of steps for them all."""

    def __init__(self, steps: int = LOG_STEPS) -> None:
        self.steps_left = steps

    def add_to(self, report: Report, keep: Collection[int] = (), until: int | None = None) -> None:
        """`keep` counts entries from 1. `until` cuts the log short, and drops its claim."""
        log, game = report.log, report.log.game
        if log.entries and until is not None and until < len(log.entries):
            log = replace(log, entries=log.entries[:until], scores=None, winners=None, boards=None)
        claims = (log.scores or log.winners is not None or log.boards) and not log.forfeits
        if report.verdict in ("valid", "unverified") or (
            report.verdict == "incomplete" and not claims
        ):
            return
        if report.verdict == "unreadable" and (log.unreadable or not log.unreadable_entry):
            return
        repairs: list[Repair] = []
        if game and report.evidence == "moves" and report.position:
            search = Search(game, log, partial(_disputed, game, log) if claims else None, {*keep})
            repairs = search.run(min(LOG_STEPS, self.steps_left))
            self.steps_left -= search.steps
            if search.ran_out:
                report.out_of_steps = True
                report.notes.append(say.OUT_OF_STEPS())
        report.repairs = []
        for repair in _spread(repairs):
            if len(report.repairs) < MOST_OFFERED and game and (text := _tested(game, log, repair)):
                edits = [_to_json(log, edit) for edit in repair.edits]
                report.repairs.append({"edits": edits, **text.to_json()})
        if report.verdict == "wrong_result":
            _offer_true_claim(report, repairs)


def mended(log: Log, edits: Sequence[Edit]) -> Log:
    entries = list(log.entries or ())
    for at, now, inserts in reversed(edits):
        entries[at : at + (not inserts)] = [Entry(now)] if now else []
    return replace(log, entries=entries)


def _disputed(game: ServedGame, log: Log, state: State) -> set[str]:
    """The players for whom the claim is wrong."""
    scoring = score(game, state.players, final=True)
    scores = {player["name"]: player["score"] for player in scoring["players"]}
    claims = [*(log.scores or {}).items()]
    for board in map(game.read_board, log.boards or ()):
        if not any(game.board_faults([board])):
            claims.append((board.name, game.tally(board).score))
    wrong = {name for name, claimed in claims if claimed != scores[name]}
    return wrong or (set() if log.winners is None else set(log.winners) ^ set(scoring["winners"]))


def _spread(repairs: Sequence[Repair]) -> list[Repair]:
    """Likeliest first, but so that five guesses at one entry do not hide another entry."""
    seen, ranked = Counter[tuple[int, ...]](), []
    for repair in repairs:
        place = tuple(edit.at for edit in repair.edits)
        ranked.append(repair._replace(cost=repair.cost + SAME_PLACE * seen[place]))
        seen[place] += 1
    return sorted(ranked, key=lambda repair: repair.cost)[: 10 * MOST_OFFERED]


def _tested(game: ServedGame, log: Log, repair: Repair) -> Message | None:
    """What the repair achieves, in the log's own words; None if it does not mend the log."""
    claims = log.scores or log.winners is not None or log.boards
    verdict = judge(mended(log, repair.edits)).verdict
    if verdict != "valid" and (verdict != "incomplete" or (claims and not log.forfeits)):
        return None
    phrase = say.REPAIR_AGREES if claims and verdict == "valid" else say.REPAIR_LEGAL
    return phrase(changes=list(_changes(game, log.entries or [], repair.edits)))


def _changes(
    game: ServedGame, entries: Sequence[Entry], edits: Sequence[Edit]
) -> Iterator[Message]:
    for at, now, inserts in edits:
        if at == len(entries):
            assert now
            yield say.ADDED_LAST(entry=written_move(game, now))
            continue
        # The moves of a JSON log may all be on one line.
        has_own_line = entries[at].line and entries[0].line != entries[-1].line
        place = say.LINE(line=entries[at].line) if has_own_line else say.ENTRY(move=at + 1)
        if not now:
            yield say.DELETED(place=place)
        else:
            yield (say.ADDED if inserts else say.REPLACED)(
                place=place, entry=written_move(game, now)
            )


def _to_json(log: Log, edit: Edit) -> Json:
    entry = next(iter((log.entries or [])[edit.at : edit.at + 1]), None)
    was = (
        entry and not edit.inserts and (entry.move or (entry.problem and entry.problem.entry) or "")
    )
    line = entry and entry.line
    return without_none(
        {"move": edit.at + 1, "line": line, "was": None if edit.inserts else was, "now": edit.now}
    )


def _offer_true_claim(report: Report, repairs: Sequence[Repair]) -> None:
    """One wrong number is at least as likely as a wrong move; several are not."""
    assert report.problem
    assert report.repairs is not None
    claimed, actual = (
        report.problem["claimed"].get("scores", {}),
        report.problem["actual"]["scores"],
    )
    wrong = [name for name, points in claimed.items() if points != actual[name]]
    swapped = sorted(claimed[name] for name in wrong) == sorted(actual[name] for name in wrong)
    slips = 1 if len(wrong) == 2 and swapped else max(len(wrong), 1)
    likelier = sum(len(repair.slips) < slips for repair in repairs)
    offer = {"edits": [], **say.REPAIR_CLAIM(differences=report.problem["detail"]).to_json()}
    report.repairs.insert(min(likelier, MOST_OFFERED - 1), offer)
    del report.repairs[MOST_OFFERED:]
