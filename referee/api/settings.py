"""What an operator may set, by flag or in the environment, and the checks on it."""

import os
import re
from collections.abc import Mapping
from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load
from msgspec import Struct
from msgspec.structs import asdict

from referee.wire.limits import KIB, MIB, Limits
from referee.wire.shared import MAX_MOVES

_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://[a-z0-9.:\[\]-]+")


class Settings(Struct, frozen=True, kw_only=True):
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = 1
    origins: tuple[str, ...] = ("*",)
    limits: Limits = Limits()


class Setting(fields.Field[Any]):
    """A flag and its variable. Its error message says what was expected."""

    name: str

    def __init__(self, about: str) -> None:
        super().__init__()
        self.about = about

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    @property
    def variable(self) -> str:
        return "REFEREE_" + self.name.upper()

    @property
    def default(self) -> str:
        return str(self.serialize(self.name, asdict(Settings()) | asdict(Limits())))


class WholeNumber(Setting):
    def __init__(self, about: str, least: int, most: int) -> None:
        super().__init__(about)
        self.least, self.most = least, most

    def _deserialize(self, value: str, *_: Any, **__: Any) -> int:
        if not re.fullmatch(r"[0-9]{1,12}", value) or not self.least <= int(value) <= self.most:
            raise ValidationError(f"a whole number from {self.least} to {self.most}")
        return int(value)


class Size(Setting):
    def _deserialize(self, value: str, *_: Any, **__: Any) -> int:
        found = re.fullmatch(r"([0-9]{1,12}) ?(?:([km])(?:i?b)?)?", value.lower())
        size = int(found[1]) * {"k": KIB, "m": MIB, None: 1}[found[2]] if found else 0
        if not 8 * KIB <= size <= 1024 * MIB:
            raise ValidationError("a size from 8K to 1024M, such as 65536, 64K or 2M")
        return size

    def _serialize(self, value: Any, *_: Any, **__: Any) -> str:
        return f"{value // MIB}M" if value >= MIB else f"{value // KIB}K"


class Host(Setting):
    def _deserialize(self, value: str, *_: Any, **__: Any) -> str:
        if not re.fullmatch(r"[\w.:\[\]%-]+", value):
            raise ValidationError("a host name or an IP address")
        return value.strip("[]")


class Origins(Setting):
    def _deserialize(self, value: str, *_: Any, **__: Any) -> tuple[str, ...]:
        origins = tuple(re.findall(r"[^\s,]+", value.lower()))
        if origins == ("*",) or all(map(_ORIGIN.fullmatch, origins)):
            return origins
        raise ValidationError(
            "* alone, or origins such as https://example.org, with no path or final /"
        )

    def _serialize(self, value: Any, *_: Any, **__: Any) -> str:
        return ",".join(value)


class SettingsSchema(Schema):
    host = Host("The address to listen on.")
    port = WholeNumber("The port to listen on.", 0, 65535)
    workers = WholeNumber("Worker processes: one for each core.", 1, 256)
    origins = Origins("The web origins that may call, with commas between them.")
    body_bytes = Size("The largest body of an ordinary request.")
    replay_bytes = Size("The largest body of a replay.")
    replay_moves = WholeNumber("The most moves in a replay.", 1, MAX_MOVES)
    audit_bytes = Size("The largest body of an audit.")
    audit_unzipped_bytes = Size("The largest workbook, once unzipped.")
    audit_logs = WholeNumber("The most logs in an audit.", 1, 1_000_000)
    body_seconds = WholeNumber("How long an ordinary body may take to arrive.", 1, 3600)
    upload_seconds = WholeNumber("How long an audit's or a replay's body may take.", 1, 3600)
    queue = WholeNumber("The jobs of each kind that a worker holds.", 1, 1000)
    job_seconds = WholeNumber("The processor time that a job, such as a search, may take.", 1, 3600)
    job_bytes = Size("The memory that a job may take.")

    @post_load
    def _settings(self, values: dict[str, Any], **_: Any) -> Settings:
        limits = {name: values.pop(name) for name in Limits.__struct_fields__ if name in values}
        return Settings(limits=Limits(**limits), **values)


SETTINGS = [field for field in SettingsSchema().fields.values() if isinstance(field, Setting)]


def from_environment(flags: Mapping[str, str | None] | None = None) -> Settings:
    """A flag wins over its variable. Raises ValueError, naming the setting at fault."""
    texts, sources = {}, {}
    for setting in SETTINGS:
        if (text := (flags or {}).get(setting.name)) is not None:
            texts[setting.name] = text
            sources[setting.name] = setting.flag
        elif setting.variable in os.environ:
            texts[setting.name] = os.environ[setting.variable]
            sources[setting.name] = setting.variable
    stripped = {name: text.strip() for name, text in texts.items()}
    try:
        settings: Settings = SettingsSchema().load(stripped)
    except ValidationError as error:
        name, [expected] = next(iter(error.messages_dict.items()))
        raise ValueError(f"{sources[name]} must be {expected}, not {texts[name]!r}.") from None
    return settings
