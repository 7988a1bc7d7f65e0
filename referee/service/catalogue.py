"""All that is fixed about the games, for a client to build its screens from."""

from collections.abc import Iterator, Mapping

from referee.core import messages as common
from referee.core.deeds import to_do
from referee.core.phrases import Json, Phrase, Phrasebook, without_none
from referee.core.rulebook import COMMON_RULES
from referee.games import GAMES
from referee.language import Language
from referee.logs.messages import repairs
from referee.logs.notation.boards import columns
from referee.wire import messages as request
from referee.wire import parts
from referee.wire.fields import Choice, Field, Integer, List, Nested
from referee.wire.game import ServedGame, members


def games() -> Json:
    return {"games": [_entry(game) for game in GAMES.values()]}


def describe(game: ServedGame, language: Language) -> Json:
    info, schemas, book = game.info, game.schemas, game.info.phrasebook
    return _entry(game) | {
        "options": [
            without_none(entry | {"values": info.option_values.get(entry["name"])})
            for entry in _fields(book, "option", members(schemas.options))
        ],
        "overview": info.overview,
        "components": info.components,
        "rules": (*COMMON_RULES, *info.rules),
        "phases": {
            phase: [kind.type_name() for kind in kinds] for phase, kinds in info.phases.items()
        },
        "moves": [
            {
                "type": kind.type_name(),
                "label": to_do(info.deeds, kind),
                "begins_turn": info.begins_turn(kind),
                "members": list(
                    _fields(book, kind.type_name(), members(schema, parts.Move), kind.outcome)
                ),
            }
            for kind, schema in schemas.moves.items()
        ],
        "board": list(_fields(book, "board", members(schemas.board, parts.Board))),
        "table": list(_table_fields(game)),
        "pieces": {piece: info.phrasebook.piece(piece=piece) for piece in info.phrasebook.nouns},
        "words": {
            name: book.term(f"name.{name.replace(' ', '_')}", name.replace("_", " "))
            for name in _names(game)
        },
        "messages": [
            {"key": phrase.key, "params": phrase.params, "template": language.template(phrase)}
            for phrase in (*_shared_phrases(), *info.phrasebook.published)
        ],
    }


def _shared_phrases() -> list[Phrase]:
    return [*common.phrases.published, *request.phrases.published, *repairs.published]


def _names(game: ServedGame) -> list[str]:
    """The ids that a form shows, other than pieces: of options, boards and moves."""
    options = members(game.schemas.options, beyond=parts.Options)
    fields = [field for field in options.values() if isinstance(field, Choice)]
    choices = [choice for field in fields for choice in field.choices]
    of_moves = [
        name for schema in game.schemas.moves.values() for name in members(schema, parts.Move)
    ]
    names = [*options, *choices, *columns(game), *of_moves]
    return [name for name in names if name not in game.info.phrasebook.nouns]


def _entry(game: ServedGame) -> Json:
    info = game.info
    return {
        "id": info.id,
        "name": info.name,
        "min_players": info.min_players,
        "max_players": info.max_players,
    }


def _table_fields(game: ServedGame) -> Iterator[Json]:
    table = members(game.schemas.table or game.schemas.state)
    for path in game.schemas.to_enter:
        parent, _, name = path.rpartition("/")
        fields = table[parent].inner.schema.fields if parent else table
        yield from _fields(game.info.phrasebook, "table", {name: fields[name]}, "", parent or None)


def _fields(
    book: Phrasebook,
    owner: str,
    fields: Mapping[str, Field],
    outcome: str = "",
    parent: str | None = None,
) -> Iterator[Json]:
    for name, field in fields.items():
        if isinstance(field, Nested):
            yield from _fields(book, owner, members(type(field.schema)), parent=name)
            continue
        item, depth = field, 0
        while isinstance(item, List):
            item, depth = item.inner, depth + 1
        about = field.metadata.get("description", "")
        about = about and book.term(f"field.{owner}.{name}", about)
        entry = {"name": name, "kind": "name", "description": about}
        if isinstance(item, Choice):
            entry |= {"kind": "choice", "choices": item.choices}
        elif isinstance(item, Integer):
            entry |= {"kind": "number", "minimum": item.least, "maximum": item.most}
        most = field.most if isinstance(field, List) else None
        yield without_none(
            entry
            | {
                "depth": depth,
                "max_items": most,
                "parent": parent,
                "outcome": name == outcome or None,
            }
        )
