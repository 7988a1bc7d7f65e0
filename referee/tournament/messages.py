"""What the referee says to a tournament's director."""

from referee.core.phrases import Phrasebook
from referee.logs.formats.tables.meanings import tie_break_columns

phrases = Phrasebook("tournament.")
text = phrases.text

# Warnings

ONE_PLAYER = text("warning.one_player", "{one} and {other} may be one player. They count as two.")
TWO_TABLES = text("warning.two_tables", "{player} is at {count} tables in one round: {logs:;}.")
COUNTED_TWICE = text(
    "warning.twice",
    "The same players have {count} results, and each is counted: {places:and}. Give each its "
    "round, or remove the copies.",
)
RESULTS_DIFFER = text(
    "warning.results_differ",
    "{log} has different results in {places:and}, so none counts. Remove or ignore the wrong one.",
)
SAME_RESULT = text(
    "warning.same_result",
    "The same result is in {places:and}: {result}. It counts once, unless these are different "
    "games.",
)
MAY_REPEAT = text(
    "warning.may_repeat",
    "{place} has the players of {log} in {other}, and nothing tells the two apart. Both count.",
)
NO_RESULT = text("warning.no_result", "{log} has no result, though a later round has.")
SEVERAL = text(
    "warning.several", "{first} {second} One answer settles all such cases ({count} in all)."
)
LOST_RESULT = text(
    "warning.lost_result",
    "The event ignores `{entry}`, and has no other result for that game, so the game does not "
    "count. If it should, add the right result, or take that entry out of `ignore`.",
)
NOT_AS_SEATED = text(
    "warning.not_as_seated",
    "{place} has {players:and} at {log}, but {other} seats {seated:and} there. The result counts "
    "as it is written, so mend it if a player is at the wrong table.",
)
ODD_ROUND = text("warning.odd_round", "The round `{round}` counts like any other round. Should it?")
ODD_TABLE = text("warning.odd_table", "The table `{table}` counts like any other table. Should it?")
FINAL_TABLES = text(
    "warning.final_tables",
    "The final has several tables: {logs:;}. They count side by side, so all their winners "
    "stand first.",
)
NOT_ON_ROSTER = text(
    "warning.not_on_roster", "{name} is not on the roster, and counts as a player."
)
LISTED_TWICE = text(
    "warning.listed_twice", "{name} is on the roster twice. Two players need different names."
)
NOT_A_NAME = text(
    "warning.no_name", "`{name}` counts as a player, but may stand for an empty seat."
)
WHICH_GAME = text("warning.which_game", "The game is not named, so this is not counted.")
UNKNOWN_GAME = text("warning.unknown_game", "`{text}` is none of our games, so it is not counted.")
LABEL_NAMES_GAME = text(
    "warning.label_names_game",
    "Are the results under `{text}` of {game}? They do not count for that game yet.",
)
NOT_A_SCORE = text("warning.no_score", "`{text}` is no score, so its game is not counted.")
BLANK = text("blank", "(blank)")
NOT_COUNTED = text("warning.not_counted", "Not counted: {items:and}. {question}")
TABS_COUNT = text(
    "warning.tabs_count", "Counted, though not named as a round: {tabs:and}. {question}"
)
ITEM_AT = text("item_at", "{item} in {place}")
DOES_IT_MATTER = text(
    "warning.does_it_matter",
    "Does any of it change a result? If so and no answer fits, change the sheet: for example, add "
    "a handicap into the scores, or give each age group a folder of its own.",
)
SPLITS = text(
    "warning.splits",
    "Some rows count as one game and cannot be one, but the column `{title}` parts them into "
    "games. What does it hold?",
)
HAS_GAMES = text(
    "warning.has_games",
    "The column `{title}` says `{text}`. Does it name the game that was played?",
)
HAS_NAMESAKES = text(
    "warning.has_namesakes",
    "{player} has {texts:and} in the column `{title}`. Are there two players of that name?",
)
HAS_FORFEIT = text(
    "warning.has_forfeit",
    "The column `{title}` says `{text}`, but the result counts as written. What does it mean?",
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

# The event file

ALIAS_CLASH = text(
    "warning.alias_clash",
    "In {log}, the aliases would make {players:and} one player, {name}. They count as written "
    "there. Mend the names or the aliases.",
)
NO_POINTS = text(
    "warning.no_points",
    "The event has no points for a table of {size}, so a player there gets 1 for each opponent "
    "outranked. Give the points for that size.",
)
IDLE_IGNORE = text(
    "warning.idle_ignore",
    "The event ignores {entry}, but no such file, sheet, round or game was found. "
    "Mend that entry, or remove it.",
)
IDLE_RULING = text(
    "warning.idle_ruling",
    "The ruling on `{log}` is not applied, because that log has changed or gone. "
    "Remove the ruling, and rule again if need be.",
)
IDLE_ALIAS = text(
    "warning.idle_alias",
    "The event has an alias for {name}, but no log has that name. Mend the alias, or remove it.",
)
IDLE_PENALTY = text(
    "warning.idle_penalty",
    "The event has a penalty for {name}, who is not in the standings. Mend the name, or remove it.",
)
IDLE_FINAL = text(
    "warning.idle_final",
    "The event's final names {round}, but no round or table has that name. "
    "If it has been played, mend the name or add its results.",
)

# The answers to those warnings

AS_IT_IS = text("answer.as_it_is", "It is right as it is.")
NO_SUCH_COLUMN = text("answer.no_such_column", "None does, so these rows stay uncounted.")
ONE_BY_ONE = text("answer.one_by_one", "Ask me about each case.")
IS_IN = text("answer.encoding", "Files that are not Unicode are in {encoding}.")
IGNORE_SOURCE = text("answer.ignore_source", "Nothing in {source} counts.")
DOES_NOT_COUNT = text("answer.does_not_count", "{log} in {place} does not count.")
GAME_DOES_NOT_COUNT = text("answer.game_does_not_count", "The game in {place} does not count.")
WHOLE_GAME_UNCOUNTED = text(
    "answer.whole_game_uncounted", "The whole game with `{text}` does not count."
)
NOT_PLAYED = text("answer.not_played", "{log} was never played.")
IS_A_COPY = text("answer.is_a_copy", "It is one game, and {place} does not count.")
CORRECTS = text("answer.corrects", "{place} corrects {log}, and counts in its place.")
ONLY_THIS = text("answer.only_this", "Only the result in {place} counts: {result}.")
ONE_GAME = text("answer.one_game", "They are copies of one game, which counts once.")
ALL_COUNT = text("answer.all_count", "They are different games, and each counts.")
NONE_COUNTS = text("answer.none_counts", "None of them counts.")
IS_ALIAS = text("answer.alias", "They are one player: {name} counts as {other}.")
TWO_PLAYERS = text("answer.two_players", "They are two players, so it is right as it is.")
IS_NEW = text("answer.new_player", "{name} is a new player, so it is right as it is.")
GAMES_UNCOUNTED = text("answer.games_uncounted", "The games of {name} do not count.")
IS_NOBODY = text("answer.nobody", "`{name}` is nobody.")
ALL_OF_GAME = text("answer.all_of_game", "The logs that name no game are of {game}.")
NAMES_GAME = text("answer.names_game", "`{text}` stands for {game}.")
ROUND_UNCOUNTED = text("answer.round_uncounted", "`{round}` does not count, as if for practice.")
IS_FINAL = text("answer.is_final", "`{round}` is the final.")
IS_NEXT_STAGE = text("answer.next_stage", "`{round}` decides the places after the final's.")
IS_FIRST_STAGE = text("answer.first_stage", "`{round}` decides the places before the final's.")
STILL_TO_COME = text("answer.to_come", "The final is still to come, so it is right as it is.")
IN_ORDER = text("answer.in_order", "They decide the places in this order: {logs:;}.")
ABOVE_OTHERS = text(
    "answer.above_others", "{log} decides the first places, and the others led to it."
)
ONLY_FINAL = text("answer.only_final", "Only {log} is the final. The others are ordinary games.")
SIDE_BY_SIDE = text("answer.side_by_side", "They count side by side, so it is right as it is.")
SCORE_INSTEAD = text("answer.score_instead", "`{title}` holds the scores, in place of those read.")
NOTHING_CHANGES = text("answer.nothing_changes", "No, it is right as it is.")
HOLDS_TIE_BREAK = text("answer.tie_break", "`{title}` holds the count that breaks a tie.")
MEANING = {
    meaning: text(f"answer.column.{meaning}", source)
    for meaning, source in {
        "nothing": "`{title}` has no bearing on the standings, so it is right as it is.",
        "player": "`{title}` holds the players' names.",
        "score": "`{title}` holds the scores.",
        "rank": "`{title}` holds the places at the table.",
        "winner": "`{title}` marks or names the winner.",
        "game": "`{title}` names the game that was played.",
        "match": "`{title}` tells one game from another, as a number would.",
        "date": "`{title}` holds the date of the game.",
        "round": "`{title}` holds the round.",
        "table": "`{title}` holds the table.",
        "group": "`{title}` tells games apart, as a week or a room does.",
        "surname": "`{title}` is part of every player's name.",
        "namesake": "`{title}` tells apart players who have the same name.",
    }.items()
} | dict.fromkeys(tie_break_columns(), HOLDS_TIE_BREAK)
SPECIAL_MEANING = {
    (name, meaning): text(f"answer.special.{key}", source)()
    for key, name, meaning, source in (
        ("file", "(file)", "group", "Each file has games of its own, as of another evening."),
        ("tab", "(tab)", "group", "Each tab has games of its own, as of another evening."),
        ("heading", "(heading)", "group", "Each heading has games of its own, as of another room."),
        ("headings", "(heading)", "nothing", "No such heading has a bearing on the standings."),
        ("gap", "(gap)", "table", "Rows that stand apart from each other are different tables."),
        ("hidden", "(row): hidden", "uncounted", "Hidden rows do not count."),
        ("struck", "(row): struck", "uncounted", "Rows that are struck out do not count."),
    )
}
REMARK_MEANS = {
    meaning: text(f"answer.remark.{meaning}", source)
    for meaning, source in {
        "nothing": "`{text}` changes nothing, so it is right as it is.",
        "forfeit": "`{text}` means that the player did not finish, and is last.",
        "winner": "`{text}` marks the winner.",
        "uncounted": "A row with `{text}` does not count.",
    }.items()
}
HOW_TO_ANSWER = text(
    "how_to_answer",
    "To answer, paste an answer's lines at the end of the event file, or run again with --ask.",
)
WHICH_ANSWER = text("which_answer", "Your answer, or Enter to leave it open")
NOWHERE_TO_ANSWER = text(
    "nowhere_to_answer",
    "--ask reads your files again after each answer, and keeps the answers in the event file. "
    "Name a folder, or files and --event.",
)

# Reading the event file

SEVERAL_EVENTS = text(
    "settings.several", "There are several event files: {paths:and}. Choose one with --event."
)
EVENT_NOT_USED = text("settings.not_used", "Not used: {path}. Name it with --event if it applies.")
EVENT_REPLACED = text("settings.replaced", "{path} is the event file. Name another file to write.")
EVENT_TWICE = text("settings.twice", "Expected one event file.")
EVENT_TOO_LARGE = text("settings.too_large", "The event file is over the limit of {limit:byte}.")
EVENT_TOO_DEEP = text(
    "settings.too_deep", "The event file is nested too deeply, or has too much on one line."
)
EVENT_CODE_PAGE = text(
    "settings.code_page",
    "The event file is not Unicode, so a name in it may be misread. Which encoding is it in?",
)
NOT_TOML = text("settings.not_toml", "The event file is not TOML: {reason}.")
NOT_A_SETTING = text(
    "settings.no_setting", "There is no setting `{setting}`. The settings are {settings:and}."
)
WRONG_SETTING = text(
    "settings.wrong_setting", "The setting {setting} is wrong: `{name}` takes {takes}."
)
ENTRY = text("settings.entry", "{setting} (entry {number})")
SETTING = {
    name: text(f"settings.takes.{name}", takes)
    for name, takes in {
        "title": "one short line of text in quotes",
        "game": "{games:or}, in quotes",
        "encoding": 'the name of an encoding, such as "windows-1250"',
        "order": "a list of {keys:or}, each in quotes and at most once",
        "final": 'a round or table in quotes, such as "Final" or "5", or a list of them',
        "best": "a whole number from 1 to {most}",
        "bye": "a number from -{most} to {most}",
        "ignore": "a list of files, sheets, rounds or games, such as "
        '["first.csv", "results.xlsx[Last year]", "round 2, table 1"]',
        "points": "a list of numbers for each table size up to {seats}, such as 3 = [5, 3, 1]. "
        "Other settings must stand above [points]",
        "aliases": 'names such as "Anna S." = "Anna Schmidt", both in quotes. '
        "No name may lead to two others, or in a circle",
        "penalties": "entries under [[penalties]], each with a `player`, a number of `points` "
        "and perhaps a `reason`",
        "rulings": "at most one entry under [[rulings]] for each `log`, with `edits`, `ranks` "
        "from 1 to {seats} or `ignore`, and perhaps a `reason` and a `game`",
        "players": 'a list of names, such as ["Ana", "Ben"]',
        "out": 'a list of the players who have left, such as ["Ana"]',
        "columns": 'titles with their meanings, such as week = "group". A title means '
        '{columns:or}. One text under it, as in "status: DNF", means {cells:or}',
        "settled": "a list of the ids that answers give, each in quotes",
        "answers": "blocks of other settings, each under [[answers]]",
    }.items()
}

# Files

NOT_READ = text("not_read", "Not read: {path}. Name it by itself if it is a log.")
NOT_OPENED = text("not_opened", "Cannot read {path}: {reason}.")
NOT_WRITTEN = text("not_written", "Cannot write to {place}: {reason}.")
STANDARD_OUTPUT = text("place.standard_output", "standard output")
TEMPORARY_FOLDER = text("place.temporary_folder", "the temporary folder")
HOLDS_LOGS = text(
    "holds_logs", "{path} holds logs that would be lost. Name another file, or delete it first."
)
NOT_OUR_FILE = text(
    "not_our_file",
    "{path} was not written by the referee, or has been changed since, so what it holds would be "
    "lost. Name another file, or delete it first.",
)

# The verdicts

NOTE = text("note", "note: {note}")
WROTE = text("wrote", "Wrote {path}")
VERDICT = {
    name: text(f"verdict.{name}", name)()
    for name in ("valid", "unverified", "incomplete", "wrong_result", "illegal", "unreadable")
}
A_BYE = text("a_bye", "This is a bye.")
RULED = text("ruled", "The director's ranks count.")
RULED_WHY = text("ruled_why", "The director's ranks count: {note}")
MENDED = text("mended", "Mended by the director, {place}: `{now}` in place of `{was}`.")
MENDED_IN = text("mended_in", "Mended by the director, {place}: `{now}` is put in.")
MENDED_OUT = text("mended_out", "Mended by the director, {place}: `{was}` is taken out.")
MENDED_RESULT = text("mended_result", "The director has corrected the result. {differences}")
NO_ENTRY_TO_MEND = text("no_entry_to_mend", "A ruling mends move {move}, which the log lacks.")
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
ALSO = text("label.also", "also")
REPAIR = text("label.repair", "repair")
BREACH = text("label.breach", "breach")
ADVICE = text("label.advice", "advice")
ASK_THE_TABLE = text(
    "ask_the_table",
    "A log cannot tell a slip of the pen from a broken rule. Ask the table what happened.",
)
LEGAL = text("label.legal", "legal")

# The standings

STANDINGS = text("standings", "Standings, {game}")
LEFT_OUT = text("left_out", "Left out: {logs:;}")
UNPLAYED = text("unplayed", "Not yet played: {logs:;}")
WARNING = text("warning", "Warning: {warning}")
KEY = {
    name: text(f"key.{name}", meaning)()
    for name, meaning in {
        "points": "points",
        "wins": "wins (a shared win is split)",
        "total_score": "total score",
        "share": "share (the sum of one's shares of each table's scores)",
        "margin": "margin (the sum of one's score less the best opponent's)",
        "buchholz": "Buchholz (the sum, over one's games, of the opponents' mean points)",
        "mean_place": "mean place (the lowest is best)",
        "places": "places (most firsts, then most seconds, and so on)",
        "mean_points": "mean points (for each game that counts)",
        "head_to_head": "head to head (among the players still tied, how often one finished "
        "ahead of another, less how often behind)",
    }.items()
}
COLUMN = {
    name: text(f"column.{name}", name.replace("_", " "))()
    for name in ("rank", "name", "played", *KEY)
}

# The page for the players

RESULTS = text("page.title", "Results")
ROUND = text("page.round", "Round {round}")
FINAL = text("page.final", "Final")
GAMES = text("page.games", "Games")
TABLE = text("page.table", "Table {table}")
PLACE = text("page.place", "{place}.")
BYE = text("page.bye", "bye")
FORFEIT = text("page.forfeit", "DNF")
LEGEND = text(
    "page.legend",
    "Each game shows the table, the place in bold and the score. DNF: did not finish.",
)
FINALISTS = text("page.finalists", "In the final, which decides the first places")
LOWER_STAGE = text("page.lower_stage", "In a semi-final or a lower final")
HOW_RANKED = text("page.how_ranked", "How points and ties are decided")
POINTS_AT = text("page.points_at", "At a table of {size}, the places give {points:and} points.")
TIES_SHARE = text("page.ties_share", "Tied players share the mean of their places' points.")
BYE_GIVES = text("page.bye_gives", "A bye counts as a win, and gives {points:point}.")
BYE_AS_FIRST = text(
    "page.bye_as_first",
    "A bye counts as a win, and gives the points of first place at that round's largest table.",
)
VOID_GIVES = text("page.void_gives", "A game in which nobody came first gives no points.")
FINAL_DECIDES = text(
    "page.final_decides",
    "The finalists stand first, in the order of the final. It adds nothing to the other columns.",
)
STAGES_DECIDE = text(
    "page.stages_decide",
    "The players of these games stand first, in this order: {stages:;}. Each player stands by "
    "their place in the first of these that they are in. They add nothing to the other columns.",
)
STAGE = text("page.stage", "Stage {number}")
STAGE_TABLES = text(
    "page.stage_tables", "Where a stage has several tables, the same place at each counts the same."
)
SERIES = text(
    "page.series",
    "Games of the final between the same players are a series. It goes by how often one finished "
    "ahead of another, less how often behind, and then by wins.",
)
FINAL_UNFINISHED = text("page.final_unfinished", "Part of the final has not been counted yet.")
BEST_COUNT = text(
    "page.best_count",
    "The number of results that count for each player is at most {best}: those with the most "
    "points. A bye is a result like any other, and a penalty always counts. The others count "
    "only as games played, and head to head.",
)
DROPPED = text("page.dropped", "Dropped for {player}: {games:;}.")
DROPPED_GAME = text("page.dropped_game", "{game} (points: {points})")
STRUCK_OUT = text("page.struck_out", "A result that is struck out was dropped.")
PART = text("page.part", "Part {number}")
PROVISIONAL = text("page.provisional", "These standings are provisional.")
SOME_LEFT_OUT = text("page.some_left_out", "Not every game has been counted.")
SOME_UNCONFIRMED = text("page.some_unconfirmed", "The director has yet to confirm some details.")
PARTLY_PLAYED = text("page.partly_played", "A round has been played only in part.")
ORDER = text("page.order", "Players are ranked by these, in turn: {keys:;}.")
PENALTY = text("page.penalty", "The points of {player} include {points:+}.")
PENALTY_WHY = text("page.penalty_why", "The points of {player} include {points:+}: {reason}")

# Seating

SEAT = text("seating.seat", "seat {seat}")
FIRST_STARTS = text("seating.first_starts", "Sit clockwise in this order. The first starts.")
REMATCHES = text("seating.rematches", "Pairs that meet again: {count}")
RESULTS_MISSING = text("seating.results_missing", "Results are missing: {logs:;} ({count} in all).")
QUESTIONS_OPEN = text(
    "seating.questions_open", "Questions are open ({count} in all). Check the event to see them."
)
WHICH_GAME_TO_SEAT = text(
    "seating.which_game",
    "Name the game to seat, with the request or in the event file: {games:or}.",
)
SIZE_OUT_OF_RANGE = text(
    "seating.size", "{game} is for {least} to {most} players, so the size cannot be {size}."
)
TOO_FEW = text(
    "seating.too_few",
    "A table needs at least {least} players, but the players to seat are: {players:and}.",
)
NOBODY_TO_SEAT = text(
    "seating.nobody",
    "There is nobody to seat. Add a sheet that lists the names, or `players` to the event file.",
)
PLAYERS_UNREAD = text("seating.unread", "The players to seat could not be read. {place}: {reason}")
NAME_GUESSED = text(
    "seating.name_guessed",
    "A file is not Unicode, so a name such as {name} may be misread. Name its encoding first, "
    "such as windows-1252 or windows-1250.",
)
SEATED_TWICE = text(
    "seating.twice", "{place}: {name} is on the roster twice. Two players need different names."
)
NOT_A_PLAYER = text("seating.not_a_player", "{name} is to be left out, but is no player here.")
NAME_MISREAD = text(
    "seating.name_misread",
    "In a sheet, `{name}` would be read as a bye or a total. Add to that name.",
)
ONE_ROUND_BY_RANK = text(
    "seating.one_round",
    "The ranks change with each round, so only one round can be seated by them.",
)
TOO_FEW_RANKED = text(
    "seating.too_few_ranked", "The final is for {count}, but the standings have only {ranked}."
)
TIE_AT_CUT = text(
    "seating.tie_at_cut",
    "{players:and} are tied at the cut of {count} ({tied} in all). Add a key to the event's "
    "`order`, leave out whoever loses a play-off, or seat another number.",
)
BYE_IN_FINAL = text(
    "seating.bye_in_final", "A final of {count} cannot be seated at tables of {size}."
)
FINAL_IS_SEATED = text("seating.final_is_seated", "The final is seated already.")
WHICH_STAGE = text(
    "seating.which_stage",
    "It is unclear which stage is played next. Name it as the round: {stages:or}.",
)
NO_SUCH_STAGE = text(
    "seating.no_such_stage",
    "`{name}` is no stage of the event's `final` that is still to be seated. Those are: "
    "{stages:and}.",
)
SEAT_STAGE_FIRST = text(
    "seating.stage_first", "Seat `{first}` first, because `{stage}` is for those who are not in it."
)
STAGE_WAITS = text(
    "seating.stage_waits", "Who plays in `{stage}` depends on results that are missing: {logs:;}."
)
ONE_TABLE_QUALIFIES = text(
    "seating.one_table_qualifies",
    "`{stage}` is played first, and needs two tables or more, but {count} players fit at one of"
    " {size}. Seat more players or smaller tables, or name another stage as the round.",
)
NO_SUCH_ROUND = text(
    "seating.no_such_round",
    "No round `{name}` is seated. Give a round's number, or for a stage of the final, how many "
    "play in it.",
)
TARGETS_DIFFER = text(
    "seating.targets_differ",
    "The targets hold different rounds ({rounds:and}). Seat each by itself.",
)
STAYS_SEATED = text(
    "seating.stays",
    "Round `{round}` stays as {place} seats it. To draw it anew, remove that seating first.",
)
CHANGED = text(
    "seating.changed",
    "Round `{round}` has changed, so this seating replaces the one in {place}: {changes:;}.",
)
LEAVES = text("seating.leaves", "{name} is not seated any more")
GOES_TO = text("seating.goes_to", "{name} goes to table {table}")
GETS_BYE = text("seating.gets_bye", "{name} has a bye")
NOT_MENDED = text(
    "seating.not_mended",
    "Round `{round}` is shown as it was seated, with no change for {names:and}. For that, seat "
    "its sheet again.",
)

# The HTML report

REPORT = text("report.title", "Tournament report")
COUNT_CHECKED = text("report.checked", "{count} checked:")
STANDINGS_OF = text("report.standings", "Standings: {game}")
PLAYER = text("report.player", "player")
QUESTIONS = text("report.questions", "Questions")
VERDICTS = text("report.verdicts", "Verdicts")
FAULTS = text("report.faults", "Faults")
LAST_GOOD = text("report.last_good", "The last good position.")
