"""A director's rulings on single logs. They stand in the event file, so no log is rewritten."""

import json
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from referee.core.names import CONTROL
from referee.core.phrases import Json, Message
from referee.games import GAMES
from referee.logs.concerns import Source
from referee.logs.formats.json_log import read_entry
from referee.logs.judging.report import Report
from referee.logs.judging.verdict import judge
from referee.logs.messages import ENTRY, LINE
from referee.logs.model import Entry, Log, Players
from referee.logs.notation.headers import written_move
from referee.logs.parsing import Unreadable, cut
from referee.tournament import messages as say
from referee.tournament.event.answers import ID_DIGITS
from referee.tournament.event.selectors import names_of, path_key
from referee.wire.game import ServedGame
from referee.wire.shared import MAX_ID


class Ruling(Struct, frozen=True, omit_defaults=True):
    log: str  # the fingerprint of the log as it was handed in
    edits: list[Json] | None = None  # An empty list mends only the claimed result.
    ranks: dict[str, int] = {}
    reason: str = ""
    game: str = ""  # for a log that names none that we know
    ignore: bool = False


class Rulings:
    """Judges each of an event's logs as the director has ruled."""

    def __init__(self, rulings: Sequence[Ruling]) -> None:
        self._rulings = {path_key(ruling.log): ruling for ruling in rulings}
        self._used: set[str] = set()
        self._seen = Counter[tuple[Source, str]]()

    def judge(self, log: Log) -> Report | None:
        """Returns None for a log that is to be ignored."""
        fingerprints = self._fingerprints(log)
        found = [own for key in map(path_key, fingerprints) if (own := self._rulings.get(key))]
        ruling = found[0] if found else Ruling(fingerprints[0])
        self._used.add(ruling.log)
        if ruling.ignore:
            return None
        log = _with_edits(log, ruling.edits) if ruling.edits else log
        log = _with_ranks(log, ruling) if ruling.ranks else log
        report = judge(log)
        if ruling.edits is not None and report.verdict == "wrong_result":
            report = judge(_without_claim(report))
        report.fingerprint = ruling.log
        return report

    @property
    def unused(self) -> list[str]:
        return [ruling.log for ruling in self._rulings.values() if ruling.log not in self._used]

    def _fingerprints(self, log: Log) -> list[str]:
        """As in `results.csv: round 2, table 1 #1f0c9a3e`, for each end of the path, longest first.

        It holds no line number, so it lasts while other games are added to the file or corrected.
        """
        digest = _digest(log)
        self._seen[log.source, digest] += 1
        repeat = self._seen[log.source, digest]
        title = cut(log.id or ", ".join(log.players), MAX_ID)
        name = f"{title} #{digest}" + (f"-{repeat}" if repeat > 1 else "")
        paths = sorted(names_of(Source(log.file)), key=len, reverse=True)
        texts = [f"{path}: {name.strip()}" if path else name.strip() for path in paths]
        return [CONTROL.sub(" ", text) for text in texts]


def _digest(log: Log) -> str:
    """Event files keep this, so what goes into it may not change. A seed stays out, as a secret."""
    entries = [entry.move or entry.text for entry in log.entries or ()]
    result = log.boards, log.scores, log.winners, log.ranks, log.tie_breaks
    # Logs that could not be read at all differ only in where they stand.
    fault = log.unreadable and (log.unreadable.entry, None if log.players else log.line)
    content = log.sheet, log.slot.key, log.players, log.options, entries, result, fault
    text = json.dumps(msgspec.to_builtins(content), sort_keys=True)
    return sha256(text.encode()).hexdigest()[:ID_DIGITS]


def _with_edits(log: Log, edits: Sequence[Json]) -> Log:
    """Each edit counts the entries as the one before it has left them."""
    entries, notes = list(log.entries or ()), list(log.notes)
    for edit in edits:
        at = edit["move"] - 1
        end = at + 1 if "was" in edit else at
        if not log.game or log.entries is None or end > len(entries):
            problem = Unreadable(say.NO_ENTRY_TO_MEND(move=edit["move"]))
            return replace(log, unreadable=log.unreadable or problem.at(log.line))
        old = entries[at] if at < len(entries) else Entry(None)
        new = [read_entry(log, edit["now"], edit["move"], old.line)] if "now" in edit else []
        # Only the entries of a text or a sheet are sure to have a line each.
        place = LINE(line=old.line) if old.text and old.line else ENTRY(move=edit["move"])
        notes.append(_change(place, *(_written(log.game, own) for own in (entries[at:end], new))))
        entries[at:end] = new
    return replace(log, entries=entries, notes=notes)


def _written(game: ServedGame, entries: Sequence[Entry]) -> str:
    return "".join(
        written_move(game, entry.move) if entry.move else entry.text or "?" for entry in entries
    )


def _change(place: Message, was: str, now: str) -> Message:
    if was and now:
        return say.MENDED(place=place, was=was, now=now)
    return say.MENDED_OUT(place=place, was=was) if was else say.MENDED_IN(place=place, now=now)


def _without_claim(report: Report) -> Log:
    """The log of a wrong result, with only the moves or boards that tell the true one."""
    assert report.problem
    log = report.log
    return replace(
        log,
        scores=None,
        winners=None,
        boards=log.boards if report.evidence == "boards" else None,
        notes=[*log.notes, say.MENDED_RESULT(differences=report.problem["detail"])],
    )


def _with_ranks(log: Log, ruling: Ruling) -> Log:
    players = Players(log.players)
    ranks = {players.find(name) or name: rank for name, rank in ruling.ranks.items()}
    if not log.game or sorted(ranks) != sorted(log.players):
        log = _with_players(log, log.game or GAMES.get(ruling.game), list(ranks))
    return replace(log, ranks=ranks, note=ruling.reason or None, is_ruled_on=True)


def _with_players(log: Log, game: ServedGame | None, players: list[str]) -> Log:
    """Moves and boards cannot be judged with other players, so only the written scores stay."""
    return Log(
        game=game,
        id=log.id,
        meta=log.meta,
        sheet_keys=log.sheet_keys,
        players=players,
        scores={name: score for name, score in (log.scores or {}).items() if name in players},
        forfeits=[name for name in log.forfeits if name in players],
        file=log.file,
        sheet=log.sheet,
        line=log.line,
    )
