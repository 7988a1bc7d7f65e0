"""The games that the referee knows. A new one is one folder, and one line here."""

from referee.games.wildtastic_five.game import WildtasticFive
from referee.games.zooloretto_junior.game import ZoolorettoJunior
from referee.wire.game import Box

GAMES: dict[str, Box] = {}


def register(game: Box) -> None:
    GAMES[game.info.id] = game


register(ZoolorettoJunior())
register(WildtasticFive())
