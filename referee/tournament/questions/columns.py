"""The columns of results that are not read: what they prove, and what they could mean."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from referee.core.names import name_key
from referee.core.phrases import Message
from referee.games import GAMES
from referee.logs import harmless
from referee.logs.concerns import Kind, TableHead, UnreadColumn
from referee.logs.formats.tables import meanings as means
from referee.logs.messages import AT
from referee.logs.model import games_mentioned
from referee.logs.parsing import as_whole
from referee.logs.vocabulary import NO, YES, is_forfeit, is_personal_title, may_void, simple
from referee.tournament import messages as say
from referee.tournament.event.answers import question_id
from referee.tournament.questions.model import Answer, Question, meaning
from referee.tournament.ranking.matches import Match
from referee.tournament.ranking.tournament import Tournament

MOST_OFFERED = 6  # A column with more texts gets no answers for single ones.
BLANK_GAMES = 20  # So many games with only blanks in a column are enough to judge it.

SPLIT = "split"  # This is the cause of any other doubt about which rows make a game.


class Cell(NamedTuple):
    """One player's cell in an unread column, in one game."""

    match: Match
    line: int
    player: str  # the key of the name
    score: int
    text: str


class Column:
    """All the unread columns of one title, in whichever files they are."""

    def __init__(
        self, column: UnreadColumn, head: TableHead, cells: list[Cell], explained: list[str]
    ) -> None:
        self.title, self.shown_title, self.cells = column.title, column.shown_title, cells
        self.id = question_id(Kind.COLUMN, column.title.casefold())
        self.source, self.line = cells[0].match.source, head.line
        self.texts = _texts(cell for cell in cells if not is_forfeit(cell.text))
        self.explained = explained  # The director has said what these texts mean.
        self._head, self._is_numbered = head, column.is_numbered
        self._games = _grouped(cells, lambda cell: cell.match)
        self._players = _grouped(cells, lambda cell: cell.player)
        self._is_time = harmless.are_times(self.texts)

    def is_harmless(self) -> bool:
        """Whether it is on the short list of columns that need not be shown."""
        if self._is_time:  # Two times of day at one table may be two sittings.
            games = [game for game in self._games if len(_parts(game, self._value)) > 1]
            return not any(map(self._splits, games))
        if any(name_key(cell.text) in cell.match.player_keys for cell in self.cells):
            return is_personal_title(self.title)
        sheets = _grouped(self.cells, lambda cell: cell.match.source)
        return (
            harmless.is_harmless(self.title, self.texts)
            or bool(self.explained and len(self.texts) == 1)
            or all(harmless.are_serial(_texts(sheet)) for sheet in sheets)
            or _are_totals(self.cells)
            or all(map(_are_totals, sheets))
        )

    def text_id(self, text: str) -> str:
        return question_id(Kind.REMARK, means.cell_setting(self.title, text).casefold())

    def marked_games(self, text: str) -> list[Match]:
        """The games that have this text in some of their rows, but not in all."""
        return [game[0].match for game in self._games if {text} < _texts(game).keys()]

    # Hard evidence

    def about_game(self) -> Question | None:
        """Asks if a cell names one of our games, where its log is assumed to be of another."""
        for cell in self.cells:
            if other_game(cell.text, cell.match):
                return self._ask(say.HAS_GAMES(title=self.shown_title, text=cell.text), ["game"])
        return None

    def about_split(self) -> Question | None:
        """Asks if the column parts rows that cannot be one game into games."""
        tables = _grouped(self.cells, lambda cell: _table_of(cell.match))
        impossible = [table for table in tables if len(table) > 2 and not _is_game(table)]
        if 2 * sum(map(self._splits, impossible)) <= len(impossible):
            return None
        return replace(self._ask(say.SPLITS(title=self.shown_title), self._keys()), cause=SPLIT)

    def about_namesakes(self) -> Question | None:
        """Asks if one name has two values, where one player could not have them."""
        varying = [own for own in self._players if len(_values(own) - {""}) > 1]
        if self._is_time or self._is_of_whole_games or 2 * len(varying) > len(self._players):
            return None
        for own in varying:
            rounds = _grouped(own, lambda cell: _round_of(cell.match))
            is_at_two_tables = any(len(_values(cells) - {""}) > 1 for cells in rounds)
            if is_at_two_tables or is_personal_title(self.title):
                name = next(
                    name for name in own[0].match.players if name_key(name) == own[0].player
                )
                texts = [f"`{text}`" for text in _texts(own) if text][:2]
                text = say.HAS_NAMESAKES(title=self.shown_title, player=name, texts=texts)
                question = self._ask(text, self._name_parts())
                if not is_at_two_tables:  # A child may also have had a birthday, or changed clubs.
                    question.answers.insert(0, question.answers.pop())
                return question
        return None

    def about_forfeits(self) -> Iterator[Question]:
        """Asks about each word such as DNF, unless the player's score says so too."""
        for cell in self.cells:
            if is_forfeit(cell.text) and cell.player not in map(name_key, cell.match.forfeits):
                text = say.HAS_FORFEIT(title=self.shown_title, text=cell.text)
                meanings = [means.FORFEIT] * (not self._is_of_whole_games)
                meanings += [means.UNCOUNTED, means.NOTHING]
                answers = [text_means(self.title, cell.text, meant) for meant in meanings]
                where = cell.match.source.place(cell.line)
                yield Question(self.text_id(cell.text), AT(place=where, warning=text), answers)

    def _ask(self, text: Message, meanings: list[str]) -> Question:
        answers = [self._as(meant) for meant in (*meanings, means.NOTHING)]
        return Question(self.id, AT(place=self.source.place(self.line), warning=text), answers)

    # The meanings. They come in a fixed order, without those that the cells cannot have.

    def answers(self, texts: Sequence[str]) -> Iterator[Answer]:
        """What the column could mean, and then what each of these texts in it could."""
        yield from map(self._as, self._meanings())
        filled = [text for text in texts if text]
        is_countable = len(filled) <= 2 or all(as_whole(text) is None for text in filled)
        for text in texts if is_countable and len(filled) <= MOST_OFFERED else ():
            for meant in self._meanings_of(text):
                answer = text_means(self.title, text, meant)
                yield Answer(AT(place=f"`{self.shown_title}`", warning=answer.text), answer.event)

    def _meanings(self) -> Iterator[str]:
        filled = [cell for cell in self.cells if cell.text]
        numbers = [as_whole(cell.text.rstrip(".")) for cell in filled if not is_forfeit(cell.text)]
        is_of_one_game = self._is_numbered or not self._head.has_rounds_across
        if is_of_one_game and not self._is_of_whole_games and None not in numbers:
            yield "score"
            if all(0 < (number or 0) <= len(self._players) for number in numbers):
                yield "rank"
            if (game := filled[0].match.game) and (column := GAMES[game].info.tie_break_column):
                yield column.title
        if is_of_one_game and all(map(_could_name_winner, filled)):
            yield "winner"
        if not self._is_numbered and any(games_mentioned(cell.text) for cell in filled):
            yield "game"
        if all(
            len(part) > 1 for game in self._games for part in _parts(game, self._value) if game[1:]
        ):
            yield from self._keys()
        elif any(len(_values(own) - {""}) > 1 for own in self._players):
            yield from self._name_parts()

    def _meanings_of(self, text: str) -> Iterator[str]:
        cells = [cell for cell in self.cells if cell.text == text]
        names_a_player = any(name in text for name in cells[0].match.players)
        is_of_one_player = names_a_player or any(
            len(_values(game)) > 1 for game in self._games if text in _texts(game)
        )
        yield means.UNCOUNTED
        if text and is_of_one_player:
            yield means.FORFEIT
            if not may_void(text) and (names_a_player or all(map(_has_won, cells))):
                yield means.WINNER

    def _keys(self) -> list[str]:
        """The ways to tell games apart: by a key that the sheet lacks, or as a group."""
        slot = self.cells[0].match.slot
        if self._is_numbered:
            return ["table"] * self._head.has_rounds_across
        lacking = ["date"] if self._is_time else ["table", "round"]
        return [*(key for key in lacking if not getattr(slot, key)), means.GROUP]

    def _name_parts(self) -> list[str]:
        is_of_one_round = self._is_numbered and self._head.has_rounds_across
        return [] if is_of_one_round else [means.NAMESAKE, means.SURNAME]

    def _as(self, meant: str) -> Answer:
        if meant == "score" and (old := self._head.titles.get("score")):
            text = say.SCORE_INSTEAD(title=self.shown_title)
            return Answer(text, {"columns": {self.title: "score", old: means.NOTHING}})
        return meaning(self.title, meant, say.MEANING[meant](title=self.shown_title))

    @property
    def _is_of_whole_games(self) -> bool:
        return self._head.has_row_for_each_game and not self._is_numbered

    def _splits(self, cells: Sequence[Cell]) -> bool:
        """Whether most of these cells fall into games by their values."""
        games = filter(_is_game, _parts(cells, self._value))
        return 2 * sum(map(len, games)) > len(cells)

    def _value(self, cell: Cell) -> str:
        """A cell as it would tell games apart. Of the time of an entry, only the day can."""
        day = harmless.DAY.search(cell.text) if self._is_time else None
        return day[0] if day else name_key(cell.text)


def unread_columns(matches: Sequence[Match], tournament: Tournament) -> Iterator[Column]:
    """Each has the cells of all the games that were played, but for those that are explained."""
    by_head: dict[TableHead, list[Match]] = defaultdict(list)
    filled: dict[tuple[TableHead, str], dict[Match, None]] = defaultdict(dict)
    for match in matches:
        if (rest := match.leftovers) and not (match.is_unplayed or match.is_bye):
            by_head[rest.head].append(match)
            for title in (title for seat in rest.seats for title in seat.cells):
                filled[rest.head, title][match] = None
    first: dict[str, tuple[UnreadColumn, TableHead]] = {}
    cells: dict[str, list[Cell]] = defaultdict(list)
    for head, own in by_head.items():
        for column in head.unread:
            first.setdefault(key := column.title.casefold(), (column, head))
            # A sheet may have hundreds of columns that are nearly blank.
            games = dict.fromkeys(own[:BLANK_GAMES]) | filled[head, column.title]
            games |= dict.fromkeys(own[: BLANK_GAMES * len(games)])
            cells[key] += [
                cell for match in games for cell in cells_of(match, column.title, tournament)
            ]
    for key, (column, head) in first.items():
        if any(cell.text for cell in cells[key]):
            yield Column(
                column, head, cells[key], tournament.meanings.explained_texts(column.title)
            )


def cells_of(match: Match, title: str, tournament: Tournament) -> Iterator[Cell]:
    for seat in match.leftovers.seats if match.leftovers else ():
        text = seat.cells.get(title, "")
        if not tournament.meanings.of_cell(title, text):
            yield Cell(match, seat.line, name_key(seat.player), as_whole(seat.score) or 0, text)


def other_game(text: str, match: Match) -> str | None:
    """One of our games that a text names, where the match is only assumed to be of another."""
    named = [game.info.id for game in games_mentioned(text)]
    is_assumed = match.leftovers and match.leftovers.game_is_assumed
    return named[0] if is_assumed and named and match.game not in named else None


def text_means(title: str, text: str, meant: str) -> Answer:
    said = say.REMARK_MEANS[meant](text=text or say.BLANK())
    return meaning(means.cell_setting(title, text), meant, said)


def _are_totals(cells: Sequence[Cell]) -> bool:
    """Whether the filled cells hold the sums of each player's scores, or of each game's."""
    players = _grouped(cells, lambda cell: cell.player)
    games = _grouped(cells, lambda cell: cell.match)
    return (
        all(_shows(own, [sum(cell.score for cell in own)] * len(own)) for own in players)
        or all(_shows(own, accumulate(cell.score for cell in own)) for own in players)
        or all(_shows(game, [sum(cell.score for cell in game)] * len(game)) for game in games)
    )


def _shows(cells: Sequence[Cell], numbers: Iterable[int]) -> bool:
    pairs = zip(cells, numbers, strict=True)
    return all(as_whole(cell.text) == number for cell, number in pairs if cell.text)


def _parts(cells: Sequence[Cell], value: Callable[[Cell], str]) -> list[list[Cell]]:
    """The cells by their value. As in a column of tables, a blank repeats the one above."""
    parts: dict[str, list[Cell]] = defaultdict(list)
    above = ""
    for cell in cells:
        above = value(cell) or above
        parts[above].append(cell)
    return list(parts.values())


def _is_game(cells: Sequence[Cell]) -> bool:
    game = cells[0].match.game
    most = max(own.info.max_players for own in ([GAMES[game]] if game else GAMES.values()))
    return 2 <= len({cell.player for cell in cells}) == len(cells) <= most


def _table_of(match: Match) -> Hashable:
    """A value that is the same for the rows of a sheet that count as one game, or as its copies."""
    has_own_row = match.leftovers and match.leftovers.head.has_row_for_each_game
    return match.source, match.identity if has_own_row else match.key


def _round_of(match: Match) -> Hashable:
    return match.key.sitting if match.key.round or match.key.date else match


def _could_name_winner(cell: Cell) -> bool:
    return simple(cell.text) in YES | NO or name_key(cell.text) in cell.match.player_keys


def _has_won(cell: Cell) -> bool:
    return bool(cell.match.result and cell.player in map(name_key, cell.match.result.winners))


def _texts(cells: Iterable[Cell]) -> harmless.Texts:
    """A row counts once, though it may hold the seats of a whole game."""
    rows = dict.fromkeys((cell.match.source, cell.line, cell.text) for cell in cells)
    return Counter(text for _, _, text in rows)


def _values(cells: Iterable[Cell]) -> set[str]:
    return {name_key(cell.text) for cell in cells}


def _grouped(cells: Iterable[Cell], key: Callable[[Cell], Hashable]) -> list[list[Cell]]:
    groups: dict[Hashable, list[Cell]] = defaultdict(list)
    for cell in cells:
        groups[key(cell)].append(cell)
    return list(groups.values())
