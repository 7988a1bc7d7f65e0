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
    }.items()
}
