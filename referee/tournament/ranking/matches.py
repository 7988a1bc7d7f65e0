"""Each game's result, with who sat at its table."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from referee.core.names import name_key
from referee.core.phrases import Message
from referee.logs.concerns import Concern, Leftovers, Source
from referee.logs.judging.report import Report, Result
from referee.logs.model import GameNotNamed
from referee.logs.slots import Slot, SlotKey
from referee.tournament.event.selectors import Address, result_text

MOST_LISTED = 10  # games or names in one sentence


class Match(Struct, frozen=True, eq=False):
    """One game at one table, as one log has it."""

    logs: tuple[int, ...]  # These number its logs in the event. A match made of copies has several.
    game: str | None
    id: str | None
    label: str | Message  # what a person reads: its id in their language, or else its place
    place: str | Message
    address: Address
    source_group: str  # its file or tab, if the event says that those tell games apart
    key: SlotKey  # Its group begins with `source_group`.
    players: list[str]
    result: Result | None  # None if it does not count
    is_unplayed: bool
    is_verified: bool  # by moves or boards
    is_ruled: bool  # its ranks were given, not worked out
    forfeits: list[str]
    namesakes: dict[str, str]
    leftovers: Leftovers | None
    names_no_game: bool

    @property
    def slot(self) -> Slot:
        return self.address.slot

    @property
    def source(self) -> Source:
        return self.address.source

    @property
    def player_keys(self) -> frozenset[str]:
        return frozenset(map(name_key, self.players))

    @property
    def scores(self) -> frozenset[tuple[str, int]]:
        """Each score with the key of its player's name."""
        scores = self.result.scores if self.result else {}
        return frozenset((name_key(name), score) for name, score in scores.items())

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1 and bool(self.result and self.result.winners)

    @property
    def is_void(self) -> bool:
        """Nobody came first, as in a double forfeit, so nobody gets points."""
        return bool(self.result and min(self.result.ranks.values()) > 1)

    @property
    def identity(self) -> object:
        """A value that is the same for the copies of one game."""
        if self.key.round and self.key.table and len(self.players) != 1:
            return self.key
        if self.key.round or self.key.table:
            return self.key, self.player_keys
        return (self.key, self.scores) if self.scores else self  # only the scores suggest a copy

    @property
    def slot_subject(self) -> object:
        """For a question's id: where the game stands, whatever its result."""
        slot = self.slot.key
        source = source_subject(self.source) if self.source_group else None
        players = None if slot.round and slot.table else sorted(self.player_keys)
        return self.game, slot, source, players

    @property
    def result_subject(self) -> object:
        """For a question's id, so that a corrected result is asked about anew."""
        return self.game, self.slot.key, self.address.result


class Finding(NamedTuple):
    """A concern with the games that it is about. One about a whole sheet or file has none."""

    concern: Concern
    matches: Sequence[Match] = ()


def source_subject(source: Source) -> tuple[str, str]:
    """For a question's id. It is the same in a folder, and when the files are uploaded."""
    return source.base_name.casefold(), (source.sheet or "").casefold()


def places_of(matches: Sequence[Match]) -> list[str | Message]:
    return [match.place for match in matches[:MOST_LISTED]]


def match_of(report: Report, number: int, source_group: str = "") -> Match:
    log, slot = report.log, report.log.slot
    return Match(
        logs=(number,),
        game=log.game.info.id if log.game else None,
        id=log.id,
        label=report.log.label,
        place=log.place(log.line),
        address=Address(log.source, slot, result_text(report)),
        source_group=source_group,
        key=slot.key._replace(group=f"{source_group} {slot.key.group}".strip()),
        players=log.players,
        result=report.result,
        is_unplayed=log.is_unplayed,
        is_verified=report.evidence != "claim" and report.verdict in ("valid", "wrong_result"),
        is_ruled=bool(log.ranks),
        forfeits=log.forfeits,
        namesakes=log.namesakes,
        leftovers=log.leftovers,
        names_no_game=isinstance(log.unreadable, GameNotNamed),
    )


def usual_names(matches: Iterable[Match]) -> dict[str, str]:
    """Each player's most common spelling, by the key of their name."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for match in matches:
        for name in match.players:
            spellings[name_key(name)][unicodedata.normalize("NFC", " ".join(name.split()))] += 1
    return {key: seen.most_common(1)[0][0] for key, seen in spellings.items()}
