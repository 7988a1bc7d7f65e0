"""Names that may be one player's, found without comparing every pair."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations

from referee.core.names import without_accents

SHORTEST = 3
CROWD = 8  # so many similar names are deliberate, as in Team A to Team Z
_UMLAUTS = str.maketrans({"\u00e4": "ae", "\u00f6": "oe", "\u00fc": "ue"})
_SURNAME = re.compile(r"[^\W\d_][^\d.()]+")  # An initial or a class is no surname.

Pair = tuple[str, str]


def lookalikes(names: Mapping[str, str]) -> list[Pair]:
    """The keys of names that differ in accents, word order or initials, or by one letter."""
    pairs: set[Pair] = set()
    for spell in (str.casefold, lambda name: name.casefold().translate(_UMLAUTS)):
        words = {
            key: re.findall(r"[^\W_]+", without_accents(spell(name))) for key, name in names.items()
        }
        pairs |= {*_mistyped({key: "".join(own) for key, own in words.items()}), *_shortened(words)}
    return sorted(pairs)


def same_surnames(names: Mapping[str, str]) -> list[Pair]:
    """The keys of names with the same last word, or the same word before a comma."""
    families: dict[str, list[str]] = defaultdict(list)
    for key, name in names.items():
        words = without_accents(name.casefold()).partition(",")[0].split()
        if words and (words[1:] or "," in name) and _SURNAME.fullmatch(words[-1]):
            families[words[-1]].append(key)
    small = [family for family in families.values() if len(family) <= CROWD]
    return [pair for family in small for pair in combinations(family, 2)]


def _mistyped(bare: Mapping[str, str]) -> Iterator[Pair]:
    """Pairs in which a letter is added, changed or moved. A digit makes another player."""
    alike: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for key, text in bare.items():
        digits, letters = re.findall(r"\d+", text), re.sub(r"\d", "", text)
        cuts = range(min(len(letters), 32)) if len(letters) >= SHORTEST else ()
        for stem in {letters, *(letters[:cut] + letters[cut + 1 :] for cut in cuts)}:
            alike[stem, *digits].append(key)
    for group in alike.values():
        if len(group) <= CROWD:
            yield from (
                pair for pair in combinations(group, 2) if _one_slip(*map(bare.__getitem__, pair))
            )


def _shortened(words: Mapping[str, list[str]]) -> Iterator[Pair]:
    """Pairs with the same words in another order, or with one cut to its initial or left out."""
    order = {key: index for index, key in enumerate(words)}
    longer: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for key, own in words.items():
        forms = [own]
        for at, word in enumerate(own if 1 < len(own) < 6 else ()):
            if word.isalpha() and len(word) > 1:
                rest = own[:at] + own[at + 1 :]
                forms += [[*rest, word[0]], rest] if at else [[*rest, word[0]]]
        for form in forms:
            longer[tuple(sorted(form))].add(key)
    for key, own in words.items():
        if own and len(group := longer[tuple(sorted(own))]) <= CROWD:
            others = group - {key}
            yield from (
                (key, other) if order[key] < order[other] else (other, key) for other in others
            )


def _one_slip(one: str, other: str) -> bool:
    """Whether one letter is changed, added or left out, or two neighbours are swapped."""
    a, b = one, other
    while a and a[:1] == b[:1]:
        a, b = a[1:], b[1:]
    swapped = a[:2] == b[:2][::-1] and a[2:] == b[2:]
    return a[1:] == b[1:] or a[1:] == b or a == b[1:] or swapped
