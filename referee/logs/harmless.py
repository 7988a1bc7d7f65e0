"""Which unread columns are plainly harmless, and how the others are shown to the director."""

import re
from collections import Counter
from itertools import pairwise

from referee.core.names import name_key
from referee.core.phrases import Message
from referee.games import GAMES
from referee.logs import messages as say
from referee.logs.parsing import as_whole, cut
from referee.logs.vocabulary import is_harmless_title

MOST_SHOWN = 12  # texts of one column
LONGEST_SHOWN = 60  # characters of one text

DAY = re.compile(r"\d{1,4}([-./]) ?\d{1,2}\1 ?\d{1,4}")
_CLOCK = r"\d\d?:[0-5]\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?(?: ?(?:z|uhr|[a-z]{3,4})?[-+\d:]{0,6})"
_TIME = re.compile(rf"{DAY.pattern}\.?(?:[ ,t]+{_CLOCK})?|{_CLOCK}", re.IGNORECASE)

Texts = Counter[str]  # how many rows of a column have each text, in the order of the sheet


def is_harmless(title: str, texts: Texts) -> bool:
    """Whether a column has a title that we know, one value throughout, times or serial numbers."""
    has_one_value = len(set(map(name_key, texts))) == 1 and texts.total() > 1
    return is_harmless_title(title) or has_one_value or are_times(texts) or are_serial(texts)


def are_times(texts: Texts) -> bool:
    return all(_TIME.fullmatch(text) for text in texts if text)


def are_serial(texts: Texts) -> bool:
    """Whether the rows are numbered one by one, further than the places at one table could go."""
    numbers = [as_whole(text) or 0 for text in texts]
    most_places = max(game.info.max_players for game in GAMES.values())
    is_unbroken = all(below == above + 1 for above, below in pairwise(numbers))
    return is_unbroken and texts.total() == len(numbers) > most_places


def shown_column(title: str, texts: Texts) -> Message:
    """As in `Status` (Played, Cancelled). Of many texts, the rarest are shown."""
    filled = [text for text in texts if text]
    rarest = set(sorted(filled, key=texts.__getitem__)[:MOST_SHOWN])
    shown = [cut(text, LONGEST_SHOWN) for text in filled if text in rarest]
    more = ["..."] * (len(filled) > MOST_SHOWN)
    return say.A_COLUMN(title=title, texts=", ".join(shown + more))
