"""The words of the page's view for directors. Like the page's others, they cannot use plurals."""

from referee.core.phrases import Phrasebook

phrases = Phrasebook("director.")

WORDS = {
    name: phrases.text(name, source)
    for name, source in {
        "drop": "Drop files or a folder here",
        "choose_files": "Add files",
        "choose_folder": "Add a folder",
        "replace": "Replace",
        "remove_file": "Remove",
        "not_read": "Not read: {files}",
        "template": "Blank sheet for {game}",
        "checking": "Checking\u2026",
        "event": "The event",
        "event_title": "Title",
        "event_final": "The final's round",
        "event_bye": "Points for a bye",
        "event_points": "Points for each place",
        "event_points_about": "Numbers with commas, first place first. If blank, one point "
        "for each player outranked.",
        "event_size": "Table of {size}",
        "event_order": "Rank by",
        "event_then": "then by",
        "as_files_say": "As the files say",
        "save_event": "Save event file",
        "load_event": "Load event file",
        "reset_event": "Reset",
        "reset_event_ask": "Forget all the event's settings?",
        "verdicts": "Verdicts",
        "line": "line {line}",
        "move": "Move {move}",
        "ruled": "The ranks given count: {ranks}",
        "ends_early": "The log ends before the game does. {next}",
        "repairs": "Repairs",
        "fault": "Fault",
        "legal_here": "Legal here: {moves}.",
        "standings": "Standings: {game}",
        "left_out": "Left out: {logs}",
        "download_csv": "Download CSV",
        "download_xlsx": "Download xlsx",
        "download_html": "Download the players' page",
    }.items()
}
