"""Judges a log by its moves, or else its final boards, and checks the result that it claims."""

from collections.abc import Sequence

from referee.core.faults import board_faults, setup_faults, state_faults
from referee.core.names import is_usable, name_key
from referee.core.phrases import Json, Message, without_none
from referee.core.play import with_dealer
from referee.core.position import events, position, score
from referee.core.refusal import Fault
from referee.core.scoring import ranks
from referee.core.secret import opened, seal
from referee.logs import messages as say
from referee.logs.judging.claims import notes_on_boards, notes_on_claim
from referee.logs.judging.filled_in import doubt_as_json, doubts
from referee.logs.judging.replay import (
    Replay,
    closing_passes,
    openings,
    read_start,
    replay_log,
    with_secret,
)
from referee.logs.judging.report import Report, Result
from referee.logs.model import GameNotNamed, Log
from referee.logs.notation.headers import written_move
from referee.logs.notation.scores import places_by_score
from referee.logs.parsing import Unreadable
from referee.wire.game import ServedGame


def judge(
    log: Log, *, until: int | None = None, steps: bool = False, secret: str | None = None
) -> Report:
    """Report on a log. Only a wrong secret raises a refusal: the log's faults are in the report."""
    if secret:
        opened(secret)  # A damaged secret is refused even if the log does not need one.
    report = Report(log=log, notes=list(log.notes))
    try:
        if log.unreadable or not log.game:
            raise log.unreadable or GameNotNamed()
        _require_everyone(log, log.ranks, say.A_RANK(), "/ranks")
        if log.entries is not None or (
            log.start and not (log.boards or log.scores or log.winners or log.ranks)
        ):
            _judge_moves(report, log.game, until, secret, steps=steps)
        elif log.boards is not None:
            _judge_boards(report, log.game)
        else:
            _judge_claim(report, log.game)
    except Unreadable as error:
        report.verdict, report.result = "unreadable", None
        where = {"line": error.line or log.line, "cell": error.cell, "entry": error.entry}
        report.problem = without_none(where | {"detail": error.message})
    _list_unreadable_entries(report)
    _adjudicate(report)
    return report


def _judge_moves(
    report: Report, game: ServedGame, until: int | None, secret: str | None, *, steps: bool
) -> None:
    log = report.log
    report.evidence = "moves"
    if _report_faults(report, _setup_faults(game, log)):
        return
    if secret:
        log = report.log = with_secret(game, log, secret)
    note, replayed = _best_reading(game, log)
    report.notes += [note] if note else []
    if until is not None:
        replayed = replay_log(game, log, replayed.steps[0], until)
    elif not replayed.fault and not log.unreadable_entry:
        replayed.steps.extend(closing_passes(game, replayed.steps[-1]))
    _add_position(report, game, replayed, steps=steps)
    if log.filled_in:
        found = doubts(game, replayed.steps, log.moves)
        report.doubts = [doubt_as_json(game, doubt, doubt.at) for doubt in found] or None
    state = replayed.steps[-1].state
    if fault := replayed.fault:
        entry = (log.entries or [])[replayed.accepted]
        report.verdict = "illegal"
        report.problem = without_none(
            {
                "move": replayed.accepted + 1,
                "line": entry.line,
                "entry": entry.text or written_move(game, log.moves[replayed.accepted]),
                "rule": fault.phrase.rule,
                **fault.to_json("detail"),
                "legal_moves": game.legal_moves(state),
            }
        )
    elif log.unreadable_entry and (until is None or until > len(log.moves)):
        raise log.unreadable_entry
    elif state.to_move:
        report.verdict = "incomplete"
    elif log.boards is None:
        _check_claim(report)
    elif board_scoring := _board_scoring(report, game):
        _check_claim(report, _result(board_scoring).scores)


def _best_reading(game: ServedGame, log: Log) -> tuple[Message | None, Replay]:
    """Replay under each set of options that the log may mean, and keep what gets furthest."""
    readings = []
    for note, first in openings(game, log, log.moves):
        replayed = replay_log(game, log, first)
        readings.append((note, replayed))
        if not replayed.fault:
            return readings[-1]
    return max(readings, key=lambda reading: len(reading[1].steps))


def _add_position(report: Report, game: ServedGame, replayed: Replay, *, steps: bool) -> None:
    last = replayed.steps[-1]
    states = [step.state for step in replayed.steps] if steps else [last.state]
    # The log was replayed as if the table dealt, which would let the players choose their pieces.
    if report.log.dealer in ("random", "seeded") and not last.secret:
        states = [with_dealer(state, "random") for state in states]
        report.notes += [say.SEED_MISSING()] if report.log.dealer == "seeded" else []
    report.position = position(game, states[-1])
    report.scoring = report.position["scoring"]
    report.moves = [step.move for step in replayed.steps if step.move]
    report.secret = seal(last.state, last.secret)
    if report.log.start:
        report.start = replayed.steps[0].state
    if steps:
        report.start, report.history = states[0], replayed.steps
        report.accepted = replayed.accepted
        report.steps = [
            {"move": step.move, "state": after, "events": events(game, before, step)}
            for step, before, after in zip(replayed.steps[1:], states, states[1:], strict=False)
        ]


def _judge_boards(report: Report, game: ServedGame) -> None:
    report.evidence = "boards"
    if not _report_faults(report, _setup_faults(game, report.log)):
        report.scoring = _board_scoring(report, game)
        if report.scoring:
            _check_claim(report)
            report.add_notes(notes_on_boards(report.log, game))
    # A missing column may be there under another name, and then our scores would be wrong.
    if report.verdict == "wrong_result" and (missing := report.log.missing_columns):
        report.scoring = None
        raise Unreadable(say.COLUMNS_NEEDED(columns=missing))


def _board_scoring(report: Report, game: ServedGame) -> Json | None:
    """Score the final boards. If they are impossible, say why in the report and return None."""
    log = report.log
    boards = [game.read_board(board) for board in log.boards or ()]
    if sorted(board.name for board in boards) != sorted(log.players):
        problem = Unreadable(say.BOARD_EACH(players=log.players))
        raise problem.at(log.lines.get("/boards/0"))
    faults = [fault.moved("/players", "/boards") for fault in board_faults(game, boards)]
    boards.sort(key=lambda board: log.players.index(board.name))
    return None if _report_faults(report, faults) else score(game, boards, final=True)


def _check_claim(report: Report, board_scores: dict[str, int] | None = None) -> None:
    """If a log has moves, the scores of its final boards are checked as one more claim."""
    log = report.log
    assert report.scoring
    report.result = actual = _result(report.scoring)
    wrong = [
        (phrase(player=name, actual=actual.scores[name], claimed=claimed), f"/scores/{name}")
        for phrase, scores in ((say.WRONG_SCORE, log.scores), (say.WRONG_BOARD, board_scores))
        for name, claimed in (scores or {}).items()
        if claimed != actual.scores[name]
    ]
    if log.winners is not None and set(log.winners) != set(actual.winners):
        nobody = [say.NOBODY()]
        winners = say.WRONG_WINNERS(actual=actual.winners or nobody, claimed=log.winners or nobody)
        wrong.append((winners, "/winners"))
    report.verdict = "wrong_result" if wrong else "valid"
    if wrong:
        report.problem = without_none(
            {
                "line": _line(log, wrong[0][1]),
                "detail": say.WRONG_RESULT(differences=[difference for difference, _ in wrong]),
                "claimed": without_none(
                    {"scores": log.scores or board_scores, "winners": log.winners}
                ),
                "actual": {"scores": actual.scores, "winners": actual.winners},
            }
        )


def _judge_claim(report: Report, game: ServedGame) -> None:
    log = report.log
    if not (log.scores or log.winners or log.ranks):
        raise Unreadable(say.NO_EVIDENCE())
    report.evidence = "claim"
    # A lone player with a rank either has a bye or was absent for one.
    alone = len(log.players) == 1 and log.ranks and is_usable(log.players[0])
    if not alone and _report_faults(report, _setup_faults(game, log)):
        return
    scores = log.scores or {}
    if not log.ranks:
        _require_everyone(log, log.scores, say.A_SCORE(), "/scores")
    top_score = max(scores.get(name, 0) for name in log.players)
    best = [name for name in log.players if scores.get(name, 0) == top_score]
    if log.winners and not log.ranks and not set(log.winners) <= set(best):
        problem = Unreadable(say.WINNERS_LOST(winners=log.winners, best=best))
        raise problem.at(_line(log, "/winners"))
    places = places_by_score(log, log.players)
    first = [name for name in log.players if places[name] == 1]
    winners = list(dict.fromkeys(first if log.winners is None else log.winners))
    report.verdict = "unverified"
    report.result = Result(places, winners, scores)
    report.add_notes(notes_on_claim(log, game, report.result))


def _list_unreadable_entries(report: Report) -> None:
    """List the other unreadable entries too, so that all can be mended in one go."""
    also = [
        without_none({"move": number, "line": entry.line, "detail": entry.problem.message})
        for number, entry in enumerate(report.log.entries or (), 1)
        if entry.problem
        and report.problem
        and entry.problem.message is not report.problem["detail"]
    ]
    if also and report.problem:
        report.problem["also"] = also


def _adjudicate(report: Report) -> None:
    """If the log ranks every player, those ranks are its result, whatever its verdict."""
    log = report.log
    different_names = {name_key(name) for name in log.players}
    if log.ranks and len(log.ranks) == len(different_names) == len(log.players):
        places = dict(zip(log.ranks, ranks([-rank for rank in log.ranks.values()]), strict=True))
        if len(set(log.ranks.values())) == 1 and 1 not in log.ranks.values():
            places = dict.fromkeys(places, max(len(places), 2))  # All forfeited, so all are last.
        scores = _result(report.scoring).scores if report.scoring else log.scores or {}
        scores = {name: score for name, score in scores.items() if name not in log.forfeits}
        report.result = Result(places, [name for name in places if places[name] == 1], scores)


def _setup_faults(game: ServedGame, log: Log) -> list[Fault]:
    """The log's dealer is ignored here: recorded moves carry their outcomes under any dealer."""
    if log.start is None:
        return setup_faults(game, log.players, log.options | {"dealer": "random"})
    state = read_start(game, log)
    if faults := state_faults(game, state):
        return [fault.moved("", "/start") for fault in faults]
    if (seated := [player.name for player in state.players]) != log.players:
        raise Unreadable(say.START_PLAYERS(players=seated)).at(_line(log, "/start"))
    for name in log.options.keys() - {"dealer"}:
        given, own = log.options[name], getattr(state.options, name)
        if sorted(given) != sorted(own) if isinstance(given, list) else given != own:
            raise Unreadable(say.START_OPTION(option=name)).at(_line(log, f"/{name}"))
    return []


def _report_faults(report: Report, faults: Sequence[Fault]) -> bool:
    """If there are faults, give the verdict `illegal` and return True."""
    if faults:
        first = faults[0]
        report.verdict = "illegal"
        report.problem = without_none(
            {
                "line": _line(report.log, first.pointer.removeprefix("/options")),
                "rule": first.message.phrase.rule,
                **first.message.to_json("detail"),
                "detail": first.sentence,
                "errors": [fault.to_json("") for fault in faults],
            }
        )
    return bool(faults)


def _require_everyone(
    log: Log, numbers: dict[str, int] | None, what: Message, pointer: str
) -> None:
    if numbers and (missing := [name for name in log.players if name not in numbers]):
        line = log.lines.get(pointer) or _line(log, f"/players/{log.players.index(missing[0])}")
        raise Unreadable(say.ALSO_FOR(what=what, players=missing)).at(line)


def _result(scoring: Json) -> Result:
    players = scoring["players"]
    return Result(
        {player["name"]: player["rank"] for player in players},
        scoring["winners"],
        {player["name"]: player["score"] for player in players},
    )


def _line(log: Log, pointer: str) -> int | None:
    """The line of the member at that pointer, or else of its nearest parent."""
    while pointer and pointer not in log.lines:
        pointer = pointer.rpartition("/")[0]
    return log.lines.get(pointer, log.line)
