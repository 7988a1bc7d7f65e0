"""What an operator may set, by flag or in the environment, and the checks on it."""

import os
import re
from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from referee.wire.limits import KIB, MIB, Limits
from referee.wire.shared import MAX_MOVES


class Settings(Struct, frozen=True, kw_only=True):
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = 1
    origins: tuple[str, ...] = ("*",)
    limits: Limits = Limits()


class Setting(Struct, frozen=True):
    name: str
    about: str
    parse: Callable[[str], Any]  # raises ValueError with what it expected

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    @property
    def variable(self) -> str:
        return "REFEREE_" + self.name.upper()

    @property
    def default(self) -> str:
        value = (asdict(Settings()) | asdict(Limits()))[self.name]
        if self.name.endswith("_bytes"):
            return f"{value // MIB}M" if value >= MIB else f"{value // KIB}K"
        return ",".join(value) if isinstance(value, tuple) else str(value)


def _whole(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,12}", text) or not least <= int(text) <= most:
            raise ValueError(f"a whole number from {least} to {most}")
        return int(text)

    return parse


def _size(text: str) -> int:
    found = re.fullmatch(r"([0-9]{1,12}) ?(?:([km])(?:i?b)?)?", text.lower())
    size = int(found[1]) * {"k": KIB, "m": MIB, None: 1}[found[2]] if found else 0
    if not 8 * KIB <= size <= 1024 * MIB:
        raise ValueError("a size from 8K to 1024M, such as 65536, 64K or 2M")
    return size


def _host(text: str) -> str:
    if not re.fullmatch(r"[\w.:\[\]%-]+", text):
        raise ValueError("a host name or an IP address")
    return text.strip("[]")


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.lower() for origin in re.split(r"[\s,]+", text) if origin)
    if origins != ("*",) and not all(
        re.fullmatch(r"[a-z][a-z0-9+.-]*://[a-z0-9.:\[\]-]+", it) for it in origins
    ):
        raise ValueError("* alone, or origins such as https://example.org, with no path or final /")
    return origins


SETTINGS = (
    Setting("host", "The address to listen on.", _host),
    Setting("port", "The port to listen on.", _whole(0, 65535)),
    Setting("workers", "Worker processes: one for each core.", _whole(1, 256)),
    Setting("origins", "The web origins that may call, with commas between them.", _origins),
    Setting("body_bytes", "The largest body of an ordinary request.", _size),
    Setting("replay_bytes", "The largest body of a replay.", _size),
    Setting("replay_moves", "The most moves in a replay.", _whole(1, MAX_MOVES)),
    Setting("audit_bytes", "The largest body of an audit.", _size),
    Setting("audit_unzipped_bytes", "The largest workbook, once unzipped.", _size),
    Setting("audit_logs", "The most logs in an audit.", _whole(1, 1_000_000)),
    Setting("body_seconds", "How long an ordinary body may take to arrive.", _whole(1, 3600)),
    Setting("upload_seconds", "How long an audit's or a replay's body may take.", _whole(1, 3600)),
    Setting(
        "queue", "The searches, replays or audits, of each, that a worker holds.", _whole(1, 1000)
    ),
)


def from_environment(flags: Mapping[str, str | None] | None = None) -> Settings:
    """A flag wins over its variable. Raises ValueError, naming the setting at fault."""
    values = {}
    for setting in SETTINGS:
        source, text = setting.flag, (flags or {}).get(setting.name)
        if text is None:
            source, text = setting.variable, os.environ.get(setting.variable)
        if text is not None:
            try:
                values[setting.name] = setting.parse(text.strip())
            except ValueError as error:
                raise ValueError(f"{source} must be {error}, not {text!r}.") from None
    limits = {name: values.pop(name) for name in Limits.__struct_fields__ if name in values}
    return Settings(limits=Limits(**limits), **values)
