"""Where tokens and dice lie, so that a fault can name each place that has a share in it."""

from referee.core.refusal import TablePlace
from referee.games.wildtastic_five import messages as say
from referee.games.wildtastic_five.state import State


def of_animal(state: State, animal: str) -> list[TablePlace]:
    places = [
        TablePlace(f"/players/{seat}/park/{animal}", say.AT_PARK(player=player.name)).holding(count)
        for seat, player in enumerate(state.players)
        if (count := player.park[animal])
    ]
    if offered := state.offer.count(animal):
        places.append(TablePlace("/offer", say.AT_OFFER()).holding(offered))
    return places


def of_tokens(state: State) -> list[TablePlace]:
    """Every supply, since an empty one may be the miscounted one, and the tokens in sight."""
    places = []
    for seat, player in enumerate(state.players):
        if placed := sum(player.park.values()):
            park = TablePlace(f"/players/{seat}/park", say.AT_PARK(player=player.name))
            places.append(park.holding(placed))
        supply = TablePlace(f"/players/{seat}/supply", say.AT_SUPPLY(player=player.name))
        places.append(supply.holding(player.supply))
    if state.offer:
        places.append(TablePlace("/offer", say.AT_OFFER()).holding(len(state.offer)))
    general = TablePlace("/general_supply", say.AT_GENERAL_SUPPLY())
    return [*places, general.holding(state.general_supply)]


def of_dice(state: State) -> list[TablePlace]:
    chosen = [
        TablePlace(f"/players/{seat}/die", say.AT_DIE(player=player.name))
        for seat, player in enumerate(state.players)
        if player.die
    ]
    return [*chosen, TablePlace("/dice", say.AT_DICE()).holding(len(state.dice))]
