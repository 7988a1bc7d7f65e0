"""What a director asks of a seating, and the refusal of what cannot be done."""

from msgspec import Struct

from referee.core.phrases import Message
from referee.core.refusal import Refusal
from referee.games import GAMES
from referee.tournament import messages as say
from referee.tournament.outcome import Outcome
from referee.wire.game import ServedGame
from referee.wire.messages import REFUSED

USUAL_SIZE = 4
MOST_ROUNDS = 20


class Wishes(Struct, frozen=True, kw_only=True):
    game: ServedGame | None = None
    size: int | None = None  # of the largest table
    rounds: int = 1
    by_rank: bool = False
    final: int | None = None  # how many play in it
    without: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.rounds > 1 and (self.by_rank or self.final):
            raise impossible(say.ONE_ROUND_BY_RANK())


def impossible(reason: Message) -> Refusal:
    return Refusal("impossible_state", REFUSED(reason=reason))


def game_of(outcome: Outcome, wishes: Wishes) -> ServedGame:
    """The one that the caller or the event names, or else the only one played so far."""
    if game := wishes.game or outcome.tournament.event.game:
        return game
    if len(outcome.rankings) != 1:
        raise impossible(say.WHICH_GAME_TO_SEAT(games=list(GAMES)))
    return GAMES[outcome.rankings[0].game]


def size_of(game: ServedGame, wishes: Wishes) -> int:
    """A final is at one table, if the game lets it be."""
    least, most = game.info.min_players, game.info.max_players
    if wishes.size is None:
        fits = wishes.final and wishes.final <= most
        return most if fits else max(least, min(USUAL_SIZE, most))
    if not least <= wishes.size <= most:
        raise impossible(
            say.SIZE_OUT_OF_RANGE(game=game.info.name, least=least, most=most, size=wishes.size)
        )
    return wishes.size
