"""A final in words: what its stages are called, and how they decide the places."""

from collections import Counter
from collections.abc import Iterator

from referee.core.phrases import Message
from referee.logs.ids import label_of
from referee.tournament import messages as say
from referee.tournament.event.slots import Slot
from referee.tournament.ranking.finals import Final, Stage


def final_scheme(final: Final) -> Iterator[Message]:
    if not final.counted:
        return
    if _is_one_table(final):
        yield say.FINAL_DECIDES()
    else:
        yield say.STAGES_DECIDE(stages=stage_titles(final))
    if any(len(stage.tables) > 1 for stage in final.deciding):
        yield say.STAGE_TABLES()
    if any(len(series) > 1 for stage in final.deciding for series in stage.tables):
        yield say.SERIES()
    if final.idle or len(final.counted) < len(final.matches):
        yield say.FINAL_UNFINISHED()


def stage_titles(final: Final) -> list[str | Message]:
    """Of the deciding stages, as the sheets name them. The event's entries may name files."""
    if _is_one_table(final):
        return [say.FINAL()]
    slots = list(map(_shared_slot, final.deciding))
    rounds = Counter(slot.key.round for slot in slots)
    names = [_name(slot, is_whole_round=rounds[slot.key.round] == 1) for slot in slots]
    uses = Counter(names)
    return [
        label_of(name) if name and uses[name] == 1 else say.STAGE(number=number)
        for number, name in enumerate(names, 1)
    ]


def _name(slot: Slot, *, is_whole_round: bool) -> str:
    """`Semi-final` says enough, where `round 5` or a round with several stages needs its table."""
    round_ = f"round {slot.round}" if slot.round.isdecimal() else slot.round
    table = f"table {slot.table}" if slot.table.isdecimal() else slot.table
    if round_ and is_whole_round and not slot.key.round.isdecimal():
        return round_
    return ", ".join(filter(None, (round_, table)))


def _is_one_table(final: Final) -> bool:
    return not final.idle and [len(stage.tables) for stage in final.stages] == [1]


def _shared_slot(stage: Stage) -> Slot:
    """The round and the table, each if all the stage's games have the same."""
    first = stage.matches[0]
    is_one_round = all(match.key.round == first.key.round for match in stage.matches)
    is_one_table = all(match.key.table == first.key.table for match in stage.matches)
    return Slot(
        round=first.slot.round if is_one_round else "",
        table=first.slot.table if is_one_table else "",
    )
