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
from referee.logs.concerns import Concern, Kind, Leftovers, Source
from referee.logs.parsing import MAX_WORDS, Unreadable, bounded, expected, fold, unquoted
from referee.logs.slots import Slot, label_of, parse_slot, split_id
from referee.wire.game import ServedGame
from referee.wire.parts import MAX_SEATS

MOST_UNREADABLE = 100  # After so many unreadable entries, the rest of a log is not read.
MAX_SPELLING = 8 * MAX_NAME  # of a name in quotes, with every character escaped


class Entry(Struct, frozen=True):
    move: Move | None  # None if it could not be read
    line: int | None = None
    text: str | None = None  # as it was written
    problem: Unreadable | None = None


class SheetKeys(Struct, frozen=True):
    """Where a sheet's own columns and headings put a game, from which its id was made."""

    slot: Slot
    id_parts: list[str]


class Log(Struct, kw_only=True):
    game: ServedGame | None = None
    id: str | None = None
    meta: dict[str, str] = {}
    sheet_keys: SheetKeys | None = None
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
    is_ruled_on: bool = False  # `ranks` and `note` come from the event's rulings
    forfeits: list[str] = []  # the players whose score is a word such as DNF; `ranks` has them last

    file: str | None = None
    sheet: str | None = None
    line: int | None = None
    lines: dict[str, int] = {}  # where a member stands, by its JSON pointer
    notes: list[Message] = []
    concerns: list[Concern] = []  # about its own rows
    leftovers: Leftovers | None = None
    namesakes: dict[str, str] = {}  # This maps a name such as `Lena 3a` to `Lena`.
    is_unplayed: bool = False  # a table that is seated, and has no result yet
    missing_columns: list[str] = []  # of the boards, which are then taken for empty
    unreadable: Unreadable | None = None  # the first fault in reading, other than in an entry

    @property
    def source(self) -> Source:
        return Source(self.file, self.sheet)

    @property
    def slot(self) -> Slot:
        return self.sheet_keys.slot if self.sheet_keys else parse_slot(self.id or "", self.meta)

    @property
    def label(self) -> str | Message:
        """The id in the reader's language, or else the log's place in its file."""
        if not self.id:
            return self.place(self.line)
        return label_of(self.sheet_keys.id_parts if self.sheet_keys else split_id(self.id))

    @property
    def dealer(self) -> str | None:
        """The dealer that the log names. A seed takes over from the dealer of its `start`."""
        inherited = self.start.get("options", {}) if self.start and self.seed is None else {}
        options: Json = inherited | self.options
        return options.get("dealer")

    @property
    def moves(self) -> list[Move]:
        """The moves up to the first entry that could not be read."""
        moves = [entry.move for entry in self.entries or ()]
        return list(filter(None, takewhile(bool, moves)))

    @property
    def unreadable_entry(self) -> Unreadable | None:
        return next((entry.problem for entry in self.entries or () if entry.problem), None)

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1 and self.ranks == {self.players[0]: 1}

    @property
    def is_ruling(self) -> bool:
        """Whether it has ranks that are surely the director's, and need not fit the scores."""
        return self.is_ruled_on or bool(self.ranks and self.note and not self.forfeits)

    def place(self, line: int | None) -> str | Message:
        return self.source.place(line)

    def warn(self, kind: Kind, message: Message, line: int | None, subject: object = None) -> None:
        self.concerns.append(Concern(kind, message, line, subject=subject))

    @contextmanager
    def reading(self, line: int | None = None, text: str | None = None) -> Iterator[None]:
        """An Unreadable that the block raises becomes the log's fault, unless it has one."""
        try:
            yield
        except Unreadable as problem:
            self.fail(problem, line, text)

    def fail(self, problem: Unreadable, line: int | None = None, text: str | None = None) -> None:
        self.unreadable = self.unreadable or problem.at(line or self.line, text)


class ListedName(Struct, frozen=True):
    name: str
    line: int
    column: int
    is_out: bool  # The sheet says that this player is not to be seated.


class NameList(Struct, frozen=True):
    """A sheet that lists only names, which is an event's roster or a part of it."""

    names: list[ListedName]
    line: int
    source: Source
    fault: Message | None = None  # why no name was read
    concerns: Sequence[Concern] = ()  # about its other columns

    def as_log(self) -> Log:
        """An unreadable log that says what this is, for a caller that wanted a log."""
        problem = Unreadable(self.fault or say.ROSTER()).at(self.line)
        return Log(
            file=self.source.file, sheet=self.source.sheet, line=self.line, unreadable=problem
        )


class StandingsFile(Struct, frozen=True):
    """A file of standings, as `check` writes them. It may lie among the logs."""

    def as_log(self) -> Log:
        """An unreadable log that says what this is, for a caller that wanted a log."""
        return Log(unreadable=Unreadable(say.STANDINGS()))


class GameNotNamed(Unreadable):
    def __init__(self) -> None:
        super().__init__(say.NO_GAME(example=next(iter(GAMES))))


class NothingFound(Unreadable):
    def __init__(self, message: Message | None = None) -> None:
        super().__init__(message or say.NO_LOG())


# Finding a log in its file is quick. Calling the result reads it.
LazyLog = Callable[[], Log]
Found = LazyLog | Concern | NameList | StandingsFile
Content = Log | Concern | NameList


def unreadable(message: Message, line: int | None = 1, sheet: str | None = None) -> LazyLog:
    return lambda: Log(line=line, sheet=sheet, unreadable=Unreadable(message).at(line))


def game_named(text: str) -> ServedGame:
    """The game with this id or name, or whose name begins with this word."""
    key = name_key(fold(text)) if len(text) <= MAX_NAME else ""
    for game in GAMES.values():
        names = (game.info.id, game.info.name, game.info.name.split()[0])
        if any(key == name_key(fold(name)) for name in names):
            return game
    raise expected(say.ONE_OF(choices=list(GAMES)), text)


def games_mentioned(text: str) -> list[ServedGame]:
    """The games that a longer text names, such as a heading or a file's name."""
    words = fold(text)
    return [game for game in GAMES.values() if fold(game.info.name.split()[0]) in words]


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
