"""What the referee says in this game."""

from referee.core.phrases import Json, Phrasebook
from referee.games.wildtastic_five.pieces import NOUNS, ZONE

phrases = Phrasebook("park.", NOUNS)
ZONE_NAME = {zone: phrases.text(f"zone.{zone}", zone.capitalize())() for zone in ZONE.values()}


def zone(animal: str) -> Json:
    """The params that name an animal and its zone."""
    return {"zone": ZONE_NAME[ZONE[animal]], "zone_id": ZONE[animal], "animal": animal}


# Events

ROLLED = phrases.event("rolled", "{player} rolls {dice:and}.")
DIE_CHOSEN = phrases.event("die_chosen", "{player} takes the {die}.")
COLLECTED = phrases.event("collected", "{player} collects {count:token}.")
REFILL = phrases.event("refill", "The general supply is empty, so everyone returns half of theirs.")
RETURNED = phrases.event("returned", "{player} returns {count:token} to the general supply.")
REVEALED = phrases.event("revealed", "{player} reveals {animals:each}.")
NOTHING_FITS = phrases.event(
    "nothing_fits", "{player} has room for none of them, so all are offered."
)
PLACED = phrases.event("placed", "{player} places {animal:a}.")
BOUGHT = phrases.event("bought", "{player} buys {animal:a}.")
PAID = phrases.event("paid", "{player} pays {seller} {count:token}.")
PAID_SUPPLY = phrases.event(
    "paid_general_supply", "{player} pays the general supply {count:token}."
)
LEFTOVERS = phrases.event("leftovers", "Unsold, and back in the general supply: {animals:each}.")
NO_ROOM = phrases.event("skipped.no_room", "{player} is skipped, with no room for what is offered.")
TOO_POOR = phrases.event(
    "skipped.too_poor", "{player} is skipped: with {supply:token}, what fits is too dear."
)

# Prompts

MUST_ROLL = phrases.add("prompt.roll", "{player}: roll {count:die}.")
CHOOSE_DIE = phrases.add("prompt.turn", "{player}: take a die, to collect or to reveal.")
MUST_PLACE = phrases.add("prompt.place", "{player}: place one of the revealed animals for free.")
MAY_BUY = phrases.add("prompt.trade", "{player}: buy an animal from {seller}, or pass.")
MAY_BUY_SECOND = phrases.add("prompt.second", "{player}: buy one of your unsold animals, or pass.")

# Labels for a button

CHOOSE_ROLL = phrases.add("choice.roll", "Roll {count:die}")
CHOOSE_COLLECT = phrases.add("choice.collect", "Take the {die} and collect")
CHOOSE_REVEAL = phrases.add("choice.reveal", "Reveal {die:token}")
CHOOSE_PLACE = phrases.add("choice.place", "Place {animal:a}")
CHOOSE_BUY = phrases.add("choice.buy", "Buy {animal:a} for {price:token}")

# Moves in a family's words, which `deeds` puts together

TO_ROLL = phrases.text("deed.to_roll", "roll the dice")
TO_COLLECT = phrases.text("deed.to_collect", "collect tokens")
TO_REVEAL = phrases.text("deed.to_reveal", "reveal tokens")
TO_PLACE = phrases.text("deed.to_place", "place an animal for free")
TO_BUY = phrases.text("deed.to_buy", "buy an animal")
DID_ROLL = phrases.text("deed.did_roll", "{player} rolled {dice}")
DID_COLLECT = phrases.text("deed.did_collect", "{player} collected tokens {die}")
DID_REVEAL = phrases.text("deed.did_reveal", "{player} revealed {animals} {die}")
DID_PLACE = phrases.text("deed.did_place", "{player} placed {animal}")
DID_BUY = phrases.text("deed.did_buy", "{player} bought {animal}")
AN_ANIMAL = phrases.text("deed.an_animal", "{animal:a}")
SOME_ANIMAL = phrases.text("deed.some_animal", "an animal")
ANOTHER_ANIMAL = phrases.text("deed.another_animal", "another animal")
THE_ANIMALS = phrases.text("deed.the_animals", "{animals:and}")
SOME_ANIMALS = phrases.text("deed.some_animals", "animals")
OTHER_ANIMALS = phrases.text("deed.other_animals", "other animals")
THE_DICE = phrases.text("deed.the_dice", "{dice:and}")
SOME_DICE = phrases.text("deed.some_dice", "the dice")
OTHER_DICE = phrases.text("deed.other_dice", "other numbers")
WITH_DIE = phrases.text("deed.with_die", "with the {die}")
WITH_SOME_DIE = phrases.text("deed.with_some_die", "with one of the dice")
WITH_ANOTHER_DIE = phrases.text("deed.with_another_die", "with another die")

# Score lines

ZONE_POINTS = phrases.add("score.zone", "{zone}, {animal:many}: {points:+}", "win").also("zone_id")

# Reasons for a hint

WHY_ROLL = phrases.add("hint.roll", "opens the round")
WHY_COLLECT = phrases.add(
    "hint.collect", "changes your supply by {count:+}, and leaves the others no such die"
).also("die")
WHY_GATHER = phrases.add("hint.gather", "changes your supply by {count:+}")
WHY_REVEAL = phrases.add("hint.reveal", "{percent}% that at least one fits your park").also("die")
WHY_WIN = phrases.add("hint.win", "fills your park, and wins").also("animal")
WHY_PLACE = phrases.add("hint.place", "saves the {price:token} that it would cost").also("animal")
WHY_BUY = phrases.add("hint.buy", "leaves {missing:animal} to find").also("animal", "price")
WHY_PASS = phrases.add("hint.pass", "keeps your {supply:token} for later")

# What speaks for a better move, in a review

MISSED_WIN = phrases.text("difference.missed_win", "You could have filled your park and won.")
LEFT_TO_RIVAL = phrases.text(
    "difference.left_to_rival",
    "Your move left {animal:a} on offer, the last animal that {rival} needed.",
)
FEWER_MISSING = phrases.text(
    "difference.fewer_missing", "You would have had {missing:animal} to find, instead of {instead}."
)
RARER = phrases.text(
    "difference.rarer",
    "It is harder to find {animal:many} than {other:many}: "
    "the face-down tokens held {count} against {others}.",
)
LIKELIER_FIT = phrases.text(
    "difference.likelier_fit",
    "The chance to turn up an animal that fits your park would have been {percent}%, "
    "instead of {instead}%.",
)
PAID_RIVAL = phrases.text(
    "difference.paid_rival", "You would have kept {count:token} that went to {rival}."
)
MORE_TOKENS = phrases.text(
    "difference.more_tokens", "You would have had {supply:token}, instead of {instead}."
)

# Illegal moves

DICE_COUNT = phrases.refusal(
    "roll", "dice_count", "{players} players roll {needed:die}, not {count}."
)
NO_SUCH_DIE = phrases.refusal(
    "die-choice", "no_such_die", "No {die} is on the table. The dice left show {dice:and}."
)
SUPPLY_SHORT = phrases.refusal(
    "reveal", "supply_short", "{player} has {supply:token}, too few to reveal {die}."
)
REVEAL_COUNT = phrases.refusal(
    "reveal", "reveal_count", "A {die} reveals {die:token}, not {count}."
)
NOT_OFFERED = phrases.refusal(
    "offer", "not_offered", "No {animal:one} lies face up. The offer is {offer:each}."
)
ZONE_FULL = phrases.refusal(
    "zone-size", "zone_full", "{player}'s {zone} zone is full, so {animal:a} cannot go there."
).also("zone_id")
TOO_DEAR = phrases.refusal(
    "price", "too_dear", "{player} has {supply:token} and {animal:a} costs {price}."
)
NOT_FACE_DOWN = phrases.refusal(
    "components",
    "not_face_down",
    "This reveals {count} of the {animal:many}, and the face-down tokens hold {left}.",
)
KNOWN_ELSEWHERE = phrases.refusal(
    "known-tokens",
    "known_elsewhere",
    "This reveals {count} of the {animal:many}, but of the {left} face down, "
    "the general supply is known to hold {known}.",
)

# Impossible states and boards

SETS_RANGE = phrases.fault(
    "setup",
    "sets_range",
    "{players} players use at least {least} sets and at most {most}, not {sets}.",
)
SETS_UNSAID = phrases.fault(
    "setup",
    "sets_unsaid",
    "Say how many sets are on the table: for {players} players the rulebook uses {rulebook}, "
    "and the retail box {retail}.",
)
TOKEN_TOTAL = phrases.fault(
    "components", "token_total", "{sets} sets are {needed} tokens, and the table holds {count}."
)
TOO_MANY = phrases.fault(
    "components", "too_many", "There are {count} {animal:many} in sight, and this game has {most}."
)
OVERFULL_ZONE = phrases.fault(
    "zone-size",
    "overfull_zone",
    "{player}'s {zone} zone holds {count} {animal:many}, and has room for {most}.",
).also("zone_id")
KNOWN_BEYOND_SUPPLY = phrases.fault(
    "known-tokens",
    "known_beyond_supply",
    "The general supply holds {supply:token}, and cannot have {count} known ones.",
)
KNOWN_BEYOND_FACE_DOWN = phrases.fault(
    "known-tokens",
    "known_beyond_face_down",
    "The general supply is said to hold {count} of the {animal:many}, of {left} face down.",
)
DICE_BEFORE_ROLL = phrases.fault("roll", "dice_before_roll", "No die is in play before the roll.")
DICE_TOTAL = phrases.fault(
    "roll", "dice_total", "{players} players use {needed:die}; left and chosen, there are {count}."
)
DICE_ORDER = phrases.fault(
    "turn-order", "dice_order", "{player} has a die, though {earlier} chooses first and has none."
)
ROUND_DONE = phrases.fault(
    "round-end", "round_done", "Everyone has a die, so nobody has a turn left."
)
WRONG_MOVER = phrases.fault(
    "turn-order", "wrong_mover", "At this point it must be {expected}'s move, not {player}'s."
)
OWN_CUSTOMER = phrases.fault(
    "trade", "own_customer", "{player} is the seller, so cannot be a buyer."
)
STRAY_SALE = phrases.fault(
    "phase",
    "stray_sale",
    "Nobody sells and nothing is on offer until a player takes a die and reveals.",
).also("phase")
WRONG_SELLER = phrases.fault(
    "phase", "wrong_seller", "The seller must be the player who last took a die."
).also("phase")
OFFER_SIZE = phrases.fault(
    "offer", "offer_size", "The seller's die allows an offer of 1 to {die} tokens, not {count}."
)
NOTHING_TO_PLACE = phrases.fault(
    "place", "nothing_to_place", "{player} is to place an animal, but has room for none offered."
)
UNDECLARED_WIN = phrases.fault(
    "win", "undeclared_win", "{player}'s park is full, so the game is over."
)
NO_WINNER = phrases.fault("win", "no_winner", "The game is over only when a park is full.")
TWO_WINNERS = phrases.fault(
    "win",
    "two_winners",
    "The first full park ends the game, so {players:and} cannot each have one.",
)
NO_FULL_PARK = phrases.text(
    "no_full_park",
    "A game ends when a park is full, with {full} animals, but the best score in the whole event "
    "is {best}. The highest score wins. If the scores count something else, such as the animals "
    "missing, write the animals in each park instead.",
)

# Setting up

SETS_ASSUMED = phrases.text("note.sets", "The number of sets is not given: assumed {sets}.")
SETS = phrases.text("option.sets", "{sets} sets")
SETS_RULEBOOK = phrases.text("option.sets_rulebook", "{sets} sets, as in the rulebook")
SETS_RETAIL = phrases.text("option.sets_retail", "{sets} sets, with the retail box's extra set")

# The drawing, and its description for screen readers

DICE = phrases.text("drawing.dice", "Dice")
DICE_TO_ROLL = phrases.text("drawing.dice_to_roll", "{count} dice to roll")
GENERAL_SUPPLY = phrases.text("drawing.general_supply", "General supply")
KNOWN_TO_HOLD = phrases.text("drawing.known", "known to hold:")
ALL_FACE_DOWN = phrases.text("drawing.all_face_down", "all face down")
OFFER = phrases.text("drawing.offer", "Offer")
OFFER_BY = phrases.text("drawing.offer_by", "Offer by {seller}")
NO_OFFER = phrases.text("drawing.no_offer", "Nothing is face up.")
COSTS = phrases.text("drawing.costs", "costs {price}")
ZONE_LABEL = phrases.text("drawing.zone", "{zone} \u00b7 {price}")
SELLER = phrases.text("drawing.seller", "seller")
PLACED_OF = phrases.text("drawing.placed", "{count} of {most}")
SUPPLY = phrases.text("drawing.supply", "supply")
DIE = phrases.text("drawing.die", "die")
FIRST_PLAYER = phrases.text("drawing.first_player", "first player")
TABLE_HOLDS = phrases.text(
    "description.table",
    "Dice on the table: {dice:and}. The general supply has {count:token}. Face up: {offer:each}.",
)
ZONE_HOLDS = phrases.text("description.zone", "{animal:one} {count} of {most}")
PLAYER_HOLDS = phrases.text("description.player", "{player} has {count:token}. Park: {zones:and}.")
PLAYER_HOLDS_DIE = phrases.text(
    "description.player_die", "{player} has {count:token} and the {die}. Park: {zones:and}."
)

# A table as people see it

AWAITING_ROLL = phrases.add(
    "awaiting.roll", "{player} opens the round. Roll {count:die}, and enter what they show."
)
AWAITING_REVEAL = phrases.add(
    "awaiting.reveal",
    "{player} takes the {die} to reveal. Turn up {die:token} from {player}'s supply, "
    "and enter what you see.",
)
SELLER_UNSAID = phrases.fault("trade", "seller_unsaid", "Say who turned up the animals on offer.")
ASSUMED_SETS = phrases.add(
    "assumed.sets",
    "With {sets} sets, the general supply should hold {count:token}. "
    "If it does not, say how many sets are in the game.",
)
AT_PARK = phrases.text("place.park", "{player}'s park")
AT_SUPPLY = phrases.text("place.supply", "{player}'s supply")
AT_DIE = phrases.text("place.die", "{player}'s die")
AT_DICE = phrases.text("place.dice", "the dice on the table")
AT_OFFER = phrases.text("place.offer", "the offer")
AT_GENERAL_SUPPLY = phrases.text("place.general_supply", "the general supply")
