"""What the referee says in this game."""

from referee.core.phrases import Phrasebook
from referee.games.zooloretto_junior.pieces import nouns

phrases = Phrasebook("zoo.", nouns())

# Events

DRAWN = phrases.event("drawn", "{player} draws {tile:a}.")
LAST_ROUND = phrases.event(
    "last_round_started", "The end pile is opened: round {round} is the last."
)
LOADED = phrases.event("loaded", "{player} puts the {tile:one} on truck {truck}.")
TAKEN = phrases.event("taken", "{player} takes truck {truck}: {tiles:each}.")
PLACED = phrases.event("placed", "{player} puts the {tile:one} in enclosure {enclosure}.")
STORED = phrases.event("stored", "{player} puts the {tile:one} in the barn.")
BORN = phrases.event("born", "A {tile:one} is born in {player}'s enclosure {enclosure}.")
BORN_TO_BARN = phrases.event(
    "born_to_barn",
    "A {tile:one} is born in {player}'s enclosure {enclosure}, which is full: it goes to the barn.",
)
FILLED = phrases.event("enclosure_filled", "{player}'s enclosure {enclosure} is full.")
BONUS_EARNED = phrases.event("bonus_earned", "{player} earns a bonus action.")
TAKEN_OVER = phrases.event(
    "taken_over", "{player} moves {tile:a} from {opponent}'s barn into enclosure {enclosure}."
)
DISCARDED = phrases.event("discarded", "{player} discards {tile:a} from the barn.")
BONUS_LOST = phrases.event(
    "skipped.no_use", "{player} loses {count:bonus}: nothing can be taken over or discarded."
)
TRUCK_CLEARED = phrases.event(
    "truck_cleared", "Truck {truck} is left over, and its load leaves the game: {tiles:each}."
)

# Prompts

DRAW_OR_TAKE = phrases.add("prompt.draw_or_take", "{player}: draw a tile or take a truck.")
MUST_DRAW = phrases.add("prompt.draw", "{player}: draw a tile.")
MUST_TAKE = phrases.add("prompt.take", "{player}: the trucks are full, so take one.")
MUST_LOAD = phrases.add("prompt.load", "{player}: put the {tile:one} on a truck.")
MUST_UNLOAD = phrases.add(
    "prompt.unload", "{player}: unload truck {truck} into enclosures or the barn."
)
USE_BONUS = phrases.add(
    "prompt.bonus", "{player} has {count:bonus}: take over a tile, discard one, or pass."
)

# Labels for a button

CHOOSE_DRAW = phrases.add("choice.draw", "Draw a tile")
CHOOSE_LOAD = phrases.add("choice.load", "Put the {tile:one} on truck {truck}")
CHOOSE_TAKE = phrases.add("choice.take", "Take truck {truck}: {tiles:each}")
CHOOSE_PLACE = phrases.add("choice.place", "Put the {tile:one} in enclosure {enclosure}")
CHOOSE_STORE = phrases.add("choice.store", "Put the {tile:one} in the barn")
CHOOSE_TAKE_OVER = phrases.add(
    "choice.take_over", "Move {opponent}'s {tile:one} to enclosure {enclosure}"
)
CHOOSE_DISCARD = phrases.add("choice.discard", "Discard {tile:a}")

# Moves in a family's words, which `deeds` puts together

TO_DRAW = phrases.text("deed.to_draw", "draw a tile")
TO_LOAD = phrases.text("deed.to_load", "put the drawn tile on a truck")
TO_TAKE = phrases.text("deed.to_take", "take a truck")
TO_PLACE = phrases.text("deed.to_place", "put a tile in an enclosure")
TO_STORE = phrases.text("deed.to_store", "put a tile in the barn")
TO_TAKE_OVER = phrases.text("deed.to_take_over", "take a tile from another barn")
TO_DISCARD = phrases.text("deed.to_discard", "discard a tile")
DID_DRAW = phrases.text("deed.did_draw", "{player} drew {tile}")
DID_LOAD = phrases.text("deed.did_load", "{player} put the tile {truck}")
DID_TAKE = phrases.text("deed.did_take", "{player} took {truck}")
DID_PLACE = phrases.text("deed.did_place", "{player} put {tile} {enclosure}")
DID_STORE = phrases.text("deed.did_store", "{player} put {tile} in the barn")
DID_TAKE_OVER = phrases.text(
    "deed.did_take_over", "{player} took {tile} {opponent} and put it {enclosure}"
)
DID_DISCARD = phrases.text("deed.did_discard", "{player} discarded {tile}")
A_TILE = phrases.text("deed.a_tile", "{tile:a}")
SOME_TILE = phrases.text("deed.some_tile", "a tile")
ANOTHER_TILE = phrases.text("deed.another_tile", "another tile")
THE_TRUCK = phrases.text("deed.the_truck", "truck {truck}")
ON_TRUCK = phrases.text("deed.on_truck", "on truck {truck}")
IN_ENCLOSURE = phrases.text("deed.in_enclosure", "in enclosure {enclosure}")
FROM_BARN = phrases.text("deed.from_barn", "from {opponent}'s barn")

# A result on a score sheet

TOO_MANY_LANDSCAPES = phrases.text(
    "result.too_many_landscapes", "The zoos have {count} landscape tiles, but the box has {most}."
)
SCORE_AND_LANDSCAPES = phrases.text(
    "result.score_and_landscapes",
    "No zoo scores {score} with {count:landscape tile} in its enclosures, as {player}'s does.",
)
TIE_BREAK_TITLES = (
    *("landscapes", "landscape", "landscape tiles"),
    *("landschaften", "landschaft", "landschaftsplattchen"),
    *("krajobrazy", "krajobraz", "kafelki krajobrazu", "plytki krajobrazu"),
)
TIE_BREAK_GUIDE = phrases.text(
    "result.guide",
    "Where scores are equal, write under landscapes how many landscape tiles "
    "are in each zoo's enclosures.",
)

# Score lines

TIE_BREAK = phrases.add(
    "score.tie_break",
    "The best scores are tied, so the most landscape tiles decide for {winners:and}.",
    "tie-break",
)
ENCLOSURE_POINTS = phrases.add(
    "score.enclosure",
    "Enclosure {enclosure}, {species:many}, {count:animal}: {points:+}",
    "enclosure-points",
)
LANDSCAPE_POINTS = phrases.add(
    "score.landscape", "Landscape, {kind:many}: {points:+}", "landscape-points"
)
BARN_PENALTY = phrases.add("score.barn", "Barn, {kind:many}: {points:+}", "barn-penalty")

# Reasons for a hint

WHY_DRAW = phrases.add("hint.draw", "{count} of the {left} tiles left would fit your zoo")
WHY_TAKE = phrases.add("hint.take", "is worth {points:+} to you").also("tiles")
WHY_LOAD = phrases.add(
    "hint.load", "makes the truck worth {points:+} to you, and at most {theirs:+} to a rival"
).also("truck")
WHY_LOAD_ALONE = phrases.add(
    "hint.load_alone", "makes the truck worth {points:+}, and nobody else can take it"
).also("truck")
WHY_BONUS = phrases.add("hint.bonus", "completes the enclosure: {points:+}, and a bonus").also(
    "enclosure"
)
WHY_FILL = phrases.add("hint.fill", "completes the enclosure: {points:+}").also("enclosure")
WHY_BREED = phrases.add("hint.breed", "makes a pair, and a baby: {points:+}").also("enclosure")
WHY_GROW = phrases.add("hint.grow", "scores {points:+}").also("species", "enclosure")
WHY_LANDSCAPE = phrases.add(
    "hint.landscape", "is a new type of landscape for your zoo: {points:+}"
).also("enclosure")
WHY_SCENERY = phrases.add("hint.scenery", "spares the barn, but uses up a space: {points:+}").also(
    "enclosure"
)
WHY_REPEAT = phrases.add(
    "hint.repeat", "repeats a type of landscape, and uses up a space: {points:+}"
).also("enclosure")
WHY_STORE = phrases.add(
    "hint.store", "uses no space, but is the first of its kind there: {points:+}"
).also("kind")
WHY_STORE_FREE = phrases.add("hint.store_free", "costs nothing: the barn already holds {kind:many}")
WHY_DISCARD = phrases.add("hint.discard", "leaves no {kind:many} in the barn: {points:+}")
WHY_THIN = phrases.add("hint.thin", "gains nothing yet: the barn still holds {kind:many}")
WHY_PASS = phrases.add("hint.pass", "gives up the bonus, and leaves the zoo as it is")

# What speaks for a better move, in a review

ONE_GAP = phrases.text("gap.one", "Your move {gap}.")
TWO_GAPS = phrases.text("gap.two", "Your move {theirs}, and {yours}.")
LEFT_TO_RIVAL = phrases.text(
    "difference.left_to_rival",
    "left truck {truck} ({tiles:each}) for {rival}, "
    "worth {points:+} instead of at most {otherwise:+}",
)
HELPED_RIVAL = phrases.text(
    "difference.helped_rival", "gave {rival} {points:+} for one kind fewer in the barn"
)
WORSE_TRUCK = phrases.text(
    "difference.worse_truck",
    "made the best truck for you worth {points:+} instead of {otherwise:+}",
)
LOWER_SCORE = phrases.text(
    "difference.lower_score", "made your score {score} at best instead of {otherwise}"
)
MISSED_BONUS = phrases.text(
    "difference.missed_bonus", "You could have filled an enclosure and earned a bonus action."
)
SURE_POINTS = phrases.text(
    "difference.sure_points",
    "You could have made sure of {points:+}, before {rival} had a chance to take that truck.",
)
ROOM_FOR_MORE = phrases.text(
    "difference.room_for_more",
    "Your truck still had room, and {count} of the {left} tiles left would have fitted your zoo.",
)

# Illegal moves

TRUCKS_FULL = phrases.refusal(
    "truck-room", "trucks_full", "Every truck left is full, so {player} must take one, not draw."
)
LOAD_NO_TRUCK = phrases.refusal(
    "truck-room", "load_no_truck", "There is no truck {truck} to load: this game has {count}."
)
LOAD_TAKEN = phrases.refusal(
    "truck-room", "load_taken", "{owner} has taken truck {truck}, so nothing more goes on it."
)
LOAD_FULL = phrases.refusal("truck-room", "load_full", "Truck {truck} is full, with {count:tile}.")
TAKE_NO_TRUCK = phrases.refusal(
    "truck-choice", "take_no_truck", "There is no truck {truck} to take: this game has {count}."
)
TAKE_TAKEN = phrases.refusal(
    "truck-choice", "take_taken", "{owner} has already taken truck {truck}."
)
TAKE_EMPTY = phrases.refusal(
    "truck-choice", "take_empty", "Truck {truck} is empty, and a truck needs a tile to be taken."
)
NOT_ON_TRUCK = phrases.refusal(
    "unload", "not_on_truck", "{player}'s truck has no {tile:one}. It holds: {tiles:each}."
)
NO_OPPONENT = phrases.refusal(
    "take-over", "no_opponent", "{opponent} is not an opponent of {player}, who takes over a tile."
)
NOT_IN_THEIR_BARN = phrases.refusal(
    "take-over", "not_in_their_barn", "{opponent}'s barn holds no {tile:one} to take over."
)
NOT_IN_OWN_BARN = phrases.refusal(
    "discard", "not_in_own_barn", "{player}'s barn holds no {tile:one} to discard."
)
ENCLOSURE_FULL = phrases.refusal(
    "enclosure-size",
    "enclosure_full",
    "Enclosure {enclosure} is full, so {tile:a} cannot go there.",
)
OTHER_SPECIES = phrases.refusal(
    "one-species",
    "other_species",
    "Enclosure {enclosure} holds {species:many}, so {tile:a} cannot go there.",
)
NEVER_DRAWN = phrases.refusal(
    "components", "never_drawn", "Offspring are born, not drawn, so this cannot be {tile:a}."
)
NOT_IN_PILE = phrases.refusal(
    "components", "not_in_pile", "This game is played without {species:many}, so none is drawn."
)
NONE_LEFT = phrases.refusal(
    "components", "none_left", "All {count} {tile:many} have been drawn, so this cannot be one."
)

# Impossible states and boards

SPECIES_COUNT = phrases.fault(
    "setup",
    "species_count",
    "{players} players need {needed} different species, not: {given:each}.",
)
TRUCK_SETUP = phrases.fault(
    "setup", "truck_setup", "{players} players use trucks of {needed:and} spaces, not {given:and}."
)
TOO_MANY = phrases.fault(
    "components", "too_many", "There are {count} {tile:many} here, and the box holds {most}."
)
NOT_IN_PLAY = phrases.fault(
    "components", "not_in_play", "This game is played without {species:many}."
)
TOO_MANY_SPECIES = phrases.fault(
    "components",
    "too_many_species",
    "{players} players use {most} species, and these zoos hold {count}: {given:each}.",
)
OFFSPRING_DRAWN = phrases.fault(
    "components", "offspring_drawn", "Offspring are never drawn, so {tile:a} cannot be here."
)
PILE_SHORT = phrases.fault(
    "components",
    "pile_short",
    "The trucks have {spaces:free space}, with only {count:tile} to come.",
)
OVERFULL_ENCLOSURE = phrases.fault(
    "enclosure-size",
    "overfull_enclosure",
    "{player}'s enclosure {enclosure} holds {count:tile}, and has room for {most}.",
)
MIXED_ENCLOSURE = phrases.fault(
    "one-species", "mixed_enclosure", "{player}'s enclosure {enclosure} mixes {kinds:each}."
)
OFFSPRING_COUNT = phrases.fault(
    "offspring",
    "offspring_count",
    "The enclosures hold {pairs:pair} of {species:many}, but their offspring number {count}.",
)
OVERFULL_TRUCK = phrases.fault(
    "truck-room", "overfull_truck", "Truck {truck} holds {count:tile}, and has room for {most}."
)
NO_ROOM_FOR_DRAWN = phrases.fault(
    "truck-room", "no_room_for_drawn", "A tile is being loaded, but no truck has room for it."
)
TWO_TRUCKS = phrases.fault("truck-choice", "two_trucks", "{player} has taken more than one truck.")
SITTING_OUT = phrases.fault(
    "turn-order", "sitting_out", "{player} has taken a truck, and so sits out the round."
)
NO_TRUCK = phrases.fault(
    "phase", "no_truck", "{player} has taken no truck, so can neither unload nor use a bonus."
).also("phase")
NOT_UNLOADED = phrases.fault(
    "unload", "not_unloaded", "{player} has taken truck {truck}, and is not unloading its tiles."
)
NOTHING_TO_UNLOAD = phrases.fault(
    "unload", "nothing_to_unload", "{player} is unloading an empty truck."
)
TRUCK_AFTER_END = phrases.fault(
    "round-end", "truck_after_end", "The game is over, so truck {truck} must be back and empty."
)
DRAWN_MISSING = phrases.fault(
    "phase", "drawn_missing", "A tile is to go on a truck, but none has been drawn."
)
DRAWN_STRAY = phrases.fault(
    "phase", "drawn_stray", "A drawn tile must go on a truck before anything else happens."
).also("phase")
BONUS_MISSING = phrases.fault(
    "bonus", "bonus_missing", "A bonus is to be used, but none has been earned."
)
BONUS_STRAY = phrases.fault(
    "bonus", "bonus_stray", "A bonus is used right after unloading, so nobody can hold one now."
).also("phase")
BONUS_UNEARNED = phrases.fault(
    "bonus", "bonus_unearned", "{player} holds {count:bonus}, and can have earned at most {most}."
)

# Setting up

SPECIES_ASSUMED = phrases.text("note.species", "No species are given: assumed {species:each}.")

# The drawing, and its description for screen readers

LAST_ROUND_TITLE = phrases.text("drawing.title", "{game}, round {round}, the last")
TILES = phrases.text("drawing.tiles", "Tiles")
PILE = phrases.text("drawing.pile", "pile")
END_PILE = phrases.text("drawing.end_pile", "end pile")
IN_HAND = phrases.text("drawing.drawn", "drawn")
OUT_OF_PLAY = phrases.text("drawing.removed", "out of play")
FACE_DOWN = phrases.text("drawing.face_down", "Still face down")
TRUCKS = phrases.text("drawing.trucks", "Trucks")
TAKEN_BY = phrases.text("drawing.taken_by", "taken by {player}")
SITS_OUT = phrases.text("drawing.sits_out", "sits out")
POINTS = phrases.text("drawing.points", "{points:point}")
BARN = phrases.text("drawing.barn", "barn")
BABY = phrases.text("drawing.baby", "baby")
RHINO = phrases.text("drawing.rhino", "rhino")
NOTHING = phrases.text("description.nothing", "nothing")
SOME_TILES = phrases.text("description.tiles", "{tiles:each}")
PILES_HOLD = phrases.text(
    "description.piles", "The pile has {pile:tile}, and the end pile {end_pile}."
)
TRUCK_HOLDS = phrases.text("description.truck", "Truck {truck} of {size:space} holds {load}.")
TAKEN_TRUCK_HOLDS = phrases.text(
    "description.taken_truck", "Truck {truck} of {size:space}, taken by {player}, holds {load}."
)
PLAYER_HAS = phrases.text("description.player", "{player} has {points:point}.")
ENCLOSURE_HOLDS = phrases.text("description.enclosure", "Enclosure {enclosure}: {tiles}.")
BARN_HOLDS = phrases.text("description.barn", "Barn: {tiles}.")

# A table as people see it

AWAITING_DRAW = phrases.add(
    "awaiting.draw", "{player} draws a tile. Turn one up, and enter what it shows."
)
MARKS_UNSAID = phrases.fault(
    "components",
    "marks_unsaid",
    "Only {most} {species:many} are plain. Say which of the {count} are male, female or babies.",
)
ASSUMED_SPECIES = phrases.add(
    "assumed.species",
    "Not every species is in sight yet. Assumed to be in the game: {species:each}. Is that right?",
)
ASSUMED_REMOVED = phrases.add(
    "assumed.removed",
    "By this count, {count:tile} should be face down. If there are fewer, "
    "say which have left the game.",
)
ASSUMED_BONUSES = phrases.add(
    "assumed.bonuses", "{player} is taken to have {count:bonus} left in this turn. Is that right?"
)
AT_ENCLOSURE = phrases.text("place.enclosure", "{player}'s enclosure {enclosure}")
AT_BARN = phrases.text("place.barn", "{player}'s barn")
AT_WITH_SPECIES = phrases.text("place.with_species", "{place} ({species:each})")
AT_TRUCK = phrases.text("place.truck", "truck {truck}")
AT_DRAWN = phrases.text("place.drawn", "the drawn tile")
AT_REMOVED = phrases.text("place.removed", "the tiles out of play")
