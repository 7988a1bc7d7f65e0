"""Guesses what an unreadable line was meant to say."""

from contextlib import suppress
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from itertools import product

from referee.core.model import Move
from referee.logs.model import Players
from referee.logs.notation import values
from referee.logs.notation.headers import written_name
from referee.logs.notation.moves import FILLERS, notation
from referee.logs.parsing import Unreadable, fold, uncommented
from referee.wire.game import ServedGame

LONGEST = 120  # Only this many characters of a line are looked at.
MOST_MISSPELT = 3  # A line may have this many misspelt words.


def respellings(game: ServedGame, players: Players, text: str) -> list[Move]:
    """The moves that the line gives with its player and its unknown words spelt right."""
    words = uncommented(text[:LONGEST]).replace(",", " ").split()
    words = words[1:] if words and words[0].rstrip(".):").isdecimal() else words
    found: list[Move] = []
    for cut in range(1, min(len(words), 5)):
        rest = [_candidates(game, players, word) for word in words[cut:]]
        if sum(len(spellings) > 1 for spellings in rest) > MOST_MISSPELT:
            continue
        for player, *others in product(_players_like(players, " ".join(words[:cut])), *rest):
            with suppress(Unreadable):
                found.append(notation(game).read(player, " ".join(others), players))
    return list(dict.fromkeys(found))


def likeness(game: ServedGame, move: Move, text: str) -> float:
    """How alike the text and the written move are, from 0 to 1."""
    written = f"{move.player} {notation(game).write(move)}"
    return SequenceMatcher(None, fold(written), fold(uncommented(text[:LONGEST]))).ratio()


def _players_like(players: Players, text: str) -> list[str]:
    if name := players.find(text):
        return [name]
    names = {fold(name): name for name in players.names}
    begun = [name for key, name in names.items() if key.startswith(fold(text))]
    return begun + [names[key] for key in get_close_matches(fold(text), names, 2, 0.5)]


def _candidates(game: ServedGame, players: Players, word: str) -> list[str]:
    known = _vocabulary(game)
    if fold(word) in known or word.isdecimal() or players.find(word):
        return [word]
    names = map(written_name, _players_like(players, word))
    return [word, *get_close_matches(fold(word), known, 3), *names]


@cache
def _vocabulary(game: ServedGame) -> list[str]:
    pieces = values.vocabulary(game, tuple(game.info.phrasebook.nouns))
    return sorted({*pieces, *notation(game).verbs, *FILLERS})
