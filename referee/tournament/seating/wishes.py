"""What a director asks of a seating, and the refusal of what cannot be done."""

from msgspec import Struct

from referee.core.phrases import Message
from referee.core.refusal import Refusal
from referee.games import GAMES
from referee.tournament import messages as say
from referee.tournament.outcome import Outcome
from referee.tournament.seating.plan import USUAL_SIZE
from referee.wire.game import ServedGame
from referee.wire.messages import REFUSED

MOST_ROUNDS = 20
MAX_ROUND_NAME = 100


class Wishes(Struct, frozen=True, kw_only=True):
    game: ServedGame | None = None
    size: int | None = None  # of the largest table
    rounds: int = 1
    by_rank: bool = False
    final: int = 0  # how many play in it
    without: tuple[str, ...] = ()
    round: str = ""  # Blank means that of the targets, or else the next.
    as_seated: bool = False  # A round that is seated already must not change.
    replaced: tuple[str, ...] = ()  # the seating sheets that the new one will be written over
    printed: tuple[str, ...] = ()  # the rounds on the page that it will be written over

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


def size_of(game: ServedGame, wishes: Wishes, fitting: int) -> int:
    """The size that is asked for, or else the fitting one if the game allows that."""
    least, most = game.info.min_players, game.info.max_players
    if wishes.size is None:
        return max(least, fitting if fitting <= most else min(USUAL_SIZE, most))
    if not least <= wishes.size <= most:
        raise impossible(
            say.SIZE_OUT_OF_RANGE(game=game.info.name, least=least, most=most, size=wishes.size)
        )
    return wishes.size
