"""The games that the referee knows. docs/adding-a-game.md says what a new one needs."""

from referee.games.wildtastic_five.game import WildtasticFive
from referee.games.zooloretto_junior.game import ZoolorettoJunior
from referee.wire.game import ServedGame

GAMES: dict[str, ServedGame] = {}


def register(game: ServedGame) -> None:
    GAMES[game.info.id] = game


register(ZoolorettoJunior())
register(WildtasticFive())
