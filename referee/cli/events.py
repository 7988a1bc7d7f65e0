"""Finds and reads the event file of a `check`."""

from collections.abc import Sequence
from pathlib import Path

from referee.cli.failures import Failure
from referee.cli.sources import EVENT_FILE, is_file, real
from referee.core.refusal import Refusal
from referee.logs.messages import AT
from referee.tournament import messages as say
from referee.tournament.event.settings import MAX_EVENT_BYTES, Event, read_event


def event_files(paths: Sequence[Path]) -> list[Path]:
    """Those in the folders named, or named themselves, as by `*`."""
    places = [path if path.name == EVENT_FILE else path / EVENT_FILE for path in paths]
    return list({real(path): path for path in places if is_file(path)}.values())


def load_event(files: Sequence[Path], encoding: str | None) -> Event:
    if not files:
        return Event()
    if len(files) > 1:
        raise Failure(say.SEVERAL_EVENTS(paths=list(map(str, files))))
    path = files[0]
    try:
        with path.open("rb") as file:
            return read_event(file.read(MAX_EVENT_BYTES + 1), encoding)
    except OSError as error:
        raise Failure(say.NOT_OPENED(path=str(path), reason=error.strerror)) from None
    except Refusal as refusal:
        reason = refusal.problem["errors"][0]["detail"]
        raise Failure(AT(place=str(path), warning=reason)) from None
