"""What is in the box."""

from operator import itemgetter

Animals = tuple[str, ...]
Park = dict[str, int]  # the animals placed; never changed in place

SPACES = {"fish": 5, "meerkat": 4, "alpaca": 3, "orangutan": 2, "polar-bear": 1}  # also per set
VALUE = {"fish": 1, "meerkat": 2, "alpaca": 3, "orangutan": 4, "polar-bear": 5}
ZONE = {
    "fish": "ocean",
    "meerkat": "savannah",
    "alpaca": "highlands",
    "orangutan": "jungle",
    "polar-bear": "ice",
}
ANIMALS = tuple(SPACES)
counts = itemgetter(*ANIMALS)  # a park's counts, in the order of ANIMALS

PLAYERS = range(2, 7)
SET_SIZE = sum(SPACES.values())
MIN_SETS = 3
MAX_SETS = 6
STARTING_SUPPLY = 10
FACES = 6

NOUNS = {
    "fish": ("fish", "fish"),
    "meerkat": ("meerkat", "meerkats"),
    "alpaca": ("alpaca", "alpacas"),
    "orangutan": ("orangutan", "orangutans"),
    "polar-bear": ("polar bear", "polar bears"),
}
SYNONYMS = {
    "fishes": "fish",
    "polarbear": "polar-bear",
    "polarbears": "polar-bear",
    "orang utan": "orangutan",
    "orang utans": "orangutan",
}


def fewest_sets(players: int) -> int:
    return max(players, MIN_SETS)


def has_space(park: Park, animal: str) -> bool:
    return park[animal] < SPACES[animal]


def open_zones(park: Park) -> int:
    return sum([park[animal] < spaces for animal, spaces in SPACES.items()])


def is_full(park: Park) -> bool:
    return park == SPACES
