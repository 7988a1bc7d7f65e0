"""The contract between a game and everything else."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from referee.core.chance import Bag, Chance, Hidden
from referee.core.deeds import Deeds
from referee.core.model import B, Move, State
from referee.core.phrases import Json, Message, Phrase, Phrasebook, Rule
from referee.core.refusal import Fault
from referee.core.scoring import Tally

S = TypeVar("S", bound=State)
M = TypeVar("M", bound=Move)
S_co = TypeVar("S_co", bound=State, covariant=True)
S_contra = TypeVar("S_contra", bound=State, contravariant=True)
M_contra = TypeVar("M_contra", bound=Move, contravariant=True)


class TieBreakColumn(Struct, frozen=True):
    """A score sheet's column for the one count in a `Tally` that parts equal scores."""

    title: str
    words: Sequence[str]  # every title that a sheet may give it, in lower case without accents
    guide: Message  # tells a volunteer what to write there


class Info(Struct, frozen=True, kw_only=True, eq=False):
    id: str
    name: str
    min_players: int
    max_players: int
    phases: Mapping[str, tuple[type[Move], ...]]  # the move classes allowed in each
    between_turns: tuple[str, ...] = ("turn",)  # the phases in which no turn is under way
    overview: tuple[Message, ...] = ()  # the goal, a turn, the scoring and the end, for a newcomer
    rules: tuple[Rule, ...]
    components: Json
    phrasebook: Phrasebook
    deeds: Deeds = {}  # each type of move in a family's words
    synonyms: Mapping[str, str] = {}  # what people write for a piece, beside its nouns
    option_values: Mapping[str, Sequence[Json]] = {}  # to offer: {players, value, label}
    tie_break: Phrase | None = None  # says, with `winners`, that a tie-break decided
    tie_break_column: TieBreakColumn | None = None
    score_range: tuple[int, int]  # the least and the most, with any number of players

    def begins_turn(self, kind: type[Move]) -> bool:
        """A roll counts as a turn of its own."""
        return any(kind in self.phases.get(phase, ()) for phase in self.between_turns)


class SeenState(Struct, Generic[S_co], frozen=True):
    """A table as people see it, made into a state."""

    state: S_co
    assumed: Mapping[str, Message] = {}  # what the table does not show, by its JSON pointer
    faults: Sequence[Fault] = ()  # if there are any, `state` means nothing


class Dealing(Protocol[S_contra, M]):
    """How a game's dice and face-down pieces turn up. A module of these functions will do."""

    def hide(self, state: S_contra, chance: Chance) -> Hidden:
        """Shuffle the face-down pieces into their supplies, in a new game or at any later state."""

    def supply_sizes(self, state: S_contra) -> Sequence[int]:
        """How many pieces each of those supplies holds now."""

    def deal(self, state: S_contra, move: M, hidden: Hidden | None, chance: Chance) -> M:
        """Fill in a move's outcome: from the real supplies, or else by the public odds."""

    def follow(
        self, state: S_contra, events: Sequence[Message], hidden: Hidden, chance: Chance
    ) -> Hidden:
        """The real supplies after the events of a move made in this state."""


class Advice(Protocol[S_contra, M_contra]):
    """What hints and bots know of a game. No ruling depends on it. A module will do here too."""

    FORESIGHT: int  # the search plays on until so many new rounds have started

    def rate(self, state: S_contra, moves: Sequence[M_contra]) -> list[float]:
        """How good each legal move looks to the mover, by a quick rule of thumb.

        A move that gains nothing is rated about 0, because `easy` compares ratings by ratio.
        """

    def reason(self, state: S_contra, move: M_contra) -> Message:
        """What a legal move does for the mover. It follows the move's label, and adds to it."""

    def prospects(self, state: S_contra) -> list[float]:
        """Each seat's estimated chance to win a game that is not over."""


class Endgame(Protocol[S, M]):
    """What the solver needs to work out a game's last round. A module will do here too."""

    def budget(self, state: S) -> int:
        """How many states the solver may look at, or 0 where the end is too far away."""

    def outcomes(self, state: S, move: M) -> Iterable[tuple[M, int]]:
        """The move with each outcome that it may have, and that outcome's weight in the odds."""

    def shortcuts(self, state: S) -> Iterable[S] | None:
        """Where the mover's next few moves can best lead, or None if each must be tried."""


class Encoding(Protocol[S_contra, M]):
    """A game in numbers, for programs that learn. Players are listed clockwise from `seat`."""

    def actions(self, state: S_contra, seat: int) -> list[M]:
        """Every move that the seat might ever make in this new game, without outcomes."""

    def observe(self, state: S_contra, seat: int) -> bytes:
        """The table as a fixed count of numbers up to 127, without the phase and the mover."""


class Rules(Protocol[S, M, B]):
    """A game's rules, as pure functions.

    Only `faults` and `board_faults` ever see pieces that cannot be. The others may rely on the
    state being possible, and `apply` on the move being legal.
    """

    info: Info
    dealing: Dealing[S, M]

    def __hash__(self) -> int:
        """A game is the key of the caches that hold what is derived from it."""
        return id(self)

    # Setting up

    def setup_faults(self, players: int, options: Json) -> Iterable[Fault]:
        """What is wrong with the options given for a new game."""

    def new(self, names: Sequence[str], options: Json) -> S: ...

    def guess_options(
        self, players: int, options: Json, moves: Sequence[M]
    ) -> list[tuple[Json, Message | None]]:
        """Readings of a log that leaves options out, likeliest first, each with a note."""

    # Reading what a client sent, once it fits the schema

    def read_state(self, data: Json) -> S: ...

    def read_board(self, data: Json) -> B: ...

    def faults(self, state: S) -> Iterable[Fault]:
        """Why the state cannot be. The player count is right; `to_move` may be anything."""

    def board_faults(self, boards: Sequence[B], /) -> Iterable[Fault]:
        """Why these final boards cannot be."""

    # Moving

    def legal_moves(self, state: S) -> list[M]: ...

    def attempts(self, state: S) -> Iterable[M]:
        """The moves that the player to move might try with the pieces in sight, legal or not."""

    def check(self, state: S, move: M) -> Message | None:
        """The game's own rule that a move breaks. Its player and phase are right."""

    def check_outcome(self, state: S, move: M) -> Message | None:
        """Why a legal move cannot have turned up what it says."""

    def apply(self, state: S, move: M, events: list[Message]) -> S:
        """The state after a completed move. What happened is added to `events`."""

    def must_pass(self, state: S) -> Message | None:
        """The event that skips the player to move, if they could only pass."""

    # Describing a position

    def tally(self, board: B, /) -> Tally: ...

    def prompt(self, state: S) -> Message:
        """Who must do what, in a game that is not over."""

    def label(self, state: S, move: M) -> Message:
        """A legal move in a few words, for a button."""

    def summary(self, state: S, face_down: Bag) -> Json:
        """What else a UI would have to work out."""


class Game(Rules[S, M, B], Protocol):
    advice: Advice[S, M]
    encoding: Encoding[S, M] | None = None
    endgame: Endgame[S, M] | None = None

    def read_table(self, data: Json) -> SeenState[S]:
        """Fill in what follows from the pieces in sight. The player count is right."""
        return SeenState(self.read_state(data))

    def awaiting_prompt(self, state: S, move: M) -> Message:
        """What was chosen, and what the table must turn up for it."""
        return self.label(state, move)

    def possible_scores(self, players: int) -> Sequence[int]:
        """Each score that one of so many players can end with, from the least to the most."""
        least, most = self.info.score_range
        return range(least, most + 1)

    def result_faults(
        self, players: int, scores: Mapping[str, int], tie_breaks: Mapping[str, int], /
    ) -> Iterable[Message]:
        """Why no game ends with all these numbers, by player. Any of them may be left out."""
        return ()

    def doubt_about_event(self, scores: Sequence[int], /) -> Message | None:
        """Why these, all the scores of an event, may be counts of something else."""
        return None

    def difference(self, state: S, better: M, played: M) -> Message | None:
        """A sentence to the mover, with a fact on the board that favours `better` over `played`.

        Both moves are legal, and neither has its outcome. It is None if there is no such fact.
        """
        return None

    def could_win_now(self, state: S) -> bool:
        """False if the mover's next moves cannot end the game, so that the bots need not search."""
        return True

    def worst_case(self, state: S, move: M) -> M | None:
        """The move with its worst outcome by the public odds, if even that might win at once."""
        return None


AnyGame = Game[Any, Any, Any]
