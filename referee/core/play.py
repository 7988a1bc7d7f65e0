"""The one way to step a game: `start` it, then `play` a move, or `advance` by one known legal."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from referee.core import messages as say
from referee.core.chance import Chance, seeded
from referee.core.deeds import to_do
from referee.core.game import AnyGame, M
from referee.core.model import Move, Pass, State, count_up
from referee.core.phrases import Json, Message
from referee.core.refusal import Refusal
from referee.core.secret import Secret


class Step(Struct, frozen=True):
    """A game at one moment, and the move that led to it. Play can go on from any step."""

    state: State
    secret: Secret | None = None
    entry: int = 0  # how many entries of its log have been played, if the game has a log
    move: Move | None = None  # with its outcome
    events: Sequence[Message] = ()
    skipped: Sequence[State] = ()  # the moments at which a player was passed over


def start(game: AnyGame, names: Sequence[str], options: Json, seed: str | None = None) -> Step:
    """Lay out a game whose setup has no faults."""
    state = game.new(names, options)
    return Step(state) if seed is None else shuffled(game, state, seed)


def shuffled(game: AnyGame, state: State, seed: str) -> Step:
    """The step from which this seed deals all that is still face down, and every roll to come."""
    return Step(state, Secret(seed, game.dealing.hide(state, seeded(seed))))


def play(game: AnyGame, step: Step, move: Move, luck: Chance | None = None) -> Step:
    """Check a move, and make it."""
    state = step.state
    if fault := check(game, state, move) or check_dealer(game, state, move):
        raise Refusal("illegal_move", fault, legal_moves=game.legal_moves(state))
    return advance(game, step, move, luck)


def advance(
    game: AnyGame, step: Step, move: Move, luck: Chance | None = None, entry: int = 0
) -> Step:
    """Make a legal move, and skip everyone who could then only pass.

    An outcome that the move lacks is dealt. `entry` is its number in a log, if it is written there.
    """
    before, secret = step.state, step.secret
    if move.outcome and outcome_of(move) is None:
        move = deal(game, step, move, luck)
    events = [say.PASSED(player=move.player)] if type(move) is Pass else []
    state, skipped = game.apply(before, move, events), []
    while skip := game.must_pass(state):
        skipped.append(state)
        events.append(skip)
        state = game.apply(state, Pass(state.to_move), events)
    if secret:
        hidden = game.dealing.follow(before, events, secret.hidden, seeded(secret.seed))
        secret = Secret(secret.seed, hidden)
    state = replace(state, move_number=count_up(before.move_number))
    return Step(state, secret, entry or step.entry, move, events, skipped)


def passes(game: AnyGame, step: Step) -> Iterator[Step]:
    """The steps that follow if everyone who may pass from here on does."""
    while step.state.to_move and Pass in game.info.phases[step.state.phase]:
        step = advance(game, step, Pass(step.state.to_move))
        yield step


def deal(game: AnyGame, step: Step, move: Move, luck: Chance | None = None) -> Move:
    """The move with its outcome: from the secret if the game has one, or else by `luck`."""
    secret = step.secret
    hidden, chance = (secret.hidden, seeded(secret.seed)) if secret else (None, luck)
    assert chance
    dealt: Move = game.dealing.deal(step.state, move, hidden, chance)
    # Only a forged secret can deal what the public state rules out.
    if secret and game.check_outcome(step.state, dealt):
        raise Refusal("wrong_secret", say.SECRET_DAMAGED())
    return dealt


def check(game: AnyGame, state: State, move: Move) -> Message | None:
    """The first rule that the move breaks, its outcome aside."""
    if move.player != state.to_move:
        if state.to_move is None:
            return say.GAME_OVER(player=move.player)
        return say.OUT_OF_TURN(player=move.player, to_move=state.to_move)
    admitted = game.info.phases[state.phase]
    if type(move) not in admitted:
        return say.WRONG_PHASE(
            player=move.player,
            type=move.type_name(),
            phase=state.phase,
            allowed=[kind.type_name() for kind in admitted],
            attempt=to_do(game.info.deeds, type(move)),
            actions=[to_do(game.info.deeds, kind) for kind in admitted],
        )
    return game.check(state, move)


def check_dealer(game: AnyGame, state: State, move: Move) -> Message | None:
    """The first rule that a legal move breaks by the outcome that it carries, or lacks."""
    if not move.outcome:
        return None
    dealer = state.options.dealer
    if outcome_of(move) is None:
        if dealer == "table":
            return say.OUTCOME_MISSING(type=move.type_name(), member=move.outcome)
        return None
    if dealer != "table":
        return say.OUTCOME_CHOSEN(dealer=dealer, type=move.type_name(), member=move.outcome)
    return game.check_outcome(state, move)


def outcome_of(move: Move) -> Any:
    return getattr(move, move.outcome) if move.outcome else None


def with_outcome(move: M, outcome: object) -> M:
    """A move of a type that turns nothing up stays as it is."""
    return replace(move, **{move.outcome: outcome}) if move.outcome else move


def without_outcome(move: M) -> M:
    """The move as it was chosen, before anything turned up."""
    return with_outcome(move, None)


def with_dealer(state: State, dealer: str) -> State:
    return replace(state, options=replace(state.options, dealer=dealer))
