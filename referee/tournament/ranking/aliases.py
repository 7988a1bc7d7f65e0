"""Gives players the names that they have in the standings."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from referee.core.names import name_key
from referee.logs.concerns import Concern, Kind
from referee.logs.judging.report import Result
from referee.tournament import messages as say
from referee.tournament.ranking.matches import Finding, Match


def short_names(matches: Iterable[Match]) -> dict[str, str]:
    """`Oskar` for `Oskar 3a`, by key, unless there is an `Oskar 4b` too."""
    variants: dict[str, dict[str, str]] = defaultdict(dict)
    for match in matches:
        for name, short in match.namesakes.items():
            variants[name_key(short)][name_key(name)] = short
    return {key: short for own in variants.values() if len(own) == 1 for key, short in own.items()}


def with_aliases(
    matches: Sequence[Match], short: Mapping[str, str], names: Mapping[str, str]
) -> tuple[list[Match], list[Finding]]:
    """Renames each player by `short`, and then by `names`, both of which go by a name's key.

    Players at one table are not one person, so an alias that would join them is not used.
    """
    renamed, findings = [], []
    for match in matches:
        shortened = {written: short.get(name_key(written), written) for written in match.players}
        meant = {written: names.get(name_key(name), name) for written, name in shortened.items()}
        for name in dict.fromkeys(meant.values()):
            joined = [written for written in meant if name_key(meant[written]) == name_key(name)]
            if len(keys := sorted(set(map(name_key, joined)))) > 1:
                text = say.ALIAS_CLASH(log=match.label, players=joined, name=name)
                findings.append(Finding(Concern(Kind.ALIAS_CLASH, text, subject=keys), [match]))
                meant |= {written: written for written in joined}
        renamed.append(_renamed(match, meant))
    return renamed, findings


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
