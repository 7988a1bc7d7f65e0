"""The page's words for following a real table, and for correcting what was entered."""

from referee.core.phrases import Phrasebook

phrases = Phrasebook("following.")

WORDS = {
    name: phrases.text(name, source)
    for name, source in {
        "enter_one": "Which one is it?",
        "enter_many": "{move}: {count} of {needed} entered",
        "enter": "Enter",
        "history": "History",
        "tap_to_correct": "Tap an entry to correct it.",
        "entry_title": "Entry {number}",
        "change": "Change it",
        "remove_entry": "Remove it",
        "insert": "Insert one before it",
        "what_happened": "What happened here?",
        "entry_fails": "Entry {number} does not fit. {why}",
        "choose_repair": "Choose the repair that is true:",
        "no_repair": "No repair was found.",
        "left_out": "What {player} did before this was left out. Enter it now.",
        "drop_from": "Drop entry {number} and all after it",
        "really_happened": "That really happened",
        "other_move": "Something else really happened",
        "other_move_about": "Say what was done at the table. If the rules do not allow it here, "
        "the referee looks for the cause.",
        "by_whom": "Who",
        "what": "What",
        "whole_turn": "The whole turn",
        "remove_turn": "Remove this turn",
        "insert_turn": "Insert a turn before it",
        "handed_on": "Later entries now belong to other players. Check the history.",
        "turn_changed_hands": "A turn now belongs to another player, "
        "so the referee cannot tell who did this.",
        "slip": "Was something entered wrongly?",
        "rule_broken": "Or was a rule broken at the table?",
        "set_right": "We have set it right like this",
        "which_outcome": "What was turned up in entry {number}?",
        "midway": "Continue from what is on the table",
        "midway_about": "Enter what you see. Choose a place, and tap the pictures to fill it. "
        "Leave blank what does not apply.",
        "midway_rest": "The rest of the table",
        "midway_go": "Go on from here",
        "assumed": "What the table does not show",
        "assumed_right": "That is right",
    }.items()
}
