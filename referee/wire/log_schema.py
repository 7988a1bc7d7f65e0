"""The schema of a game's JSON logs, for the logs that come in files and not as requests."""

from functools import cache, cached_property
from typing import Any

from referee.wire.contract import Contract
from referee.wire.envelopes import Envelopes, prefix
from referee.wire.fields import Nested
from referee.wire.game import ServedGame


class LogSchema:
    def __init__(self, game: ServedGame) -> None:
        self._game, self._schema = game, Envelopes(game)["Log"]
        self.field = Nested(self._schema)

    def misfit(self, data: Any) -> list[str]:
        """The path to the first value that does not fit; empty if all do."""
        return self._contract.first_misfit(self._schema.__name__, data)

    @cached_property
    def _contract(self) -> Contract:
        from referee.wire.components import Components  # apispec is slow to import

        components = Components()
        components.refer(self._schema, prefix(self._game))
        return Contract({"paths": {}, "components": {"schemas": components.to_json()}})


@cache
def log_schema(game: ServedGame) -> LogSchema:
    return LogSchema(game)
