"""What is in the box."""

from collections.abc import Iterable
from functools import lru_cache

from referee.core.chance import Bag

Tiles = tuple[str, ...]

SPECIES = ("giraffe", "impala", "llama", "meerkat", "ostrich", "rhinoceros", "wolf")
LANDSCAPES = ("bush", "pond", "rock")

COPIES = {"": 7, "-male": 2, "-female": 2, "-offspring": 2}  # of each species
HERD = sum(COPIES.values())
LANDSCAPE_COPIES = 3
ENCLOSURES = 3
ENCLOSURE_SIZE = 6
END_PILE = 15
EXTRA_SPECIES = 2  # in play, beyond one a player

BOX = {species + suffix: copies for species in SPECIES for suffix, copies in COPIES.items()}
BOX |= dict.fromkeys(LANDSCAPES, LANDSCAPE_COPIES)

KIND = {tile: tile.partition("-")[0] for tile in BOX}  # a tile's species or landscape type
OFFSPRING = frozenset(f"{species}-offspring" for species in SPECIES)
MATE = {f"{species}-male": f"{species}-female" for species in SPECIES}
MALES = frozenset(MATE)
MATE |= {female: male for male, female in MATE.items()}


def truck_capacities(players: int) -> tuple[int, ...]:
    return (1, 2, 3) if players == 2 else (3,) * players


@lru_cache(maxsize=256)
def full_pile(species: tuple[str, ...]) -> Bag:
    """The tiles that start face down, in the box's order whatever that of `species`."""
    in_play = species + LANDSCAPES
    return {tile: BOX[tile] for tile in BOX if KIND[tile] in in_play and tile not in OFFSPRING}


def pile_size(players: int) -> int:
    """How many tiles start face down, whichever species are in play."""
    return sum(full_pile(SPECIES[: players + EXTRA_SPECIES]).values())


def species_in(enclosure: Iterable[str]) -> str | None:
    for tile in enclosure:
        if tile not in LANDSCAPES:
            return KIND[tile]
    return None


def tiles_of(*kinds: str) -> set[str]:
    return {tile for tile, kind in KIND.items() if kind in kinds}


def offspring_of(parent: str) -> str:
    return f"{KIND[parent]}-offspring"


def nouns() -> dict[str, tuple[str, str]]:
    plurals = {"ostrich": "ostriches", "rhinoceros": "rhinoceroses", "wolf": "wolves"}
    plurals["bush"] = "bushes"
    adjectives = {"": "", "male": "male ", "female": "female ", "offspring": "baby "}
    words = {}
    for tile, kind in KIND.items():
        adjective = adjectives[tile.partition("-")[2]]
        words[tile] = (adjective + kind, adjective + plurals.get(kind, kind + "s"))
    return words


def synonyms() -> dict[str, str]:
    """Each way to call an animal: `rhino`, `wolf male`, `male wolves`, `young llama`."""
    adjectives = {
        "male": ("male",),
        "female": ("female",),
        "offspring": ("offspring", "baby", "young"),
    }
    plain = nouns()
    names = {name: species for species in SPECIES for name in plain[species]}
    names |= {"rhino": "rhinoceros", "rhinos": "rhinoceros"}
    # A score sheet's columns in German and Polish, without accents.
    found = names | dict.fromkeys(("stall", "scheune", "stodola", "obora"), "barn")
    for number in range(1, ENCLOSURES + 1):
        found |= dict.fromkeys((f"gehege {number}", f"wybieg {number}"), f"enclosure {number}")
    for name, species in names.items():
        for suffix, words in adjectives.items():
            for word in words:
                for phrase in (f"{word} {name}", f"{name} {word}", f"{name} {word}s"):
                    found[phrase] = f"{species}-{suffix}"
    return found
