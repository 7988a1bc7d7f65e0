"""Looks up the encoding that a director names for files that are not Unicode."""

import encodings
import pkgutil
from contextlib import suppress
from encodings.aliases import aliases
from functools import cache

from referee.core.refusal import Refusal
from referee.logs import messages as say
from referee.wire.contract import invalid, shown

# A code page leaves this text as it is. Codecs such as base64, punycode and unicode_escape do not.
_PLAIN = r"Ana,+1;\u0041"


def code_page(name: str | None, pointer: str = "charset") -> str | None:
    """Find the codec of this name, or raise a refusal.

    Return None for Unicode and ASCII, which are detected, and which clients often claim wrongly.
    """
    if name is None:
        return None
    key = encodings.normalize_encoding(name[:80].lower())
    codec = aliases.get(key, key)
    if codec in _codecs():  # Python would remember every unknown name that it is asked for.
        if codec.startswith(("utf_8", "utf_16", "utf_32", "ascii")):
            return None
        with suppress(LookupError, ValueError):
            if _PLAIN.encode().decode(codec, "replace") == _PLAIN:
                return codec
    found = shown(name.encode(errors="replace").decode())
    raise invalid([(pointer, say.NOT_AN_ENCODING(found=found))])


def declared_code_page(charset: str | None) -> str | None:
    """A client may declare anything, such as `binary`. An unknown name counts as none."""
    try:
        return code_page(charset)
    except Refusal:
        return None


@cache
def _codecs() -> set[str]:
    return {module.name for module in pkgutil.iter_modules(encodings.__path__)}
