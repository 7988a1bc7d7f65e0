"""What the referee says to a tournament's director."""

from referee.core.phrases import Phrasebook

phrases = Phrasebook("tournament.")
text = phrases.text

# Warnings

AT = text("warning.at", "{place}: {warning}")
ONE_PLAYER = text(
    "warning.one_player",
    "{one} and {other} may be one player. If so, mend the name or give an alias.",
)
TWO_TABLES = text(
    "warning.two_tables", "{player} is at {count} tables in round {round}: {logs:and}."
)
COUNTED_TWICE = text(
    "warning.twice",
    "{log} is counted {count} times, with the same players: {places:and}. "
    "Give each its round, or remove the copies.",
)
RESULTS_DIFFER = text(
    "warning.results_differ",
    "{log} has different results in {places:and}, so none counts. Remove or ignore the wrong one.",
)
COPY_WRONG = text(
    "warning.copy_wrong",
    "{log}: the result in {other} differs from the moves or boards in {place}. "
    "The true scores count, and any ranks given. Correct the one that is wrong.",
)
FAULTY_COPY = text(
    "warning.faulty_copy",
    "{log} counts as in {place}, since {other} has a fault. Mend that one, or remove it.",
)
SUMMARY = text(
    "warning.summary",
    "This has no round or table, and may be a summary of the other games. It is taken for a game: "
    "if it is none, delete or ignore it.",
)
ALL_ZEROS = text(
    "warning.all_zeros", "Everyone has 0 in {log}. If it was not played, clear its rows."
)
ALL_BLANK = text(
    "warning.all_blank",
    "The scores of {log} are overturned, but `{column}` is blank for everyone. "
    "If it was left out, fill it in.",
)
RANK_TOO_HIGH = text(
    "warning.rank_too_high",
    "{log} has a rank of {rank}, and {count} players. The ranks count, so check that they are the "
    "places at this table.",
)
RANKS_DISAGREE = text(
    "warning.ranks_disagree",
    "In {log}, {one} scored {score} and {other} {other_score}, and the ranks disagree. "
    "The ranks count: unless they are a ruling, mend or clear them.",
)

# Files

NOT_READ = text("not_read", "Not read: {path}. Name it by itself if it is a log.")
NOT_OPENED = text("not_opened", "Cannot read {path}: {reason}.")
NOT_WRITTEN = text("not_written", "Cannot write to {place}: {reason}.")
STANDARD_OUTPUT = text("place.standard_output", "standard output")
TEMPORARY_FOLDER = text("place.temporary_folder", "the temporary folder")
HOLDS_LOGS = text(
    "holds_logs", "{path} holds logs that would be lost. Name another file, or delete it first."
)
MAY_HOLD_LOGS = text(
    "may_hold_logs",
    "{path} may hold logs that would be lost. Name another file, or delete it first.",
)

# The verdicts

NOTE = text("note", "note: {note}")
RULED = text("ruled", "The director's ranks count.")
RULED_WHY = text("ruled_why", "The director's ranks count: {note}")
AT_MOVE = text("at_move", "{verdict} at move {move}")
ENDS_EARLY = text("ends_early", "The log ends before the game does.")
MOVES = text("moves", "{player}: {moves:or}")
MORE = text("more", "{count} more")
CHECKED = text("checked", "{count:log}: {verdicts}")
WHERE = text("label.where", "where")
WRITTEN = text("label.written", "written")
RULE = text("label.rule", "rule")
WHY = text("label.why", "why")
NEXT = text("label.next", "next")
LEGAL = text("label.legal", "legal")

# The standings

STANDINGS = text("standings", "Standings, {game}")
LEFT_OUT = text("left_out", "Left out: {logs:;}")
WARNING = text("warning", "Warning: {warning}")
COLUMN = {
    name: text(f"column.{name}", name.replace("_", " "))()
    for name in ("rank", "name", "played", "wins", "points", "total_score")
}

# The HTML report

REPORT = text("report.title", "Tournament report")
COUNT_CHECKED = text("report.checked", "{count} checked:")
STANDINGS_OF = text("report.standings", "Standings: {game}")
PLAYER = text("report.player", "player")
VERDICTS = text("report.verdicts", "Verdicts")
FAULTS = text("report.faults", "Faults")
LAST_GOOD = text("report.last_good", "The last good position.")
