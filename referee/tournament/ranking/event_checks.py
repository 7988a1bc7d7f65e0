"""What looks wrong across the games of a tournament."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from referee.core.names import name_key
from referee.core.phrases import Message
from referee.logs.formats.tables.vocabulary import round_key
from referee.logs.messages import AT
from referee.tournament import messages as say
from referee.tournament.ranking.lookalikes import lookalikes
from referee.tournament.ranking.matches import Match, usual_names


def warnings_across(matches: Sequence[Match]) -> list[Message]:
    return [*_about_players(matches), *_summaries(matches)]


def _about_players(matches: Sequence[Match]) -> Iterator[Message]:
    names = usual_names(matches)
    # Each player's matches, by round. A match without a round is one of its own.
    seated: dict[str, dict[str | int, list[Match]]] = defaultdict(lambda: defaultdict(list))
    for number, match in enumerate(matches):
        for key in dict.fromkeys(map(name_key, match.players)):
            seated[key][round_key(match.round) or number].append(match)
    for one, other in lookalikes(names):
        if seated[one].keys().isdisjoint(seated[other]):
            yield say.ONE_PLAYER(one=names[one], other=names[other])
    for key, rounds in seated.items():
        for name, at in rounds.items():
            # Copies of one table have a warning of their own.
            if len({match.id or match.place for match in at}) > 1:
                labels = [match.label for match in at]
                yield say.TWO_TABLES(player=names[key], count=len(at), round=name, logs=labels)


def _summaries(matches: Sequence[Match]) -> Iterator[Message]:
    """A list with no round or table, in a workbook that has them or with the others' totals."""
    named = [match for match in matches if match.round or match.table]
    workbooks = {match.file for match in named if match.sheet}
    totals = Counter[str]()
    for match in named:
        totals.update(_scores(match))
    for match in matches:
        if not (match.round or match.table):
            repeats_totals = _scores(match) and _scores(match).items() <= totals.items()
            if repeats_totals or (match.sheet and match.file in workbooks):
                yield AT(place=match.place, warning=say.SUMMARY())


def _scores(match: Match) -> dict[str, int]:
    return {
        name_key(name): it for name, it in (match.result.scores if match.result else {}).items()
    }
