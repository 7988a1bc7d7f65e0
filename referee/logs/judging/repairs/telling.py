"""A repair's edits in a family's words, with no notation. Each game words its own moves."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import asdict, replace

from referee.core.deeds import Detail, to_do
from referee.core.model import Move
from referee.core.phrases import Json, Message
from referee.logs.judging.handing import Doubt
from referee.logs.judging.repairs import messages as say
from referee.logs.judging.repairs.slips import Edit
from referee.logs.model import Log
from referee.wire.game import ServedGame


def told(
    game: ServedGame, log: Log, edits: Sequence[Edit], untold: Collection[int] = ()
) -> Message:
    """What happened at the table if the edits are right, in a sentence for each slip.

    `untold` holds the `at` of each edit whose piece must not be named. With no edits, the slip is
    in the claimed result.
    """
    if not edits:
        return say.ONLY_THE_RESULT()
    teller = _Teller(game, log, edits, untold)
    return _joined([teller.slip(run) for run in teller.runs()])


def set_right(
    game: ServedGame, log: Log, edits: Sequence[Edit], untold: Collection[int] = ()
) -> Message:
    """The same for a breach: the entries are true, so the edits change the play, not the record."""
    teller = _Teller(game, log, edits, untold)
    return _joined([teller.remedy(edit) for edit in teller.edits])


def asked(game: ServedGame, log: Log, doubt: Doubt, number: int) -> Json:
    """A doubt about the entry of this number, as a report gives it."""
    deed = _Teller(game, log, (), ()).done(doubt.move)
    return {
        "move": number,
        "players": [doubt.move.player, *doubt.others],
        "text": say.DOUBT(player=doubt.turn_of, deed=deed, others=doubt.others),
    }


def _joined(sentences: Sequence[Message]) -> Message:
    """Joined by halves, so that a hundred sentences do not nest a hundred deep."""
    if len(sentences) == 1:
        return sentences[0]
    half = len(sentences) // 2
    return say.BOTH(first=_joined(sentences[:half]), second=_joined(sentences[half:]))


class _Teller:
    def __init__(
        self, game: ServedGame, log: Log, edits: Sequence[Edit], untold: Collection[int]
    ) -> None:
        self.deeds = game.info.deeds
        self.nouns = game.info.phrasebook.nouns
        self.piece = game.info.phrasebook.piece
        self.moves = [entry.move for entry in log.entries or ()]
        self.untold = untold
        self.edits = [edit for edit in edits if not edit.hands_over] or edits
        self.hands_over = any(edit.hands_over for edit in edits)

    def runs(self) -> Iterator[list[Edit]]:
        """The edits in groups, each of which undoes one slip."""
        run = [self.edits[0]]
        for edit in self.edits[1:]:
            if self._continues(run, edit):
                run.append(edit)
            else:
                yield run
                run = [edit]
        yield run

    def _continues(self, run: Sequence[Edit], edit: Edit) -> bool:
        last = run[-1]
        if last.inserts or edit.inserts:
            return last.inserts and edit.inserts and edit.at == last.at
        if edit.at != last.at + 1:
            return False
        written = self.moves[last.at : edit.at + 1]
        if not last.now and not edit.now:
            return None not in written
        return len(run) == 1 and _alike([edit.now, last.now], written)

    def slip(self, run: Sequence[Edit]) -> Message:
        at = run[0].at
        moves = [edit.now for edit in run if edit.now]
        if not moves:
            return self._removed(at, len(run))
        if run[0].inserts:
            return self._missing(at, moves)
        if len(moves) == 1:
            return self._replaced(at, moves[0])
        first, second = (self.done(move, at + n in self.untold) for n, move in enumerate(moves))
        return say.SWAPPED(entry=at + 1, next=at + 2, first=first, second=second)

    def remedy(self, edit: Edit) -> Message:
        if not edit.now:
            return say.TAKEN_BACK(entry=edit.at + 1)
        deed = self.done(edit.now, edit.at in self.untold)
        if edit.inserts:
            return say.MADE_UP(where=self._before(edit.at), deed=deed)
        return say.REPLAYED(entry=edit.at + 1, deed=deed)

    def _before(self, at: int) -> Message:
        return say.BEFORE(entry=at + 1) if at < len(self.moves) else say.AT_THE_END()

    def _missing(self, at: int, moves: Sequence[Move]) -> Message:
        where = self._before(at)
        deeds = [self.done(move, at in self.untold) for move in moves]
        if player := self._whose_turn(moves):
            return say.TURN_MISSING(where=where, player=player, deeds=deeds)
        return say.MISSING(where=where, deeds=deeds)

    def _removed(self, at: int, count: int) -> Message:
        moves = [move for move in self.moves[at : at + count] if move]
        if not moves:
            return say.NO_MOVE(entry=at + 1)
        where = say.ENTRY(entry=at + 1)
        if count > 1:
            span = say.TWO_ENTRIES if count == 2 else say.ENTRIES
            where = span(first=at + 1, last=at + count)
        before = self.moves[max(at - count, 0) : at]
        after = self.moves[at + count : at + 2 * count]
        if _alike(moves, before):
            # The second copy may have been given to the next player, so the first is the true one.
            moves = [move for move in before if move]
        elif not _alike(moves, after):
            return say.STRAY(where=where, deeds=[self.done(move) for move in moves])
        if player := self._whose_turn(moves):
            return say.TURN_DOUBLED(where=where, player=player)
        return say.DOUBLED(where=where, deeds=[self.done(move) for move in moves])

    def _whose_turn(self, moves: Sequence[Move]) -> str | None:
        """The player whose whole turn these moves are, if they are one."""
        deeds = self.deeds
        openers = [move for move in moves if type(move) in deeds and deeds[type(move)].opens_turn]
        if len(openers) == 1 and (len(moves) > 1 or self.hands_over):
            return openers[0].player
        return None

    def _replaced(self, at: int, now: Move) -> Message:
        was, is_untold = self.moves[at], at in self.untold
        deed = self.done(now, is_untold)
        if not was:
            return say.UNREADABLE(entry=at + 1, deed=deed)
        if _alike([now], [was]):
            return say.OTHER_PLAYER(entry=at + 1, player=now.player, written=was.player, deed=deed)
        if contrast := self._contrast(was, now, is_untold):
            return say.CORRECTED(entry=at + 1, deed=contrast)
        return say.REWRITTEN(entry=at + 1, deed=deed, written=self.done(was))

    def _contrast(self, was: Move, now: Move, is_untold: bool) -> Message | None:
        """If the moves differ in just one detail: Ana drew a wolf, not a llama."""
        deed = self.deeds.get(type(now))
        if not deed or type(was) is not type(now) or was.player != now.player:
            return None
        changed = [name for name in deed.details if getattr(was, name) != getattr(now, name)]
        if len(changed) != 1:
            return None
        [name] = changed
        detail, written = deed.details[name], getattr(was, name)
        details = self._details(now, is_untold)
        if written is None:
            return deed.done(player=now.player, **details)
        if detail.another and (is_untold or getattr(now, name) is None):
            details[name] = detail.another
        return say.NOT(deed=deed.done(player=now.player, **details), written=detail.named(written))

    def done(self, move: Move, is_untold: bool = False) -> Message:
        """The move as a sentence, with no full stop."""
        if deed := self.deeds.get(type(move)):
            return deed.done(player=move.player, **self._details(move, is_untold))
        action = to_do(self.deeds, type(move))
        if not is_untold and (values := self._values(move)):
            return say.ANY_MOVE_WITH(player=move.player, action=action, values=values)
        return say.ANY_MOVE(player=move.player, action=action)

    def _details(self, move: Move, is_untold: bool) -> Json:
        details = self.deeds[type(move)].details
        return {name: _worded(details[name], getattr(move, name), is_untold) for name in details}

    def _values(self, move: Move) -> list[object]:
        """What a move holds, for a game that has no words for it."""
        values: list[object] = []
        for name, value in asdict(move).items():
            if name != "player" and value is not None:
                values += value if isinstance(value, tuple) else [value]
        return [self.piece(piece=value) if value in self.nouns else value for value in values]


def _worded(detail: Detail, value: object, is_untold: bool) -> Message:
    if detail.some and (is_untold or value is None):
        return detail.some
    return detail.named(value)


def _alike(moves: Sequence[Move | None], others: Sequence[Move | None]) -> bool:
    """Whether they are the same moves, whoever made them. An unreadable entry is like no other."""
    return len(moves) == len(others) and all(
        move and other and replace(move, player=other.player) == other
        for move, other in zip(moves, others, strict=True)
    )
