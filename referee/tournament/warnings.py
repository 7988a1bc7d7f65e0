"""What a director should look into before publishing the standings."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from referee.core.names import name_key
from referee.core.phrases import Message
from referee.tournament import messages as say
from referee.tournament.lookalikes import lookalikes
from referee.tournament.results import Match, usual_names


def warnings(matches: Sequence[Match]) -> list[Message]:
    names = usual_names(matches)
    # Each player's matches, by round. A match without a round is one of its own.
    seated: dict[str, dict[str | int, list[Match]]] = defaultdict(lambda: defaultdict(list))
    for number, match in enumerate(matches):
        for key in dict.fromkeys(map(name_key, match.players)):
            seated[key][match.round or number].append(match)
    handed_in = Counter(
        (match.id, match.round, frozenset(map(name_key, match.players)))
        for match in matches
        if match.id and match.result
    )
    found = [
        say.ONE_PLAYER(one=names[one], other=names[other])
        for one, other in lookalikes(names)
        if seated[one].keys().isdisjoint(seated[other])
    ]
    found += [
        say.TWO_TABLES(player=names[key], count=len(at), round=name, logs=[it.label for it in at])
        for key, rounds in seated.items()
        for name, at in rounds.items()
        if len(at) > 1
    ]
    return found + [say.COUNTED_TWICE(log=it[0], count=n) for it, n in handed_in.items() if n > 1]
