"""Questions about which games are the final, and in what order its tables decide the places."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from referee.core.names import name_key
from referee.logs.formats.tables.labels import is_stage
from referee.logs.ids import label_of
from referee.logs.messages import AT
from referee.logs.model import base_name
from referee.logs.vocabulary import simple
from referee.tournament import messages as say
from referee.tournament.event.selectors import Selector, to_slot
from referee.tournament.event.slots import Slot
from referee.tournament.questions.games import MOST_LISTED
from referee.tournament.questions.model import Answer, Question, as_it_is, question_id
from referee.tournament.questions.rounds import with_stages
from referee.tournament.ranking.finals import Final, Stage
from referee.tournament.ranking.matches import Match, in_order_of_play
from referee.tournament.ranking.tournament import Tournament

MOST_OFFERED = 3


def about_stages(final: Final, tournament: Tournament) -> Iterator[Question]:
    """Several tables in one stage are side by side, if their winners go on to an earlier one."""
    above: set[str] = set()  # the players of the earlier stages
    for number, stage in enumerate(final.stages):
        is_first = number == 0 and stage.position.entry == 0
        winners = {key for match in stage.matches for key in _winners(match)}
        feeds = not is_first and (final.is_to_come or winners <= above)
        if len(stage.tables) > 1 and winners and not feeds:
            yield _about_order(stage, tournament)
        above |= {key for match in stage.matches for key in match.player_keys}


def about_idle_final(entry: str, heats: Sequence[Match], tournament: Tournament) -> Question | None:
    """None if it is plainly still to come."""
    candidates = _may_be_final(entry, heats, tournament)
    # Under another name, a stage of several would be a round that is asked about itself.
    is_one_of_several = len(tournament.event.stages) > 1 and not Selector(entry).numbered_round
    if not candidates and (is_one_of_several or _is_to_come(entry, heats)):
        return None
    identifier = question_id("final", entry.casefold(), candidates)
    answers = [
        Answer(say.IS_FINAL(round=label_of(candidate)), {"final": candidate})
        for candidate in candidates
        if isinstance(tournament.event.final, str)  # an answer cannot take an entry out of a list
    ]
    answers.append(as_it_is(identifier, say.STILL_TO_COME()))
    return Question(identifier, say.IDLE_FINAL(round=entry), answers)


def _about_order(stage: Stage, tournament: Tournament) -> Question:
    firsts = sorted((series[0] for series in stage.tables), key=_by_table)
    players = [key for match in firsts for key in match.player_keys]
    goes_on = len(set(players)) < len(players)  # then the last table is played after the others
    orders = [firsts[-1:], firsts[::-1], firsts] if goes_on else [firsts, firsts[:1], firsts[::-1]]
    answers = []
    for order in orders:
        entries = [_entry(match, firsts, tournament) for match in order[:MOST_LISTED]]
        labels = [match.label for match in order[:MOST_LISTED]]
        if len(order) > 1:
            answers.append(Answer(say.IN_ORDER(logs=labels), with_stages(entries, tournament)))
        elif goes_on:
            answers.append(
                Answer(say.ABOVE_OTHERS(log=labels[0]), with_stages(entries, tournament))
            )
        elif isinstance(tournament.event.final, str):
            answers.append(Answer(say.ONLY_FINAL(log=labels[0]), {"final": entries[0]}))
    identifier = question_id("final-order", [match.slot.key for match in firsts])
    answers.append(as_it_is(identifier, say.SIDE_BY_SIDE()))
    text = say.FINAL_TABLES(logs=[match.label for match in firsts[:MOST_LISTED]])
    return Question(identifier, AT(place=firsts[0].place, warning=text), answers)


def _entry(match: Match, among: Sequence[Match], tournament: Tournament) -> str:
    """By its slot, which holds when a score is corrected, unless another table has that too."""
    if sum(other.slot.key == match.slot.key for other in among) == 1 and match.slot.table:
        return to_slot(match.slot)
    return tournament.references.to_game(match.address)


def _by_table(match: Match) -> tuple[object, ...]:
    return in_order_of_play(match.key), match.key.table.zfill(12)


def _winners(match: Match) -> set[str]:
    return set(map(name_key, match.result.winners if match.result else ()))


def _may_be_final(entry: str, heats: Sequence[Match], tournament: Tournament) -> list[str]:
    """A file or tab of that name, or a last round with a number and only one table."""
    candidates = [
        tournament.references.to_source(source)
        for source in dict.fromkeys(match.source for match in heats)
        if simple(entry)
        in (simple(PurePath(base_name(source.file)).stem), simple(source.sheet or ""))
    ]
    rounds: dict[Slot, list[Match]] = defaultdict(list)
    for match in sorted(heats, key=lambda match: in_order_of_play(match.key)):
        rounds[match.key.period].append(match)
    if len(rounds) > 1 and not Selector(entry).numbered_round:
        *_, before, last = rounds.values()
        if len(last) == 1 < len(before) and last[0].result and last[0].key.round.isdecimal():
            candidates.append(to_slot(last[0].slot.period))
    return list(dict.fromkeys(filter(None, candidates)))[:MOST_OFFERED]


def _is_to_come(entry: str, heats: Sequence[Match]) -> bool:
    selector = Selector(entry)
    if (number := selector.numbered_round) is None:
        return any(is_stage(part.name) for part in selector.parts)
    return all(int(it.key.round) <= number for it in heats if it.key.round.isdecimal())
