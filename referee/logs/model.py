"""One game as a table handed it in, whatever its format."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile

from msgspec import Struct

from referee.core.model import Move
from referee.core.names import MAX_NAME, name_key
from referee.core.phrases import Json, Message
from referee.core.secret import Secret
from referee.games import GAMES
from referee.logs import messages as say
from referee.logs.leftovers import Leftovers
from referee.logs.parsing import MAX_WORDS, Unreadable, bounded, expected, fold, unquoted
from referee.wire.game import ServedGame
from referee.wire.parts import MAX_SEATS

MOST_UNREADABLE = 100  # entries of one log, after which the rest is not read
MAX_SPELLING = 8 * MAX_NAME  # of a name in quotes, with every character escaped


class Entry(Struct, frozen=True):
    move: Move | None  # None if it could not be read
    line: int | None = None
    text: str | None = None  # as it was written
    problem: Unreadable | None = None


class Concern(Struct, frozen=True):
    """Something in a file that may not count as it was meant."""

    message: Message
    sheet: str | None = None
    line: int | None = None
    file: str | None = None
    subject: str = ""  # what it is about, if that is not its sheet or its log
    offers: tuple[tuple[str, str], ...] = ()  # entries for the event's `[columns]` that may mend it

    @property
    def with_place(self) -> Message:
        return say.AT(place=place(self.file, self.sheet, self.line), warning=self.message)


class Listed(Struct, frozen=True):
    """A name on a sheet that lists only names."""

    name: str
    line: int
    is_out: bool  # marked as not to be seated


class Log(Struct, kw_only=True):
    game: ServedGame | None = None
    id: str | None = None
    meta: dict[str, str] = {}
    players: list[str] = []
    options: Json = {}
    seed: str | None = None
    start: Json | None = None  # the state that it begins at, if not a new game
    secret: Secret | None = None  # of `start`, if a request gave it

    entries: list[Entry] | None = None
    length: int = 0  # the entries written, read or not
    filled_in: bool = False  # an app gave each entry to whoever was to move
    boards: list[Json] | None = None
    scores: dict[str, int] | None = None
    winners: list[str] | None = None
    ranks: dict[str, int] | None = None
    tie_breaks: dict[str, int] = {}  # what the game parts equal scores by, where a sheet gives it
    note: str | None = None
    forfeits: list[str] = []  # the players whose score is a word such as DNF; `ranks` has them last

    file: str | None = None
    sheet: str | None = None
    line: int | None = None
    lines: dict[str, int] = {}  # where a member stands, by its JSON pointer
    notes: list[Message] = []
    warnings: list[Concern] = []  # about its own rows
    leftovers: Leftovers | None = None
    namesakes: dict[str, str] = {}  # each name that has a part to tell it apart, without that part
    is_unplayed: bool = False  # a table that is seated, and has no result yet
    listed: list[Listed] = []  # if it is no log, but a roster
    is_standings: bool = False  # no log, but what `check` wrote
    missing_columns: list[str] = []  # of the boards, which are then taken for empty
    unreadable: Unreadable | None = None  # the first fault in reading, other than in an entry

    @property
    def dealer(self) -> str | None:
        """The one that the log names. A seed takes over from the dealer of its `start`."""
        inherited = self.start.get("options", {}) if self.start and self.seed is None else {}
        options: Json = inherited | self.options
        return options.get("dealer")

    @property
    def moves(self) -> list[Move]:
        """Up to the first entry that could not be read."""
        moves = [entry.move for entry in self.entries or ()]
        return list(filter(None, takewhile(bool, moves)))

    @property
    def unreadable_entry(self) -> Unreadable | None:
        return next((entry.problem for entry in self.entries or () if entry.problem), None)

    @property
    def is_roster(self) -> bool:
        """Also true of a list of names that is too long to be read."""
        problem = self.unreadable and self.unreadable.message.phrase
        return problem in (say.ROSTER, say.TOO_MANY_LISTED)

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1 and self.ranks == {self.players[0]: 1}

    @property
    def is_ruling(self) -> bool:
        """Whether it has the director's ranks with a reason, which need not fit the scores."""
        return bool(self.ranks and self.note and not self.forfeits)

    def place(self, line: int | None) -> str | Message:
        return place(self.file, self.sheet, line)

    def warn(self, message: Message, line: int | None = None) -> None:
        self.warnings.append(Concern(message, self.sheet, line or self.line))

    @contextmanager
    def reading(self, line: int | None = None, text: str | None = None) -> Iterator[None]:
        """What turns out to be unreadable within is noted, and not raised."""
        try:
            yield
        except Unreadable as problem:
            self.fail(problem, line, text)

    def fail(self, problem: Unreadable, line: int | None = None, text: str | None = None) -> None:
        self.unreadable = self.unreadable or problem.at(line or self.line, text)


# A log that has been found in its file, which is quick. Calling it reads it.
LazyLog = Callable[[], Log]
Found = LazyLog | Concern


def unreadable(message: Message, line: int | None = 1, sheet: str | None = None) -> LazyLog:
    return lambda: Log(line=line, sheet=sheet, unreadable=Unreadable(message).at(line))


def standings_file() -> Log:
    return Log(is_standings=True, unreadable=Unreadable(say.STANDINGS()))


def roster(listed: list[Listed], sheet: str | None) -> LazyLog:
    line = listed[0].line
    return lambda: Log(
        listed=listed, sheet=sheet, line=line, unreadable=Unreadable(say.ROSTER()).at(line)
    )


def is_standings(item: Log | Concern) -> bool:
    return isinstance(item, Log) and item.is_standings


def place(file: str | None, sheet: str | None, line: int | None) -> str | Message:
    """As in `results.xlsx[Round 1]:7`."""
    source = (file or "") + (f"[{sheet}]" if sheet else "")
    if not source:
        return say.LINE(line=line) if line else say.THE_FILE()
    return f"{source}:{line}" if line else source


def base_name(file: str | None) -> str:
    return (file or "").replace("\\", "/").rpartition("/")[2]


def game_named(text: str) -> ServedGame:
    """By its id, its name, or the first word of that."""
    key = name_key(fold(text)) if len(text) <= MAX_NAME else ""
    for game in GAMES.values():
        names = (game.info.id, game.info.name, game.info.name.split()[0])
        if any(key == name_key(fold(name)) for name in names):
            return game
    raise expected(say.ONE_OF(choices=list(GAMES)), text)


def games_mentioned(text: str) -> list[ServedGame]:
    """In a longer text, such as a heading or a file's name."""
    words = fold(text)
    return [game for game in GAMES.values() if fold(game.info.name.split()[0]) in words]


def no_game() -> Unreadable:
    return Unreadable(say.NO_GAME(example=next(iter(GAMES))))


def checked_players(names: list[str]) -> list[str]:
    if len(names) > MAX_SEATS:
        raise Unreadable(say.TOO_MANY_PLAYERS(count=len(names)))
    return [bounded(name, say.A_NAME(), MAX_NAME) for name in names]


class Players:
    """A log's players, found however their names are typed."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._by_key = {name_key(name): name for name in reversed(names)}

    def find(self, text: str) -> str | None:
        if text in self.names:
            return text
        if len(text) > MAX_SPELLING:
            return None
        bare = text.strip().removesuffix(":").rstrip()
        for spelling in (text, unquoted(bare)):
            if len(spelling) <= MAX_WORDS and (name := self._by_key.get(name_key(spelling))):
                return name
        return None

    def __getitem__(self, text: str) -> str:
        if name := self.find(text):
            return name
        raise expected(say.A_PLAYER(players=self.names), text)

    def numbers(self, pairs: Iterable[tuple[str, int]]) -> dict[str, int]:
        found: dict[str, int] = {}
        for text, number in pairs:
            if found.setdefault(self[text], number) != number:
                raise Unreadable(say.TWO_NUMBERS(player=self[text]))
        return found
