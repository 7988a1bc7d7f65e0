"""Cheap, repeatable luck for the bots. Real deals come from `referee.core.chance`."""

from random import Random

from referee.core.chance import Chance, Pick


def picker(seed: str) -> Pick:
    # Of all of Random's methods, only random() is promised to repeat across Python versions.
    uniform = Random(seed).random
    return lambda n: int(uniform() * n)


def one_future(seed: str) -> Chance:
    """Luck that repeats its picks under each label, so that moves meet the same future."""
    firsts: dict[str, list[float]] = {}
    uniform = Random(seed).random

    def under(label: str) -> Pick:
        known, used = firsts.setdefault(label, []), 0

        def pick(n: int) -> int:
            nonlocal used
            if used == len(known):
                known.append(uniform())
            used += 1
            return int(known[used - 1] * n)

        return pick

    return under
