"""What the referee says about a log."""

from referee.core.phrases import Message, Phrasebook

phrases = Phrasebook("log.")
text = phrases.text

# What could not be read, as "Expected (something), but found (something else)."

EXPECTED = text("expected", "Expected {what}, but found {found}.")
EXPECTED_MORE = text("expected_more", "Expected {what}, but found nothing.")

ONE_OF = text("what.one_of", "{choices:or}")
WITHIN = text("what.within", "{what} from {least} to {most}")
SHORTER = text("what.shorter", "{what} of at most {most} characters")
AS_LIST = text("what.list", "{name} to be a list of at most {most}")
AS_OBJECT = text("what.object", "the {name} to be an object")
AS_MAP = text("what.map", "the {name} to be an object of at most {most} short names")
AS_STRING = text("what.string", "the {name} to be a string of at most {most} characters")
THE_CHOICE = text("what.choice", "the {name} ({choices:or})")
THE_LIKE = text("what.the_like", "the like")
THE_NUMBER = text("what.number", "the {name}, a number")
A_CELL = text("what.cell", "a cell")
A_COUNT = text("what.count", "a count")
AN_ID = text("what.id", "an id")
A_LOG = text("what.log", "a log, as an object")
A_MOVE = text("what.move", "a move")
A_NAME = text("what.name", "a name")
A_NOTE = text("what.note", "a note")
A_RANK = text("what.rank", "a rank")
A_SCORE = text("what.score", "a score")
A_STATE = text("what.state", "a state in JSON, on one line")
A_SEED = text("what.seed", "a seed")
A_VALUE = text("what.value", "a value")
A_PLAYER = text("what.player", "one of the players ({players:or})")
A_PLAYERS_NAME = text("what.players_name", "a player's name")
ONE_LINE_NAME = text("what.one_line_name", "a short name on one line")
A_MEMBER = text("what.member", "a member of the {name} ({members:or})")
AN_OPTION = text("what.option", "an option of {game} ({options:or})")
A_MOVE_TYPE = text("what.move_type", "a move ({types:or})")
A_LINE = text("what.line", "a header, or a move by {players:or}")
A_BOARD_COLUMN = text("what.board_column", "{columns:or}, once, and a colon")
A_WINNER = text("what.winner", "an x for the winner, or a winner's name")
NAME_AND_NUMBER = text("what.name_and_number", "a name and {what}")
NAME_AND_VALUE = text("what.name_and_value", "a name, = and a value")
OUR_VERSION = text("what.version", "version {version}, the one that this referee reads")
END_OF_MOVE = text("what.end_of_move", "the end of the move")
NOTHING_UNDER = text("what.nothing_under", "nothing under `{column}` for {game}")

# The ids that are made for a sheet's games

ID_PART = text("id.part", "{word} {name}").also("form")
ID_PAIR = text("id.pair", "{first}, {second}")

# Words and lines

NO_GAME = text(
    "no_game",
    "The game is not named. Expected a line such as `game: {example}`, a `game` column, "
    "or the game given with the request.",
)
NO_PLAYERS = text("no_players", "Expected a line such as `players: Ana, Ben`, in seat order.")
PLAYERS_TWICE = text("players_twice", "The players are given twice. Is a `game:` line missing?")
HEADER_TWICE = text("header_twice", "The header `{key}` is given twice, with different values.")
TWO_NUMBERS = text("two_numbers", "{player} is given two different numbers.")
TOO_MANY_PLAYERS = text("too_many_players", "Expected the players of one table, not {count} names.")
TOO_MANY_ENTRIES = text("too_many_entries", "Expected a log of at most {most} entries.")
TOO_MANY_ITEMS = text("too_many_items", "Expected at most {most} {name}.")
TOO_MUCH_META = text("too_much_meta", "Expected at most {most} members of meta.")
LINE_TOO_LONG = text("line_too_long", "Expected a line of at most {most} characters.")
QUOTE_PLAYER = text(
    "quote_player", "This has two readings: put the player's name in double quotes."
)
QUOTE_MEMBER = text("quote_member", "This has two readings: put the {name} in double quotes.")
NEEDS_COMMA = text("needs_comma", '"{words}" has two readings: put a comma in it.')
WITH_FORM = text("with_form", "{problem} The form is: {form}.")
TITLE_LINE = text("title_line", "Line {line} is taken for a title: {title}")

# Files

_LAYOUT = (
    " A sheet that can be read starts like this: `round,table,player,score`, and below that "
    "`1,1,Ana,18`. `referee template` writes one."
)

LINE = text("place.line", "line {line}")
AT = text("place.at", "{place}: {warning}")
THE_FILE = text("place.file", "the file")
NO_LOG = text("no_log", "The file holds no log.")
UNOPENED = text("unopened", "The file cannot be read: {reason}.")
SEVERAL_LOGS = text("several_logs", "Expected one log. Send a file of several to /v1/audit.")
OTHER_GAME = text("other_game", "Expected a log of {game}.")
UNKNOWN_FORMAT = text(
    "no_format",
    "Expected JSON, a `game:` line, or a row of column names with `player` and `move` or "
    "`score`, but found {found}." + _LAYOUT,
)
OTHER_FORMAT = text(
    "other_format", "Expected JSON, text, CSV, TSV, xlsx, ods or xls, but this is {what}."
)
SAVE_AS_XLSX = text(
    "save_as_xlsx",
    "The {format} format is not read. Open the file in a spreadsheet program, and save it as xlsx.",
)
NOT_AN_ENCODING = text("no_encoding", "Expected an encoding such as windows-1250, not {found}.")
OFFICE_FILE = text("format.office", "another kind of Office file, such as a Word document")
A_PDF = text("format.pdf", "a PDF")
A_PICTURE = text("format.picture", "a picture")
COMPRESSED = text("format.compressed", "a compressed file")
RICH_TEXT = text("format.rich_text", "rich text")

# JSON

NOT_JSON = text("json.broken", "This is not JSON: {reason} at column {column}.")
LINE_CUT_SHORT = text("json.line_cut_short", "This is not JSON: the line ends before its log does.")
LIST_CUT_SHORT = text(
    "json.list_cut_short", "The list of logs is not closed: the file may be cut short."
)
OUT_OF_RANGE = text(
    "json.out_of_range", "This holds NaN, or a number, escape or nesting out of range."
)
TOO_DEEP = text("json.too_deep", "This is nested too deep to be a log.")
LOG_TOO_LARGE = text("json.too_large", "Expected a log of at most {most} MiB.")
IN_MOVE = text("json.in_move", "Move {move}: {problem}")
NO_SUCH_MEMBER = text("json.no_such_member", "A {type} has no member {found}.")

# Spreadsheets

IN_CELL = text("sheet.in_cell", "Cell {cell}: {problem}")
NO_HEADER = text(
    "sheet.no_header",
    "Expected a row of column names with `player`, and `move` or `score`." + _LAYOUT,
)
TOO_MANY_DEFAULTS = text(
    "sheet.too_many_defaults", "Expected at most {most} characters of headers above a table."
)
ROW_TOO_LONG = text("sheet.row_too_long", "Expected a row of at most {most} characters.")
COLUMN_TWICE = text("sheet.column_twice", "Two columns are named `{column}`." + _LAYOUT)
OPEN_QUOTE = text("sheet.open_quote", "A double quote is not closed.")
TOO_MANY_CELLS = text(
    "sheet.too_many_cells",
    "Expected {most} cells, as in the header, but found {count}. "
    "A cell that holds {delimiter} needs double quotes.",
)
BOARD_MISSING = text(
    "sheet.board_missing", "Expected {player}'s board too, as the others have one."
)
COLUMNS_MISSING = text("sheet.columns_missing", "There is no column {columns:or}: taken for empty.")
COLUMNS_NEEDED = text(
    "sheet.columns_needed", "Expected a column {columns:or} too: the scores do not add up without."
)
ERROR_CELL = text("sheet.error_cell", "It shows the error {error}. Mend it, or type the value.")
UNCALCULATED = text(
    "sheet.uncalculated",
    "Its formula was never calculated. Open the file in a spreadsheet program, and save it.",
)
STANDINGS = text("sheet.standings", "This is a table of standings, not of results.")
ROSTER = text("sheet.roster", "This is a list of names, not of results.")
TOO_MANY_LISTED = text("sheet.too_many_listed", "Expected a list of at most {most} names.")
TOTALS_ROW = text("sheet.totals", "Row {row} is taken for a row of totals.")
SHEET_NOT_READ = text("sheet.not_read", "Sheet {sheet} has no table of logs, and was not read.")
DAMAGED = text(
    "xlsx.damaged",
    "Expected a workbook, but this is damaged or another kind of zip file: {reason}.",
)
PASSWORD = text(
    "xlsx.password",
    "The workbook has a password, or its structure is protected. "
    "Save a copy as xlsx, without a password.",
)
BOOK_TOO_LARGE = text(
    "xlsx.too_large",
    "The workbook takes more than {most} MiB or {seconds} seconds to read. Delete any stray cell "
    "far from the table, or save it as xlsx.",
)
NO_SUCH_TEXT = text("xlsx.no_such_text", "The workbook is damaged: a text in row {row} is missing.")
SAME_TITLE = text("xlsx.same_title", "Two sheets of the workbook have one name. Rename one.")
SAME_SHEET = text("xlsx.same_sheet", "Two sheets of the workbook are one and the same.")
TOO_MANY_PARTS = text("xlsx.too_many_parts", "The workbook has too many sheets, names or parts.")
TOO_MANY_TEXTS = text("xlsx.too_many_texts", "The workbook has too many different texts.")
ENDLESS_TAG = text("xlsx.endless_tag", "The workbook has a tag that never ends.")
BOOK_TOO_DEEP = text("xlsx.too_deep", "The workbook is nested too deep.")
ROW_TOO_FAR = text("xlsx.row_too_far", "The sheet has a row beyond {most}.")
CELLS_OUT_OF_ORDER = text("xlsx.out_of_order", "The cells of row {row} are out of order.")
DOCTYPE = text("xlsx.doctype", "The workbook declares a document type, which no spreadsheet does.")

# Warnings about a file. Each says what to do.

CODE_PAGE = text(
    "doubt.code_page",
    "The file is not Unicode, so Windows-1252 was assumed. If a name looks wrong, save it as UTF-8 "
    "or name its encoding, such as windows-1250.",
)
HIDDEN_SHEET = text(
    "doubt.hidden_sheet", "This sheet is hidden, and counts. If it should not, delete or ignore it."
)
HIDDEN_ROWS = text(
    "doubt.hidden_rows",
    "Hidden rows count like any other: {rows:and} ({count} in all). Delete those that should not.",
)
STRUCK_ROWS = text(
    "doubt.struck_rows",
    "Rows that are struck out count like any other: {rows:and} ({count} in all). "
    "Delete those that should not.",
)
WHICH_IS_PLAYER = text(
    "doubt.which_is_player",
    "These rows are not counted. Of the columns {titles:and}, which holds the players' names?",
)
WHICH_IS_SCORE = text(
    "doubt.which_is_score",
    "These rows are not counted. Of the columns {titles:and}, which holds the scores?",
)
WHICH_IS_TABLE = text(
    "doubt.which_is_table",
    "These rows are not counted. Of the columns {titles:and}, which holds each round's table?",
)
HOLDS = {
    column: text(f"doubt.holds.{column}", f"`{{title}}` holds {what}")
    for column, what in {
        "date": "the date",
        "round": "the round",
        "table": "the table",
        "player": "the players' names",
        "score": "the scores",
        "rank": "the places at the table",
    }.items()
}
WHOLE_READING = text("doubt.whole_reading", "{readings:and}.")
MEANS_OUT = text("doubt.means_out", "A player whose `{title}` is `{text}` is not seated.")
BLANK_MEANS_OUT = text("doubt.blank_means_out", "A player whose `{title}` is blank is not seated.")
IS_A_ROSTER = text(
    "doubt.is_a_roster", "This is a list of the players, with no results under {titles:or}."
)
MAY_BE_A_PAD = text(
    "doubt.may_be_a_pad",
    "These rows are not counted. Does each column of {titles:and} hold one player's scores, "
    "with a row for each game?",
)
IS_A_PAD = text("doubt.is_a_pad", "Yes, each of these columns holds one player's scores.")
BY_PLACE = text(
    "doubt.by_place",
    "The names under {titles:and} count as the order in which the players finished. "
    "If they are no game's result, ignore the sheet.",
)
NO_TITLES = text(
    "doubt.no_titles",
    "These rows look like results, but are not counted. Put a row with `table`, `player` and "
    "`score` above them, or ignore the sheet.",
)
ABOVE_TITLES = text(
    "doubt.above_titles",
    "This row is above the column names, and is not counted. If it is a result, move it down.",
)
NO_TABLE = text(
    "doubt.no_table",
    "There is no `table` column, so all these rows are one game. If they are not, add one.",
)
BY_ROUND = text(
    "doubt.by_round",
    "There is no `table` column, so each round is one game. If it is not, add one.",
)
BY_DATE = text(
    "doubt.by_date", "There is no `table` column, so each date is one game. If it is not, add one."
)
BLOCKS_JOINED = text(
    "doubt.blocks",
    "The groups that start in rows {rows:and} count as one game. If they are not, give each its "
    "own round or table.",
)
NOT_A_RANK = text(
    "doubt.no_ranks",
    "`{found}` is no rank, and is not counted. Write a number, or rename its column.",
)
BYE_SCORED = text(
    "doubt.bye_scored",
    "{player} has a bye, so the score is not counted. Delete it, or name the table.",
)
ROW_TWICE = text(
    "doubt.row_twice",
    "{player} has the same result in rows {rows:and}, so it counts once. If these are two players, "
    "give them different names.",
)

# What is not counted, as items of a list

A_COLUMN = text("item.column", "`{title}` ({texts})")
A_TEXT_LINE = text("item.line", "the line `{text}`")
A_TITLE_REMARK = text("item.title", "the remark in the title `{title}`")
A_COMMENT = text("item.comment", "the comment `{text}` on cell {cell}")
MORE_COMMENTS = text("item.more_comments", "any comments after cell {cell}, which were not read")
A_TAB = text("item.tab", "the tab `{name}`")
A_BLOCK = text("item.block", "the list at {cell} (`{titles}`)")
HEADED_UNCOUNTED = text("answer.headed_uncounted", "The rows under `{text}` do not count.")

# Verdicts

NO_EVIDENCE = text("no_evidence", "Expected moves, final boards or a result, but the log has none.")
BOARD_EACH = text("board_each", "Expected one board for each of {players:and}.")
ALSO_FOR = text("also_for", "Expected {what} for {players:and} too.")
WINNERS_LOST = text(
    "winners_lost", "The winners given are {winners:and}, but {best:and} scored most."
)
SCORE_RANGE = text(
    "score_range",
    "{player}'s score of {score} is outside what the game can give, {least} to {most}.",
)
SCORE_GAP = text("score_gap", "{player}'s score of {score} is one that the game cannot give.")
IMPOSSIBLE_RESULT = text("impossible_result", "The game cannot end like this. {reason}")
TIE_UNBROKEN = text(
    "tie_unbroken",
    "{players:and} have the same score and share a place. "
    "The game's tie-break needs their final boards, or a sheet's column `{title}`.",
)
TIE_BREAK_BLANK = text(
    "tie_break_blank",
    "`{title}` breaks a tie, but is blank for {players:and}. A blank counts as 0: "
    "write the number.",
)
TIE_BREAK_UNNEEDED = text(
    "tie_break_unneeded", "`{title}` is blank for {players:and}, where there is no tie to break."
)
TIE_BREAK_OVERRULED = text(
    "tie_break_overruled",
    "{players:and} have the same score, and {counts:and} under `{title}`. "
    "The winner or the ranks given do not fit that, and count instead.",
)
TIE_BREAK_MISCOUNTED = text(
    "tie_break_miscounted",
    "{player} has {claimed} under `{title}`, but {actual} on the final board, which counts.",
)
WRONG_RESULT = text("wrong.all", "{differences:;}.")
WRONG_SCORE = text("wrong.score", "{player} has {actual}, not {claimed}")
WRONG_BOARD = text("wrong.board", "{player} has {actual}, not {claimed} as on the final board")
WRONG_WINNERS = text("wrong.winners", "{actual:and} won, not {claimed:and}")
NOBODY = text("wrong.nobody", "nobody")

# A log that begins midway

BEGINS_MIDWAY = text(
    "start.note",
    "The log begins midway, in round {round}, after {move_number:move}. "
    "What came before is not checked.",
)
START_MISFIT = text("start.misfit", "The state does not fit its schema at {pointer}.")
SEED_MISSING = text(
    "note.seed_missing",
    "The game was seeded, but neither its seed nor its secret is given, "
    "so any further play is dealt at random.",
)
START_PLAYERS = text(
    "start.players", "Expected the players of `start`, in its order: {players:and}."
)
START_OPTION = text("start.option", "The option `{option}` differs from that of `start`.")

# Repairs

repairs = Phrasebook("repair.")
REPAIR_LEGAL = repairs.add("legal", "If {changes:and}, the whole log is legal.")
REPAIR_AGREES = repairs.add(
    "agrees", "If {changes:and}, the whole log is legal and the scores agree."
)
REPAIR_CLAIM = repairs.add("claim", "The claimed result itself may be mistyped: {differences}")
ENTRY = text("repair.entry", "move {move}")
REPLACED = text("repair.replaced", "{place} was `{entry}`")
DELETED = text("repair.deleted", "{place} was not there")
ADDED = text("repair.added", "`{entry}` came before {place}")
ADDED_LAST = text("repair.added_last", "`{entry}` came last")
PIECE_UNKNOWN = text("repair.piece_unknown", "The log cannot tell what was turned up.")
OUTCOME_LACKING = text("repair.outcome_lacking", "Entry {entry} must say what was turned up.")
GAINS = text("repair.gains", "This gives more points than the log as written: {gains:and}.")
GAINS_BY_ENDING = text(
    "repair.gains_by_ending",
    "As written, the log does not reach the game's end. With this repair, {gains:and}.",
)
GAIN = text("repair.gain", "{player} gets {score}, not {written}")
OTHER_WINNERS = text(
    "repair.other_winners", "The win then goes to {winners:and}, not {written:and}."
)
CLAIM_PLAIN = text("repair.claim_plain", "The result may have been added up wrongly: {differences}")
BREACH = text(
    "breach.change",
    "If the entries are typed right, the rule was broken. That move is set right if {changes:and}.",
)
BREACH_PLAIN = text(
    "breach.plain",
    "If everything was entered as it happened, a rule was broken. By the rules, it goes like this. "
    "{change}",
)
BREACH_RESULT = text(
    "breach.result", "The game then ends with {scores:and}, and the win goes to {winners:and}."
)
BREACH_NO_MOVE = text(
    "breach.no_move",
    "If everything was entered as it happened, a rule was broken, but no one move can be named.",
)
OUT_OF_STEPS = text(
    "repair.out_of_steps", "The search for repairs ran out of steps, so it may have missed some."
)

# The template for volunteers


def column_title(column: str) -> Message:
    """Each translation must be a title that a sheet's reader knows."""
    return phrases.term("title." + column.replace(" ", "_"), column)


GUIDE = text(
    "template.guide",
    """How to record a game of {game}

Use the sheet Results for most tables: one row for each player.
A blank round or table repeats the one above.
Give each player's score. If you also give the final boards, the scores can be checked.
Where a cell lists pieces, write their counts and put commas between them.
For a bye, write bye as the table, and leave the score blank. It counts as a win.
For a player who left during a game, write DNF as the score. That player comes last.
Leave the rank blank. It is for the director's ruling on a forfeit or a protest.

Each game gets a verdict when it is checked:
valid, or unverified (scores alone): it counts as written.
wrong result: it counts, with the true scores.
incomplete, illegal or unreadable: it is left out until it is mended, or every player has a rank.

Use the sheet Moves to record a whole game: one row for each move.
Start each game with a row that has no player, and this as its move: players: Ana, Ben
A row like that can also give the result: scores: Ana 12, Ben 9
Passes need not be written. The moves are:""",
)
