"""Works out from its cells alone what each column of a table holds, for the director to confirm."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, permutations

from referee.core.names import name_key
from referee.logs.formats.tables.keys import PLACE_KEYS, ROUND_KEYS, TABLE_KEYS
from referee.logs.formats.tables.meanings import MAX_TEXT
from referee.logs.formats.tables.name_lists import SCORES
from referee.logs.parsing import as_whole
from referee.logs.vocabulary import date_key, is_forfeit
from referee.wire.parts import MAX_SEATS

ROW = "(row)"  # Where each row is a game, its seats have its number in this column.
MOST_KEYS = 6  # Only so many columns are tried as the round and the table.

# One player's cells in one game, by column: ours where we know the title, or else its own name.
Seat = dict[str, str]
Meant = dict[str, str]  # our column for each of these names

_SOUGHT = {"round": ROUND_KEYS, "table": TABLE_KEYS}
_KEYS = {ROW, *PLACE_KEYS}
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def whole_reading(seats: Sequence[Seat], unknown: Sequence[str], *, is_cut_short: bool) -> Meant:
    """The meanings under which each table is a possible game, with only one column for its scores.

    It is empty if the cells bear out none.
    """
    known = {column for seat in seats for column in seat}.difference(unknown)
    players = ["player"] if "player" in known else _with_names(seats, unknown)
    if len(players) != 1:
        return {}
    [player] = players
    seats = [seat for seat in seats if player in seat]
    others = [name for name in unknown if name != player]
    for keys in _likeliest_keys(seats, others, known):
        games = _games(seats, [*keys, *known & _KEYS])
        games = games[:-1] if is_cut_short else games
        rounds = [name for name in (*keys, *known) if keys.get(name, name) in ("date", *ROUND_KEYS)]
        if not _are_possible(games, player, rounds):
            continue
        scores = [name for name in others if name not in keys and _may_score(games, name, player)]
        scores = ["score"] if "score" in known else scores
        if len(scores) == 1:
            meant = keys | {player: "player", scores[0]: "score"}
            return {name: meant[name] for name in unknown if name in meant}
    return {}


def _with_names(seats: Sequence[Seat], unknown: Sequence[str]) -> list[str]:
    """The columns of names, or of several such the one that varies by far the most."""
    variety = {}
    for name in unknown:
        cells = {seat[name] for seat in seats if name in seat}
        if cells and all(cell[0].isalpha() and "@" not in cell for cell in cells):
            variety[name] = len(cells)
    return [name for name, count in variety.items() if 1.5 * count > max(variety.values())]


def _likeliest_keys(seats: Sequence[Seat], unknown: Sequence[str], known: set[str]) -> list[Meant]:
    """Each choice of the round and the table. The rows of one game usually stand together."""
    names = [name for name in unknown if all(_is_key(seat.get(name, "1")) for seat in seats)]
    missing = [key for key, like in _SOUGHT.items() if known.isdisjoint(like)]
    choices = list(_choices(names[:MOST_KEYS], missing))
    for choice in choices:
        for name in choice:
            if all(_DATE.match(date_key(seat[name])) for seat in seats if name in seat):
                choice[name] = "date"

    def runs(columns: Sequence[str]) -> int:
        return sum(1 for _ in groupby(_keys_down(seats, columns)))

    def order(choice: Meant) -> tuple[int, int, int, bool]:
        columns = [*choice, *known & _KEYS]
        scattered = runs(columns) - len(_games(seats, columns))
        return scattered, -len(choice), runs(list(choice)[:1]), "round" not in choice.values()

    return sorted(choices, key=order)


def _choices(names: Sequence[str], missing: Sequence[str]) -> Iterator[Meant]:
    yield {}
    yield from ({name: key} for name in names for key in missing)
    if len(missing) == 2:
        yield from (dict(zip(pair, missing, strict=True)) for pair in permutations(names, 2))


def _is_key(cell: str) -> bool:
    return len(cell) == 1 or (
        len(cell) < MAX_TEXT and "@" not in cell and any(map(str.isdigit, cell))
    )


def _keys_down(seats: Sequence[Seat], columns: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Each seat's cells in these columns, where a blank repeats the one above."""
    keys = ("",) * len(columns)
    for seat in seats:
        keys = tuple(map(seat.get, columns, keys))
        yield keys


def _games(seats: Sequence[Seat], columns: Sequence[str]) -> list[list[Seat]]:
    games = defaultdict(list)
    for keys, seat in zip(_keys_down(seats, columns), seats, strict=True):
        games[keys].append(seat | dict(zip(columns, keys, strict=True)))
    return list(games.values())


def _are_possible(games: Sequence[Sequence[Seat]], player: str, rounds: Sequence[str]) -> bool:
    """Whether each table has two players or more and not too many, and nobody twice in a round."""
    seated = [
        (tuple(map(seat.get, rounds)) or number, name_key(seat[player][:MAX_TEXT]))
        for number, game in enumerate(games)
        for seat in game
    ]
    sizes_fit = all(2 <= len(game) <= MAX_SEATS for game in games)
    return bool(games) and sizes_fit and len(set(seated)) == len(seated)


def _may_score(games: Sequence[Sequence[Mapping[str, str]]], column: str, player: str) -> bool:
    """Whether a column's numbers are not those of tables, places or players, such as their ages."""
    seats = [seat for game in games for seat in game if not is_forfeit(seat.get(column, ""))]
    numbers = [as_whole(seat.get(column, "")) for seat in seats]
    if not all(number in SCORES for number in numbers) or numbers == [*range(1, len(seats) + 1)]:
        return False
    by_game = [{as_whole(seat.get(column, "")) for seat in game} - {None} for game in games]
    are_places = all(
        found <= set(range(1, len(game) + 1)) for found, game in zip(by_game, games, strict=True)
    )
    names = [seat[player] for seat in seats]
    is_personal = len(set(zip(names, numbers, strict=True))) == len(set(names)) < len(names)
    return any(len(found) > 1 for found in by_game) and not are_places and not is_personal
