"""Adds the likeliest few repairs to a report, each checked by judging the mended log."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import islice

from msgspec.structs import replace

from referee.core.chance import seeded
from referee.core.model import State
from referee.core.phrases import Json
from referee.core.play import Step, advance, with_dealer
from referee.core.position import score
from referee.logs import messages as say
from referee.logs.judging.filled_in import doubt_as_json, doubts
from referee.logs.judging.repairs import wording
from referee.logs.judging.repairs.breach import BREACH_STEPS, Breaches, points_in
from referee.logs.judging.repairs.edits import Edit, mended, with_written_player
from referee.logs.judging.repairs.outcomes import (
    OpenEdits,
    concealed,
    grouped_by_edits,
    is_seeded,
    with_open_outcomes,
)
from referee.logs.judging.repairs.search import Search
from referee.logs.judging.repairs.variants import Repair
from referee.logs.judging.replay import closing_passes
from referee.logs.judging.report import Report
from referee.logs.judging.verdict import judge
from referee.logs.model import Log
from referee.wire.game import ServedGame

MOST_OFFERED = 5
MOST_TESTED = 10 * MOST_OFFERED
LOG_STEPS = 100_000
NEAR_END = 2  # A log that stops more moves than this before any end is only unfinished.
SAME_PLACE = 1.5  # A repair costs this much more for each better one that edits the same entries.


class Repairer:
    """Adds repairs to reports, within one budget of steps for them all."""

    def __init__(self, steps: int = LOG_STEPS) -> None:
        self.steps_left = steps

    def add_to(self, report: Report, keep: Collection[int] = (), until: int | None = None) -> None:
        """Add repairs to a faulty log's report, and the breach if the log is illegal.

        `keep` has the numbers, from 1, of the entries that must not change. `until` cuts the log
        short, and drops its claimed result.
        """
        log = _cut_short(report.log, until)
        if not _is_repairable(report, log):
            return
        repairs: list[Repair] = []
        report.repairs = []
        # With no moves, a wrong list of players can only be a slip of the pen.
        is_only_setup = not log.entries and (report.problem or {}).get("rule") == "setup"
        if report.verdict == "illegal" and not is_only_setup:
            report.breach = self._breach(report, log)
        if log.game and report.evidence == "moves" and report.position:
            repairs = self._search(report, log.game, log, keep)
            report.repairs += islice(_offers(log.game, log, repairs), MOST_OFFERED)
        if report.verdict == "wrong_result":
            _offer_true_claim(report, repairs)

    def add_in_audit(self, report: Report) -> None:
        """Like `add_to`, but spend none of the shared budget on a log that is merely unfinished."""
        if _is_repairable(report, report.log) and _is_only_unfinished(report):
            report.repairs = []
        else:
            self.add_to(report)

    def _breach(self, report: Report, log: Log) -> Json:
        """Assume that a player broke the rule, and tell the least change that sets it right."""
        game = log.game
        if not (game and report.problem and "move" in report.problem):
            return wording.breach_without_move()
        breaches = Breaches(game, log, self.steps_left)
        guesses = breaches.least_change()
        self.steps_left -= breaches.steps
        # The log is legal up to the change, so only the change's own outcome can be secret.
        hidden = concealed(game, log, guesses[0]) if is_seeded(log) else None
        change = (
            OpenEdits(hidden, {})
            if hidden
            else with_open_outcomes(game, guesses, guesses.__contains__)
        )
        after = judge(mended(log, guesses[0]))
        plays_to_end = after.verdict in ("valid", "wrong_result")
        return wording.worded_breach(game, log, change, after.scoring if plays_to_end else None)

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
        case "unreadable":  # An entry can be mended, but a header cannot.
            return bool(log.unreadable_entry) and not log.unreadable
        case _:
            return True


def _has_claim(log: Log) -> bool:
    return bool(log.scores or log.boards) or log.winners is not None


def _must_match_claim(log: Log) -> bool:
    """A forfeited game may stop anywhere, so its moves need not lead to its result."""
    return _has_claim(log) and not log.forfeits


def _disputed(game: ServedGame, log: Log, state: State) -> set[str]:
    """The players whose claimed result differs from that of this finished game."""
    scoring = score(game, state.players, final=True)
    scores = points_in(scoring)
    claims = [*(log.scores or {}).items()]
    for board in map(game.read_board, log.boards or ()):
        if not any(game.board_faults([board])):
            claims.append((board.name, game.tally(board).score))
    wrong = {name for name, claimed in claims if claimed != scores[name]}
    return wrong or (set() if log.winners is None else set(log.winners) ^ set(scoring["winners"]))


def _is_only_unfinished(report: Report) -> bool:
    game = report.log.game
    if not (game and report.position and report.verdict == "incomplete"):
        return False
    return not _can_end(game, Step(with_dealer(report.position["state"], "random")), NEAR_END)


def _can_end(game: ServedGame, step: Step, moves: int) -> bool:
    """Whether this many moves can end the game, with one throwaway outcome for each."""
    if step.state.to_move is None or closing_passes(game, step):
        return True
    return moves > 0 and any(
        _can_end(game, advance(game, step, move, seeded("")), moves - 1)
        for move in game.legal_moves(step.state)
    )


def _offers(game: ServedGame, log: Log, repairs: Sequence[Repair]) -> Iterator[Json]:
    """Word the repairs that do mend the log and reveal no unseen piece, in the order to offer."""
    if not repairs:
        return
    as_written = _scoring_as_written(game, log, repairs[0])
    offered = []
    for group in _spread(list(grouped_by_edits(repairs)))[:MOST_TESTED]:
        guesses = [repair.edits for repair in group if _mends(log, repair.edits)]
        edits = concealed(game, log, guesses[0]) if guesses else None
        if edits is None or edits in offered:
            continue
        offered.append(edits)
        if is_seeded(log):
            change = OpenEdits(edits, {})
        else:
            change = with_open_outcomes(game, guesses, partial(_mends, log))
        after = judge(mended(log, edits), steps=log.filled_in)
        assert after.scoring
        agrees = after.verdict == "valid" and _has_claim(log)
        offer = wording.worded_repair(game, log, change, after.scoring, as_written, agrees=agrees)
        if log.filled_in and (questions := _doubts(game, log, edits, after.history)):
            offer["doubts"] = questions
        yield offer


def _doubts(game: ServedGame, log: Log, edits: Sequence[Edit], steps: Sequence[Step]) -> list[Json]:
    """Ask about the entries whose players these edits guess. `steps` are the mended log's."""
    written = mended(log, [with_written_player(log, edit) for edit in edits]).moves
    return [
        doubt_as_json(game, doubt, steps[doubt.at].entry) for doubt in doubts(game, steps, written)
    ]


def _mends(log: Log, edits: Sequence[Edit]) -> bool:
    verdict = judge(mended(log, edits)).verdict
    return verdict == "valid" or (verdict == "incomplete" and not _must_match_claim(log))


def _scoring_as_written(game: ServedGame, log: Log, likeliest: Repair) -> Json:
    """Score the log unrepaired, but take its unreadable entries as the likeliest repair does."""
    entries = log.entries or []
    readings = [edit for edit in likeliest.edits if not (edit.inserts or entries[edit.at].move)]
    return Breaches(game, mended(log, readings), BREACH_STEPS).scoring()


def _spread(groups: Sequence[list[Repair]]) -> list[list[Repair]]:
    """Sort by cost, but so that five guesses at one entry do not crowd out another entry."""
    seen = Counter[tuple[int, ...]]()
    ranked = []
    for group in sorted(groups, key=lambda group: group[0].cost):
        place = tuple(edit.at for edit in group[0].edits if not edit.reassigns)
        ranked.append((group[0].cost + SAME_PLACE * seen[place], group))
        seen[place] += 1
    return [group for _, group in sorted(ranked, key=lambda pair: pair[0])]


def _offer_true_claim(report: Report, repairs: Sequence[Repair]) -> None:
    """Offer to correct the claim, after any repairs that assume fewer slips than that does."""
    assert report.problem
    assert report.repairs is not None
    slips = _slips_in_claim(report.problem)
    likelier = [repair for repair in repairs if len(repair.slips) < slips]
    offer = wording.worded_claim(report.problem)
    report.repairs.insert(min(len(likelier), MOST_OFFERED - 1), offer)
    del report.repairs[MOST_OFFERED:]


def _slips_in_claim(problem: Json) -> int:
    """Each wrong score is a slip, but two scores that changed places are one."""
    claimed = problem["claimed"].get("scores", {})
    actual = problem["actual"]["scores"]
    wrong = [name for name, points in claimed.items() if points != actual[name]]
    swapped = sorted(claimed[name] for name in wrong) == sorted(actual[name] for name in wrong)
    return 1 if len(wrong) == 2 and swapped else max(len(wrong), 1)
