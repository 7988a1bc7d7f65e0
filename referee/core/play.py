"""Starting a game and making a move, with the checks that come before any game's own."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from referee.core import messages as say
from referee.core.chance import Chance, seeded
from referee.core.game import AnyGame
from referee.core.model import Move, Pass, State, count_up
from referee.core.phrases import Json, Message
from referee.core.refusal import Refusal
from referee.core.secret import Secret


class Step(Struct, frozen=True):
    """A completed move, and what came of it."""

    move: Move
    state: State
    events: list[Message]
    secret: Secret | None
    skipped: Sequence[State]  # the moments at which a player was passed over


def start(
    game: AnyGame, names: Sequence[str], options: Json, seed: str | None
) -> tuple[State, Secret | None]:
    """Lay out a game whose setup has no faults."""
    state = game.new(names, options)
    return state, None if seed is None else Secret(seed, game.hide(state, seeded(seed)))


def play(game: AnyGame, state: State, move: Move, secret: Secret | None, luck: Chance) -> Step:
    """Check a move, deal its outcome and make it. `luck` serves the random dealer."""
    if fault := check(game, state, move) or check_dealer(game, state, move):
        raise illegal(game, state, fault)
    if move.outcome and state.options.dealer != "table":
        move = deal(game, state, move, secret, luck)
        # Only a forged secret can deal what the public state rules out.
        if secret and game.check_outcome(state, move):
            raise Refusal("wrong_secret", say.SECRET_DAMAGED())
    return advance(game, state, move, secret)


def check(game: AnyGame, state: State, move: Move) -> Message | None:
    """The first rule that the move breaks, its outcome aside."""
    if move.player != state.to_move:
        if state.to_move is None:
            return say.GAME_OVER(player=move.player)
        return say.OUT_OF_TURN(player=move.player, to_move=state.to_move)
    admitted = game.info.phases[state.phase]
    if type(move) not in admitted:
        allowed = [kind.type_name() for kind in admitted]
        return say.WRONG_PHASE(
            player=move.player, type=move.type_name(), phase=state.phase, allowed=allowed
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


def deal(game: AnyGame, state: State, move: Move, secret: Secret | None, luck: Chance) -> Move:
    dealt: Move = (
        game.deal(state, move, secret.hidden, seeded(secret.seed))
        if secret
        else game.deal(state, move, None, luck)
    )
    return dealt


def advance(game: AnyGame, state: State, move: Move, secret: Secret | None = None) -> Step:
    """Make a completed, legal move, and skip everyone who could then only pass."""
    events = [say.PASSED(player=move.player)] if type(move) is Pass else []
    after = game.apply(state, move, events)
    skipped = []
    while skip := game.must_pass(after):
        skipped.append(after)
        events.append(skip)
        after = game.apply(after, Pass(after.to_move), events)
    if secret:
        secret = Secret(secret.seed, game.follow(state, events, secret.hidden, seeded(secret.seed)))
    after = replace(after, move_number=count_up(state.move_number))
    return Step(move, after, events, secret, skipped)


def outcome_of(move: Move) -> Any:
    return getattr(move, move.outcome) if move.outcome else None


def illegal(game: AnyGame, state: State, fault: Message) -> Refusal:
    return Refusal("illegal_move", fault, legal_moves=game.legal_moves(state))
