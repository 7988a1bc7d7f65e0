"""The rounds that an event's files have seated, and which of them a director means."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import Struct

from referee.core.names import name_key
from referee.logs.parsing import as_whole, natural_key
from referee.logs.vocabulary import bare_round, round_key, table_key
from referee.tournament import messages as say
from referee.tournament.ranking.matches import Match
from referee.tournament.ranking.standings import Ranking
from referee.tournament.ranking.tournament import Tournament
from referee.tournament.seating.field import Field
from referee.tournament.seating.wishes import Wishes, impossible

BYE = "bye"


class SeatedTable(Struct, frozen=True):
    round: str
    table: str
    players: list[str]  # in seat order, so the first starts


class SeatedRound(Struct, frozen=True):
    name: str
    matches: list[Match]
    is_stage: bool
    has_begun: bool  # One of its tables has a result.

    def tables(self, ranking: Ranking) -> list[SeatedTable]:
        ordered = sorted(
            self.matches, key=lambda match: (len(match.players) == 1, natural_key(match.key.table))
        )
        return [
            SeatedTable(
                self.name,
                BYE if len(match.players) == 1 else _table_name(match) or str(number),
                [ranking.names[name_key(name)] for name in match.players],
            )
            for number, match in enumerate(ordered, 1)
        ]


def seated_round(ranking: Ranking, name: str) -> SeatedRound | None:
    """Where a league numbers its rounds anew each evening, it is the last round of that name."""
    key, waiting = round_key(name), set(ranking.unplayed)
    named = [match for match in ranking.matches if match.key.round == key and match.players]
    if not named:
        return None
    last = max(named, key=lambda match: (match in waiting, match.key.order_of_play))
    matches = [match for match in named if match.key.period == last.key.period]
    is_stage = not key.isdecimal() or set(ranking.final.matches).issuperset(matches)
    has_begun = not waiting.issuperset(matches)
    return SeatedRound(bare_round(last.slot.round), matches, is_stage, has_begun)


def rounds_meant(
    ranking: Ranking, tournament: Tournament, field: Field, wishes: Wishes
) -> list[str]:
    """The rounds that are named, or that a target holds. With none, the next is to be seated."""
    names = _held(ranking, tournament, field, wishes)
    # A sheet of several rounds must not lose the others when one of them is named.
    is_in_sheet = not wishes.as_seated and round_key(wishes.round) in map(round_key, names)
    if wishes.round and not is_in_sheet:
        names = [wishes.round]
    if not names and wishes.as_seated and not wishes.final:
        waiting = sorted(ranking.unplayed, key=lambda match: match.key.order_of_play)
        names = [match.slot.round for match in waiting if match.key.round][:1]
    first = as_whole(round_key(names[0])) if names else None
    if first is not None and wishes.rounds > 1:
        return [str(first + offset) for offset in range(wishes.rounds)]
    return list(map(bare_round, names))


def next_number(ranking: Ranking) -> int:
    """The next round's number. Games that name no round count as one round each."""
    numbers = [as_whole(match.key.round.partition(".")[0]) or 0 for match in ranking.matches]
    games = Counter(
        key for match in ranking.final.heats if not match.key.round for key in match.player_keys
    )
    return max([0, *numbers, *games.values()]) + 1


def _held(ranking: Ranking, tournament: Tournament, field: Field, wishes: Wishes) -> list[str]:
    """A target is free if its rounds have been played since, or if it seats another event."""
    sheets: dict[str | None, list[Match]] = defaultdict(list)
    for match in tournament.matches[ranking.game]:
        if match.source.file in wishes.replaced:
            sheets[match.source.file].append(match)
    targets = [wishes.printed]
    for matches in sheets.values():
        players = {tournament.key(name) for match in matches for name in match.players}
        if 2 * len(players & field.keys()) >= len(players):
            targets.append(tuple(dict.fromkeys(match.slot.round for match in matches)))
    held = {waiting for names in targets if (waiting := _waiting(names, ranking, wishes))}
    if len(held) > 1:
        raise impossible(say.TARGETS_DIFFER(rounds=sorted(names[0] for names in held)))
    return list(held.pop()) if held else []


def _waiting(names: Sequence[str], ranking: Ranking, wishes: Wishes) -> tuple[str, ...]:
    rounds = filter(None, (seated_round(ranking, name) for name in names))
    return tuple(
        own.name for own in rounds if not own.has_begun and (own.is_stage or not wishes.final)
    )


def _table_name(match: Match) -> str:
    name = match.slot.table.removeprefix("table ")
    return table_key(name) if table_key(name).isdecimal() else name
