"""Shows the director, in one question, all that the sheets hold and that is not counted.

Nothing is judged by its looks. Whatever is not on the short list of harmless things is an item of
that question. Only hard evidence gives a column a question of its own.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.core.phrases import Json, Message
from referee.logs import harmless
from referee.logs.concerns import Concern, Kind, Source
from referee.logs.formats.tables import meanings as means
from referee.logs.formats.tables.keys import has_remark, heading
from referee.logs.messages import AT
from referee.logs.parsing import as_whole
from referee.logs.slots import Slot
from referee.logs.vocabulary import is_bye, is_forfeit, may_void, round_and_table_in, table_key
from referee.tournament import messages as say
from referee.tournament.event.answers import merged, question_id
from referee.tournament.event.selectors import References, to_slot
from referee.tournament.questions.columns import MOST_OFFERED, Column, text_means, unread_columns
from referee.tournament.questions.model import (
    Answer,
    Question,
    meaning,
    none_counting,
    not_counting,
    offered,
    without_source,
)
from referee.tournament.ranking.tournament import Tournament

MOST_ITEMS = 30  # Any more are shown once these are answered.

# A reader's concerns of these kinds are items, and their messages are no sentences.
ITEM_KINDS = (Kind.COLUMN, Kind.HEADING, Kind.TITLE_REMARK, Kind.COMMENT, Kind.UNREAD_TAB)


class Item(NamedTuple):
    ids: list[str]  # The answer "no" settles these, so that it holds when more weeks are added.
    text: str | Message
    source: Source
    line: int | None
    answers: list[Answer]
    is_counted: bool = False  # It is a tab that counts, though perhaps it should not.
    explained: Sequence[str] = ()  # Once one of its texts is explained, the question is a new one.


def about_sheets(tournament: Tournament) -> list[Question]:
    """The one question about all that is not counted, and then those that have hard evidence."""
    columns = list(unread_columns(tournament.all_matches, tournament))
    # A table that two columns would split, or a name that two would tell apart, is one cause.
    suspects = sorted(columns, key=Column.is_harmless)
    evidence: dict[str, Question] = {}
    for about in (Column.about_game, Column.about_split, Column.about_namesakes):
        for question in filter(None, map(about, suspects)):
            evidence.setdefault(question.id, question)
            break
    settled = set(tournament.event.settled)
    items = [
        _column_item(column, settled, tournament.references)
        for column in columns
        if column.id not in evidence
    ]
    items += _reader_items(tournament, settled)
    items += _tab_items(tournament)
    open_items = {
        (*item.ids, item.is_counted and item.text): item
        for item in items
        if not settled.issuperset(item.ids)
    }
    questions = [_about_items(list(open_items.values())[:MOST_ITEMS])] if open_items else []
    forfeits = [question for column in columns for question in column.about_forfeits()]
    return [*questions, *evidence.values(), *forfeits, *_about_worded_scores(tournament)]


def _about_items(items: Sequence[Item]) -> Question:
    ids = list(dict.fromkeys(identifier for item in items for identifier in item.ids))
    is_one_file = len({item.source.file for item in items}) == 1
    tabs, others = list[str | Message](), list[str | Message]()
    for item in items:
        located = say.ITEM_AT(item=item.text, place=item.source.place(item.line))
        (tabs if item.is_counted else others).append(item.text if is_one_file else located)
    text = say.DOES_IT_MATTER()
    if tabs:
        text = say.TABS_COUNT(tabs=tabs, question=text)
    if others:
        text = say.NOT_COUNTED(items=others, question=text)
    if is_one_file:
        text = AT(place=items[0].source.place(items[0].line), warning=text)
    answers = {repr(answer.event): answer for item in items for answer in item.answers}
    no = Answer(say.NOTHING_CHANGES(), {"settled": ids})
    explained = [text for item in items for text in item.explained]
    is_plain = len(ids) == 1 and not explained
    identifier = ids[0] if is_plain else question_id(Kind.NOT_COUNTED, sorted(ids), explained)
    return Question(identifier, text, [no, *answers.values()])


def _column_item(column: Column, settled: set[str], references: References) -> Item:
    """A column is settled as a whole. Only a column of occasional remarks is settled text by text.

    A word such as `cancelled` is shown once in any column, even a harmless or a settled one.
    """
    filled = [text for text in column.texts if text]
    is_of_remarks = (
        "" in column.texts
        and len(filled) <= harmless.MOST_SHOWN
        and all(as_whole(text) is None for text in filled)
    )
    is_closed = column.id in settled or column.is_harmless()
    singled_out = filled if is_of_remarks and not is_closed else list(filter(may_void, filled))
    texts = [text for text in singled_out if column.text_id(text) not in settled]
    ids = list(map(column.text_id, texts))
    if not (is_closed or is_of_remarks):
        ids, texts = [column.id, *ids], filled
    shown = harmless.shown_column(
        column.shown_title, Counter({text: column.texts[text] for text in texts})
    )
    blank = [""] * (len(filled) == 1 and "" in column.texts)  # An unticked box may mean "absent".
    answers = list(column.answers(texts + blank)) if ids else []
    for text in singled_out[:MOST_OFFERED]:  # A remark in one row may be about its whole game.
        if text in texts and (games := column.marked_games(text)):
            answers.append(none_counting(references, games, say.WHOLE_GAME_UNCOUNTED(text=text)))
    return Item(ids, shown, column.source, column.line, answers, explained=column.explained)


def _reader_items(tournament: Tournament, settled: set[str]) -> Iterator[Item]:
    """The answer no holds wherever a text recurs, unless it has a word such as `cancelled`."""
    seen, shown = Counter[str](), set[str]()
    for concern in (own.concern for own in tournament.findings if own.concern.kind in ITEM_KINDS):
        everywhere = question_id(concern.kind, concern.subject)
        seen[everywhere] += 1
        here = question_id(concern.kind, concern.subject, seen[everywhere])
        is_remark = concern.kind in (Kind.HEADING, Kind.COMMENT)
        identifier = here if is_remark and may_void(str(concern.subject)) else everywhere
        if settled.isdisjoint((here, identifier)) and identifier not in shown:
            shown.add(identifier)
            answers = list(map(offered, concern.offers))
            if is_remark and len(shown) <= MOST_ITEMS:
                voiding = _voiding(concern, tournament)
                answers += [
                    Answer(text, merged(event, {"settled": [here]})) for text, event in voiding
                ]
            item = Item([identifier], concern.message, concern.source, concern.line, answers)
            yield item._replace(explained=[here]) if seen[everywhere] > 1 else item


def _voiding(remark: Concern, tournament: Tournament) -> Iterator[tuple[Message, Json]]:
    """A line or a comment may void the round or table that it names, or the game in its row."""
    named, _ = round_and_table_in(str(remark.subject))
    if "round" in named:
        entry = to_slot(Slot(round=named["round"], table=named.get("table", "")))
        yield say.IGNORE_SOURCE(source=entry), {"ignore": [entry]}
        return
    table, distances = table_key(named.get("table", "")), {}
    for match in tournament.all_matches:
        if match.source == remark.source and match.leftovers and match.leftovers.seats:
            distance = min(abs(seat.line - (remark.line or 0)) for seat in match.leftovers.seats)
            if match.key.table == table if table else not distance:
                distances[match] = distance
    for match in sorted(distances, key=distances.__getitem__)[:MOST_OFFERED]:
        answer = not_counting(tournament.references, match)
        yield answer.text, answer.event


def _tab_items(tournament: Tournament) -> Iterator[Item]:
    """The tabs that are no rounds, where several tabs of a workbook have games that count."""
    meanings, findings = tournament.meanings, tournament.findings
    hidden = {concern.source for concern, _ in findings if concern.kind is Kind.HIDDEN_SHEET}
    tabs: dict[str | None, dict[Source, None]] = defaultdict(dict)
    for match in tournament.all_matches:
        if (
            match.leftovers
            and any(match.slot)
            and not (match.is_unplayed or match.source in hidden)
        ):
            tabs[match.source.file][match.source] = None
    for source in (source for own in tabs.values() if len(own) > 1 for source in own):
        name = source.sheet or ""
        is_round = heading([name]) and not has_remark([name])
        if not (is_round or meanings.of_column(means.TAB) or meanings.of_label(means.TAB, name)):
            # The answer for `Week 1` holds for `Week 2`.
            identifier = question_id(Kind.TAB, re.sub(r"\d+", "#", name.casefold()))
            answers = [meaning(means.TAB, means.GROUP)]
            answers += without_source(tournament.references, source)
            yield Item(
                [identifier], f"`{name}`", Source(source.file), None, answers, is_counted=True
            )


def _about_worded_scores(tournament: Tournament) -> Iterator[Question]:
    """A word in place of a score may be another language's for DNF."""
    for match in tournament.all_matches:
        for seat in match.leftovers.seats if match.leftovers and not match.result else ():
            text = means.tidy(seat.score)
            if match.leftovers and text[:1].isalpha() and not (is_forfeit(text) or is_bye(text)):
                title = match.leftovers.head.titles.get("score", "")
                why = AT(place=match.source.place(seat.line), warning=say.NOT_A_SCORE(text=text))
                answers = [
                    text_means(title, text, meant) for meant in (means.FORFEIT, means.UNCOUNTED)
                ]
                yield Question(question_id(Kind.WORDED_SCORE, text.casefold()), why, answers)
