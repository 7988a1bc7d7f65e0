"""Alphabetical order, for names in the Latin script. Other scripts follow it, by code point.

pyuca has no rules for single languages, and ICU is a large native library.
"""

import re
import unicodedata

from referee.core.names import without_accents

# Letters that follow their base letter in the alphabet. Any other accent only breaks a tie.
_OWN_LETTERS = {"pl": "ąćęłńóśźż"}
_SPELLED_OUT = str.maketrans({"æ": "ae", "œ": "oe", "ð": "d", "þ": "th", "ħ": "h"})
_AFTER_ALL_LETTERS = 0x10FF00
_PUNCTUATION = re.compile(r"[\W_]+")
_NUMBER = re.compile(r"[0-9]+")


def sort_key(name: str, language: str) -> tuple[str, str]:
    """Case is ignored, `Ana Z` comes before `Anabel`, and `Bot 2` before `Bot 10`."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    own_letters = _OWN_LETTERS.get(language, "")

    def weight(letter: str) -> str:
        base = without_accents(letter).translate(_SPELLED_OUT)
        if letter in own_letters:
            return base + chr(_AFTER_ALL_LETTERS + own_letters.index(letter))
        return _PUNCTUATION.sub(" ", base)

    letters = "".join(map(weight, folded)).strip()
    return _NUMBER.sub(lambda number: number[0].zfill(12), letters), folded
