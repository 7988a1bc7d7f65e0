"""Turns a message into a sentence."""

from referee.language.base import Language
from referee.language.english import English

__all__ = ["ENGLISH", "Language"]

ENGLISH = English()
