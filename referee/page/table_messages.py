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
        "or_slip": "Or was something entered wrongly?",
        "rule_broken": "Was a rule broken at the table?",
        "set_right": "Yes, show how to set it right",
        "how_set_right": "What does {player} do instead?",
        "will_be_marked": "Do it on the table too. The history will note the broken rule.",
        "taken_back": "Just take the move back",
        "breach_mark": "{player} broke a rule here, and it was set right.",
        "entry_true": "Entry {number} really happened like that",
        "which_outcome": "What was turned up in entry {number}?",
        "midway": "Continue from what is on the table",
        "midway_about": "Enter what you see. Choose a place, and tap the pictures to fill it. "
        "Leave blank what does not apply.",
        "midway_rest": "The rest of the table",
        "midway_go": "Go on from here",
        "assumed": "What the table does not show",
        "assumed_about": "One more step. With this, the referee ends the game at the right time.",
        "assumed_right": "That is right",
        "start_entry": "Start: what was on the table",
        "start_title": "The start",
        "start_about": "This is the table as it was before entry 1, not as it is now. "
        "Correct it, and the later entries are kept.",
        "start_wrong": "The start was entered wrongly",
    }.items()
}
