"""The schemas that are the same for every game."""

from marshmallow.fields import Raw

from referee.wire.fields import (
    Boolean,
    Closed,
    Dict,
    Float,
    Integer,
    List,
    Name,
    Nested,
    Open,
    OpenChoice,
    String,
    Whole,
)
from referee.wire.parts import MAX_SEATS, Wording

MAX_ID = 200
MAX_NOTE = 2000
MAX_META = 32
MAX_MOVES = 20_000
MAX_SCORE = 9999
VERDICTS = ("valid", "unverified", "incomplete", "wrong_result", "illegal", "unreadable")
REFUSAL_CODES = (
    "malformed_request",
    "not_found",
    "method_not_allowed",
    "request_timeout",
    "illegal_move",
    "impossible_state",
    "wrong_secret",
    "content_too_large",
    "unsupported_media_type",
    "invalid_request",
    "internal_error",
    "service_unavailable",
)


def a_verdict(doc: str) -> OpenChoice:
    return OpenChoice(VERDICTS, "Verdict", doc)


class Health(Open):
    status = String()


class GameEntry(Open):
    id = String()
    name = String()
    min_players = Integer()
    max_players = Integer()


class GameList(Open):
    games = List(GameEntry)


class RuleEntry(Open):
    id = String("What refusals and score lines cite.")
    text = String()
    ruling = String(
        "What we decided where the printed rules fail, and why.", allow_none=True, required=True
    )


class MessageEntry(Open):
    key = String()
    params = List(String())
    template = String(
        "The sentence in the language of `lang`, with its params in braces. Take a piece's name "
        "from `pieces`. Unlike a `text`, it does not fit articles, plurals or cases to the params."
    )


class OptionValue(Open):
    players = Integer()
    value = Integer()
    label = String()


class FieldEntry(Open):
    """A member of the options, of a board or of a move, described for building a form."""

    name = String()
    kind = String("`choice`, `number` or `name`.")
    description = String()
    depth = Integer("0 for one value, 1 for a list of them, 2 for a list of lists.")
    choices = List(String(), required=False)
    minimum = Integer(required=False)
    maximum = Integer(required=False)
    max_items = Integer("The schema's bound on the outer list.", required=False)
    values = List(OptionValue, "Those that the rules allow, by player count.", required=False)
    parent = String("The object that holds this member, if it is nested.", required=False)
    outcome = Boolean("Chance fills this in, unless the table deals.", required=False)


class MoveEntry(Open):
    type = String()
    label = String("What such a move does, such as `draw a tile`.")
    begins_turn = Boolean("A turn lasts from such a move until the next.")
    members = List(FieldEntry)


class Catalogue(GameEntry):
    """All that is fixed about a game."""

    options = List(FieldEntry)
    components = Dict(doc="What the box holds.")
    overview = List(String(), "The goal, a turn, the scoring and the end, for a newcomer.")
    rules = List(RuleEntry)
    phases = Dict(List(String()), "The move types that each phase admits.")
    moves = List(MoveEntry)
    board = List(FieldEntry, "The members of a board, as `score` takes it.")
    table = List(
        FieldEntry,
        "What to enter beside the boards, for `inspect`. With a `parent`, once for each item of "
        "that list.",
    )
    pieces = Dict(String(), "The name of each piece.")
    words = Dict(
        String(), "The name of each option and its choices, place on a board, and member of a move."
    )
    messages = List(MessageEntry)


class ErrorEntry(Open):
    pointer = String("A JSON pointer into the request.")
    pointers = List(
        String(),
        "Each place, if the fault lies in several. `pointer` is then what holds them all, or the "
        "one that is likeliest to be wrong.",
        required=False,
    )
    detail = String("The sentence of `key` and `params`, and then the places in any `pointers`.")
    rule = String(required=False)
    key = String(required=False)
    params = Dict(required=False)


class Problem(Open):
    """A refusal, as RFC 9457 has it."""

    type = String()
    title = String()
    status = Integer()
    code = OpenChoice(REFUSAL_CODES, "RefusalCode", "Stable: what kind of refusal this is.")
    detail = String("What is wrong, for a person.")
    key = String()
    params = Dict()
    rule = String("With `illegal_move`: the rule broken.", required=False)
    errors = List(
        ErrorEntry,
        "With `impossible_state`: every fault, but a wrong number of players comes alone. "
        "With `invalid_request`: up to 20, or only the first for a body over 8 KiB.",
        required=False,
    )
    line = Integer("With `malformed_request`.", required=False)
    column = Integer("With `malformed_request`.", required=False)
    games = List(String(), "With `not_found`: the games that exist.", required=False)
    limit = Integer("With a 408, 413, 414 or 431: the limit that was passed.", required=False)
    accepted = List(String(), "With a 415: the types accepted.", required=False)


class Claim(Closed):
    """The result that the table handed in."""

    scores = Dict(Integer("", -MAX_SCORE, MAX_SCORE), most=MAX_SEATS, required=False)
    winners = List(Name(), most=MAX_SEATS, required=False)


class Adjudication(Closed):
    """A director's ruling. It leaves the verdict alone and decides the standings."""

    ranks = Dict(Integer("", 1, MAX_SCORE), most=MAX_SEATS)
    note = String(most=MAX_NOTE, required=False)


class Unread(Open):
    move = Integer()
    line = Integer(required=False)
    detail = String()


class LogFault(Open):
    """The first thing wrong with a log.

    An `illegal` move has `rule` and `legal_moves`, and a `wrong_result` has `claimed` and `actual`.
    """

    detail = String()
    move = Integer("Counts the log's own entries from 1.", required=False)
    line = Integer("The line or row in the file.", required=False)
    cell = String("The spreadsheet's cell, as in `C7`.", required=False)
    entry = String("The entry as it was written.", required=False)
    rule = String(required=False)
    key = String(required=False)
    params = Dict(required=False)
    claimed = Nested(Claim, required=False)
    actual = Nested(Claim, required=False)
    errors = List(ErrorEntry, "All the faults of a setup or of boards.", required=False)
    also = List(Unread, "Any further entries that cannot be read.", required=False)


class Edit(Open):
    """`was` and `now` replace an entry, `was` alone deletes it, and `now` alone goes before it."""

    move = Integer("Counts the entries of the log as it was sent, from 1.")
    line = Integer(required=False)
    was = Raw(metadata={"description": "A move, or the text of an entry that could not be read."})
    now = Dict(required=False)
    choices = List(
        Raw(),
        "If the log cannot tell what `now` turned up: every tile that would do, or the dice or "
        "animals that the search found. The likeliest is first, and `now` has it.",
        required=False,
    )


class Doubt(Open):
    """With `filled_in`: a move that was given to one player, though another may have made it."""

    move = Integer("From 1, in the report's `moves`, or in the log with the repair's edits made.")
    players = List(
        String(),
        "Who may have made it. It was given to the first. Later doubts also list a player who "
        "could not pay, since an earlier answer may change that.",
    )
    text = String("The question to ask the table.")


class Repair(Wording):
    """Edits that make the log right. With none, it is the claimed result that should change."""

    edits = List(Edit)
    plain = String("The same for a player, with no notation.")
    scoring = Dict(doc="Of the log with the edits made.", required=False)
    doubts = List(Doubt, "Where the edits guess who made a move.", required=False)


class Breach(Open):
    """If the entries are typed right, a rule was broken. The edits set that move right.

    Of the smallest changes, they are the one that lets the log go on furthest, and then the one
    that gives the player the fewest points. `keep` does not bind them. A fault in the setup or
    the final boards has no edits.
    """

    text = String()
    plain = String("The same for a player, with no notation.")
    edits = List(Edit)
    scoring = Dict(doc="If the game then plays to its end.", required=False)


class Verdict(Open):
    id = String(required=False)
    label = String("An `id` such as `round 1, table 2`, in the reader's language.", required=False)
    game = String(required=False)
    file = String(required=False)
    sheet = String(required=False)
    line = Integer("Where the log starts in its file.", required=False)
    players = List(String(), required=False)
    meta = Dict(String(), required=False)
    verdict = a_verdict(
        "`valid`, `unverified`, `incomplete`, `wrong_result`, `illegal` or `unreadable`."
    )
    stands = Boolean(
        "Whether the log is in order: it is `valid` or `unverified`, or a forfeit ended it early."
    )
    evidence = String("`moves`, `boards` or `claim`.", required=False)
    notes = List(String(), "What was assumed.")
    adjudication = Nested(Adjudication, required=False)
    result = Whole(Claim, required=False, metadata={"description": "As the standings count it."})
    out_of_steps = Boolean("The search for repairs ran out of its budget.", required=False)


class Chances(Open):
    move = Integer("After this entry. The start is 0.")
    players = Dict(Float(), "Each player's chance to win, from 0 to 1.")


class AuditFault(LogFault):
    legal_moves = List(Dict(), required=False)


class AuditReport(Verdict):
    """A report on a log of any game. The untyped members are those of that game's Report."""

    fingerprint = String("By this, one of the event's `rulings` names the log.", required=False)
    problem = Nested(AuditFault, required=False)
    scoring = Dict(required=False)
    position = Dict(required=False)
    start = Dict(doc="Of a log that begins midway.", required=False)
    breach = Nested(Breach, required=False)
    repairs = List(Repair, "Only with `repair=true`.", required=False)
    moves = List(Dict(), "Only with `moves=true`.", required=False)


class StandingsRow(Open):
    rank = Integer()
    name = String()
    played = Integer()
    wins = Float("A shared win is split.")
    points = Float()
    total_score = Integer()
    share = Float("Like those below, only if the event's `order` names it.", required=False)
    margin = Integer(required=False)
    buchholz = Float(required=False)
    mean_place = Float(required=False)
    places = List(Integer(), "How many firsts, seconds and so on.", required=False)
    mean_points = Float("For each game that counts.", required=False)
    head_to_head = Integer("Among the players tied on the keys before it.", required=False)


class ShownStandings(Open):
    """Only with `shown=true`: the table in the reader's language, rounded as for people."""

    titles = List(String(), "The rank and the name come first, and then what decides the rank.")
    rows = List(List(String()))
    remarks = List(String(), "They name the games that are left out, or not yet played.")


class Standings(Open):
    game = String()
    rows = List(StandingsRow)
    left_out = List(
        String(),
        "The ids of the games that do not count. One with no id, or with that of a game that "
        "counts, is named by its place in the files.",
    )
    unplayed = List(String(), "The ids of the games that are seated, and have no result yet.")
    warnings = List(String(), "The texts of the open questions that bear on this table.")
    scheme = List(String(), "How the points and ties are decided.")
    shown = Nested(ShownStandings, required=False)


class Answer(Open):
    text = String()
    event = Dict(
        doc="The settings to merge into the event file. Lists append. Other values replace, and so "
        "does each entry of a table, such as `points.3`. Take an id for `settled` from here, since "
        "it is not always the question's own."
    )


class Question(Open):
    """Something that the referee cannot know, and that may change the standings."""

    id = String(
        "It is the same in every language, and stays as rounds and rows are added. A question "
        "about one result gets a new id when that result changes."
    )
    text = String("The question, with its place in the files.")
    answers = List(
        Answer,
        "The first changes no result, unless the sheet leaves only one likely reading. "
        "Once one is merged, the question is gone.",
    )


class Audit(Open):
    reports = List(AuditReport)
    standings = List(Standings, "One table for each game.")
    questions = List(Question)
    counting = List(
        String(),
        "For each report, in order: `counted`; `left_out`, if it has a fault, conflicts with a "
        "copy or names no game; `copy`, if another log of that game counts in its place; or "
        "`waiting`, for a bye whose round has not begun or a lower stage of a final that is "
        "still to come.",
    )
    event = Dict(doc="Only with `settings=true`: the event file's settings.", required=False)


class SeatedTable(Open):
    round = String()
    table = String("`bye`, for a player who has one.")
    players = List(String(), "In seat order, so the first starts.")


class Seating(Open):
    game = String()
    tables = List(SeatedTable)
    rematches = Integer("How many pairs at these tables meet again.")
    warnings = List(String(), "Results are missing, or questions are open.")
