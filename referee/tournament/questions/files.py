"""Makes a question of each warning about a file, a sheet or one game's result."""

from collections.abc import Iterator

from referee.core.phrases import Message
from referee.logs import messages as of_logs
from referee.logs.formats.tables.meanings import NOTHING
from referee.logs.model import Concern
from referee.tournament import messages as say
from referee.tournament.event.selectors import References, Source
from referee.tournament.questions.games import (
    not_counting,
    result_subject,
    slot_subject,
    source_subject,
    without_source,
)
from referee.tournament.questions.model import Answer, Question, ask, meaning, question_id
from referee.tournament.ranking.matches import Match

CODE_PAGES = ("windows-1252", "windows-1250")
CODE_PAGE_ID = question_id("code-page")

# Event files keep the ids that are made of these kinds, so none may ever change.
_KINDS = {
    of_logs.CODE_PAGE: "code-page",
    of_logs.HIDDEN_SHEET: "hidden-sheet",
    of_logs.HIDDEN_ROWS: "hidden-rows",
    of_logs.STRUCK_ROWS: "struck-rows",
    of_logs.WHICH_IS_PLAYER: "which-is-player",
    of_logs.WHICH_IS_SCORE: "which-is-score",
    of_logs.WHICH_IS_TABLE: "which-is-table",
    of_logs.NO_TITLES: "no-titles",
    of_logs.ABOVE_TITLES: "above-titles",
    of_logs.NO_TABLE: "no-table",
    of_logs.BY_ROUND: "by-round",
    of_logs.BY_DATE: "by-date",
    of_logs.BLOCKS_JOINED: "blocks",
    of_logs.NO_RANKS: "no-ranks",
    of_logs.BYE_SCORED: "bye-scored",
    of_logs.EXPECTED: "expected",
    of_logs.SCORE_RANGE: "score-range",
    of_logs.SCORE_GAP: "score-gap",
    of_logs.IMPOSSIBLE_RESULT: "impossible-result",
    of_logs.TIE_BREAK_BLANK: "tie-break-blank",
    of_logs.TIE_BREAK_OVERRULED: "tie-break-overruled",
    of_logs.TIE_BREAK_MISCOUNTED: "tie-break-miscounted",
    say.ALL_ZEROS: "all-zeros",
    say.ALL_BLANK: "all-blank",
    say.RANK_TOO_HIGH: "rank-too-high",
    say.RANKS_DISAGREE: "ranks-disagree",
}

# Where one of these is raised, the whole sheet or file may be no part of the event.
_ABOUT_ALL_ROWS = (of_logs.HIDDEN_SHEET, of_logs.NO_TITLES, of_logs.NO_TABLE)
_ABOUT_TITLES = (of_logs.WHICH_IS_PLAYER, of_logs.WHICH_IS_SCORE, of_logs.WHICH_IS_TABLE)
_ABOUT_RANKS = (say.RANK_TOO_HIGH, say.RANKS_DISAGREE)
_USUALLY_RIGHT = (of_logs.NO_TABLE, of_logs.BY_ROUND, of_logs.BY_DATE, of_logs.BYE_SCORED)


def question_of(warning: Concern, match: Match | None, references: References) -> Question:
    phrase, text = warning.message.phrase, warning.with_place
    kind, source = _KINDS[phrase], Source(warning.file, warning.sheet)
    offers = [meaning(name, meant) for name, meant in warning.offers]
    if phrase is of_logs.CODE_PAGE:
        return about_code_page(text)
    if phrase in (*_ABOUT_ALL_ROWS, *_ABOUT_TITLES):
        offers += without_source(references, source)
    if warning.subject:
        identifier = question_id(kind, warning.subject.casefold())
    elif not match:
        identifier = question_id(kind, source_subject(source))
    elif warning.offers:  # about how its rows were read, which a corrected score does not change
        identifier = question_id(kind, slot_subject(match))
    else:
        identifier = question_id(kind, result_subject(match), _player_or_column(warning))
        offers += _about_result(warning, match, references)
    return ask(identifier, text, *offers, likely_right=phrase in _USUALLY_RIGHT)


def about_code_page(text: Message) -> Question:
    answers = [Answer(say.IS_IN(encoding=name), {"encoding": name}) for name in CODE_PAGES]
    return Question(CODE_PAGE_ID, text, answers)


def _player_or_column(warning: Concern) -> object:
    """Tells apart two warnings of one kind about one game."""
    params = warning.message.params
    if warning.message.phrase is of_logs.IMPOSSIBLE_RESULT:
        params = params["reason"].params
    return params.get("player") or params.get("players") or params.get("column")


def _about_result(warning: Concern, match: Match, references: References) -> Iterator[Answer]:
    titles = match.leftovers.table.titles if match.leftovers else {}
    if warning.message.phrase in _ABOUT_RANKS and {"rank", "score"} <= titles.keys():
        yield meaning(titles["rank"], NOTHING)
    yield not_counting(references, match)
