"""The repairs that a report offers: the likeliest few, each checked by judging the mended log."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import islice

from msgspec.structs import replace

from referee.core.model import Move, State
from referee.core.phrases import Json, Message, without_none
from referee.core.position import score
from referee.logs import messages as say
from referee.logs.judging.repairs.search import Search
from referee.logs.judging.repairs.slips import Edit
from referee.logs.judging.repairs.variants import Repair
from referee.logs.judging.report import Report
from referee.logs.judging.verdict import judge
from referee.logs.model import Entry, Log
from referee.logs.notation.headers import written_move
from referee.wire.game import ServedGame

MOST_OFFERED = 5
MOST_TESTED = 10 * MOST_OFFERED
LOG_STEPS = 100_000
SAME_PLACE = 1.5  # is added to a repair's cost for each likelier one of the same entries


class Repairer:
    """Adds repairs to reports, within one budget of steps for them all."""

    def __init__(self, steps: int = LOG_STEPS) -> None:
        self.steps_left = steps

    def add_to(self, report: Report, keep: Collection[int] = (), until: int | None = None) -> None:
        """`keep` counts entries from 1. `until` cuts the log short, and drops its claim."""
        log = _cut_short(report.log, until)
        if not _is_repairable(report, log):
            return
        repairs: list[Repair] = []
        report.repairs = []
        if log.game and report.evidence == "moves" and report.position:
            repairs = self._search(report, log.game, log, keep)
            report.repairs += islice(_offers(log.game, log, repairs), MOST_OFFERED)
        if report.verdict == "wrong_result":
            _offer_true_claim(report, repairs)

    def _search(
        self, report: Report, game: ServedGame, log: Log, keep: Collection[int]
    ) -> list[Repair]:
        """Spend steps on one log, and note in its report if they run out."""
        disputed = partial(_disputed, game, log) if _must_match_claim(log) else None
        search = Search(game, log, disputed, set(keep))
        repairs = search.run(min(LOG_STEPS, self.steps_left))
        self.steps_left -= search.steps
        if search.ran_out:
            report.out_of_steps = True
            report.notes.append(say.OUT_OF_STEPS())
        return repairs


def mended(log: Log, edits: Sequence[Edit]) -> Log:
    entries = list(log.entries or ())
    for edit in reversed(edits):
        entries[edit.span] = [Entry(edit.now)] if edit.now else []
    return replace(log, entries=entries)


def _cut_short(log: Log, until: int | None) -> Log:
    if log.entries and until is not None and until < len(log.entries):
        return replace(log, entries=log.entries[:until], scores=None, winners=None, boards=None)
    return log


def _is_repairable(report: Report, log: Log) -> bool:
    match report.verdict:
        case "valid" | "unverified":
            return False
        case "incomplete":
            return _must_match_claim(log)
        case "unreadable":  # an entry can be mended, but a header cannot
            return bool(log.unreadable_entry) and not log.unreadable
        case _:
            return True


def _has_claim(log: Log) -> bool:
    return bool(log.scores or log.boards) or log.winners is not None


def _must_match_claim(log: Log) -> bool:
    """A forfeited game may stop anywhere, so its moves need not lead to its result."""
    return _has_claim(log) and not log.forfeits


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


def _offers(game: ServedGame, log: Log, repairs: Sequence[Repair]) -> Iterator[Json]:
    """The repairs that do mend the log, in the order to offer them."""
    for repair in _spread(repairs)[:MOST_TESTED]:
        verdict = judge(mended(log, repair.edits)).verdict
        if verdict == "valid" or (verdict == "incomplete" and not _must_match_claim(log)):
            agrees = verdict == "valid" and _has_claim(log)
            phrase = say.REPAIR_AGREES if agrees else say.REPAIR_LEGAL
            text = phrase(changes=list(_changes(game, log.entries or [], repair.edits)))
            yield {"edits": [_to_json(log, edit) for edit in repair.edits], **text.to_json()}


def _spread(repairs: Sequence[Repair]) -> list[Repair]:
    """Likeliest first, but so that five guesses at one entry do not hide another entry."""
    seen = Counter[tuple[int, ...]]()
    ranked = []
    for repair in repairs:
        place = tuple(edit.at for edit in repair.edits)
        ranked.append(repair._replace(cost=repair.cost + SAME_PLACE * seen[place]))
        seen[place] += 1
    return sorted(ranked, key=lambda repair: repair.cost)


def _changes(
    game: ServedGame, entries: Sequence[Entry], edits: Sequence[Edit]
) -> Iterator[Message]:
    for at, now, inserts, _ in edits:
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
    entries = log.entries or []
    line = entries[edit.at].line if edit.at < len(entries) else None
    was = None if edit.inserts else _as_written(entries[edit.at])
    return without_none({"move": edit.at + 1, "line": line, "was": was, "now": edit.now})


def _as_written(entry: Entry) -> Move | str:
    """The entry's move, or its text if it could not be read."""
    if entry.move:
        return entry.move
    return (entry.problem.entry or "") if entry.problem else ""


def _offer_true_claim(report: Report, repairs: Sequence[Repair]) -> None:
    """Offer to correct the claim, after any repairs that assume fewer slips than that does."""
    assert report.problem
    assert report.repairs is not None
    slips = _slips_in_claim(report.problem)
    likelier = [repair for repair in repairs if len(repair.slips) < slips]
    offer = {"edits": [], **say.REPAIR_CLAIM(differences=report.problem["detail"]).to_json()}
    report.repairs.insert(min(len(likelier), MOST_OFFERED - 1), offer)
    del report.repairs[MOST_OFFERED:]


def _slips_in_claim(problem: Json) -> int:
    """Each wrong score is a slip, but two scores that changed places are one."""
    claimed = problem["claimed"].get("scores", {})
    actual = problem["actual"]["scores"]
    wrong = [name for name, points in claimed.items() if points != actual[name]]
    swapped = sorted(claimed[name] for name in wrong) == sorted(actual[name] for name in wrong)
    return 1 if len(wrong) == 2 and swapped else max(len(wrong), 1)
