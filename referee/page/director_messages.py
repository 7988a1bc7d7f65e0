"""The words of the page's view for directors. Like the page's others, they cannot use plurals."""

from referee.core.phrases import Phrasebook

phrases = Phrasebook("director.")

WORDS = {
    name: phrases.text(name, source)
    for name, source in {
        # Files
        "new_event": "New event",
        "your_events": "Your events",
        "untitled": "An event with no title",
        "file_count": "Files: {count}",
        "save_zip": "Save the whole event (zip)",
        "open_zip": "Open a saved event",
        "zip_empty": "It holds no sheets and no settings.",
        "to_results": "To the results",
        "files": "Files",
        "drop": "Drop files or a folder here",
        "choose_files": "Add files",
        "choose_folder": "Add a folder",
        "replace": "Replace",
        "replace_named": "Replace {name}",
        "keep_both": "Keep both",
        "keep_all": "Keep all",
        "take_out": "Remove",
        "clash_title": "The same name",
        "clash": "A different file called {name} is here already.",
        "replace_to_correct": "Replace it if the new one corrects it. Keep it if they are of "
        "different tables or rounds.",
        "keep_to_correct": "To lose no game, keep the old file too. Where a table then has two "
        "results, you are asked which one counts.",
        "would_go": "If you replace {name}, these games go ({count}):",
        "none_would_go": "If you replace {name}, no game goes.",
        "would_change": "These results give way to new ones:",
        "losses_unknown": "The games in {name} could not be compared, so some may go if you "
        "replace it.",
        "has_typed": "{name} holds the scores that were typed on this page.",
        "nothing_new": "Nothing new was added. If you have changed a file, save it, and add it "
        "again.",
        "too_much": "The files are too large or too many. Remove any that hold no results.",
        "and_more": "and {count} more",
        "not_read": "Not read: {files}",
        "file_lost": "This browser no longer has {name}. Add that file again, or remove it.",
        "template": "Blank sheet for {game}",
        "search": "Search",
        "show_more": "Show more ({count} to go)",
        # The settings
        "event": "The event",
        "save_event": "Save only the settings",
        "load_event": "Load settings",
        "overwrite_title": "Replace the settings?",
        "overwrite": "{name} has other settings. If you use it, these are lost:",
        "use_file": "Use the file",
        "cancel_keeps": "If you cancel, your settings stay, and so do any logs that came with it.",
        "not_loaded": "{name} was not loaded.",
        "no_settings": "It holds no settings. Sheets and logs are added under Files.",
        "without_settings": "These results are without the settings in {name}, which was not "
        "loaded. Load it again, or set them under The event.",
        "setting_title": "Title",
        "setting_game": "Game",
        "setting_encoding": "Encoding of files that are not Unicode",
        "setting_order": "Rank by",
        "setting_final": "The final's round",
        "setting_best": "Best results that count",
        "setting_bye": "Points for a bye",
        "setting_ignore": "Ignored",
        "setting_players": "Roster",
        "setting_out": "Not seated",
        "setting_points": "Points",
        "setting_aliases": "Aliases",
        "setting_penalties": "Penalties",
        "setting_columns": "Column",
        "setting_settled": "Right as it is",
        "setting_others": "Other settings",
        "as_files_say": "As the files say",
        "one_a_line": "The players, one on each line",
        "points_about": "One number for each place, from first to last. If a whole row is blank, "
        "a player gets one point for each player outranked.",
        "table_of": "Table of {size}",
        "place": "Place {place}",
        "size_and_place": "Table of {size}, place {place}",
        "points_rise": "Place {place} gets more points than place {above}. Is that meant?",
        "as_first": "As for first place",
        "all_results": "All",
        "ranking": "Ranking and final",
        "then_by": "then by",
        "usual_order": "Go back to the usual order",
        "next_stage": "For the next places",
        "add_stage": "Add a round for the next places",
        "who": "Player",
        "reason": "Reason (published)",
        "effect": "Effect",
        "take_off": "Take off points",
        "give_extra": "Give extra points",
        "how_many": "How many",
        "add_penalty": "Add the penalty",
        "written_as": "Written as",
        "counts_as": "Counts as",
        "add_alias": "Add the alias",
        "alias": "{name} counts as {other}",
        "what_to_ignore": "A game, round or file, such as round 2, table 1",
        "add_ignored": "Ignore it",
        "stands_for": "`{title}` stands for {meaning}.",
        # What is wrong with a field
        "mend_first": "There are no results until this is mended:",
        "no_number": "Type one number, such as 3 or {example}.",
        "no_count": "Type a whole number from 1 to {most}.",
        "too_large": "Type a number from -{most} to {most}.",
        "gap": "This is blank, but a lower place has points. Type its points, or 0.",
        "fill_in": "Fill this in.",
        "negative_bonus": "Extra points cannot be less than 0.",
        "listed_twice": "{name} is listed twice. Two players need different names.",
        "refused": "The referee cannot take this. It may be too long, or have an invisible "
        "character. Change it, or remove it.",
        "refused_players": "Each line takes one short name, and no name may stand twice.",
        "refused_aliases": "A name is too long, counts as two others, or leads back to itself. "
        "Remove that alias.",
        # Seating
        "seating": "Seat the next round",
        "mode": "Tables",
        "mode_mixed": "Mixed",
        "mode_by_rank": "By rank",
        "mode_final": "The final",
        "largest_table": "Largest table",
        "usual_size": "As usual ({usual_size})",
        "size_of_final": "One table, if it fits",
        "finalists": "Players in the final",
        "stage_name": "Name of the stage (optional)",
        "sits_out": "Who sits out, or has left",
        "add_absent": "Do not seat",
        "seat_round": "Seat the round",
        "seat_final": "Seat the final",
        "seat_again": "Seat again",
        "show_unplayed": "Show the round that is seated",
        "lacks_players": "There is nobody to seat. Type the names under Roster, or add a file "
        "that lists them.",
        "lacks_game": "Choose the event's game first.",
        "seating_xlsx": "Sheet to fill in (xlsx)",
        "seating_csv": "Sheet to fill in (CSV)",
        "seating_html": "Page to print",
        "type_scores": "Type the scores",
        "tables_typed": "Tables typed: {done} of {count}",
        "how_to_type": "DNF is for a player who left the game, or did not come.",
        "change_sign": "Plus or minus: {name}",
        "score_missing": "Not counted yet: a score is missing.",
        "no_score": "Not counted: type a whole number.",
        "no_tie_break": "Not counted: check {column}.",
        "see_note": "See the note below.",
        "tables_would_change": "These tables would get other players, and lose the scores that "
        "are typed:",
        "seat_anyway": "Seat again, and lose them",
        # Results
        "results": "Results",
        "checking": "Checking\u2026",
        "download_csv": "Download CSV",
        "download_xlsx": "Download xlsx",
        "download_html": "Download the players' page",
        "questions": "Questions ({count})",
        "answered": "Answered ({count})",
        "take_back": "Take back",
        "not_asked": "This question no longer arises.",
        "standings": "Standings: {game}",
        # The guide
        "guide": "How to write results, and what counts",
        "how_to_begin": "Seat a round, and type the scores at its tables. Or add a sheet that has "
        "a row for each player, with the round, the table, the name and the score.",
        "how_to_bye": "For a bye, write `bye` as the table, and leave the score blank. It counts "
        "as a win.",
        "how_to_leave": "For a player who left during a game, write `DNF` as the score. That "
        'player comes last. Before the next round, name them under "Who sits out, or has left".',
        "about_valid": "The moves or boards bear out the result. It counts.",
        "about_unverified": "There are only scores or ranks. They count as written.",
        "about_wrong_result": "The moves or boards give another result. It counts, with the true "
        "scores.",
        "about_incomplete": "The moves end before the game does. It is left out, unless a player "
        "forfeited or all have a rank.",
        "about_illegal": "It breaks a rule. It is left out until it is mended, or all have a rank.",
        "about_unreadable": "Something in it cannot be read. It is left out until it is mended, "
        "or all have a rank.",
    }.items()
}

# Why an event cannot be zipped or unzipped. The server words these itself.
ZIP_DAMAGED = phrases.text("zip.damaged", "This is not a zip file, or it is damaged.")
ZIP_ENCRYPTED = phrases.text(
    "zip.encrypted", "This zip file has a password. Unpack it, and add its folder."
)
ZIP_METHOD = phrases.text(
    "zip.method", "This zip file is packed in an unusual way. Unpack it, and add its folder."
)
ZIP_TOO_LARGE = phrases.text(
    "zip.too_large", "Unpacked, this zip file is over the limit of {size}."
)
ZIP_NAME = phrases.text(
    "zip.name", "The name `{name}` leads out of the event's folder, or stands twice."
)
