"""What the HTML pages share."""

import re
from hashlib import sha256
from typing import IO, Any

from referee.core.names import CONTROL
from referee.core.phrases import Message
from referee.games import GAMES
from referee.language import Language, capital
from referee.tournament import messages as say

_OPENING = re.compile(
    rb'<!doctype html>\s+<html lang="\w+">\s+<head>\s+<meta charset="utf-8">\s+<meta .*\s+'
    rb"""<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src"""
)
_END = b"</html>"


def write_page(template: str, out: IO[bytes], language: Language, **values: Any) -> None:
    from jinja2 import Environment, PackageLoader  # slow to import

    def worded(value: object) -> object:
        value = language.word(value) if type(value) is Message else value
        return CONTROL.sub(" ", value) if type(value) is str else value

    templates = Environment(
        loader=PackageLoader("referee.tournament.reports", "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=worded,
    )
    titles = say.COLUMN | {"name": say.PLAYER()}
    page = templates.get_template(template).generate(
        language=language,
        say=lambda phrase, **params: language.word(getattr(say, phrase)(**params)),
        titles={name: capital(language.word(title)) for name, title in titles.items()},
        games=GAMES,
        **values,
    )
    content = "".join(page).encode()
    out.write(content + _seal(content))


def is_our_page(head: bytes) -> bool:
    """Whether a file begins as all our pages do."""
    return bool(_OPENING.match(head))


def is_seal_intact(page: bytes) -> bool:
    """Whether it is our page, and still has the content of its seal. The first had no seal."""
    content = page[: page.rfind(_END) + len(_END)]
    return is_our_page(page) and page in (content + _seal(content), content)


def _seal(content: bytes) -> bytes:
    """A checksum, by which a command knows that nobody has edited the page."""
    return f"\n<!-- Referee {sha256(content).hexdigest()[:16]} -->\n".encode()
