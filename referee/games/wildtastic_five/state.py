"""The table: parks, supplies, dice, and what can be counted from them."""

from msgspec.structs import replace

from referee.core import model
from referee.core.chance import Bag, changed
from referee.core.model import named
from referee.games.wildtastic_five.pieces import SPACES, Animals, Park


class Player(model.Board, frozen=True):
    park: Park
    supply: int = 0
    die: int | None = None


class Options(model.Options, frozen=True):
    sets: int = 0


class State(model.State, frozen=True, kw_only=True, tag="wildtastic-five"):
    options: Options = Options()
    first_player: str
    seller: str | None = None
    dice: tuple[int, ...] = ()
    players: tuple[Player, ...]
    offer: Animals = ()
    general_supply: int
    known_in_general_supply: Animals = ()

    @property
    def mover(self) -> Player:
        return named(self.players, self.to_move)

    def left_of(self, name: str | None) -> Player:
        """The next player clockwise."""
        return self.players[(self.seat_of(name) + 1) % len(self.players)]

    def in_order(self) -> "State":
        return replace(
            self,
            dice=tuple(sorted(self.dice)),
            offer=tuple(sorted(self.offer)),
            known_in_general_supply=tuple(sorted(self.known_in_general_supply)),
        )

    def face_down(self) -> Bag:
        bag, sets = {}, self.options.sets
        for animal, per_set in SPACES.items():
            left = per_set * sets - self.offer.count(animal)
            for player in self.players:
                left -= player.park[animal]
            bag[animal] = left
        return bag

    def revealable(self) -> Bag:
        """The face-down tokens that might be in a player's supply."""
        return changed(self.face_down(), self.known_in_general_supply, -1)
