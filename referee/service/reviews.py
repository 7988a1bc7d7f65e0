"""The review of a log, by the numbers of its entries and in words."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from referee.advice import messages as say
from referee.advice.review import Decision, Moment, Swing, review
from referee.advice.solver import Chances
from referee.core.model import State
from referee.core.phrases import Json, without_none
from referee.core.play import Step, with_dealer, without_outcome
from referee.logs.judging.report import Report
from referee.wire.game import ServedGame
from referee.wire.limits import too_many

MOST_REVIEWED = 1000  # moves, which is about three times the longest real game


def review_of(report: Report) -> Json:
    """Of a log that was judged with its steps. It goes as far as the entries are legal."""
    game, steps = report.log.game, report.history
    verdict = without_none({"verdict": report.verdict, "problem": report.problem})
    if not (game and steps):
        return verdict | {"chances": [], "moments": [], "luck": []}
    if len(steps[1:]) > MOST_REVIEWED:
        raise too_many(MOST_REVIEWED, "moves")
    decisions = [
        Decision(_public(before), step.move) for before, step in pairwise(steps) if step.move
    ]
    found = review(game, decisions, _public(steps[-1]))
    return verdict | {
        "chances": list(_by_entry(steps, found.chances, report.accepted)),
        "moments": [
            _moment(game, steps[moment.at], steps[moment.at + 1], moment)
            for moment in found.moments
        ],
        "luck": [_luck(steps[swing.at + 1], swing) for swing in found.luck],
    }


def _public(step: Step) -> State:
    """With one dealer for all, so that it makes no difference who dealt."""
    return with_dealer(step.state, "random")


def _by_entry(steps: Sequence[Step], chances: Sequence[Chances], entries: int) -> Iterator[Json]:
    """A pass that was not written has no entry, and one for a skipped player has no step."""
    after: dict[int, Chances] = {}
    for step, now in zip(steps, chances, strict=True):
        after.setdefault(step.entry, now)
    if steps[-1].state.to_move is None:
        after[entries] = chances[-1]
    now = chances[0]
    for entry in range(entries + 1):
        now = after.get(entry, now)
        yield {"move": entry, "players": _by_name(steps[0].state, now)}


def _moment(game: ServedGame, before: Step, step: Step, moment: Moment) -> Json:
    assert step.move
    state, player = before.state, step.move.player
    played = without_outcome(step.move)
    text = say.MOMENT(
        player=player,
        better=game.label(state, moment.better),
        played=game.label(state, played),
        chance=round(100 * moment.chance),
        left=round(100 * round(moment.chance - moment.lost, 3)),
    )
    if reason := game.difference(state, moment.better, played):
        text = say.EXPLAINED(moment=text, reason=reason)
    return {
        "move": max(step.entry, before.entry + 1),  # an unwritten pass counts to the next entry
        "player": player,
        "played": step.move,
        "better": moment.better,
        "lost": round(moment.lost, 3),
        "text": text,
    }


def _luck(step: Step, swing: Swing) -> Json:
    assert step.move
    # The event that tells what turned up need not be the move's first.
    event = next(
        (event for event in step.events if step.move.outcome in event.params), step.events[0]
    )
    changes = _by_name(step.state, swing.changes)
    lucky = max(changes, key=changes.__getitem__)
    text = say.LUCK(event=event, player=lucky, points=round(100 * changes[lucky]))
    return {"move": step.entry, "played": step.move, "players": changes, "text": text}


def _by_name(state: State, numbers: Sequence[float]) -> dict[str, float]:
    pairs = zip(state.players, numbers, strict=True)
    return {player.name: round(number, 3) for player, number in pairs}
