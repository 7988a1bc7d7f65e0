"""The games that the referee knows. A new one is one folder, and one line here."""

from referee.games.wildtastic_five.game import WildtasticFive
from referee.games.zooloretto_junior.game import ZoolorettoJunior
from referee.wire.game import ServedGame

GAMES: dict[str, ServedGame] = {}


def register(game: ServedGame) -> None:
    GAMES[game.info.id] = game


register(ZoolorettoJunior())
register(WildtasticFive())
