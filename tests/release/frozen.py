"""What the tests of the frozen releases share."""

import hashlib
import inspect
from pathlib import Path

import yaml

import referee
import referee.pettingzoo
from referee.api.problems import STATUSES
from referee.api.settings import SETTINGS
from referee.cli import main
from referee.tournament.messages import SETTING
from referee.tournament.ranking.records import KEYS

RELEASES = Path(__file__).parent


def digest(folder):
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


def openapi(folder):
    text = (folder / "openapi.yaml").read_text("utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def assert_rows_kept(rows, frozen):
    """A row may gain members, and players who share a rank may stand in any order."""
    assert [row["rank"] for row in rows] == [row["rank"] for row in frozen]
    by_name = {row["name"]: row for row in rows}
    for was in frozen:
        assert {member: by_name[was["name"]][member] for member in was} == was


def assert_log_kept(log, frozen):
    assert {member: log[member] for member in frozen} == frozen


def lost_names(folder, added_params=frozenset()):
    """The release's names that are gone. `added_params` are those that messages gained since."""
    return set((folder / "names.txt").read_text("utf-8").splitlines()) - set(names(added_params))


def names(added_params=frozenset()):
    """All that a program may have been written against, beyond the OpenAPI document."""
    yield from _python_names()
    yield from _pettingzoo_names()
    yield from (f"event {name}" for name in SETTING)
    yield from (f"event order {key}" for key in KEYS)
    for name, command in main.commands.items():
        yield from (f"command {name} {flag}" for option in command.params for flag in option.opts)
    yield from (f"variable {setting.variable}" for setting in SETTINGS)
    yield from (f"code {code} {status}" for code, status in STATUSES.items())
    for game in referee.catalogue():
        yield from (f"rule {game['id']} {rule['id']}" for rule in game["rules"])
        for message in game["messages"]:
            yield " ".join(["key", message["key"], *sorted(set(message["params"]) - added_params)])


def _python_names():
    for name in referee.__all__:
        if name != "Refusal":
            yield from _signature(name, getattr(referee, name))
    yield from _methods(referee.Position)


def _pettingzoo_names():
    yield from _signature("pettingzoo.env", referee.pettingzoo.env)
    yield from _methods(referee.pettingzoo.Environment)
    for game in referee.catalogue():
        table = referee.pettingzoo.env(game["id"], 2)
        for agent in table.possible_agents:
            yield f"pettingzoo {game['id']} {agent}"
            yield from (f"pettingzoo {game['id']} {member}" for member in table.observe(agent))


def _methods(owner):
    for name, member in vars(owner).items():
        if callable(member) and not name.startswith("_"):
            yield from _signature(f"{owner.__name__}.{name}", member)


def _signature(name, function):
    yield f"python {name}"
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.kind is parameter.KEYWORD_ONLY:
            yield f"python {name} {parameter.name}"
        else:
            yield f"python {name} {parameter.name} {place}"
