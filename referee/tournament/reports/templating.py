"""What the HTML pages share."""

from typing import IO, Any

from referee.core.names import CONTROL
from referee.core.phrases import Message
from referee.games import GAMES
from referee.language import Language, capital
from referee.tournament import messages as say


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
    out.writelines(part.encode() for part in page)
