"""Dice and face-down pieces, as a function of a seed.

Released seeds must deal the same for ever, so nothing here uses `random`.
"""

from collections.abc import Callable, Iterable
from hashlib import sha256
from itertools import count

Pick = Callable[[int], int]  # n -> one of 0 to n - 1, each as likely
Chance = Callable[[str], Pick]  # a label -> the picks made under it
Bag = dict[str, int]  # face-down pieces: how many of each, in the game's fixed order
Hidden = tuple[Bag, ...]  # what each face-down supply really holds


def seeded(seed: str) -> Chance:
    """Pick i under a label is SHA-256 of `label:i:seed`, as a big-endian number, modulo n."""

    def under(label: str) -> Pick:
        counter = count()

        def pick(n: int) -> int:
            return int.from_bytes(sha256(f"{label}:{next(counter)}:{seed}".encode()).digest()) % n

        return pick

    return under


def draw(bag: Bag, how_many: int, pick: Pick) -> list[str]:
    """The pieces that would lie on top if the bag were shuffled. The bag is not changed."""
    left = dict(bag)
    size = sum(left.values())
    drawn = []
    for taken in range(how_many):
        place = pick(size - taken)
        for piece, copies in left.items():
            place -= copies
            if place < 0:
                left[piece] -= 1
                drawn.append(piece)
                break
    return drawn


def changed(bag: Bag, pieces: Iterable[str], by: int) -> Bag:
    """The bag with these pieces put in (`by` is 1) or taken out (-1)."""
    bag = dict(bag)
    for piece in pieces:
        bag[piece] += by
    return bag
