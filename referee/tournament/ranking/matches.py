"""Each game's result, with who sat at its table."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import Struct

from referee.core.names import name_key
from referee.core.phrases import Message
from referee.logs.judging.report import Report, Result
from referee.logs.leftovers import Leftovers
from referee.logs.messages import NO_GAME
from referee.tournament.event.selectors import Address, Source, result_text
from referee.tournament.event.slots import Slot, slot_of


class Match(Struct, frozen=True, eq=False):
    """One game at one table, as one log has it."""

    logs: tuple[int, ...]  # by their numbers in the event; several, if it was made from copies
    game: str | None
    id: str | None
    label: str | Message  # what a person reads: its id in their language, or else its place
    place: str | Message
    address: Address
    key: Slot  # its group includes its file or tab, if the event says that those tell games apart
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
        """By the keys of the names."""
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
        """The same for the copies of one game."""
        if self.key.round and self.key.table and len(self.players) != 1:
            return self.key
        if self.key.round or self.key.table:
            return self.key, self.player_keys
        return (self.key, self.scores) if self.scores else self  # only the scores suggest a copy


def match_of(report: Report, number: int, source_group: str = "") -> Match:
    log, slot = report.log, slot_of(report.log)
    return Match(
        logs=(number,),
        game=log.game.info.id if log.game else None,
        id=log.id,
        label=report.label,
        place=log.place(log.line),
        address=Address(Source(log.file, log.sheet), slot, result_text(report)),
        key=slot.key._replace(group=f"{source_group} {slot.key.group}".strip()),
        players=log.players,
        result=report.result,
        is_unplayed=log.is_unplayed,
        is_verified=report.evidence != "claim" and report.verdict in ("valid", "wrong_result"),
        is_ruled=bool(log.ranks),
        forfeits=log.forfeits,
        namesakes=log.namesakes,
        leftovers=log.leftovers,
        names_no_game=bool(log.unreadable and log.unreadable.message.phrase is NO_GAME),
    )


def usual_names(matches: Iterable[Match]) -> dict[str, str]:
    """Each player's most common spelling, by the key of their name."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for match in matches:
        for name in match.players:
            spellings[name_key(name)][unicodedata.normalize("NFC", " ".join(name.split()))] += 1
    return {key: seen.most_common(1)[0][0] for key, seen in spellings.items()}


def in_order_of_play(key: Slot) -> tuple[str, str, bool, str]:
    """Numbers go by their value. A named round, such as a final, follows the numbered ones."""
    return _padded(key.date), _padded(key.group), not key.round[:1].isdigit(), _padded(key.round)


def _padded(text: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(12), text)
