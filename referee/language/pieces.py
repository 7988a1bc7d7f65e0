"""What the catalogues call the pieces, so that a log may call them so too."""

import re
from functools import cache

from referee.language import CATALOGUES

# Any sheet may need these names, and Fluent is slow to import and to parse. A piece's message is
# plain text, with one form a line.
_PIECE = re.compile(r"\npiece-([\w-]+) *= *(.+)((?:\n +\..+)*)")
_FORM = re.compile(r"\.([\w-]+) *= *(.+)")
_NEGATED = "no"  # the form for `kein Wolf`, which is no wolf


@cache
def translated_names() -> dict[str, str]:
    """Each piece's id, by every form of its name in every catalogue."""
    names = {}
    for path in sorted(CATALOGUES.glob("*/*.ftl")):
        for piece, name, forms in _PIECE.findall("\n" + path.read_text("utf-8")):
            names[name] = piece
            names |= {text: piece for form, text in _FORM.findall(forms) if form != _NEGATED}
    return names
