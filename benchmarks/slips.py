"""Slips planted at random in generated games: how often the true one is among the first repairs."""

import sys
from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from statistics import median

from msgspec.structs import replace

from benchmarks import app_logs, breaches
from benchmarks.common import NAMES, header, random_game, row
from referee.core.model import Move, Pass
from referee.core.phrases import Json
from referee.core.position import score
from referee.games import GAMES
from referee.logs.formats.text import read_text, write_text
from referee.logs.judging.repairs.offers import LOG_STEPS, Repairer
from referee.logs.judging.repairs.slips import renamed
from referee.logs.judging.report import Report
from referee.logs.judging.verdict import judge
from referee.logs.model import Entry, Log
from referee.logs.notation.headers import written_move
from referee.logs.notation.moves import notation
from referee.wire.decoding import as_json
from referee.wire.fields import Choice, Integer, List
from referee.wire.game import ServedGame

EACH = 100  # logs for each kind of slip
TABLES = [
    (game, count)
    for game in GAMES.values()
    for count in range(game.info.min_players, game.info.max_players + 1)
]

Written = list[Move | str]  # a misspelt entry is its text
# Changes the moves at this index, and returns False if it cannot.
Planter = Callable[[ServedGame, Written, int, Random], bool]


def true_log(seed: str) -> Log:
    """Passes are left out, and in half of the logs the options too."""
    rng = Random(seed)
    game, count = rng.choice(TABLES)
    steps = random_game(game, NAMES[:count], seed)
    scoring = score(game, steps[-1].state.players, final=True)
    options = {
        name: value for name, value in as_json(steps[0].state.options).items() if name != "dealer"
    }
    return Log(
        game=game,
        players=list(NAMES[:count]),
        options=rng.choice([options, {}]),
        entries=[Entry(step.move) for step in steps if step.move and type(step.move) is not Pass],
        scores={player["name"]: player["score"] for player in scoring["players"]},
        winners=scoring["winners"],
    )


def wrong_value(game: ServedGame, moves: Written, at: int, rng: Random) -> bool:
    if isinstance(move := moves[at], str):
        return False
    form = notation(game).forms[type(move)]
    name = rng.choice(["player", *form.members])
    field, value = form.members.get(name), getattr(move, name)
    inner = field.inner if isinstance(field, List) else field
    players = sorted({made.player for made in moves if isinstance(made, Move)})
    pool: list[object] = [*players] if name in form.names else []
    if isinstance(inner, Choice):
        pool = [*inner.choices]
    elif isinstance(inner, Integer):
        pool = [*range(1, min(inner.most or 0, 6) + 1)]
    if isinstance(value, tuple):
        index = rng.randrange(len(value))
        other = rng.choice([item for item in pool if item != value[index]])
        moves[at] = replace(move, **{name: (*value[:index], other, *value[index + 1 :])})
    else:
        moves[at] = replace(move, **{name: rng.choice([item for item in pool if item != value])})
    return True


def missing(game: ServedGame, moves: Written, at: int, rng: Random) -> bool:
    return bool(moves.pop(at))


def doubled(game: ServedGame, moves: Written, at: int, rng: Random) -> bool:
    moves.insert(at, moves[at])
    return True


def swapped(game: ServedGame, moves: Written, at: int, rng: Random) -> bool:
    moves[at : at + 2] = reversed(moves[at : at + 2])
    return True


def misspelt(game: ServedGame, moves: Written, at: int, rng: Random) -> bool:
    if isinstance(move := moves[at], str):
        return False
    text = written_move(game, move)
    cut = rng.choice([index for index, letter in enumerate(text) if letter.isalpha()])
    moves[at] = (
        text[:cut] + rng.choice(["", rng.choice("aeiostn"), text[cut] * 2]) + text[cut + 1 :]
    )
    return True


def miscalled(game: ServedGame, moves: Written, at: int, rng: Random) -> bool:
    """One piece has a wrong name where it is turned up, and where it is next handled."""
    if isinstance(move := moves[at], str) or not move.outcome:
        return False
    outcome = getattr(move, move.outcome)
    piece = outcome[0] if isinstance(outcome, tuple) else outcome
    if not isinstance(piece, str):
        return False
    seen = {
        getattr(other, other.outcome)
        for other in moves
        if isinstance(other, Move) and type(other) is type(move)
    }
    names = sorted(
        {
            name
            for outcome in seen
            for name in (outcome if isinstance(outcome, tuple) else [outcome])
        }
    )
    other = rng.choice([name for name in names if name != piece])
    for later in range(at + 1, len(moves)):
        if isinstance(entry := moves[later], Move):
            if type(entry) is type(move) and isinstance(outcome, tuple):
                break
            if changed := renamed(entry, piece, other):
                wrong = (other, *outcome[1:]) if isinstance(outcome, tuple) else other
                moves[at], moves[later] = replace(move, **{move.outcome: wrong}), changed
                return True
    return False


SINGLE: dict[str, Planter] = {
    "A wrong piece, number or player": wrong_value,
    "A missing entry": missing,
    "A doubled entry": doubled,
    "Two entries swapped": swapped,
    "A misspelt word or name": misspelt,
    "One piece miscalled throughout": miscalled,
}


def typed(log: Log, moves: Written) -> Log:
    """Through the text format, as a table would hand it in."""
    assert log.game
    lines = write_text(replace(log, entries=None), log.game).splitlines(keepends=True)
    lines += [
        (move if isinstance(move, str) else written_move(log.game, move)) + "\n" for move in moves
    ]
    [lazy_log] = read_text(lines, None)
    return lazy_log()


def planted(planters: list[Planter], seed: str) -> tuple[Log, Report, list[int]] | None:
    """The true log, the faulty one's report, and its slips' places; None if one is harmless."""
    log, rng = true_log(seed), Random(f"slips {seed}")
    assert log.game
    moves: Written = [*log.moves]
    places = sorted(rng.sample(range(0, len(moves) - 1), len(planters)), reverse=True)
    for plant, at in zip(planters, places, strict=True):
        alone: Written = [*log.moves]
        luck = f"{seed} {at}"
        if not (
            plant(log.game, alone, at, Random(luck)) and plant(log.game, moves, at, Random(luck))
        ):
            return None
        if judge(typed(log, alone)).verdict == "valid":
            return None
    report = judge(typed(log, moves))
    shift = (planters[-1] is doubled) - (planters[-1] is missing)
    places[:-1] = [at + shift for at in places[:-1]]
    return None if report.verdict == "valid" else (log, report, places)


def after(report: Report, repair: dict[str, list[dict[str, object]]]) -> list[object]:
    moves: list[object] = [entry.move for entry in report.log.entries or ()]
    for edit in reversed(repair["edits"]):
        at = int(str(edit["move"])) - 1
        moves[at : at + ("was" in edit)] = [edit["now"]] if "now" in edit else []
    return moves


def readings(report: Report) -> Iterator[list[object]]:
    """The moves after each of the first three repairs, with each of the `choices` that it lists."""
    for repair in (report.repairs or [])[:3]:
        for edits in product(*map(chosen, repair["edits"])):
            yield after(report, {"edits": list(edits)})


def chosen(edit: Json) -> list[Json]:
    if "choices" not in edit:
        return [edit]
    now = edit["now"]
    return [edit | {"now": replace(now, **{now.outcome: choice})} for choice in edit["choices"]]


def sorted_outcomes(moves: list[object]) -> list[object]:
    """The order of dice or of revealed animals means nothing."""
    return [
        replace(move, **{move.outcome: tuple(sorted(getattr(move, move.outcome)))})
        if isinstance(move, Move)
        and move.outcome
        and isinstance(getattr(move, move.outcome), tuple)
        else move
        for move in moves
    ]


def trials(kinds: list[Planter], slips: int, seed: str) -> Iterator[tuple[bool, bool, int, Report]]:
    """Whether the first three repairs have the true entries, and the true log; and the steps."""
    for number in range(10**6):
        planters = Random(f"kinds {seed} {number}").choices(kinds, k=slips)
        if found := planted(planters, f"{seed} {number}"):
            log, report, places = found
            repairer = Repairer()
            repairer.add_to(report)
            first = (report.repairs or [])[:3]
            exact = sorted_outcomes([*log.moves]) in map(sorted_outcomes, readings(report))
            named = any(
                {edit["move"] - 1 for edit in repair["edits"]} >= set(places) for repair in first
            )
            yield exact or named, exact, LOG_STEPS - repairer.steps_left, report


def corrections(seed: str) -> Iterator[tuple[bool, bool, int, Report]]:
    """An app's log was legal so far, with one piece miscalled. It corrects where that turned up."""
    for number in range(10**6):
        log, rng = true_log(f"{seed} {number}"), Random(f"correction {seed} {number}")
        game = log.game
        assert game
        at = rng.randrange(len(log.moves) - 20)
        true: Written = [*log.moves[: at + 21]]
        moves, log = true.copy(), replace(log, scores=None, winners=None)
        if miscalled(game, moves, at, rng) and judge(typed(log, moves)).verdict == "incomplete":
            moves[at] = true[at]
            if (report := judge(typed(log, moves))).verdict == "illegal":
                repairer = Repairer()
                repairer.add_to(report, keep=[at + 1])
                exact = any(mended == [*true] for mended in readings(report))
                yield exact, exact, LOG_STEPS - repairer.steps_left, report


def whole_turns(mishap: app_logs.Mishap, seed: str) -> Iterator[tuple[bool, bool, int, Report]]:
    """Whether the first three repairs give the true players, and the true table; and the steps."""
    for true, report in app_logs.cases(mishap, true_log, seed):
        repairer = Repairer()
        repairer.add_to(report)
        games = [[move for move in moves if isinstance(move, Move)] for moves in readings(report)]
        table = app_logs.table_after(true, true.moves)
        exact = any(app_logs.table_after(true, moves) == table for moves in games)
        named = any(app_logs.differ_in_one_turn(true, moves) for moves in games)
        yield exact or named, exact, LOG_STEPS - repairer.steps_left, report


def main(seed: str = "measured", each: int = EACH) -> None:
    kinds = list(SINGLE.values())
    runs = {name: trials([plant], 1, f"{seed} {name}") for name, plant in SINGLE.items()}
    runs["Any two of these"] = trials(kinds, 2, f"{seed} two")
    runs["A corrected piece, with `keep`"] = corrections(seed)
    tabulate(runs, each, "The true entries", "The true log")
    print()
    runs = {
        name: whole_turns(mishap, f"{seed} {name}") for name, mishap in app_logs.MISHAPS.items()
    }
    tabulate(runs, each // 2, "The true players", "The true table")
    breaches.main(seed, min(each, breaches.EACH))


def tabulate(
    runs: dict[str, Iterator[tuple[bool, bool, int, Report]]], each: int, *measures: str
) -> None:
    header("Slip", *measures, "Any repair", "Median steps", "Ran out")
    for name, run in runs.items():
        named, exact, steps, reports = zip(*(next(run) for _ in range(each)), strict=True)
        mended = [any(repair["edits"] for repair in report.repairs or ()) for report in reports]
        ran_out = [bool(report.out_of_steps) for report in reports]
        shares = [f"{sum(hits) / each:.1%}" for hits in (named, exact, mended, ran_out)]
        row(name, *shares[:3], f"{median(steps):,.0f}", shares[3])


if __name__ == "__main__":
    main("tuning", int(sys.argv[1]))
