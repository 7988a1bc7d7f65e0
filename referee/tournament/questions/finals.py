"""Questions about which games are the final, and in what order its tables decide the places."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from referee.core.names import name_key
from referee.logs.concerns import Kind
from referee.logs.messages import AT
from referee.logs.slots import SlotKey, label_of, split_id
from referee.logs.vocabulary import is_qualifying, is_stage, simple
from referee.tournament import messages as say
from referee.tournament.event.answers import question_id
from referee.tournament.event.selectors import Selector, to_slot
from referee.tournament.questions.model import Answer, Question, as_it_is
from referee.tournament.questions.rounds import with_stages
from referee.tournament.ranking.finals import Final, Stage
from referee.tournament.ranking.matches import MOST_LISTED, Match
from referee.tournament.ranking.tournament import Tournament

MOST_OFFERED = 3


def about_stages(final: Final, tournament: Tournament) -> Iterator[Question]:
    """Asks for the order of a stage's tables, unless their winners go on to a higher stage."""
    above: set[str] = set()  # the players of the earlier stages
    for number, stage in enumerate(final.stages):
        is_first = number == 0 and stage.precedence.entry == 0
        winners = {key for match in stage.matches for key in _winners(match)}
        is_named_so = is_qualifying(stage.matches[0].slot.round)
        feeds = not is_first and (final.is_to_come or winners <= above or is_named_so)
        if len(stage.tables) > 1 and winners and not feeds:
            yield _about_order(stage, tournament)
        above |= {key for match in stage.matches for key in match.player_keys}


def about_idle_final(entry: str, heats: Sequence[Match], tournament: Tournament) -> Question | None:
    """Asks about an entry of `final` that names no game, unless that is plainly still to come."""
    candidates = _may_be_final(entry, heats, tournament)
    # If one of several stages was played under another name, that round has its own question.
    is_one_of_several = len(tournament.stages) > 1 and not Selector(entry).numbered_round
    if not candidates and (is_one_of_several or _is_to_come(entry, heats)):
        return None
    identifier = question_id(Kind.IDLE_FINAL, entry.casefold(), candidates)
    answers = [
        Answer(say.IS_FINAL(round=label_of(split_id(candidate))), {"final": candidate})
        for candidate in candidates
        if isinstance(tournament.final, str)  # an answer cannot take an entry out of a list
    ]
    to_come = as_it_is(identifier, say.STILL_TO_COME())
    return Question(identifier, say.IDLE_FINAL(round=entry), [to_come, *answers])


def _about_order(stage: Stage, tournament: Tournament) -> Question:
    firsts, identifier = stage.first_games, stage.question_id
    players = [key for match in firsts for key in match.player_keys]
    goes_on = len(set(players)) < len(players)  # then the last table is played after the others
    orders = [firsts[-1:], firsts[::-1], firsts] if goes_on else [firsts, firsts[:1], firsts[::-1]]
    answers = [as_it_is(identifier, say.SIDE_BY_SIDE())]
    for order in orders:
        entries = [_entry(match, firsts, tournament) for match in order[:MOST_LISTED]]
        labels = [match.label for match in order[:MOST_LISTED]]
        if len(order) > 1:
            answers.append(Answer(say.IN_ORDER(logs=labels), with_stages(entries, tournament)))
        elif goes_on:
            answers.append(
                Answer(say.ABOVE_OTHERS(log=labels[0]), with_stages(entries, tournament))
            )
        elif isinstance(tournament.final, str):
            answers.append(Answer(say.ONLY_FINAL(log=labels[0]), {"final": entries[0]}))
    text = say.FINAL_TABLES(logs=[match.label for match in firsts[:MOST_LISTED]])
    return Question(identifier, AT(place=firsts[0].place, warning=text), answers)


def _entry(match: Match, among: Sequence[Match], tournament: Tournament) -> str:
    """Names a game for `final`, by its slot if it can, so that a score may be corrected."""
    if sum(other.slot.key == match.slot.key for other in among) == 1 and match.slot.table:
        return to_slot(match.slot)
    return tournament.references.to_game(match.address)


def _winners(match: Match) -> set[str]:
    return set(map(name_key, match.result.winners if match.result else ()))


def _may_be_final(entry: str, heats: Sequence[Match], tournament: Tournament) -> list[str]:
    """What may have been meant: a file or tab of that name, or a last round of one table."""
    candidates = [
        tournament.references.to_source(source)
        for source in dict.fromkeys(match.source for match in heats)
        if simple(entry) in (simple(PurePath(source.base_name).stem), simple(source.sheet or ""))
    ]
    rounds: dict[SlotKey, list[Match]] = defaultdict(list)
    for match in sorted(heats, key=lambda match: match.key.order_of_play):
        rounds[match.key.period].append(match)
    if len(rounds) > 1 and not Selector(entry).numbered_round:
        *_, before, last = rounds.values()
        if len(last) == 1 < len(before) and last[0].result and last[0].key.round.isdecimal():
            candidates.append(to_slot(last[0].slot._replace(table="")))
    return list(dict.fromkeys(filter(None, candidates)))[:MOST_OFFERED]


def _is_to_come(entry: str, heats: Sequence[Match]) -> bool:
    selector = Selector(entry)
    if (number := selector.numbered_round) is None:
        return any(is_stage(part.name) for part in selector.parts)
    return all(int(match.key.round) <= number for match in heats if match.key.round.isdecimal())
