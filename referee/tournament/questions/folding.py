"""Makes one question of those that have one cause."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence

from msgspec.structs import replace

from referee.language import ENGLISH
from referee.logs.concerns import Kind
from referee.tournament import messages as say
from referee.tournament.event.answers import question_id
from referee.tournament.questions.model import Answer, Question, as_it_is


def folded(questions: Iterable[Question], settled: Container[str]) -> dict[str, Question]:
    """What is asked in place of each folded question, by its id.

    The new question quotes the first two. The others keep their texts as its further warnings.
    """
    by_cause: dict[str, list[Question]] = defaultdict(list)
    for question in questions:
        if question.cause:
            by_cause[question_id(Kind.SEVERAL, question.cause)].append(question)
    instead = {}
    for identifier, cases in by_cause.items():
        if len(cases) > 1 and identifier not in settled:
            first, second, *others = cases
            text = say.SEVERAL(first=first.text, second=second.text, count=len(cases))
            answers = [*_shared_answers(cases), as_it_is(identifier, say.ONE_BY_ONE())]
            instead[first.id] = instead[second.id] = whole = Question(identifier, text, answers)
            instead |= {other.id: replace(whole, text=other.text) for other in others}
    return instead


def _shared_answers(cases: Sequence[Question]) -> list[Answer]:
    """The answers that every case offers in the same words, each with the lists of all."""
    offers = [{ENGLISH.word(answer.text): answer for answer in case.answers} for case in cases]
    shared = [words for words in offers[0] if all(words in offer for offer in offers)]
    return [_joined([offer[words] for offer in offers]) for words in shared]


def _joined(answers: Sequence[Answer]) -> Answer:
    lists = {
        name: list(dict.fromkeys(entry for answer in answers for entry in answer.event[name]))
        for name, value in answers[0].event.items()
        if isinstance(value, list)
    }
    return Answer(answers[0].text, answers[0].event | lists)
