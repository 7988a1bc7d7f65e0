"""Hand-made states, in a few words each."""

import referee
from referee.games.zooloretto_junior.pieces import SPECIES, full_pile
from tests.support import WILD, ZOO

SEATS = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay"]
SET = {"fish": 5, "meerkat": 4, "alpaca": 3, "orangutan": 2, "polar-bear": 1}


def tiles(text):
    """`2*wolf pond` is two wolves and a pond."""
    counted = (word.rpartition("*") for word in text.split())
    return [tile for count, _, tile in counted for _ in range(int(count or 1))]


def zoo_state(
    phase="turn", zoos=(), trucks=(), players=3, left=None, bonus="per_enclosure", **more
):
    """A zoo is `enclosure | enclosure | enclosure | barn`, and a truck `tiles @taker`.

    With `left`, tiles leave the game until so many are face down.
    """
    zoos = [[*map(tiles, f"{text}|||".split("|"))] for text in [*zoos, *[""] * players]]
    loads = [text.partition("@") for text in [*trucks, *[""] * 5]]
    capacities = [1, 2, 3] if players == 2 else [3] * players
    state = {
        "game": ZOO,
        "version": 1,
        "options": {"dealer": "table", "species": list(SPECIES[: players + 2]), "bonus": bonus},
        "move_number": 10,
        "round": 3,
        "phase": phase,
        "to_move": None if phase == "over" else "Ana",
        "players": [
            {"name": name, "enclosures": zoo[:3], "barn": zoo[3]}
            for name, zoo in zip(SEATS[:players], zoos, strict=False)
        ],
        "trucks": [
            {"capacity": capacity, "tiles": tiles(load), "taken_by": taker or None}
            for capacity, (load, _, taker) in zip(capacities, loads, strict=False)
        ],
        "drawn": None,
        "bonuses": 0,
        "removed": [],
    } | more
    if left is not None:
        pile = [tile for tile, n in full_pile(SPECIES[: players + 2]).items() for _ in range(n)]
        places = [*(place for zoo in zoos[:players] for place in zoo), [state["drawn"]]]
        for place in places + [truck["tiles"] for truck in state["trucks"]]:
            for tile in place:
                if tile in pile:
                    pile.remove(tile)
        state["removed"] = pile[: len(pile) - left]
    return state


def wild_state(
    phase="turn", parks=(), supplies=(5, 5, 5), chosen=(), offer="", known="", sets=3, **more
):
    """The dice and the general supply are whatever is left over."""
    players = len(supplies)
    parks = [tiles(text) for text in [*parks, *[""] * players][:players]]
    chosen = chosen or ((4,) if phase in ("place", "trade", "second") else ())
    held = sum(supplies) + sum(map(len, parks)) + len(tiles(offer))
    return {
        "game": WILD,
        "version": 1,
        "options": {"dealer": "table", "sets": sets},
        "move_number": 10,
        "round": 3,
        "phase": phase,
        "to_move": {"over": None, "trade": "Ben"}.get(phase, "Ana"),
        "first_player": "Ana",
        "seller": "Ana" if phase in ("place", "trade", "second") else None,
        "dice": [] if phase == "roll" else [1, 2, 6, 3, 5, 4, 4][: players + 1 - len(chosen)],
        "players": [
            {
                "name": name,
                "park": {animal: park.count(animal) for animal in SET},
                "supply": supply,
                "die": die,
            }
            for name, park, supply, die in zip(
                SEATS, parks, supplies, [*chosen, *[None] * 6], strict=False
            )
        ],
        "offer": tiles(offer),
        "general_supply": 15 * sets - held,
        "known_in_general_supply": tiles(known),
    } | more


def all_but(*missing):
    """A park that lacks only these."""
    return " ".join(f"{count - missing.count(animal)}*{animal}" for animal, count in SET.items())


def play(state, kind, player=None, **members):
    move = {"player": player or state["to_move"], "type": kind, **members}
    return referee.inspect(state).play(move)


def told(position):
    return [event["text"] for event in position.events]


def faults(state):
    """Each as `pointer rule: detail`; none if the state passes."""
    try:
        referee.inspect(state)
    except referee.Refusal as refusal:
        errors = refusal.to_json()["errors"]
        return [
            f"{error['pointer'].removeprefix('/state')} {error['rule']}: {error['detail']}"
            for error in errors
        ]
    return []


def choices(state):
    """The legal moves and the blocked ones, in order, each as `take 2`."""
    position = referee.inspect(state)

    def listed(moves):
        assert all(move.pop("player") == state["to_move"] for move in moves)
        return ", ".join(" ".join(map(str, move.values())) for move in moves)

    blocked = [entry["move"] for entry in position.explain()["blocked"]]
    return listed(position.legal_moves), listed(blocked)
