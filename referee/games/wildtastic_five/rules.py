"""What each move does."""

from msgspec.structs import replace

from referee.core.messages import ROUND_ENDED, ROUND_STARTED
from referee.core.model import Pass, count_up, named, swapped, without
from referee.core.phrases import Message
from referee.games.wildtastic_five import messages as say
from referee.games.wildtastic_five.moves import Buy, Collect, Move, Place, Reveal, Roll
from referee.games.wildtastic_five.pieces import (
    ANIMALS,
    VALUE,
    Animals,
    has_space,
    is_full,
    open_zones,
)
from referee.games.wildtastic_five.state import Player, State

Events = list[Message]


def apply(state: State, move: Move, events: Events) -> State:
    match move:
        case Buy():
            return buy(state, move, events)
        case Reveal():
            return reveal(choose_die(state, move.die, events), move, events)
        case Place():
            return place(state, move, events)
        case Collect():
            return collect(choose_die(state, move.die, events), events)
        case Roll():
            events.append(say.ROLLED(player=move.player, dice=move.dice))
            return replace(state, phase="turn", dice=move.dice)
        case Pass():
            return offer_on(state, events)


def choose_die(state: State, die: int, events: Events) -> State:
    events.append(say.DIE_CHOSEN(player=state.to_move, die=die))
    player = state.mover
    state = with_player(state, player, replace(player, die=die))
    return replace(state, dice=without(state.dice, die))


# The first action: collecting


def collect(state: State, events: Events) -> State:
    owed = open_zones(state.mover.park)
    still_owed = owed - state.general_supply
    state = take_tokens(state, owed, events)
    if not state.general_supply:
        state = take_tokens(refill(state, events), still_owed, events)
    return end_turn(state, state.to_move, events)


def take_tokens(state: State, owed: int, events: Events) -> State:
    count = min(owed, state.general_supply)
    if not count:
        return state
    events.append(say.COLLECTED(player=state.to_move, count=count))
    return replace(
        earn(state, state.mover, count),
        general_supply=state.general_supply - count,
        known_in_general_supply=still_known(state.known_in_general_supply, count),
    )


def still_known(known: Animals, taken: int) -> Animals:
    """What is still known of a supply: a token taken unseen may have been any known one."""
    if len(known) <= taken:
        return ()
    return tuple([animal for animal in ANIMALS for _ in range(known.count(animal) - taken)])


def refill(state: State, events: Events) -> State:
    events.append(say.REFILL())
    players, general_supply = [], 0
    for player in state.players:
        if half := player.supply // 2:
            events.append(say.RETURNED(player=player.name, count=half))
        players.append(replace(player, supply=player.supply - half))
        general_supply += half
    return replace(state, players=tuple(players), general_supply=general_supply)


# The second action: reveal, place one, trade, buy a second, return the rest


def reveal(state: State, move: Reveal, events: Events) -> State:
    assert move.animals
    events.append(say.REVEALED(player=move.player, animals=move.animals))
    seller = state.mover
    state = replace(earn(state, seller, -move.die), seller=seller.name, offer=move.animals)
    for animal in move.animals:
        if has_space(seller.park, animal):
            return replace(state, phase="place")
    events.append(say.NOTHING_FITS(player=move.player))
    return offer_on(state, events)


def place(state: State, move: Place, events: Events) -> State:
    events.append(say.PLACED(player=move.player, animal=move.animal))
    return house(state, move.animal, events)


def buy(state: State, move: Buy, events: Events) -> State:
    events.append(say.BOUGHT(player=move.player, animal=move.animal))
    price = VALUE[move.animal]
    state = earn(state, state.mover, -price)
    if state.phase == "trade":
        events.append(say.PAID(player=move.player, seller=state.seller, count=price))
        state = earn(state, named(state.players, state.seller), price)
    else:
        events.append(say.PAID_SUPPLY(player=move.player, count=price))
        state = replace(state, general_supply=state.general_supply + price)
    return house(state, move.animal, events)


def house(state: State, animal: str, events: Events) -> State:
    """Move an animal from the offer to the mover's park. The fifteenth wins at once."""
    player = state.mover
    park = player.park | {animal: player.park[animal] + 1}
    state = replace(
        with_player(state, player, replace(player, park=park)), offer=without(state.offer, animal)
    )
    return replace(state, phase="over", to_move=None) if is_full(park) else offer_on(state, events)


def offer_on(state: State, events: Events) -> State:
    """The offer goes clockwise once, and last back to the seller."""
    if state.offer and state.phase != "second":
        buyer = state.left_of(state.to_move).name
        return replace(state, phase="second" if buyer == state.seller else "trade", to_move=buyer)
    if state.offer:
        events.append(say.LEFTOVERS(animals=state.offer))
    cleared = replace(
        state,
        seller=None,
        offer=(),
        general_supply=state.general_supply + len(state.offer),
        known_in_general_supply=state.known_in_general_supply + state.offer,
    )
    return end_turn(cleared, state.seller, events)


# The end of a turn and of a round


def end_turn(state: State, player: str | None, events: Events) -> State:
    following = state.left_of(player)
    if following.die is None:
        return replace(state, phase="turn", to_move=following.name)
    first, next_round = state.left_of(state.first_player).name, count_up(state.round)
    events += ROUND_ENDED(round=state.round), ROUND_STARTED(player=first, round=next_round)
    return replace(
        state,
        round=next_round,
        phase="roll",
        to_move=first,
        first_player=first,
        dice=(),
        players=tuple([replace(each, die=None) for each in state.players]),
    )


def earn(state: State, player: Player, tokens: int) -> State:
    return with_player(state, player, replace(player, supply=player.supply + tokens))


def with_player(state: State, old: Player, new: Player) -> State:
    return replace(state, players=swapped(state.players, state.players.index(old), new))
