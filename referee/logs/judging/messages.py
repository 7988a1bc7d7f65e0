"""The sentences that tell a family of a repair. A `deed` is a move in its game's own words."""

from referee.core.phrases import Phrasebook

phrases = Phrasebook("told.")

CORRECTED = phrases.text("corrected", "Entry {entry}: {deed}.")
NOT = phrases.text("not", "{deed}, not {written}")
OTHER_PLAYER = phrases.text(
    "other_player", "Entry {entry} was {player}'s move, not {written}'s: {deed}."
)
REWRITTEN = phrases.text("rewritten", "Entry {entry}: {deed}. It wrongly says that {written}.")
UNREADABLE = phrases.text(
    "unreadable", "Entry {entry} could not be read. It should say that {deed}."
)
NOT_A_MOVE = phrases.text("no_move", "Entry {entry} could not be read, and stands for no move.")
SWAPPED = phrases.text(
    "swapped",
    "Entries {entry} and {next} are the wrong way round: first {first}, and then {second}.",
)
MISSING = phrases.text("missing", "{where}, something was left out: {deeds:;}.")
TURN_MISSING = phrases.text(
    "turn_missing", "{where}, {player}'s whole turn was left out: {deeds:;}."
)
BEFORE = phrases.text("before", "Before entry {entry}")
AT_THE_END = phrases.text("at_the_end", "At the end")
DOUBLED = phrases.text("doubled", "{where}: {deeds:;}. That was entered twice.")
TURN_DOUBLED = phrases.text("turn_doubled", "{where}: {player}'s turn was entered twice.")
STRAY = phrases.text("stray", "{where}: {deeds:;}. That did not happen, so take it out.")
ENTRY = phrases.text("entry", "Entry {entry}")
TWO_ENTRIES = phrases.text("two_entries", "Entries {first} and {last}")
ENTRIES = phrases.text("entries", "Entries {first} to {last}")
ONLY_THE_RESULT = phrases.text(
    "only_the_result", "The entries are right, but the result was written down wrongly."
)
DOUBT = phrases.text("doubt", "It seems that in {player}'s turn, {deed}. Or was it {others:or}?")
BOTH = phrases.text("both", "{first} {second}")
ANY_MOVE = phrases.text("any_move", "{player} chose to {action}")
ANY_MOVE_WITH = phrases.text("any_move_with", "{player} chose to {action} ({values:and})")

# Setting a breach right

REPLAYED = phrases.text("replayed", "Entry {entry} is played this way instead: {deed}.")
TAKEN_BACK = phrases.text("taken_back", "The move of entry {entry} is taken back.")
MADE_UP = phrases.text("made_up", "{where}, one more move is played: {deed}.")
