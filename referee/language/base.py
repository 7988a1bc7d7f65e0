"""What every language does: it words the messages in a value, on the value's way out."""

from abc import ABC, abstractmethod
from typing import Any

import msgspec

from referee.core.phrases import Message, Passage, Phrase


class Language(ABC):
    decimal_mark = "."

    def __init__(self, code: str) -> None:
        self.code = code
        self.encode = msgspec.json.Encoder(enc_hook=self._encodable).encode

    @abstractmethod
    def word(self, message: Message) -> str: ...

    def number(self, value: float, sign: str = "") -> str:
        """With the language's decimal mark. A `sign` of `+` shows that too."""
        return format(value, sign).replace(".", self.decimal_mark)

    def plain(self, value: Any) -> Any:
        """The value as a client would get it: plain JSON, sharing nothing with the original."""
        return msgspec.json.decode(self.encode(value))

    @abstractmethod
    def template(self, phrase: Phrase) -> str:
        """The sentence with its params in braces, and any counted noun in the plural."""

    def _encodable(self, value: Message | Passage) -> str | msgspec.Raw:
        if isinstance(value, Message):
            return self.word(value)
        if self.code not in value.encoded:
            value.encoded[self.code] = msgspec.Raw(self.encode(value.build()))
        return value.encoded[self.code]
