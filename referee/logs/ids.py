"""A log's id in the reader's language.

A sheet's reader makes an id such as `round 1, table 2` by putting English words in lower case
before the cells. The id itself is parsed, so that it reads the same after `referee convert`.
"""

import re
from functools import reduce

from referee.core.phrases import Message
from referee.logs import messages as say
from referee.logs.formats.tables.labels import heading

_MOST_PARTS = 8  # each nests a message, and an unreadable log's id may be of any length
_PART = re.compile(r"(?P<word>[Rr]ound|[Hh]eat|[Tt]able|[Mm]atch) (?P<name>.+)")


def label_of(log_id: str) -> str | Message:
    """An id with no word that a sheet's reader adds is the director's own, and stays as it is."""
    parts = log_id.split(", ", _MOST_PARTS - 1)
    if not any(_PART.fullmatch(part) and part[0].islower() for part in parts):
        return log_id
    return reduce(lambda first, second: say.ID_PAIR(first=first, second=second), map(_label, parts))


def _label(part: str) -> str | Message:
    if not (found := _PART.fullmatch(part)):
        return part
    # A cell such as `Runde 2` or `Finale` says what it is, and needs no word before it.
    form = "alone" if heading([found["name"]]) else "with_word"
    return say.ID_PART(word=found["word"], name=found["name"], form=form)
