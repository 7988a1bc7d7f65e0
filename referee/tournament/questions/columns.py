"""Accounts for each column that is not read: it cannot change the standings, or is asked about."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from referee.core.names import name_key
from referee.core.phrases import Message
from referee.games import GAMES
from referee.logs.concerns import Kind, TableHead, UnreadColumn
from referee.logs.formats.tables import meanings as means
from referee.logs.formats.tables.meanings import cell_setting, tie_break_columns
from referee.logs.messages import AT
from referee.logs.model import games_mentioned
from referee.logs.vocabulary import NO, is_bye, is_forfeit, simple
from referee.tournament import messages as say
from referee.tournament.event.answers import question_id
from referee.tournament.questions.model import Answer, Question, meaning, not_counting
from referee.tournament.questions.shapes import Cell, Shape, is_tied
from referee.tournament.ranking.matches import Match
from referee.tournament.ranking.tournament import Tournament

MOST_REMARKS = 5  # So many remarks of one column are asked about at a time.
BLANKS_FOR_EACH_FILLED = 20
_NAMES = (means.SURNAME, means.NAMESAKE)


def about_columns(matches: Sequence[Match], tournament: Tournament) -> Iterator[Question]:
    """Columns of one title are judged together, in whichever files they are."""
    by_table: dict[TableHead, list[Match]] = defaultdict(list)
    filled: dict[str, set[Match]] = defaultdict(set)
    for match in matches:
        if match.leftovers:
            by_table[match.leftovers.head].append(match)
            for title in {title for seat in match.leftovers.seats for title in seat.cells}:
                filled[title.casefold()].add(match)
    columns: dict[str, list[tuple[UnreadColumn, list[Match]]]] = defaultdict(list)
    for table, own in by_table.items():
        for column in table.unread:
            columns[column.title.casefold()].append((column, own))
    for key, places in columns.items():
        cells = [
            cell
            for column, own in places
            for match in _sample(own, filled[key])
            for cell in cells_under(column.title, match, tournament)
        ]
        if any(cell.text for cell in cells):
            yield from _ColumnQuestions(places[0][0], cells, tournament).questions()


def _sample(matches: Sequence[Match], filled: Collection[Match]) -> Iterator[Match]:
    """The games in which a column is filled, and enough of the others to show that those are few.

    A sheet may have hundreds of columns that are nearly blank.
    """
    blanks_left = BLANKS_FOR_EACH_FILLED * len(filled)
    for match in matches:
        if match in filled or blanks_left > 0:
            yield match
        if match not in filled:
            blanks_left -= 1


def cells_under(title: str, match: Match, tournament: Tournament) -> list[Cell]:
    """A game's cells in one unread column, without those that the director has explained."""
    seats = match.leftovers.seats if match.leftovers else ()
    return [
        Cell(match, seat.line, name_key(seat.player), seat.score, seat.cells.get(title, ""))
        for seat in seats
        if not tournament.meanings.of_cell(title, seat.cells.get(title, ""))
    ]


def other_game(cell: Cell) -> str | None:
    """One of our games that the cell names, where its log is only assumed to be of another."""
    named = [game.info.id for game in games_mentioned(cell.text)]
    is_assumed = cell.match.leftovers and cell.match.leftovers.game_is_assumed
    return named[0] if is_assumed and named and cell.match.game not in named else None


def at_cell(cell: Cell, text: Message) -> Message:
    return AT(place=cell.match.source.place(cell.line), warning=text)


def about_worded_scores(matches: Sequence[Match]) -> Iterator[Question]:
    """A word in place of a score may be another language's for DNF."""
    for match in matches:
        if match.leftovers and not match.result:
            title = match.leftovers.head.titles.get("score", "")
            for seat in match.leftovers.seats:
                text = means.tidy(seat.score)
                if text[:1].isalpha() and not (is_forfeit(text) or is_bye(text)):
                    why = AT(
                        place=match.source.place(seat.line), warning=say.NOT_A_SCORE(text=text)
                    )
                    answers = [
                        text_means(title, text, meant) for meant in (means.FORFEIT, means.UNCOUNTED)
                    ]
                    yield Question(question_id(Kind.WORDED_SCORE, text.casefold()), why, answers)


def text_means(title: str, text: str, meant: str) -> Answer:
    return meaning(cell_setting(title, text), meant, say.REMARK_MEANS[meant](text=_shown(text)))


def _shown(text: str) -> str | Message:
    return text or say.BLANK()


def is_game(title: str, text: str, game: str) -> Answer:
    said = say.NAMES_GAME(text=text, game=GAMES[game].info.name)
    return meaning(cell_setting(title, text), game, said)


class _ColumnQuestions:
    def __init__(self, column: UnreadColumn, cells: list[Cell], tournament: Tournament) -> None:
        self._column, self._title, self._tournament = column, column.title, tournament
        self._shape, self._first = Shape(cells), cells[0].match
        assert self._first.leftovers
        self._table: TableHead = self._first.leftovers.head

    def questions(self) -> list[Question]:
        shape = self._shape
        if cell := self._naming_a_game():
            return [self._ask(say.HAS_GAMES(text=cell.text), [self._as("game"), self._nothing()])]
        # Remarks on two of four players can look like the names of two tables.
        may_be_remarks = shape.has_blanks or any(is_forfeit(cell.text) for cell in shape.cells)
        if shape.splits_games() and not (may_be_remarks and shape.remarks()):
            return [self._ask(say.SPLITS(), [*self._as_keys(), *self._as_names(), self._nothing()])]
        if shape.is_total():
            return []
        if shape.adds_up_to_the_scores() or (
            self._column.sounds_like_results and shape.has_numbers
        ):
            return [self._ask(say.HAS_RESULTS(), self._as_anything())]
        if match := shape.parted_tie():
            return [self._ask(say.PARTS_TIE(log=match.label), self._as_tie_break())]
        return self._about_texts()

    def _about_texts(self) -> list[Question]:
        shape = self._shape
        if marks := shape.winners_marks():
            return [self._about_marks(*marks)]
        if remarks := shape.remarks():
            return [self._about_odd_text(cell) for cell in remarks[:MOST_REMARKS]]
        if namesakes := shape.namesakes():
            return [self._about_namesakes(namesakes)]
        return [] if shape.is_harmless() else [self._ask(say.VARIES(), self._as_anything())]

    def _naming_a_game(self) -> Cell | None:
        """A cell that names another game than is assumed, or ours where other cells do not."""
        cells = self._shape.cells
        if cell := next(filter(other_game, cells), None):
            return cell
        assumed = [
            cell for cell in cells if cell.match.leftovers and cell.match.leftovers.game_is_assumed
        ]
        ours = [cell for cell in assumed if games_mentioned(cell.text)]
        return ours[0] if ours and len(ours) < sum(bool(cell.text) for cell in assumed) else None

    def _ask(self, why: Message, answers: list[Answer]) -> Question:
        text = say.COLUMN_NOT_READ(title=self._title, cell=self._column.cell, why=why)
        where = self._first.source.place(self._table.line)
        identifier = question_id(Kind.COLUMN, self._title.casefold())
        return Question(identifier, AT(place=where, warning=text), self._that_fit(answers))

    def _about_namesakes(self, cells: list[Cell]) -> Question:
        name = next(name for name in cells[0].match.players if name_key(name) == cells[0].player)
        why = say.HAS_NAMESAKES(player=name, texts=[f"`{cell.text}`" for cell in cells])
        return self._ask(why, [*self._as_names(), self._nothing()])

    def _about_marks(self, mark: Cell, *others: Cell) -> Question:
        why = say.TIE_MARK(title=self._title, cell=self._column.cell, text=mark.text)
        question = self._about_remark(mark, why, [means.WINNER, means.NOTHING, means.FORFEIT])
        question.answers[1:1] = [
            text_means(self._title, cell.text, means.WINNER) for cell in others
        ]
        return question

    def _about_odd_text(self, cell: Cell) -> Question:
        meanings = [means.NOTHING, means.FORFEIT, means.UNCOUNTED]
        if is_forfeit(cell.text):
            meanings = [means.FORFEIT, means.UNCOUNTED, means.NOTHING]
        elif simple(cell.text) in NO and not self._shape.has_numbers:
            meanings = [means.UNCOUNTED, means.FORFEIT, means.NOTHING]
        if is_tied(cell) and cell.text:
            meanings.append(means.WINNER)
        why = say.REMARK(title=self._title, cell=self._column.cell, text=_shown(cell.text))
        return self._about_remark(cell, why, meanings)

    def _about_remark(self, cell: Cell, why: Message, meanings: list[str]) -> Question:
        """Each text has a question of its own, so that `late` does not answer for `DNF`."""
        if self._is_of_whole_games and not any(name in cell.text for name in cell.match.players):
            meanings = [meant for meant in meanings if meant in (means.NOTHING, means.UNCOUNTED)]
        answers = [text_means(self._title, cell.text, meant) for meant in meanings]
        if len(self._shape.games_with(cell.text)) == 1:
            answers.append(not_counting(self._tournament.references, cell.match))
        if self._shape.splits_games() and self._shape.is_on_first_rows():
            answers = [*self._as_keys(), *answers]
        else:
            answers += self._whole_column_answers()
        identifier = question_id(Kind.REMARK, cell_setting(self._title, cell.text).casefold())
        return Question(identifier, at_cell(cell, why), self._that_fit([*answers, self._nothing()]))

    # The answers

    @property
    def _is_of_whole_games(self) -> bool:
        return self._table.has_row_for_each_game and not self._column.is_numbered

    def _that_fit(self, answers: list[Answer]) -> list[Answer]:
        """Drops the answers that give one seat's column a whole row's meaning, or the reverse."""
        unfit: set[str] = set()
        if self._column.is_numbered:
            unfit = {"game", "date", "round", means.GROUP}
            unfit |= {"table"} if self._table.has_row_for_each_game else set(_NAMES)
        elif self._table.has_row_for_each_game:
            unfit = {"score", "rank", *tie_break_columns(), *_NAMES}
        elif self._table.has_rounds_across:
            unfit = {"score", "rank", *tie_break_columns(), "winner", "round", "table"}
        return [
            answer
            for answer in answers
            if answer.event.get("columns", {}).get(self._title) not in unfit
        ]

    def _as_names(self) -> list[Answer]:
        """The answers that make the column part of the names, if it may tell namesakes apart."""
        answers = [self._as(meant) for meant in _NAMES if self._shape.namesakes()]
        # Nobody wants a class or an age in every name.
        return answers[::-1] if self._shape.has_numbers else answers

    def _whole_column_answers(self) -> list[Answer]:
        shape, slot = self._shape, self._first.slot
        may_be_a_key = shape.is_on_first_rows() or shape.splits_games() or not slot.table
        return [
            *self._as_names(),
            *(self._as_keys() if may_be_a_key else ()),
            *(self._as_score() if shape.has_small_numbers else ()),
        ]

    def _as(self, meant: str) -> Answer:
        return meaning(self._title, meant)

    def _nothing(self) -> Answer:
        return self._as(means.NOTHING)

    def _as_keys(self) -> list[Answer]:
        """The answers that make the column a group, or a round or table if the sheet lacks one."""
        lacking = [key for key in ("table", "round") if not getattr(self._first.slot, key)]
        if self._shape.is_time and not self._first.slot.date:
            return [self._as(meant) for meant in ("date", means.GROUP)]
        if self._shape.is_like_rounds():
            lacking.reverse()
        elif "table" not in lacking:
            return [self._as(meant) for meant in (means.GROUP, *lacking)]
        return [self._as(meant) for meant in (*lacking, means.GROUP)]

    def _as_score(self) -> list[Answer]:
        """The answer that makes the column the score, in place of any that is read as one now."""
        old = self._table.titles.get("score")
        if not old:
            return [self._as("score")]
        text = say.SCORE_INSTEAD(title=self._title, other=old)
        return [Answer(text, {"columns": {self._title: "score", old: means.NOTHING}})]

    def _as_tie_break(self) -> list[Answer]:
        if not self._shape.has_small_numbers:
            return [self._as("winner"), self._nothing()]
        tie_break = self._first.game and GAMES[self._first.game].info.tie_break_column
        counts = [self._as(tie_break.title)] if tie_break else []
        others = [self._as("rank"), self._as("winner"), *self._as_score()]
        return [*counts, *others, self._nothing()]

    def _as_anything(self) -> list[Answer]:
        shape = self._shape
        keys = self._as_keys() if not (self._first.slot.round and self._first.slot.table) else []
        if not shape.has_numbers:
            others = [self._as(meant) for meant in (*_NAMES, "winner")]
            return [self._nothing(), *(keys or [self._as(means.GROUP)]), *others]
        if shape.adds_up_to_the_scores():
            return [*self._as_score(), self._nothing()]
        others = [*self._as_score(), self._as("rank"), *(keys or [self._as(means.GROUP)])]
        if not self._first.slot.table:  # then the tables are likely to be here
            return [*keys, self._nothing(), *self._as_score()]
        return [self._nothing(), *others]
