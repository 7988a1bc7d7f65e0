"""What may not count as it was meant, on its way from a reader to the director's questions."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from referee.core.phrases import Message
from referee.logs import messages as say


class Kind(StrEnum):
    """What a question is about. Event files keep ids that are made of these, so none may change."""

    # A file or a sheet
    CODE_PAGE = "code-page"
    HIDDEN_SHEET = "hidden-sheet"
    HIDDEN_ROWS = "hidden-rows"
    STRUCK_ROWS = "struck-rows"
    NO_TITLES = "no-titles"
    SUMMARY = "summary"
    # Its titles and texts
    WHICH_IS_PLAYER = "which-is-player"
    WHICH_IS_SCORE = "which-is-score"
    WHICH_IS_TABLE = "which-is-table"
    ABOVE_TITLES = "above-titles"
    NO_TABLE = "no-table"
    BY_ROUND = "by-round"
    BY_DATE = "by-date"
    BY_PLACE = "by-place"
    BLOCKS = "blocks"
    NO_RANKS = "no-ranks"
    WORDED_SCORE = "score"
    GAME = "game"
    # What is shown as not counted. The first is the id of a question about several of the others.
    NOT_COUNTED = "not-counted"
    COLUMN = "column"
    REMARK = "remark"
    HEADING = "heading"
    TITLE_REMARK = "title"
    COMMENT = "comment"
    TAB = "tab"
    UNREAD_TAB = "unread-tab"
    # One result
    ROW_TWICE = "row-twice"
    BYE_SCORED = "bye-scored"
    OTHER_GAMES_COLUMN = "expected"
    SCORE_RANGE = "score-range"
    SCORE_GAP = "score-gap"
    IMPOSSIBLE_RESULT = "impossible-result"
    TIE_BREAK_BLANK = "tie-break-blank"
    TIE_BREAK_OVERRULED = "tie-break-overruled"
    TIE_BREAK_MISCOUNTED = "tie-break-miscounted"
    ALL_ZEROS = "all-zeros"
    ALL_BLANK = "all-blank"
    RANK_TOO_HIGH = "rank-too-high"
    RANKS_DISAGREE = "ranks-disagree"
    NOT_AS_SEATED = "not-as-seated"
    # Logs that may be of one game. The last two are the ids of answers.
    CONFLICT = "conflict"
    REPEAT = "repeat"
    COPY = "copy"
    OTHER_COPY = "other-copy"
    SLIP = "slip"
    LOST_RESULT = "lost-result"
    ALL_COUNT = "all-count"
    COUNTS_ONCE = "counts-once"
    # Players
    LIKE_NAMES = "like-names"
    TWO_TABLES = "two-tables"
    NOBODY = "nobody"
    STRANGER = "stranger"
    LISTED_TWICE = "listed-twice"
    ALIAS_CLASH = "alias"
    # Rounds
    ODD_ROUND = "round"
    NO_RESULT = "no-result"
    FINAL_ORDER = "final-order"
    # The event's settings
    NO_POINTS = "points"
    IDLE_FINAL = "final"
    IDLE_IGNORE = "idle-ignore"
    IDLE_ALIAS = "idle-alias"
    IDLE_PENALTY = "idle-penalty"
    IDLE_RULING = "idle-ruling"
    # Several of the above that have one cause
    SEVERAL = "several"


class Source(NamedTuple):
    """The file, and the sheet in it, that something was read from."""

    file: str | None
    sheet: str | None = None

    @property
    def base_name(self) -> str:
        return (self.file or "").replace("\\", "/").rpartition("/")[2]

    def place(self, line: int | None) -> str | Message:
        """As in `results.xlsx[Round 1]:7`."""
        name = (self.file or "") + (f"[{self.sheet}]" if self.sheet else "")
        if not name:
            return say.LINE(line=line) if line else say.THE_FILE()
        return f"{name}:{line}" if line else name


class Offer(NamedTuple):
    """Entries for the event's `[columns]` that may end a concern."""

    columns: dict[str, str]
    text: Message | None = None  # An offer of one entry can be worded from its meaning.
    is_first: bool = False  # It is no guess, since the cells bear it out or it changes no result.
    listed: Mapping[str, bool] = {}  # It makes a roster of these names. True marks who is out.


class Concern(Struct, frozen=True):
    kind: Kind
    message: Message
    line: int | None = None
    source: Source = Source(None)
    subject: object = None  # It tells this concern from others of its kind, in the question's id.
    offers: tuple[Offer, ...] = ()
    rows: Sequence[Sequence[str]] = ()  # the cells of a sheet that may be a summary

    @property
    def with_place(self) -> Message:
        return say.AT(place=self.source.place(self.line), warning=self.message)


# Whether a column that is not read is a concern depends on all the sheets that have it, so each log
# carries its own cells of such columns.


class UnreadColumn(Struct, frozen=True):
    title: str  # as the event's `[columns]` would name it
    shown_title: str  # as the sheet has it
    is_numbered: bool  # It belongs to one seat or one round.


class TableHead(Struct, frozen=True, eq=False):
    """What the games under one header share."""

    line: int
    unread: list[UnreadColumn]
    titles: dict[str, str]  # of the columns that are read, by their meaning
    has_row_for_each_game: bool
    has_rounds_across: bool


class UnreadCells(Struct, frozen=True):
    """One player's cells in the unread columns."""

    line: int
    player: str
    score: str  # as written
    cells: dict[str, str]  # the filled ones, by title


class Leftovers(Struct, frozen=True):
    """What a sheet says of one game beside its result."""

    head: TableHead
    seats: list[UnreadCells]
    named_game: str  # as its rows, or a line above them, name it
    game_is_assumed: bool  # Its own rows do not name the game.
