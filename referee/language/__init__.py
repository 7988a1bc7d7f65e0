"""Turns a message into a sentence. Each folder of `catalogues` is one more language."""

from functools import cache
from pathlib import Path

from referee.language.base import Language
from referee.language.english import English

__all__ = ["CODES", "ENGLISH", "Language", "load"]

ENGLISH = English()
CATALOGUES = Path(__file__).with_name("catalogues")
CODES = (ENGLISH.code, *sorted({path.parent.name for path in CATALOGUES.glob("*/*.ftl")}))


@cache
def load(code: str) -> Language:
    """One of `CODES`."""
    if code == ENGLISH.code:
        return ENGLISH
    from referee.language.translation import Translation  # Fluent and Babel are slow to import

    return Translation(CATALOGUES / code, ENGLISH)
