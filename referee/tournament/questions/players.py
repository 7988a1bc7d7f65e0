"""Questions about who the players are."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches

from referee.core.names import CONTROL, MAX_NAME, is_usable, name_key
from referee.logs.concerns import Kind, UnreadCells
from referee.logs.formats.tables import meanings as means
from referee.logs.formats.tables.meanings import cell_setting
from referee.logs.messages import AT
from referee.logs.vocabulary import EMPTY_SEATS, simple
from referee.tournament import messages as say
from referee.tournament.event.answers import question_id
from referee.tournament.questions.lookalikes import lookalikes, same_surnames
from referee.tournament.questions.model import (
    Answer,
    Question,
    apart_by_source,
    as_it_is,
    ask,
    cause_in_seating,
    cause_in_sources,
    meaning,
    none_counting,
    not_counting,
    without_source,
)
from referee.tournament.ranking.matches import MOST_LISTED, Match, usual_names
from referee.tournament.ranking.tournament import Tournament

MOST_OFFERED = 3  # names from the roster
MOST_COMPARED = 50  # strangers for whom the whole roster is searched

Rounds = dict[object, list[Match]]  # one player's matches, by `_round_of`


def about_players(
    matches: Sequence[Match], final: Collection[Match], tournament: Tournament
) -> Iterator[Question]:
    names = usual_names(matches)
    seated: dict[str, Rounds] = defaultdict(lambda: defaultdict(list))
    for match in matches:
        for key in dict.fromkeys(map(name_key, match.players)):
            seated[key][_round_of(match)].append(match)
    if not tournament.roster.names:  # A roster says who is who.
        for pair in _may_be_one_player(names, seated):
            yield _about_like_names({names[key]: len(seated[key]) for key in pair}, tournament)
    for key, rounds in seated.items():
        for tables in rounds.values():
            # Copies have a question of their own, and a finalist may play a series.
            counted = [match for match in tables if match.result or match.is_unplayed]
            if len({match.key for match in counted if match not in final}) > 1:
                yield _about_two_tables(names[key], tables, tournament)


def _may_be_one_player(names: dict[str, str], seated: dict[str, Rounds]) -> list[tuple[str, str]]:
    """Pairs that never play at once. Relatives come together, so for them a date is a round too."""
    pairs = [(a, b) for a, b in lookalikes(names) if seated[a].keys().isdisjoint(seated[b])]
    visits = {
        key: {
            match.key.period if match.key.round or match.key.date else match
            for tables in rounds.values()
            for match in tables
        }
        for key, rounds in seated.items()
    }
    if any(len(own) > 1 for own in visits.values()):  # Otherwise all the tables may be one round.
        pairs += [(a, b) for a, b in same_surnames(names) if visits[a].isdisjoint(visits[b])]
    return list(dict.fromkeys(pairs))


def about_empty_seats(matches: Sequence[Match]) -> Iterator[Question]:
    """Asks about a word in place of a name, where a form or a sheet had a seat too many."""
    seats: dict[str, list[tuple[Match, UnreadCells]]] = defaultdict(list)
    for match in matches:
        for seat in match.leftovers.seats if match.leftovers else ():
            seats[name_key(seat.player)].append((match, seat))
    for key, own in seats.items():
        match, seat = own[0]
        if key and (
            _is_placeholder(seat.player) or all(_is_last_with_nothing(*pair) for pair in own)
        ):
            name = means.tidy(seat.player)
            text = AT(place=match.source.place(seat.line), warning=say.NOT_A_NAME(name=name))
            yield ask(question_id(Kind.NOBODY, key), text, nobody(name))


def nobody(name: str) -> Answer:
    return meaning(cell_setting(means.PLAYER, name), means.UNCOUNTED, say.IS_NOBODY(name=name))


def alias(name: str, true_name: str, tournament: Tournament) -> list[Answer]:
    """The answer that makes one name an alias of another, if the event file can take that."""
    is_taken = any(tournament.key(own) != name_key(own) for own in (name, true_name))
    if is_taken or CONTROL.search(name + true_name) or not (name_key(name) and name_key(true_name)):
        return []
    return [Answer(say.IS_ALIAS(name=name, other=true_name), {"aliases": {name: true_name}})]


def _about_like_names(games: dict[str, int], tournament: Tournament) -> Question:
    one, other = games
    rare, common = sorted(games, key=lambda name: (games[name], len(name)))
    identifier = question_id(Kind.LIKE_NAMES, sorted(map(name_key, games)))
    answers = [*alias(rare, common, tournament), *alias(common, rare, tournament)]
    two = as_it_is(identifier, say.TWO_PLAYERS())
    return Question(identifier, say.ONE_PLAYER(one=one, other=other), [two, *answers])


def _about_two_tables(name: str, tables: Sequence[Match], tournament: Tournament) -> Question:
    first, labels = tables[0], [match.label for match in tables[:MOST_LISTED]]
    text = say.TWO_TABLES(player=name, count=len(tables), logs=labels)
    answers = apart_by_source(tables)
    answers += [not_counting(tournament.references, match) for match in tables[:3]]
    seats = sorted((match.slot.key, sorted(match.player_keys)) for match in tables)
    identifier = question_id(Kind.TWO_TABLES, name_key(name), first.game, seats)
    is_seated = any(match.is_unplayed for match in tables)
    cause = cause_in_seating(first) if is_seated else cause_in_sources(Kind.TWO_TABLES, tables)
    return ask(identifier, text, *answers, cause=cause)


def _is_placeholder(name: str) -> bool:
    has_no_letter = not any(map(str.isalnum, name)) or name == "0"
    return has_no_letter or simple(name).strip("()") in EMPTY_SEATS


def _is_last_with_nothing(match: Match, seat: UnreadCells) -> bool:
    """In any language, an empty seat is the last of its table, and scores nothing."""
    assert match.leftovers
    *others, last = match.leftovers.seats
    is_only_zero = seat.score in ("0", "") and all(other.score not in ("0", "") for other in others)
    return seat is last and len(others) > 1 and is_only_zero and not match.is_verified


def about_strangers(matches: Sequence[Match], tournament: Tournament) -> Iterator[Question]:
    roster, names = tournament.roster.names, usual_names(matches)
    games: dict[str, list[Match]] = defaultdict(list)
    seated: dict[object, set[str]] = defaultdict(set)  # in each round
    for match in matches:
        seated[_round_of(match)] |= match.player_keys
        for key in sorted(match.player_keys - roster.keys()):
            games[key].append(match)
    alike = _alike(roster | {key: names[key] for key in games}) if games else {}
    for count, (key, own) in enumerate(games.items()):
        likely = [other for other in alike.get(key, ()) if other in roster]
        if count < MOST_COMPARED:
            # The player who was meant is missing from the rounds in which this name plays.
            busy = set[str]().union(*(seated[_round_of(match)] for match in own))
            free = [other for other in roster if other not in busy]
            likely = [other for other in likely if other not in busy]
            likely += get_close_matches(key, free, MOST_OFFERED, cutoff=0)
        yield _about_stranger(names[key], own, list(dict.fromkeys(likely)), tournament)


def about_names_twice(tournament: Tournament) -> Iterator[Question]:
    for name, place in tournament.roster.twice:
        text = AT(place=place, warning=say.LISTED_TWICE(name=name))
        yield ask(question_id(Kind.LISTED_TWICE, name_key(name)), text)


def _about_stranger(
    name: str, games: Sequence[Match], likely: list[str], tournament: Tournament
) -> Question:
    roster, identifier = tournament.roster, question_id(Kind.STRANGER, name_key(name))
    is_new = Answer(say.IS_NEW(name=name), {"players": [name]})
    answers = [is_new if is_usable(name) and len(name) <= MAX_NAME else as_it_is(identifier)]
    for key in likely[:MOST_OFFERED]:
        answers += alias(name, roster.names[key], tournament)
    if all(match.leftovers for match in games):
        answers.append(nobody(name))
    else:  # Only a sheet's rows can be left out one by one.
        answers.append(none_counting(tournament.references, games, say.GAMES_UNCOUNTED(name=name)))
    knows_nobody = all(match.player_keys.isdisjoint(roster.names) for match in games)
    if knows_nobody and len(roster.sources) == 1 and not tournament.event.players:
        answers += without_source(tournament.references, roster.sources[0])  # It may be none.
    text = AT(place=games[0].place, warning=say.NOT_ON_ROSTER(name=name))
    return Question(identifier, text, answers)


def _round_of(match: Match) -> object:
    """A game with no round is a round of its own."""
    return match.key.sitting if match.key.round else match


def _alike(names: dict[str, str]) -> dict[str, list[str]]:
    alike = defaultdict(list)
    for one, other in lookalikes(names):
        alike[one].append(other)
        alike[other].append(one)
    return alike
