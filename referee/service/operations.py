"""What each request does. Its body fits its schema already."""

from collections.abc import Iterable
from itertools import pairwise
from secrets import token_hex
from typing import Any

from msgspec import Struct

from referee.advice.autoplay import play_on
from referee.advice.hints import hints
from referee.core import messages as say
from referee.core import play as rules
from referee.core import position as tell
from referee.core.chance import Pick, seeded
from referee.core.faults import board_faults, seen_state, setup_faults, state_faults
from referee.core.model import State
from referee.core.phrases import Json, without_none
from referee.core.refusal import Fault, Refusal, pointer_token, refuse_faults
from referee.core.secret import seal, unseal
from referee.language import ENGLISH, Language
from referee.logs.formats.json_log import read_json_log
from referee.logs.judging.repairs.offers import Repairer
from referee.logs.judging.report import Report
from referee.logs.judging.verdict import judge
from referee.logs.model import Log
from referee.service.reviews import review_of
from referee.wire.envelopes import MOST_STEPS
from referee.wire.game import ServedGame, read_move
from referee.wire.limits import Limits


class Context(Struct, frozen=True, kw_only=True):
    """What an operation knows beside the request's body."""

    secret: str | None = None
    language: Language = ENGLISH
    limits: Limits = Limits()


class Output(Struct, frozen=True):
    """What an operation returns, before it becomes an HTTP response or a Python value."""

    body: Any  # its messages are not worded yet
    secret: str | None = None


def new(game: ServedGame, request: Json, context: Context) -> Output:
    names, seed = request["players"], request.get("seed")
    options = {"dealer": "random" if seed is None else "seeded"} | request.get("options", {})
    faults = setup_faults(game, names, options)
    if options["dealer"] == "seeded":
        seed = seed or _fresh_seed()
    elif seed:
        faults.append(Fault("/seed", say.SEED_UNUSED(dealer=options["dealer"])))
    refuse_faults(faults)
    step = rules.start(game, names, options, seed)
    return Output(tell.position(game, step.state), seal(step.state, step.secret))


def play(game: ServedGame, request: Json, context: Context) -> Output:
    before = resume(game, request, context.secret)
    step = make_move(game, before, request["move"])
    body = tell.position(game, step.state)
    body["move"], body["events"] = step.move, tell.events(game, before.state, step)
    return Output(body, seal(step.state, step.secret))


def advance(game: ServedGame, request: Json, context: Context) -> Output:
    state, bots = _state(game, request), request.get("bots", {})
    refuse_faults(_strangers(state, bots), "/bots")
    steps = [rules.Step(state, unseal(game, state, context.secret))]
    for number, move in enumerate(request.get("moves", ()), 1):
        try:
            steps.append(make_move(game, steps[-1], move))
        except Refusal as refusal:
            refusal.problem["move"] = number
            raise
    most = MOST_STEPS - len(steps[1:])
    run = play_on(game, steps[-1], bots, _luck, forced=request.get("forced", False), most=most)
    steps += run.steps
    last = steps[-1]
    body = tell.position(game, last.state)
    body["steps"] = [
        {"move": step.move, "events": tell.events(game, before.state, step)}
        for before, step in pairwise(steps)
    ]
    body |= without_none({"out_of_steps": run.out_of_steps, "awaiting": run.awaiting})
    if run.awaiting:
        body["awaiting_prompt"] = game.awaiting_prompt(last.state, run.awaiting).to_json()
    if request.get("explain"):
        body |= tell.explanation(game, last.state)
    if request.get("render"):
        body["svg"] = game.render(last.state, context.language)
    return Output(body, seal(last.state, last.secret))


def inspect(game: ServedGame, request: Json, context: Context) -> Output:
    seen = seen_state(game, request["state"], "/state")
    body = tell.position(game, seen.state)
    if seen.assumed:
        body["assumed"] = [
            {"pointer": "/state" + pointer, **message.to_json()}
            for pointer, message in seen.assumed.items()
        ]
    if request.get("explain"):
        body |= tell.explanation(game, seen.state)
    return Output(body)


def score(game: ServedGame, request: Json, context: Context) -> Output:
    boards = [game.read_board(board) for board in request["players"]]
    refuse_faults(board_faults(game, boards))
    return Output(tell.score(game, boards, final=True))


def hint(game: ServedGame, request: Json, context: Context) -> Output:
    level, seed = request.get("level", "greedy"), request.get("seed") or _fresh_seed()
    return Output({"moves": hints(game, _state(game, request), level, seed)})


def render(game: ServedGame, request: Json, context: Context) -> Output:
    return Output(game.render(_state(game, request), context.language))


def replay(game: ServedGame, request: Json, context: Context) -> Output:
    return replayed(read_json_log(request, game), request, context)


def resume(game: ServedGame, request: Json, secret: str | None) -> rules.Step:
    """The request's state with its secret, both checked."""
    state = _state(game, request)
    return rules.Step(state, unseal(game, state, secret))


def make_move(game: ServedGame, step: rules.Step, move: Json) -> rules.Step:
    return rules.play(game, step, read_move(game, move), _luck)


def replayed(log: Log, request: Json, context: Context) -> Output:
    report = _judged(log, request, context, steps=request.get("steps", False))
    if wants_repairs(request):
        Repairer().add_to(report, keep=request.get("keep", ()), until=_until(request))
    return Output(report.to_json(), report.secret)


def review(game: ServedGame, request: Json, context: Context) -> Output:
    return reviewed(read_json_log(request, game), request, context)


def reviewed(log: Log, request: Json, context: Context) -> Output:
    return Output(review_of(_judged(log, request, context, steps=True)))


def wants_repairs(request: Json) -> bool:
    return bool(request.get("repair", request.get("keep")))


def _state(game: ServedGame, request: Json) -> State:
    state: State = game.read_state(request["state"])
    refuse_faults(state_faults(game, state), "/state")
    return state


def _strangers(state: State, names: Iterable[str]) -> list[Fault]:
    seated = [player.name for player in state.players]
    return [
        Fault("/" + pointer_token(name), say.STRANGER(name=name))
        for name in names
        if name not in seated
    ]


def _judged(log: Log, request: Json, context: Context, *, steps: bool) -> Report:
    log.filled_in = request.get("filled_in", False)
    return judge(log, until=_until(request), steps=steps, secret=context.secret)


def _until(request: Json) -> int | None:
    return int(request["until"]) if "until" in request else None


def _luck(label: str) -> Pick:
    """The `random` dealer's."""
    return seeded(_fresh_seed())(label)


def _fresh_seed() -> str:
    return token_hex(16)
