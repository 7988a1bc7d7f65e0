"""Tells a repair's edits in a family's words, with no notation."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from referee.core.model import Move
from referee.core.phrases import Message
from referee.logs.judging import messages as say
from referee.logs.judging.deeds import contrast_in_words, in_words
from referee.logs.judging.repairs.edits import Edit
from referee.logs.model import Log
from referee.wire.game import ServedGame


def tell_repair(
    game: ServedGame, log: Log, edits: Sequence[Edit], hidden: Collection[int] = ()
) -> Message:
    """Say what happened at the table if the edits are right, in a sentence for each slip.

    `hidden` holds the `at` of each edit whose piece must not be named. With no edits, the slip is
    in the claimed result.
    """
    if not edits:
        return say.ONLY_THE_RESULT()
    teller = _EditTeller(game, log, edits, hidden)
    return _joined([teller.slip(run) for run in teller.runs()])


def tell_breach(
    game: ServedGame, log: Log, edits: Sequence[Edit], hidden: Collection[int] = ()
) -> Message:
    """Say how a breach is set right. Its entries are true, so the edits change the play itself."""
    teller = _EditTeller(game, log, edits, hidden)
    return _joined([teller.remedy(edit) for edit in teller.edits])


def _joined(sentences: Sequence[Message]) -> Message:
    """Joined by halves, so that a hundred sentences do not nest a hundred deep."""
    if len(sentences) == 1:
        return sentences[0]
    half = len(sentences) // 2
    return say.BOTH(first=_joined(sentences[:half]), second=_joined(sentences[half:]))


class _EditTeller:
    def __init__(
        self, game: ServedGame, log: Log, edits: Sequence[Edit], hidden: Collection[int]
    ) -> None:
        self.game = game
        self.moves = [entry.move for entry in log.entries or ()]
        self.hidden = hidden
        self.edits = [edit for edit in edits if not edit.reassigns] or edits
        self.reassigns = any(edit.reassigns for edit in edits)

    def runs(self) -> Iterator[list[Edit]]:
        """Split the edits into groups, each of which undoes one slip."""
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
        first, second = (
            in_words(self.game, move, at + n in self.hidden) for n, move in enumerate(moves)
        )
        return say.SWAPPED(entry=at + 1, next=at + 2, first=first, second=second)

    def remedy(self, edit: Edit) -> Message:
        if not edit.now:
            return say.TAKEN_BACK(entry=edit.at + 1)
        deed = in_words(self.game, edit.now, edit.at in self.hidden)
        if edit.inserts:
            return say.MADE_UP(where=self._before(edit.at), deed=deed)
        return say.REPLAYED(entry=edit.at + 1, deed=deed)

    def _before(self, at: int) -> Message:
        return say.BEFORE(entry=at + 1) if at < len(self.moves) else say.AT_THE_END()

    def _missing(self, at: int, moves: Sequence[Move]) -> Message:
        where = self._before(at)
        deeds = [in_words(self.game, move, at in self.hidden) for move in moves]
        if player := self._whose_turn(moves):
            return say.TURN_MISSING(where=where, player=player, deeds=deeds)
        return say.MISSING(where=where, deeds=deeds)

    def _removed(self, at: int, count: int) -> Message:
        moves = [move for move in self.moves[at : at + count] if move]
        if not moves:
            return say.NOT_A_MOVE(entry=at + 1)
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
            return say.STRAY(where=where, deeds=[in_words(self.game, move) for move in moves])
        if player := self._whose_turn(moves):
            return say.TURN_DOUBLED(where=where, player=player)
        return say.DOUBLED(where=where, deeds=[in_words(self.game, move) for move in moves])

    def _whose_turn(self, moves: Sequence[Move]) -> str | None:
        """If these moves make up a whole turn, return its player."""
        deeds = self.game.info.deeds
        openers = [move for move in moves if type(move) in deeds and deeds[type(move)].opens_turn]
        if len(openers) == 1 and (len(moves) > 1 or self.reassigns):
            return openers[0].player
        return None

    def _replaced(self, at: int, now: Move) -> Message:
        was, hide_pieces = self.moves[at], at in self.hidden
        deed = in_words(self.game, now, hide_pieces)
        if not was:
            return say.UNREADABLE(entry=at + 1, deed=deed)
        if _alike([now], [was]):
            return say.OTHER_PLAYER(entry=at + 1, player=now.player, written=was.player, deed=deed)
        if contrast := contrast_in_words(self.game, was, now, hide_pieces):
            return say.CORRECTED(entry=at + 1, deed=contrast)
        return say.REWRITTEN(entry=at + 1, deed=deed, written=in_words(self.game, was))


def _alike(moves: Sequence[Move | None], others: Sequence[Move | None]) -> bool:
    """Whether both lists hold the same moves, whoever made them. Unreadable entries all differ."""
    return len(moves) == len(others) and all(
        move and other and replace(move, player=other.player) == other
        for move, other in zip(moves, others, strict=True)
    )
