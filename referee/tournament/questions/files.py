"""Makes a question of each warning about a file, a sheet or one game's result."""

from collections.abc import Iterator

from referee.logs import messages as of_logs
from referee.logs.formats.tables.meanings import NOTHING
from referee.logs.model import FileWarning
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

# Where one of these is raised, the whole sheet or file may be no part of the event.
_ABOUT_ALL_ROWS = (of_logs.HIDDEN_SHEET, of_logs.NO_TITLES, of_logs.NO_TABLE)
_ABOUT_TITLES = (of_logs.WHICH_IS_PLAYER, of_logs.WHICH_IS_SCORE, of_logs.WHICH_IS_TABLE)
_ABOUT_RANKS = (say.RANK_TOO_HIGH, say.RANKS_DISAGREE)
_USUALLY_RIGHT = (of_logs.NO_TABLE, of_logs.BY_ROUND, of_logs.BY_DATE, of_logs.BYE_SCORED)


def question_of(warning: FileWarning, match: Match | None, references: References) -> Question:
    phrase, text = warning.message.phrase, warning.with_place
    kind, source = _kind(warning), Source(warning.file, warning.sheet)
    offers = [meaning(name, meant) for name, meant in warning.offers]
    if phrase is of_logs.CODE_PAGE:
        answers = [Answer(say.IS_IN(encoding=it), {"encoding": it}) for it in CODE_PAGES]
        return Question(question_id(kind), text, answers)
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


def _kind(warning: FileWarning) -> str:
    return warning.message.phrase.key.rpartition(".")[2].replace("_", "-")


def _player_or_column(warning: FileWarning) -> object:
    """Tells apart two warnings of one kind about one game."""
    params = warning.message.params
    if warning.message.phrase is of_logs.IMPOSSIBLE_RESULT:
        params = params["reason"].params
    return params.get("player") or params.get("players") or params.get("column")


def _about_result(warning: FileWarning, match: Match, references: References) -> Iterator[Answer]:
    titles = match.leftovers.table.titles if match.leftovers else {}
    if warning.message.phrase in _ABOUT_RANKS and {"rank", "score"} <= titles.keys():
        yield meaning(titles["rank"], NOTHING)
    yield not_counting(references, match)
