"""Seats the ordinary rounds, in which all the players take part."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil
from random import Random

from referee.core.names import name_key
from referee.games import GAMES
from referee.logs.parsing import as_whole
from referee.tournament import messages as say
from referee.tournament.ranking.standings import Ranking
from referee.tournament.seating.changes import mended
from referee.tournament.seating.field import Field, in_rank_order
from referee.tournament.seating.plan import USUAL_SIZE, History, Round
from referee.tournament.seating.seated import BYE, SeatedTable
from referee.tournament.seating.tables import mixed_rounds, ranked_round, table_sizes
from referee.tournament.seating.wishes import Wishes, impossible, size_of
from referee.wire.game import ServedGame


class Heats:
    """Seats ordinary rounds. Their players go by number, in the order of the field."""

    def __init__(self, game: ServedGame, ranking: Ranking, field: Field, wishes: Wishes) -> None:
        if len(field) < game.info.min_players:
            too_few = say.TOO_FEW(least=game.info.min_players, players=list(field.values()))
            raise impossible(too_few if field else say.NOBODY_TO_SEAT())
        self._game, self._ranking, self._wishes = game, ranking, wishes
        self._keys, self._names = list(field), list(field.values())
        self._numbers = {key: number for number, key in enumerate(field)}
        self._history = _history(ranking, self._numbers)

    def seated(self, names: Sequence[str], old: Sequence[SeatedTable]) -> list[SeatedTable]:
        """The rounds of these names. Those that have old tables are mended, and the rest drawn."""
        before = {name: [table for table in old if table.round == name] for name in names}
        rounds = {name: self._mended(name, own) for name, own in before.items() if own}
        if new := [name for name in names if name not in rounds]:
            rounds |= dict(zip(new, self._drawn(new), strict=True))
        return [table for name in names for table in rounds[name]]

    def _drawn(self, names: Sequence[str]) -> Iterator[list[SeatedTable]]:
        if (as_whole(names[0]) or 0) < 1:
            raise impossible(say.NO_SUCH_ROUND(name=names[0]))
        largest = size_of(self._game, self._wishes, USUAL_SIZE)
        sizes = table_sizes(len(self._keys), largest, self._game.info.min_players)
        rng = Random(f"{names[0]} {self._keys}")  # The same folder must be seated the same.
        if self._wishes.by_rank:
            ranked = in_rank_order(self._keys, self._ranking, rng)
            rounds = [ranked_round(sizes, ranked, self._history, rng)]
        else:
            rounds = mixed_rounds(sizes, len(names), self._history, rng)
        return (self._named(name, own, []) for name, own in zip(names, rounds, strict=True))

    def _mended(self, name: str, old: Sequence[SeatedTable]) -> list[SeatedTable]:
        games, unseen = [table for table in old if table.table != BYE], dict(self._numbers)
        staying = [
            [unseen.pop(key) for key in map(name_key, table.players) if key in unseen]
            for table in games
        ]
        # The round keeps its size of table, unless the usual size would have given it too.
        players = sum(len(table.players) for table in old)
        was_usual = len(old) <= ceil(players / USUAL_SIZE)
        largest = max(USUAL_SIZE * was_usual, *(len(table.players) for table in old))
        largest = size_of(self._game, self._wishes, largest)
        tables = mended(staying, self._history, largest, self._game.info.min_players)
        for table in tables:
            self._history.add(table, is_small=len(table) < max(map(len, tables)))
        return self._named(name, tables, [table.table for table in games])

    def _named(self, name: str, tables: Round, labels: Sequence[str]) -> list[SeatedTable]:
        """The first tables keep these labels, and the others get the numbers that are free."""
        taken = set(labels)
        free = (label for label in map(str, count(1)) if label not in taken)
        return [
            SeatedTable(
                name,
                BYE if len(table) == 1 else labels[at] if at < len(labels) else next(free),
                [self._names[player] for player in table],
            )
            for at, table in enumerate(tables)
            if table
        ]


def _history(ranking: Ranking, numbers: dict[str, int]) -> History:
    """The history of every table that was seated, with a result or not."""
    history, most = History(len(numbers)), GAMES[ranking.game].info.max_players
    tables = [match for match in ranking.matches if len(match.players) <= most]
    largest: dict[object, int] = defaultdict(int)
    for match in tables:
        largest[match.key.period] = max(largest[match.key.period], len(match.players))
    for match in tables:
        players = [numbers.get(key) for key in dict.fromkeys(map(name_key, match.players))]
        history.add(players, is_small=len(match.players) < largest[match.key.period])
        # A win against nobody but no-shows is as good as a bye.
        present = match.player_keys - set(map(name_key, match.forfeits))
        for key in present & numbers.keys() if match.forfeits and len(present) == 1 else ():
            history.byes[numbers[key]] += 1
    return history
