"""Gives players the names that they have in the standings."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from referee.core.names import name_key
from referee.logs.judging.report import Result
from referee.tournament import messages as say
from referee.tournament.questions.model import Question, ask, question_id
from referee.tournament.ranking.matches import Match


def short_names(matches: Iterable[Match]) -> dict[str, str]:
    """`Oskar` for `Oskar 3a`, by key, unless there is an `Oskar 4b` too."""
    variants: dict[str, dict[str, str]] = defaultdict(dict)
    for match in matches:
        for name, short in match.namesakes.items():
            variants[name_key(short)][name_key(name)] = short
    return {key: short for own in variants.values() if len(own) == 1 for key, short in own.items()}


def with_aliases(
    matches: Sequence[Match], short: Mapping[str, str], names: Mapping[str, str]
) -> tuple[list[Match], list[Question]]:
    """Players at one table are not one person, so an alias that would join them is not used."""
    renamed, questions = [], []
    for match in matches:
        shortened = {it: short.get(name_key(it), it) for it in match.players}
        meant = {it: names.get(name_key(name), name) for it, name in shortened.items()}
        for name in dict.fromkeys(meant.values()):
            same = [it for it in meant if name_key(meant[it]) == name_key(name)]
            if len(keys := sorted(set(map(name_key, same)))) > 1:
                text = say.ALIAS_CLASH(log=match.label, players=same, name=name)
                questions.append(ask(question_id("alias", keys), text))
                meant |= {it: it for it in same}
        renamed.append(_renamed(match, meant))
    return renamed, questions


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
