"""Lets a game's secret stand in for the seed that its log leaves out."""

from msgspec.structs import replace

from referee.core.game import AnyGame
from referee.core.messages import OUTCOME_NOT_DEALT, SECRET_FOREIGN, SECRET_UNUSED
from referee.core.refusal import Refusal
from referee.core.secret import opened, unseal
from referee.logs.judging.replay import openings, read_start, replay
from referee.logs.model import Log


def with_secret(game: AnyGame, log: Log, text: str) -> Log:
    """The log, whose setup has no faults, as dealt by that secret.

    The secret may belong to a move that was taken back, so the log need not reach its state.
    """
    if log.dealer not in (None, "seeded"):
        raise Refusal("wrong_secret", SECRET_UNUSED(dealer=log.dealer))
    if log.start is not None and log.seed is None:
        # The secret's seed would shuffle the supplies anew, so take them as the secret has them.
        return replace(log, secret=unseal(game, read_start(game, log), text))
    _, seed, counts = opened(text)
    dealt = replace(log, seed=seed)
    [(_, first)] = openings(game, dealt, log.moves)
    assert first.secret
    fault = replay(game, first, log.moves).fault
    if (
        log.seed not in (None, seed)
        or list(map(len, counts)) != list(map(len, first.secret.hidden))
        or (fault and fault.phrase is OUTCOME_NOT_DEALT)
    ):
        raise Refusal("wrong_secret", SECRET_FOREIGN())
    return dealt
