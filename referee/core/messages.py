"""What the referee says in every game."""

from referee.core.phrases import Phrasebook

phrases = Phrasebook()

PASSED = phrases.event("passed", "{player} passes.")
SCORE_CHANGED = phrases.event("score_changed", "{player} scores {points:+} and now has {score}.")
ROUND_ENDED = phrases.event("round_ended", "Round {round} ends.")
ROUND_STARTED = phrases.event("round_started", "{player} starts round {round}.")
GAME_ENDED = phrases.event("game_ended", "The game is over, won by {winners:and}.")

FINISHED = phrases.add("prompt.over", "The game is over, won by {winners:and}.")

CHOOSE_PASS = phrases.add("choice.pass", "Pass")
TO_PASS = phrases.text("deed.to_pass", "pass")
DID_PASS = phrases.text("deed.did_pass", "{player} passed")

GAME_OVER = phrases.refusal("game-over", "game_over", "The game is over, so {player} cannot move.")
OUT_OF_TURN = phrases.refusal(
    "turn-order", "out_of_turn", "It is {to_move}'s move, not {player}'s."
)
WRONG_PHASE = phrases.refusal(
    "phase", "wrong_phase", "{player} cannot {attempt} now, and must {actions:or}."
).also("type", "phase", "allowed")
OUTCOME_MISSING = phrases.refusal(
    "dealer",
    "outcome_missing",
    "In this game the players draw and roll for themselves, so say what turned up.",
).also("type", "member")
OUTCOME_CHOSEN = phrases.refusal(
    "dealer",
    "outcome_chosen",
    "In this game the referee draws and rolls, so a move cannot say what turns up.",
).also("dealer", "type", "member")
OUTCOME_NOT_DEALT = phrases.refusal(
    "dealer",
    "outcome_not_dealt",
    "The referee deals this game, and what it deals here is not what was written down.",
).also("dealt", "recorded")

PLAYER_COUNT = phrases.fault(
    "setup", "player_count", "{game} is for {least} to {most} players, not {count}."
)
SAME_NAME = phrases.fault(
    "setup",
    "same_name",
    "The name {other} is given twice. Two players need names that differ in more than case or "
    "spacing.",
).also("name")
BAD_NAME = phrases.fault(
    "setup", "bad_name", "The name in seat {seat} is blank or holds an unprintable character."
)
SEED_UNUSED = phrases.fault(
    "setup",
    "seed_unused",
    "The chosen way of dealing uses no seed. Leave out the seed, or that choice.",
).also("dealer")
STRANGER = phrases.fault("turn-order", "stranger", "{name} is not one of the players.")
NOBODY_TO_MOVE = phrases.fault(
    "turn-order", "nobody_to_move", "The game is not over, so it must be someone's move."
).also("phase")
MOVE_AFTER_END = phrases.fault(
    "game-over", "move_after_end", "The game is over, so {player} cannot be to move."
)

IMPOSSIBLE = phrases.add("refusal.impossible", "{reason}")
IMPOSSIBLE_MANY = phrases.add("refusal.impossible_many", "{reason} In all there are {count:fault}.")

SECRET_MISSING = phrases.add(
    "refusal.secret_missing",
    "A game with a seed needs the Referee-Secret header that came with this state.",
)
SECRET_UNUSED = phrases.add(
    "refusal.secret_unused", "A game without a seed uses no secret. Leave out Referee-Secret."
).also("dealer")
SECRET_DAMAGED = phrases.add(
    "refusal.secret_damaged", "The secret is damaged. Send Referee-Secret exactly as it came."
)
SECRET_STALE = phrases.add(
    "refusal.secret_stale",
    "The secret was made for another state. Each move returns a new one: send the latest.",
)
SECRET_FOREIGN = phrases.add(
    "refusal.secret_foreign",
    "The secret is from another game: it does not deal what this log records.",
)

# Every game's drawing

TO_MOVE = phrases.text("drawing.to_move", "to move")
WINNER = phrases.text("drawing.winner", "winner")
ROUND_TITLE = phrases.text("drawing.title", "{game}, round {round}")

# A table as people see it, and a fault that lies in several of its places

MOVER_UNSAID = phrases.fault("turn-order", "mover_unsaid", "Say whose turn it is.")
FAULT_ACROSS = phrases.text("place.across", "{reason} Check {places:and}.")
PLACE_HOLDING = phrases.text("place.holding", "{place} ({count})")
