"""Questions about names that are not on the roster, or are on it twice."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from referee.core.names import MAX_NAME, is_usable, name_key
from referee.logs.messages import AT
from referee.tournament import messages as say
from referee.tournament.questions.games import without_source
from referee.tournament.questions.lookalikes import lookalikes
from referee.tournament.questions.model import Answer, Question, ask, ignoring, question_id
from referee.tournament.questions.players import alias, nobody
from referee.tournament.ranking.matches import Match, usual_names
from referee.tournament.ranking.tournament import Tournament

MOST_OFFERED = 3
MOST_COMPARED = 50  # strangers for whom the whole roster is searched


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
            # A player is likelier to be meant who is missing from the rounds that this name is in.
            busy = set[str]().union(*(seated[_round_of(match)] for match in own))
            free = [other for other in roster if other not in busy]
            likely = [other for other in likely if other not in busy]
            likely += get_close_matches(key, free, MOST_OFFERED, cutoff=0.5)
            others = get_close_matches(key, free, MOST_OFFERED, cutoff=0)
        else:
            others = []
        yield _about_stranger(names[key], own, likely, others, tournament)


def about_names_twice(tournament: Tournament) -> Iterator[Question]:
    for name, place in tournament.roster.twice:
        text = AT(place=place, warning=say.LISTED_TWICE(name=name))
        yield ask(question_id("listed-twice", name_key(name)), text)


def _about_stranger(
    name: str, games: Sequence[Match], likely: list[str], others: list[str], tournament: Tournament
) -> Question:
    roster = tournament.roster
    offered = list(dict.fromkeys([*likely, *others]))[:MOST_OFFERED]
    aliases = {key: alias(name, roster.names[key], tournament) for key in offered}
    answers = [answer for key in offered if key in likely for answer in aliases[key]]
    if is_usable(name) and len(name) <= MAX_NAME:
        answers.append(Answer(say.IS_NEW(name=name), {"players": [name]}))
    answers += [answer for key in offered if key not in likely for answer in aliases[key]]
    if all(match.leftovers for match in games):
        answers.append(nobody(name))
    else:  # a log of its own cannot lose one player
        entries = [tournament.references.to_game(match.address) for match in games]
        answers.append(ignoring(say.GAMES_UNCOUNTED(name=name), entries))
    knows_nobody = all(match.player_keys.isdisjoint(roster.names) for match in games)
    if knows_nobody and len(roster.sources) == 1 and not tournament.event.players:
        answers += without_source(tournament.references, roster.sources[0])  # it is no roster
    text = AT(place=games[0].place, warning=say.NOT_ON_ROSTER(name=name))
    return Question(question_id("stranger", name_key(name)), text, answers)


def _round_of(match: Match) -> object:
    return match.key.period if match.key.round else match


def _alike(names: dict[str, str]) -> dict[str, list[str]]:
    alike = defaultdict(list)
    for one, other in lookalikes(names):
        alike[one].append(other)
        alike[other].append(one)
    return alike
