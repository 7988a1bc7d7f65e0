"""Seats an event's next round, a stage of its final, or a seated round once more."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, filterfalse

from msgspec import Struct
from msgspec.structs import asdict, replace

from referee.core.names import name_key
from referee.core.phrases import Json, Message
from referee.tournament import messages as say
from referee.tournament.outcome import Outcome
from referee.tournament.questions.concerns import CODE_PAGE_ID, CODE_PAGES
from referee.tournament.ranking.matches import MOST_LISTED, Match
from referee.tournament.ranking.standings import Ranking
from referee.tournament.ranking.tournament import Tournament
from referee.tournament.seating.field import Field, field_of
from referee.tournament.seating.heats import Heats
from referee.tournament.seating.seated import (
    BYE,
    SeatedRound,
    SeatedTable,
    next_number,
    rounds_meant,
    seated_round,
)
from referee.tournament.seating.stages import stage_tables
from referee.tournament.seating.wishes import Wishes, game_of, impossible
from referee.wire.game import ServedGame
from referee.wire.parts import MAX_SEATS


class Seating(Struct, frozen=True):
    game: ServedGame
    tables: list[SeatedTable]
    rematches: int  # the pairs at these tables that meet for the second time or more
    warnings: list[Message]

    def to_json(self) -> Json:
        return asdict(self) | {"game": self.game.info.id}


def seat(outcome: Outcome, wishes: Wishes) -> Seating:
    """Raises a Refusal that names what cannot be done. The tournament loses the old seating."""
    tournament, game = outcome.tournament, game_of(outcome, wishes)
    ranking = outcome.ranking_of(game.info.id)
    field = field_of(ranking, tournament, wishes)
    _refuse_guessed_names(field, outcome)
    names = rounds_meant(ranking, tournament, field, wishes)
    old = {name: own for name in names if (own := seated_round(ranking, name))}
    old_tables = [table for own in old.values() for table in own.tables(ranking)]
    if any(_is_fixed(own, wishes) for own in old.values()):
        seated = {match for own in old.values() for match in own.matches}
        rematches = _rematches(old_tables, [own for own in ranking.matches if own not in seated])
        return Seating(game, old_tables, rematches, list(_about_field(list(old.values()), field)))
    if _withdraw(tournament, game.info.id, list(old.values()), wishes):
        outcome = Outcome(tournament, outcome.language)
        ranking = outcome.ranking_of(game.info.id)
    if wishes.final:
        tables = stage_tables(game, ranking, field, replace(wishes, round="".join(names[:1])))
    else:
        names = names or [str(next_number(ranking) + at) for at in range(wishes.rounds)]
        tables = Heats(game, ranking, field, wishes).seated(names, old_tables)
    warnings = [_about_changes(own, old_tables, tables) for own in old.values()]
    warnings += _warnings(outcome, ranking, list(old.values()))
    return Seating(game, tables, _rematches(tables, ranking.matches), warnings)


def _is_fixed(seated: SeatedRound, wishes: Wishes) -> bool:
    """Only the standings can change a stage, and only when it is asked for as one."""
    return wishes.as_seated or seated.has_begun or (seated.is_stage and not wishes.final)


def _withdraw(
    tournament: Tournament, game: str, old: Sequence[SeatedRound], wishes: Wishes
) -> bool:
    """Takes out the tables that the new ones replace. False if there are none."""
    periods = [own.matches[0].key.period for own in old]

    def is_replaced(match: Match) -> bool:
        is_old = bool(match.key.round) and any(map(match.key.may_be, periods))
        return is_old or match.source.file in wishes.replaced

    before = len(tournament.all_matches)
    tournament.matches[game] = list(filterfalse(is_replaced, tournament.matches[game]))
    return len(tournament.all_matches) < before


def _refuse_guessed_names(field: Field, outcome: Outcome) -> None:
    """The sheet would keep a misread name, even after its encoding has been named."""
    if any(question.id == CODE_PAGE_ID for question in outcome.questions):
        assumed, other = CODE_PAGES
        for name in field.values():
            if name.encode(assumed, "replace").decode(other, "replace") != name:
                raise impossible(say.NAME_GUESSED(name=name))


def _rematches(tables: Sequence[SeatedTable], others: Sequence[Match]) -> int:
    met = {pair for match in others for pair in _pairs(match.players)}
    pairs = Counter(pair for table in tables for pair in _pairs(table.players))
    return sum(times > 1 or pair in met for pair, times in pairs.items())


def _pairs(players: Sequence[str]) -> Iterator[tuple[str, str]]:
    return combinations(sorted(map(name_key, players[:MAX_SEATS])), 2)


def _about_changes(
    seated: SeatedRound, old: Sequence[SeatedTable], new: Sequence[SeatedTable]
) -> Message:
    before, after = (
        {name: own.table for own in tables if own.round == seated.name for name in own.players}
        for tables in (old, new)
    )
    changes = [say.LEAVES(name=name) for name in before if name not in after]
    changes += [
        say.GETS_BYE(name=name) if table == BYE else say.GOES_TO(name=name, table=table)
        for name, table in after.items()
        if before.get(name) != table
    ]
    place = seated.matches[0].source.place(None)
    if not changes:
        return say.STAYS_SEATED(round=seated.name, place=place)
    return say.CHANGED(round=seated.name, place=place, changes=changes)


def _about_field(rounds: Sequence[SeatedRound], field: Field) -> Iterator[Message]:
    """Tells of those who have come or gone, where a round is left as it is."""
    for own in (own for own in rounds if not own.has_begun):
        seated = {name_key(name): name for match in own.matches for name in match.players}
        names = [name for key, name in seated.items() if key not in field]
        names += [name for key, name in field.items() if key not in seated and not own.is_stage]
        if names:
            yield say.NOT_MENDED(round=own.name, names=names[:MOST_LISTED])


def _warnings(outcome: Outcome, ranking: Ranking, old: Sequence[SeatedRound]) -> Iterator[Message]:
    """A round that is seated again waits for no later one."""
    missing = [
        match
        for match in (*ranking.left_out, *ranking.unplayed)
        if not match.is_bye
        and all(match.key.order_of_play < own.matches[0].key.order_of_play for own in old)
    ]
    if labels := [*outcome.tournament.without_game, *(match.label for match in missing)]:
        yield say.RESULTS_MISSING(count=len(labels), logs=labels[:MOST_LISTED])
    if outcome.questions:
        yield say.QUESTIONS_OPEN(count=len(outcome.questions))
        yield outcome.questions[0].text
