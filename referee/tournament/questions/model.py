"""A question, and the answers that a director can give to it."""

from collections.abc import Iterable
from hashlib import sha256

import msgspec
from msgspec import Struct

from referee.core.phrases import Json, Message
from referee.tournament import messages as say

ID_DIGITS = 8


class Answer(Struct, frozen=True):
    text: Message
    event: Json  # the settings to merge into the event file


class Question(Struct, frozen=True):
    """Its text is also a warning. One question may be raised, and warned of, at several places."""

    id: str
    text: Message
    answers: list[Answer]  # the likeliest first


def question_id(kind: str, *subject: object) -> str:
    """The subject must hold no row number, nor anything else that changes as the event goes on."""
    return f"{kind}-{sha256(msgspec.json.encode(subject)).hexdigest()[:ID_DIGITS]}"


def as_it_is(identifier: str, text: Message | None = None) -> Answer:
    return Answer(text or say.AS_IT_IS(), {"settled": [identifier]})


def ask(identifier: str, text: Message, *others: Answer, likely_right: bool = False) -> Question:
    """With the answer that all is right as it is, which comes last unless that is likely."""
    right = as_it_is(identifier)
    return Question(identifier, text, [right, *others] if likely_right else [*others, right])


def ignoring(text: Message, entries: Iterable[str]) -> Answer:
    return Answer(text, {"ignore": list(dict.fromkeys(entries))})


def meaning(name: str, meant: str, text: Message | None = None) -> Answer:
    """An entry under `[columns]`."""
    return Answer(text or _says(name, meant), {"columns": {name: meant}})


def distinct(questions: Iterable[Question]) -> list[Question]:
    """Each as it was first raised."""
    first: dict[str, Question] = {}
    for question in questions:
        first.setdefault(question.id, question)
    return list(first.values())


def _says(name: str, meant: str) -> Message:
    return say.SPECIAL_MEANING.get((name, meant)) or say.MEANING[meant](title=name)
