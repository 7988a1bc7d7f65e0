"""The page's words for the verdict on each of an event's games."""

from referee.core.phrases import Phrasebook

phrases = Phrasebook("verdicts.")

WORDS = {
    name: phrases.text(name, source)
    for name, source in {
        "verdicts": "Verdicts ({count})",
        "only_faults": "Only those with a fault, or left out ({count})",
        "counting_counted": "Counts",
        "counting_left_out": "Left out",
        "counting_copy": "Another copy counts",
        "counting_waiting": "Counts later",
        "line": "line {line}",
        "move": "Move {move}",
        "ruled": "The ranks given: {ranks}",
        "ends_early": "The log ends before the game does. {next}",
        "repairs": "Repairs",
        "fault": "Fault",
        "legal_here": "Legal here: {moves}.",
        "apply_repair": "Apply this repair",
        "apply_breach": "Count it as a broken rule",
        "what_turned_up": "What was turned up?",
        "ask_outcome": "{place}: the log does not tell what {player} turned up. Ask the table.",
        "rule_on": "Rule on this game",
        "one_more_player": "One more player",
        "shared_ranks": "Players may share a rank. If all share one below the first, "
        "nobody gets points.",
        "rank_needed": "{name} needs a rank.",
        "ruling_reason": "Reason (optional, not published)",
        "count_ranks": "Count these ranks",
        "leave_out": "Leave the game out",
        "was_mended": "Mended",
        "was_breach": "A rule was broken at the table.",
        "was_ruled": "Ruled on",
        "was_left_out": "Left out by a ruling",
        "not_applied": "Ruling not applied: the log has changed or gone",
        "setting_rulings": "Ruling",
    }.items()
}
