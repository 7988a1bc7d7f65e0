"""Gives players the names that the event's aliases lead to."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from referee.core.names import name_key
from referee.core.phrases import Message
from referee.logs.judging.report import Result
from referee.tournament import messages as say
from referee.tournament.ranking.matches import Match


def with_aliases(
    matches: Sequence[Match], names: Mapping[str, str]
) -> tuple[list[Match], list[Message]]:
    """Players at one table are not one person, so an alias that would join them is not used."""
    renamed, warnings = [], []
    for match in matches:
        meant = {it: names.get(name_key(it), it) for it in match.players}
        for name in dict.fromkeys(meant.values()):
            same = [it for it in meant if name_key(meant[it]) == name_key(name)]
            if len(set(map(name_key, same))) > 1:
                warnings.append(say.ALIAS_CLASH(log=match.label, players=same, name=name))
                meant |= {it: it for it in same}
        renamed.append(_renamed(match, meant))
    return renamed, warnings


def _renamed(match: Match, meant: Mapping[str, str]) -> Match:
    result = match.result and Result(
        ranks={meant.get(name, name): rank for name, rank in match.result.ranks.items()},
        winners=[meant.get(name, name) for name in match.result.winners],
        scores={meant.get(name, name): score for name, score in match.result.scores.items()},
    )
    return replace(
        match,
        players=[meant.get(name, name) for name in match.players],
        forfeits=[meant.get(name, name) for name in match.forfeits],
        result=result,
    )
