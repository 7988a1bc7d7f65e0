"""Makes a question of each concern that was found in reading, judging or ranking, by its kind."""

from referee.core.phrases import Message
from referee.logs.concerns import Kind
from referee.logs.formats.tables.meanings import NOTHING
from referee.tournament import messages as say
from referee.tournament.event.answers import question_id
from referee.tournament.event.selectors import References
from referee.tournament.questions import copies
from referee.tournament.questions.model import (
    Answer,
    Question,
    as_it_is,
    ask,
    cause_in_sources,
    meaning,
    not_counting,
    offered,
    without_source,
)
from referee.tournament.ranking.matches import Finding, source_subject

CODE_PAGES = ("windows-1252", "windows-1250")
CODE_PAGE_ID = question_id(Kind.CODE_PAGE)

_ABOUT_TITLES = (Kind.WHICH_IS_PLAYER, Kind.WHICH_IS_SCORE, Kind.WHICH_IS_TABLE)
# Where one of these is raised, the whole sheet or file may be no part of the event.
_MAY_BE_IGNORED = (Kind.HIDDEN_SHEET, Kind.NO_TITLES, Kind.NO_TABLE, Kind.BY_PLACE, *_ABOUT_TITLES)
_ABOUT_RANKS = (Kind.RANK_TOO_HIGH, Kind.RANKS_DISAGREE)


def question_of(finding: Finding, references: References) -> Question:
    concern = finding.concern
    match concern.kind:
        case Kind.CODE_PAGE:
            return about_code_page(concern.with_place)
        case Kind.CONFLICT:
            return copies.about_conflict(finding, references)
        case Kind.REPEAT:
            return copies.about_repeats(finding, references)
        case Kind.COPY:
            return copies.about_equal_results(finding, references)
        case Kind.OTHER_COPY:
            return copies.about_other_copy(finding, references)
        case Kind.ALIAS_CLASH:
            return ask(question_id(concern.kind, concern.subject), concern.message)
    if finding.matches and not concern.offers:
        return _about_result(finding, references)
    return _about_reading(finding, references)


def about_code_page(text: Message) -> Question:
    answers = [Answer(say.IS_IN(encoding=name), {"encoding": name}) for name in CODE_PAGES]
    return Question(CODE_PAGE_ID, text, answers)


def _about_reading(finding: Finding, references: References) -> Question:
    """Asks how a sheet's rows are to be read. A corrected score does not change the id."""
    concern, kind = finding.concern, finding.concern.kind
    first = [offered(offer) for offer in concern.offers if offer.is_first]
    answers = [offered(offer) for offer in concern.offers if not offer.is_first]
    if kind in _MAY_BE_IGNORED:
        answers += without_source(references, concern.source)
    where = finding.matches[0].slot_subject if finding.matches else source_subject(concern.source)
    identifier = question_id(kind, concern.subject or where)
    right = as_it_is(identifier, say.NO_SUCH_COLUMN() if kind in _ABOUT_TITLES else None)
    cause = kind if kind is Kind.BLOCKS else None
    return Question(identifier, concern.with_place, [*first, right, *answers], cause)


def _about_result(finding: Finding, references: References) -> Question:
    """Asks about one game's result. Once that is corrected, it is asked about anew."""
    concern, kind, [match] = finding.concern, finding.concern.kind, finding.matches
    answers = [not_counting(references, match)]
    titles = match.leftovers.head.titles if match.leftovers else {}
    if kind in _ABOUT_RANKS and {"rank", "score"} <= titles.keys():
        answers.insert(0, meaning(titles["rank"], NOTHING))
    identifier = question_id(kind, match.result_subject, concern.subject)
    cause = cause_in_sources(Kind.RANKS_DISAGREE if kind in _ABOUT_RANKS else kind, [match])
    return ask(identifier, concern.with_place, *answers, cause=cause)
