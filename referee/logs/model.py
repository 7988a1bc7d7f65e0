"""One game as a table handed it in, whatever its format."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from referee.core.model import Move
from referee.core.names import MAX_NAME, name_key
from referee.core.phrases import Json
from referee.games import GAMES
from referee.language.english import listed
from referee.logs.notation.words import Unreadable, expected, fold, unquoted
from referee.wire.game import ServedGame
from referee.wire.parts import MAX_SEATS


class Entry(Struct, frozen=True):
    move: Move
    line: int | None = None
    text: str | None = None  # as it was written


class Log(Struct, kw_only=True):
    game: ServedGame | None = None
    id: str | None = None
    meta: dict[str, str] = {}
    players: list[str] = []
    options: Json = {}
    seed: str | None = None

    entries: list[Entry] | None = None
    length: int = 0  # the entries written, read or not
    boards: list[Json] | None = None
    scores: dict[str, int] | None = None
    winners: list[str] | None = None
    ranks: dict[str, int] | None = None
    note: str | None = None

    file: str | None = None
    sheet: str | None = None
    line: int | None = None
    lines: dict[str, int] = {}  # where a member stands, by its JSON pointer
    notes: list[str] = []
    missing_columns: str = ""  # of the boards, which are then taken for empty
    # The first thing that could not be read. Entries before an unreadable one are still judged.
    unreadable: Unreadable | None = None
    unreadable_entry: Unreadable | None = None

    @property
    def moves(self) -> list[Move]:
        return [entry.move for entry in self.entries or ()]

    def place(self, line: int | None) -> str:
        """As in `results.xlsx[Round 1]:7`."""
        source = (self.file or "") + (f"[{self.sheet}]" if self.sheet else "")
        if not source:
            return f"line {line}" if line else "the file"
        return f"{source}:{line}" if line else source

    def fail(self, problem: Unreadable, line: int | None = None, text: str | None = None) -> None:
        self.unreadable = self.unreadable or problem.at(line or self.line, text)


# A log that has been told apart from its neighbours, which is quick, but not yet read.
LazyLog = Callable[[], Log]


def unreadable(detail: str, line: int | None = 1, sheet: str | None = None) -> LazyLog:
    return lambda: Log(line=line, sheet=sheet, unreadable=Unreadable(detail).at(line))


def game_named(text: str) -> ServedGame:
    for game in GAMES.values():
        if name_key(fold(text)) in (name_key(fold(game.info.id)), name_key(fold(game.info.name))):
            return game
    raise expected(listed(GAMES, "or"), text)


def no_game() -> Unreadable:
    return Unreadable(
        "The game is not named. Expected a line such as `game: " + next(iter(GAMES)) + "`, "
        "a `game` column, or the game given with the request."
    )


def checked_players(names: list[str]) -> list[str]:
    if len(names) > MAX_SEATS:
        raise Unreadable(f"Expected the players of one table, not {len(names)} names.")
    for name in names:
        if len(name) > MAX_NAME:
            raise expected(f"a name of at most {MAX_NAME} characters", name)
    return names


class Roster:
    """A log's players, found however their names are typed."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._by_key = {name_key(name): name for name in reversed(names)}

    def find(self, text: str) -> str | None:
        if text in self.names:
            return text
        if len(text) > 8 * MAX_NAME:
            return None
        bare = text.strip().removesuffix(":").rstrip()
        return self._by_key.get(name_key(text)) or self._by_key.get(name_key(unquoted(bare)))

    def __getitem__(self, text: str) -> str:
        if name := self.find(text):
            return name
        raise expected(f"one of the players ({listed(self.names, 'or')})", text)

    def numbers(self, pairs: Sequence[tuple[str, int]]) -> dict[str, int]:
        found: dict[str, int] = {}
        for text, number in pairs:
            if found.setdefault(self[text], number) != number:
                raise Unreadable(f"{self[text]} is given two different numbers.")
        return found
