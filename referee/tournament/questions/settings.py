"""Questions about the event's settings that match nothing, or that leave something open."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from referee.core.names import name_key
from referee.logs.concerns import Kind
from referee.tournament import messages as say
from referee.tournament.event.answers import question_id
from referee.tournament.questions.finals import about_idle_final
from referee.tournament.questions.model import Answer, Question, ask
from referee.tournament.questions.players import alias
from referee.tournament.ranking.awards import Awards, plain
from referee.tournament.ranking.standings import Ranking
from referee.tournament.ranking.tournament import Tournament

MOST_COMPARED = 20  # penalties for which a like name is looked for


def about_settings(tournament: Tournament, rankings: Sequence[Ranking]) -> Iterator[Question]:
    for entry in tournament.ignored.unused:
        yield ask(question_id(Kind.IDLE_IGNORE, entry.casefold()), say.IDLE_IGNORE(entry=entry))
    yield from _about_aliases(tournament)
    yield from _about_penalties(tournament, rankings)
    heats = [match for ranking in rankings for match in ranking.final.heats]
    for entry in tournament.stages:
        if all(entry in ranking.final.idle for ranking in rankings):
            yield from filter(None, [about_idle_final(entry, heats, tournament)])


def about_rulings(tournament: Tournament) -> Iterator[Question]:
    for log in tournament.rulings.unused:
        yield ask(question_id(Kind.IDLE_RULING, log.casefold()), say.IDLE_RULING(log=log))


def about_points(awards: Awards, tournament: Tournament) -> Iterator[Question]:
    """Asks for the points at each size of table that the event's `[points]` leave out."""
    given = tournament.event.points
    if tournament.points or not given:
        return
    for size in sorted(awards.sizes - given.keys()):
        # The points may be as they are now, or the first of the next larger table's.
        larger = [given[other][:size] for other in sorted(given) if other > size]
        choices = [awards.at_table_of(size), *larger[:1]]
        answers = [
            Answer(
                say.POINTS_AT(size=size, points=list(points)), {"points": {str(size): list(points)}}
            )
            for points in dict.fromkeys(tuple(map(plain, choice)) for choice in choices)
        ]
        yield Question(question_id(Kind.NO_POINTS, size), say.NO_POINTS(size=size), answers)


def _about_aliases(tournament: Tournament) -> Iterator[Question]:
    aliases = tournament.event.aliases
    known = {
        name_key(name)
        for match in tournament.all_matches
        for name in (*match.players, *match.namesakes.values())
    }
    known |= tournament.roster.written
    # A link in the middle of a chain of aliases need not be in any log.
    known |= {name_key(to) for name, to in aliases.items() if name_key(name) != name_key(to)}
    known |= {name_key(penalty.player) for penalty in tournament.event.penalties}
    for name in aliases:
        if name_key(name) not in known:
            yield ask(question_id(Kind.IDLE_ALIAS, name_key(name)), say.IDLE_ALIAS(name=name))


def _about_penalties(tournament: Tournament, rankings: Sequence[Ranking]) -> Iterator[Question]:
    fined = {key for ranking in rankings for key, _ in ranking.penalties}
    ranked = list({row["name"] for ranking in rankings for row in ranking.rows})
    named = dict.fromkeys(penalty.player for penalty in tournament.event.penalties)
    for count, name in enumerate(name for name in named if tournament.key(name) not in fined):
        alike = get_close_matches(name, ranked, 2) if count < MOST_COMPARED else []
        answers = [answer for other in alike for answer in alias(name, other, tournament)]
        yield ask(
            question_id(Kind.IDLE_PENALTY, name_key(name)), say.IDLE_PENALTY(name=name), *answers
        )
