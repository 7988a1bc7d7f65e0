"""The schemas that are the same for every game."""

from referee.wire.fields import Closed, Flag, Many, Name, Number, Open, Part, Table, Text, Whole
from referee.wire.parts import MAX_SEATS

MAX_ID = 200
MAX_NOTE = 2000
MAX_META = 32
MAX_MOVES = 20_000
MAX_SCORE = 9999


class Health(Open):
    status = Text()


class GameEntry(Open):
    id = Text()
    name = Text()
    min_players = Whole()
    max_players = Whole()


class GameList(Open):
    games = Many(GameEntry)


class RuleEntry(Open):
    id = Text("What refusals and score lines cite.")
    text = Text()
    ruling = Text(
        "What we decided where the printed rules fail, and why.", allow_none=True, required=True
    )


class MessageEntry(Open):
    key = Text()
    params = Many(Text())
    template = Text("The English sentence, with its params in braces.")


class OptionValue(Open):
    players = Whole()
    value = Whole()
    label = Text()


class FieldEntry(Open):
    """A member of the options, of a board or of a move, described for building a form."""

    name = Text()
    kind = Text("`choice`, `number` or `name`.")
    description = Text()
    depth = Whole("0 for one value, 1 for a list of them, 2 for a list of lists.")
    choices = Many(Text(), required=False)
    minimum = Whole(required=False)
    maximum = Whole(required=False)
    max_items = Whole("The schema's bound on the outer list.", required=False)
    values = Many(OptionValue, "Those that the rules allow, by player count.", required=False)
    parent = Text("The object that holds this member, if it is nested.", required=False)
    outcome = Flag("Chance fills this in, unless the table deals.", required=False)


class MoveEntry(Open):
    type = Text()
    members = Many(FieldEntry)


class Catalogue(GameEntry):
    """All that is fixed about a game."""

    options = Many(FieldEntry)
    components = Table(doc="What the box holds.")
    rules = Many(RuleEntry)
    phases = Table(Many(Text()), "The move types that each phase admits.")
    moves = Many(MoveEntry)
    board = Many(FieldEntry, "The members of a board, as `score` takes it.")
    pieces = Table(Text(), "The English name of each piece.")
    messages = Many(MessageEntry)


class ErrorEntry(Open):
    pointer = Text("A JSON pointer into the request.")
    detail = Text()
    rule = Text(required=False)
    key = Text(required=False)
    params = Table(required=False)


class Problem(Open):
    """A refusal, as RFC 9457 has it."""

    type = Text()
    title = Text()
    status = Whole()
    code = Text("Stable: what kind of refusal this is.")
    detail = Text("What is wrong, for a person.")
    key = Text()
    params = Table()
    rule = Text("With `illegal_move`: the rule broken.", required=False)
    errors = Many(ErrorEntry, "With `invalid_request` and `impossible_state`.", required=False)
    line = Whole("With `malformed_request`.", required=False)
    column = Whole("With `malformed_request`.", required=False)
    games = Many(Text(), "With `not_found`: the games that exist.", required=False)
    limit = Whole("With a 408 or 413: the limit that was passed.", required=False)
    accepted = Many(Text(), "With a 415: the types accepted.", required=False)


class Claim(Closed):
    """The result that the table handed in."""

    scores = Table(Whole("", -MAX_SCORE, MAX_SCORE), most=MAX_SEATS, required=False)
    winners = Many(Name(), most=MAX_SEATS, required=False)


class Adjudication(Closed):
    """A director's ruling. It leaves the verdict alone and decides the standings."""

    ranks = Table(Whole("", 1, MAX_SCORE), most=MAX_SEATS)
    note = Text(most=MAX_NOTE, required=False)


class LogFault(Open):
    """The first thing wrong with a log."""

    detail = Text()
    move = Whole("Counts the log's own entries from 1.", required=False)
    line = Whole("The line or row in the file.", required=False)
    cell = Text("The spreadsheet's cell, as in `C7`.", required=False)
    entry = Text("The entry as it was written.", required=False)
    rule = Text(required=False)
    key = Text(required=False)
    params = Table(required=False)
    claimed = Part(Claim, required=False)
    actual = Part(Claim, required=False)
    errors = Many(ErrorEntry, "All the faults of a setup or of boards.", required=False)


class Verdict(Open):
    id = Text(required=False)
    game = Text(required=False)
    file = Text(required=False)
    sheet = Text(required=False)
    line = Whole("Where the log starts in its file.", required=False)
    players = Many(Text(), required=False)
    meta = Table(Text(), required=False)
    verdict = Text(
        "`valid`, `unverified`, `incomplete`, `wrong_result`, `illegal` or `unreadable`."
    )
    evidence = Text("`moves`, `boards` or `claim`.", required=False)
    notes = Many(Text(), "What was assumed.")
    adjudication = Part(Adjudication, required=False)


class AuditFault(LogFault):
    legal_moves = Many(Table(), required=False)


class AuditReport(Verdict):
    """A report on a log of any game. The untyped members are those of that game's Report."""

    problem = Part(AuditFault, required=False)
    scoring = Table(required=False)
    position = Table(required=False)
    moves = Many(Table(), "Only with `moves=true`.", required=False)


class StandingsRow(Open):
    rank = Whole()
    name = Text()
    played = Whole()
    wins = Number("A shared win is split.")
    points = Number()
    total_score = Whole()


class Standings(Open):
    game = Text()
    rows = Many(StandingsRow)
    left_out = Many(Text(), "The ids of the logs that do not count.")
    warnings = Many(Text())


class Audit(Open):
    reports = Many(AuditReport)
    standings = Many(Standings)
