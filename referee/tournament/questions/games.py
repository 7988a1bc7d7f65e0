"""What the questions about single games share."""

from collections.abc import Sequence

from referee.core.phrases import Message
from referee.logs.formats.tables import meanings as means
from referee.logs.model import base_name
from referee.tournament import messages as say
from referee.tournament.event.selectors import References, Source
from referee.tournament.questions.model import Answer, ignoring, meaning
from referee.tournament.ranking.matches import Match

MOST_LISTED = 10  # places in one question


def source_subject(source: Source) -> tuple[str, str]:
    """For an id. It is the same in a folder, and when the files are uploaded."""
    return base_name(source.file).casefold(), (source.sheet or "").casefold()


def slot_subject(match: Match) -> object:
    """For an id: where the game stands, whatever its result."""
    slot = match.slot.key
    is_grouped_by_source = match.key.group != slot.group
    source = source_subject(match.source) if is_grouped_by_source else None
    players = None if slot.round and slot.table else sorted(match.player_keys)
    return match.game, slot, source, players


def result_subject(match: Match) -> object:
    """For an id: a corrected result is asked about anew."""
    return match.game, match.slot.key, match.address.result


def not_counting(references: References, match: Match, text: Message | None = None) -> Answer:
    text = text or say.DOES_NOT_COUNT(log=match.label, place=match.place)
    return ignoring(text, [references.to_game(match.address)])


def without_source(references: References, source: Source) -> list[Answer]:
    """No answer, for content that has no name to ignore it by."""
    name = references.to_source(source)
    return [ignoring(say.IGNORE_SOURCE(source=name), [name])] if name else []


def apart_by_source(matches: Sequence[Match]) -> list[Answer]:
    """That each file or each tab has games of its own, if that would part these."""
    if len({match.source.file for match in matches}) > 1:
        return [meaning(means.FILE, means.GROUP)]
    if len({match.source.sheet for match in matches}) > 1:
        return [meaning(means.TAB, means.GROUP)]
    return []
