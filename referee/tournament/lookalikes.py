"""Names that are one slip of the pen apart, found without comparing every pair."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations

SHORTEST = 3
CROWD = 8  # so many similar names are deliberate, as in Team A to Team Z


def lookalikes(names: Iterable[str]) -> list[tuple[str, str]]:
    """Pairs that differ in accents, or by a letter added, changed or moved, but in no digit."""
    bare = {name: _without_accents(name) for name in names}
    alike: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for name, text in bare.items():
        digits, letters = re.findall(r"\d+", text), re.sub(r"\d", "", text)
        cuts = range(min(len(letters), 32)) if len(letters) >= SHORTEST else ()
        for stem in {letters, *(letters[:cut] + letters[cut + 1 :] for cut in cuts)}:
            alike[stem, *digits].append(name)
    pairs = {
        pair for group in alike.values() if len(group) <= CROWD for pair in combinations(group, 2)
    }
    return sorted(pair for pair in pairs if _one_slip(bare[pair[0]], bare[pair[1]]))


def _without_accents(name: str) -> str:
    return "".join(it for it in unicodedata.normalize("NFD", name) if it.isalnum())


def _one_slip(one: str, other: str) -> bool:
    a, b = one, other
    while a and a[:1] == b[:1]:
        a, b = a[1:], b[1:]
    swapped = a[:2] == b[:2][::-1] and a[2:] == b[2:]
    return a[1:] == b[1:] or a[1:] == b or a == b[1:] or swapped
