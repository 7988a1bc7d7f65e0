"""Seats an event's next round, or its final, from how the event stands."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, count
from random import Random
from string import ascii_uppercase

from msgspec import Struct
from msgspec.structs import asdict

from referee.core.names import name_key
from referee.core.phrases import Json, Message
from referee.games import GAMES
from referee.logs.parsing import as_whole
from referee.logs.vocabulary import bare_round
from referee.tournament import messages as say
from referee.tournament.outcome import Outcome
from referee.tournament.questions.concerns import CODE_PAGE_ID, CODE_PAGES
from referee.tournament.ranking.matches import MOST_LISTED
from referee.tournament.ranking.standings import Ranking
from referee.tournament.seating.field import Field, cut, field_of, in_rank_order
from referee.tournament.seating.plan import History, Round
from referee.tournament.seating.tables import mixed_rounds, ranked_round, split, table_sizes
from referee.tournament.seating.wishes import Wishes, game_of, impossible, size_of
from referee.wire.game import ServedGame

BYE = "bye"
FINAL = "Final"


class SeatedTable(Struct, frozen=True):
    round: str
    table: str
    players: list[str]  # in seat order, so the first starts


class Seating(Struct, frozen=True):
    game: ServedGame
    tables: list[SeatedTable]
    rematches: int  # the pairs at these tables that meet for the second time or more
    warnings: list[Message]

    def to_json(self) -> Json:
        return asdict(self) | {"game": self.game.info.id}


def seat(outcome: Outcome, wishes: Wishes) -> Seating:
    """Raises a Refusal that names what cannot be done."""
    game = game_of(outcome, wishes)
    ranking = outcome.ranking_of(game.info.id)
    field = field_of(ranking, outcome.tournament, wishes.without)
    _refuse_guessed_names(field, outcome)
    if wishes.final:
        field = cut(field, ranking, wishes.final)
    if len(field) < game.info.min_players:
        too_few = say.TOO_FEW(least=game.info.min_players, players=list(field.values()))
        raise impossible(too_few if field else say.NOBODY_TO_SEAT())
    keys = list(field)
    sizes = table_sizes(len(keys), size_of(game, wishes), game.info.min_players)
    history = _history(ranking, keys)
    rounds = _rounds(sizes, keys, history, ranking, wishes)
    names = [_final_name(ranking)] if wishes.final else map(str, count(_next_number(ranking)))
    tables = [
        SeatedTable(name, table, [field[keys[player]] for player in players])
        for name, own in zip(names, rounds, strict=False)
        for table, players in _named(own, lettered=bool(wishes.final))
    ]
    return Seating(game, tables, _rematches(rounds, history), list(_warnings(outcome, ranking)))


def _refuse_guessed_names(field: Field, outcome: Outcome) -> None:
    """The sheet would keep a misread name, even after its encoding has been named."""
    if any(question.id == CODE_PAGE_ID for question in outcome.questions):
        assumed, other = CODE_PAGES
        for name in field.values():
            if name.encode(assumed, "replace").decode(other, "replace") != name:
                raise impossible(say.NAME_GUESSED(name=name))


def _rounds(
    sizes: list[int], keys: list[str], history: History, ranking: Ranking, wishes: Wishes
) -> list[Round]:
    if wishes.final:  # its players are in the order of their ranks
        if 1 in sizes:
            raise impossible(say.BYE_IN_FINAL(count=len(keys), size=sizes[0]))
        return [split(range(len(keys)), sizes)]
    rng = Random(f"{_next_number(ranking)} {keys}")  # so that the same folder is seated the same
    if wishes.by_rank:
        return [ranked_round(sizes, in_rank_order(keys, ranking, rng), history, rng)]
    return mixed_rounds(sizes, wishes.rounds, history, rng)


def _history(ranking: Ranking, keys: Sequence[str]) -> History:
    """The history of every table that was seated, with a result or not."""
    history, numbers = History(len(keys)), {key: number for number, key in enumerate(keys)}
    most = GAMES[ranking.game].info.max_players
    tables = [match for match in ranking.matches if len(match.players) <= most]
    largest: dict[object, int] = defaultdict(int)
    for match in tables:
        largest[match.key.period] = max(largest[match.key.period], len(match.players))
    for match in tables:
        players = [numbers.get(key) for key in dict.fromkeys(map(name_key, match.players))]
        history.add(players, is_small=len(match.players) < largest[match.key.period])
    return history


def _next_number(ranking: Ranking) -> int:
    """The next round's number. Games that name no round count as one round each."""
    numbers = [as_whole(match.key.round.partition(".")[0]) or 0 for match in ranking.matches]
    games = Counter(
        key for match in ranking.final.heats if not match.key.round for key in match.player_keys
    )
    return max([0, *numbers, *games.values()]) + 1


def _final_name(ranking: Ranking) -> str:
    """The round of the event's first stage that has no games yet."""
    if ranking.final.idle:
        return bare_round(ranking.final.idle[0].rpartition(": ")[2].partition(",")[0])
    if ranking.final.matches or any(match.key.round == FINAL.lower() for match in ranking.matches):
        raise impossible(say.FINAL_IS_SEATED())
    return FINAL


def _named(tables: Round, *, lettered: bool) -> Iterator[tuple[str, list[int]]]:
    has_letters = lettered and 1 < len(tables) <= len(ascii_uppercase)
    for number, table in enumerate(tables):
        name = ascii_uppercase[number] if has_letters else str(number + 1)
        yield name if len(table) > 1 else BYE, table


def _rematches(rounds: Sequence[Round], history: History) -> int:
    pairs = Counter(
        pair for own in rounds for table in own for pair in combinations(sorted(table), 2)
    )
    return sum(times > 1 or other in history.met[one] for (one, other), times in pairs.items())


def _warnings(outcome: Outcome, ranking: Ranking) -> Iterator[Message]:
    missing = [match for match in (*ranking.left_out, *ranking.unplayed) if not match.is_bye]
    if labels := [*outcome.tournament.without_game, *(match.label for match in missing)]:
        yield say.RESULTS_MISSING(count=len(labels), logs=labels[:MOST_LISTED])
    if outcome.questions:
        yield say.QUESTIONS_OPEN(count=len(outcome.questions))
