"""Players' names: when two are the same, and which cannot be used."""

import re
import unicodedata
from functools import lru_cache

MAX_NAME = 80

# Characters that XML, spreadsheets or terminals cannot carry.
CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_STROKED = str.maketrans("\u0142\u00f8\u0111\u0131", "lodi")
_SPACING = re.compile("[\\s\u200b\ufeff]+")


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What is left of a name when case, spacing and the composition of accents are ignored."""
    folded = unicodedata.normalize("NFKD", name).casefold()
    return _SPACING.sub("", unicodedata.normalize("NFKC", folded))


def is_usable(name: str) -> bool:
    return bool(name_key(name)) and not CONTROL.search(name)


def without_accents(text: str) -> str:
    """Strip the accents from short, lower-case text. A stroke, as in ł, needs its own rule."""
    if text.isascii() or len(text) > 4 * MAX_NAME:
        return text
    letters = unicodedata.normalize("NFD", text).translate(_STROKED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
