"""Every phrase that a catalogue must translate. Run it to list them, with their English."""

import importlib
import io
import pkgutil

import referee
from referee.core.phrases import Phrasebook
from referee.games import GAMES
from referee.language import ENGLISH
from referee.language.translation import message_id
from referee.logs.formats.template import write_template


def all_phrases():
    """By their ids in a catalogue."""
    referee.catalogue()  # these two make some phrases as they go
    for game in GAMES.values():
        for suffix in ("xlsx", "csv"):
            write_template(game, io.BytesIO(), suffix, ENGLISH)
    names = [module.name for module in pkgutil.walk_packages(referee.__path__, "referee.")]
    modules = [importlib.import_module(name) for name in names if name.endswith("messages")]
    books = [
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, Phrasebook)
    ]
    return {message_id(phrase): phrase for book in books for phrase in book}


if __name__ == "__main__":
    for name, phrase in all_phrases().items():
        print(f"{name} ({', '.join(phrase.params)}) = {phrase.source}")
