"""A question, and the answers that a director can give to it."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from referee.core.phrases import Json, Message
from referee.logs.concerns import Kind, Offer, Source
from referee.logs.formats.tables import meanings as means
from referee.tournament import messages as say
from referee.tournament.event.selectors import References
from referee.tournament.ranking.copies import lost_result_id
from referee.tournament.ranking.matches import Match, source_subject


class Answer(Struct, frozen=True):
    text: Message
    event: Json  # the settings to merge into the event file


class Question(Struct, frozen=True):
    """Its text is also a warning. One question may be raised, and warned of, at several places."""

    id: str
    text: Message
    answers: list[Answer]  # The first changes no result, unless the sheet's own words ask for it.
    cause: object = None  # The questions of one cause are folded into one, whose id is made of it.


def as_it_is(identifier: str, text: Message | None = None) -> Answer:
    return Answer(text or say.AS_IT_IS(), {"settled": [identifier]})


def ask(identifier: str, text: Message, *others: Answer, cause: object = None) -> Question:
    """A question whose first answer is that all is right."""
    return Question(identifier, text, [as_it_is(identifier), *others], cause)


def cause_in_sources(kind: Kind, matches: Sequence[Match]) -> object:
    """A mistake repeats within one sheet, or wherever sheets clash, as those of two evenings do."""
    sources = {source_subject(match.source) for match in matches}
    return kind, sources.pop() if len(sources) == 1 else None


def cause_in_seating(match: Match) -> object:
    """A player who is typed at the wrong table upsets several tables of that round."""
    return Kind.NOT_AS_SEATED, match.game, match.slot.key.period


def ignoring(text: Message, entries: Iterable[str]) -> Answer:
    return Answer(text, {"ignore": list(dict.fromkeys(entries))})


def meaning(name: str, meant: str, text: Message | None = None) -> Answer:
    """The answer that gives a title or a text its meaning under `[columns]`."""
    return Answer(text or _says(name, meant), {"columns": {name: meant}})


def offered(offer: Offer) -> Answer:
    (name, meant), *_ = offer.columns.items()
    return Answer(offer.text or _says(name, meant), {"columns": offer.columns})


def distinct(questions: Iterable[Question]) -> list[Question]:
    """Each question once, as it was first raised."""
    first: dict[str, Question] = {}
    for question in questions:
        first.setdefault(question.id, question)
    return list(first.values())


def _says(name: str, meant: str) -> Message:
    return say.SPECIAL_MEANING.get((name, meant)) or say.MEANING[meant](title=name)


def not_counting(references: References, match: Match, text: Message | None = None) -> Answer:
    named = say.DOES_NOT_COUNT(log=match.label, place=match.place)
    usual = (
        named
        if match.id and not match.id.isdecimal()
        else say.GAME_DOES_NOT_COUNT(place=match.place)
    )
    return none_counting(references, [match], text or usual)


def none_counting(references: References, matches: Sequence[Match], text: Message) -> Answer:
    """The answer that leaves games out on purpose, so that nobody asks what replaces them."""
    entries = ignoring(text, (references.to_game(match.address) for match in matches)).event
    return Answer(text, entries | {"settled": list(dict.fromkeys(map(lost_result_id, matches)))})


def without_source(references: References, source: Source) -> list[Answer]:
    """The answer that ignores a file or a sheet, if it has a name to be ignored by."""
    name = references.to_source(source)
    return [ignoring(say.IGNORE_SOURCE(source=name), [name])] if name else []


def apart_by_source(matches: Sequence[Match]) -> list[Answer]:
    """The answer that each file or tab has games of its own, if that would part these matches."""
    if len({match.source.file for match in matches}) > 1:
        return [meaning(means.FILE, means.GROUP)]
    if len({match.source.sheet for match in matches}) > 1:
        return [meaning(means.TAB, means.GROUP)]
    return []
