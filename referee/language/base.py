"""What every language does: it words the messages in a value, on the value's way out."""

from abc import ABC, abstractmethod
from typing import Any

import msgspec

from referee.core.phrases import Message, Phrase


class Language(ABC):
    def __init__(self, code: str) -> None:
        self.code = code
        self.encode = msgspec.json.Encoder(enc_hook=self.word).encode

    def word(self, message: Message) -> str:
        language, sentence = message.last_worded
        if language is not self:
            sentence = self._sentence(message)
            message.last_worded = self, sentence
        return sentence

    def plain(self, value: Any) -> Any:
        """The value as a client would get it: plain JSON, sharing nothing with the original."""
        return msgspec.json.decode(self.encode(value))

    @abstractmethod
    def template(self, phrase: Phrase) -> str:
        """The sentence with its params in braces, and any counted noun in the plural."""

    @abstractmethod
    def _sentence(self, message: Message) -> str: ...
