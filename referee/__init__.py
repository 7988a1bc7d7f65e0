"""A referee for board games.

These names are the public Python API. Everything in the submodules may change.
"""

from referee.core.refusal import Refusal
from referee.library import Position, audit, catalogue, inspect, new, replay, review, score

__all__ = [
    "Position",
    "Refusal",
    "audit",
    "catalogue",
    "inspect",
    "new",
    "replay",
    "review",
    "score",
]
