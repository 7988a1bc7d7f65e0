"""Turns a message into a sentence. Each folder of `catalogues` is one more language."""

import re
from functools import cache
from pathlib import Path

from referee.language.base import Language
from referee.language.english import English

__all__ = ["CODES", "ENGLISH", "TAG_PATTERN", "Language", "capital", "code_of", "load"]

ENGLISH = English()
CATALOGUES = Path(__file__).with_name("catalogues")
CODES = (ENGLISH.code, *sorted({path.parent.name for path in CATALOGUES.glob("*/*.ftl")}))
# As a browser or a shell names a language: de, de-AT, zh-Hans-CN, pl_PL.UTF-8. It may be empty.
TAG_PATTERN = "^([A-Za-z]{2,3}([-_.@][A-Za-z0-9]{1,8}){0,12})?$"


def code_of(tag: str) -> str:
    """The language that a tag names, which need not be one of `CODES`: `de` for `DE-at`."""
    return re.split("[-_.@]", tag)[0].lower() or ENGLISH.code


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone: German nouns have capitals."""
    return text[:1].upper() + text[1:]


@cache
def load(code: str) -> Language:
    """The language with this code, which is one of `CODES`."""
    if code == ENGLISH.code:
        return ENGLISH
    from referee.language.translation import Translation  # Fluent and Babel are slow to import

    return Translation(CATALOGUES / code, ENGLISH)
