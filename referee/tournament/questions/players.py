"""Questions about who the players are."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from referee.core.names import CONTROL, name_key
from referee.logs.formats.tables import meanings as means
from referee.logs.formats.tables.meanings import cell_setting
from referee.logs.leftovers import SpareCells
from referee.logs.messages import AT
from referee.logs.model import place
from referee.logs.parsing import word_set
from referee.logs.vocabulary import simple
from referee.tournament import messages as say
from referee.tournament.questions.games import MOST_LISTED, apart_by_source, not_counting
from referee.tournament.questions.lookalikes import lookalikes
from referee.tournament.questions.model import Answer, Question, ask, meaning, question_id
from referee.tournament.ranking.matches import Match, usual_names
from referee.tournament.ranking.tournament import Tournament

PLACEHOLDERS = word_set(
    "n/a, n.a., na, none, nobody, empty, null, tbd, tba, dummy, xx, xxx, k.a., n.n., keiner, "
    "niemand, leer, frei, brak, nikt, pusty, wolne"
)

Rounds = dict[object, list[Match]]  # one player's matches. One with no round is a round of its own.


def about_players(
    matches: Sequence[Match], final: Collection[Match], tournament: Tournament
) -> Iterator[Question]:
    names = usual_names(matches)
    seated: dict[str, Rounds] = defaultdict(lambda: defaultdict(list))
    for match in matches:
        for key in dict.fromkeys(map(name_key, match.players)):
            seated[key][match.key.period if match.key.round else match].append(match)
    # A roster says who is who.
    for one, other in () if tournament.roster.names else lookalikes(names):
        if seated[one].keys().isdisjoint(seated[other]):
            games = {names[key]: len(seated[key]) for key in (one, other)}
            yield _about_like_names(games, tournament)
    for key, rounds in seated.items():
        for tables in rounds.values():
            # Copies have a question of their own, and a finalist may play a series.
            if len({match.key for match in tables if match not in final}) > 1:
                yield _about_two_tables(names[key], tables, tournament)


def about_empty_seats(matches: Sequence[Match]) -> Iterator[Question]:
    """A word in place of a name, where a form or a sheet had a seat too many."""
    seats: dict[str, list[tuple[Match, SpareCells]]] = defaultdict(list)
    for match in matches:
        for seat in match.leftovers.seats if match.leftovers else ():
            seats[name_key(seat.player)].append((match, seat))
    for key, own in seats.items():
        match, seat = own[0]
        if key and (_is_placeholder(seat.player) or all(_is_last_with_nothing(*it) for it in own)):
            name = means.tidy(seat.player)
            text = AT(place=place(*match.source, seat.line), warning=say.NO_NAME(name=name))
            yield ask(question_id("nobody", key), text, nobody(name))


def nobody(name: str) -> Answer:
    return meaning(cell_setting(means.PLAYER, name), means.UNCOUNTED, say.IS_NOBODY(name=name))


def alias(name: str, true_name: str, tournament: Tournament) -> list[Answer]:
    """No answer, if the event file could not take that alias."""
    is_taken = any(tournament.key(it) != name_key(it) for it in (name, true_name))
    if is_taken or CONTROL.search(name + true_name) or not (name_key(name) and name_key(true_name)):
        return []
    return [Answer(say.IS_ALIAS(name=name, other=true_name), {"aliases": {name: true_name}})]


def _about_like_names(games: dict[str, int], tournament: Tournament) -> Question:
    one, other = games
    rare, common = sorted(games, key=lambda name: (games[name], len(name)))
    identifier = question_id("like-names", sorted(map(name_key, games)))
    answers = [*alias(rare, common, tournament), *alias(common, rare, tournament)]
    two = Answer(say.TWO_PLAYERS(), {"settled": [identifier]})
    answers.insert(0 if games[rare] > 1 else len(answers), two)  # a slip is seldom made twice
    return Question(identifier, say.ONE_PLAYER(one=one, other=other), answers)


def _about_two_tables(name: str, tables: Sequence[Match], tournament: Tournament) -> Question:
    first, labels = tables[0], [match.label for match in tables[:MOST_LISTED]]
    text = say.TWO_TABLES(player=name, count=len(tables), round=first.key.round, logs=labels)
    answers = apart_by_source(tables)
    answers += [not_counting(tournament.references, match) for match in tables[:3]]
    seats = sorted((match.slot.key, sorted(match.player_keys)) for match in tables)
    identifier = question_id("two-tables", name_key(name), first.game, seats)
    return ask(identifier, text, *answers)


def _is_placeholder(name: str) -> bool:
    has_no_letter = not any(map(str.isalnum, name)) or name == "0"
    return has_no_letter or simple(name).strip("()") in PLACEHOLDERS


def _is_last_with_nothing(match: Match, seat: SpareCells) -> bool:
    """In any language, an empty seat is the last of its table, and scores nothing."""
    assert match.leftovers
    *others, last = match.leftovers.seats
    is_only_zero = seat.score in ("0", "") and all(it.score not in ("0", "") for it in others)
    return seat is last and len(others) > 1 and is_only_zero and not match.is_verified
