"""A game as the service needs it: its rules, its schemas and its drawing."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Protocol

from marshmallow import Schema
from msgspec import Struct, convert

from referee.core.game import Game, M, S
from referee.core.model import B, Move
from referee.core.phrases import Json
from referee.drawing import svg
from referee.language import Language
from referee.wire import parts


class Schemas(Struct, frozen=True, kw_only=True):
    options: type[parts.Options]
    state: type[parts.State]
    board: type[parts.Board]
    moves: Mapping[type[Move], type[parts.Move]]  # members in the order that a log writes them
    table: type[parts.State] | None = None  # what `inspect` takes, if less than a state will do
    to_enter: tuple[str, ...] = ()  # what people see of it beside the boards: `list/member` or name
    event: type[parts.Event] = parts.Event
    score_line: type[parts.ScoreLine] = parts.ScoreLine
    player_score: type[parts.PlayerScore] = parts.PlayerScore
    summary: type[parts.Summary] = parts.Summary
    # Makes the schema of `Info.components`, which only the OpenAPI document needs.
    components: Callable[[], type[Schema]] | None = None


class BaseGame(Game[S, M, B], Protocol):
    schemas: Schemas

    def draw(self, state: S) -> str:
        """The state as a self-contained SVG, made with `referee.drawing.svg`."""

    def pictures(self) -> tuple[str, dict[str, str]]:
        """Any shared icons, and each piece's picture, 46 units square. By default, its name."""
        book = self.info.phrasebook
        return "", {
            piece: svg.text(book.piece(piece=piece), 0, 26, 9, room=46) for piece in book.nouns
        }

    def render_pieces(self, language: Language) -> str:
        with svg.in_language(language):
            return svg.symbols(self.info.id, *self.pictures())

    def render(self, state: S, language: Language) -> str:
        with svg.in_language(language):
            return self.draw(state)


ServedGame = BaseGame[Any, Any, Any]


def read_move(game: ServedGame, data: Json) -> Move:
    """The typed form of a move that fits the schema."""
    return convert(data, move_classes(game)[data["type"]], strict=False)


@cache
def move_classes(game: ServedGame) -> dict[str, type[Move]]:
    return {kind.type_name(): kind for kind in game.schemas.moves}


@cache
def members(schema: type[Schema], beyond: type[Schema] = Schema) -> dict[str, Any]:
    """A schema's fields by their names in JSON, without those that it inherits from `beyond`.

    A `load_only` field is accepted and then ignored, so no form, column or log offers it.
    """
    inherited = beyond().fields
    return {
        field.data_key or name: field
        for name, field in schema().fields.items()
        if name not in inherited and not field.load_only
    }
