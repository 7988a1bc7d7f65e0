"""What the referee says of a request that it cannot take."""

from referee.core.phrases import Phrasebook

phrases = Phrasebook("request.")

MALFORMED = phrases.add(
    "malformed", "The body is not JSON: {reason}, at line {line}, column {column}."
)
BROKEN_BODY = phrases.add("broken_body", "The body cannot be read: {reason}.")
INVALID = phrases.add("invalid", "The request does not fit the schema. At {pointer}: {reason}")
UNKNOWN_GAME = phrases.add("unknown_game", "There is no game {game}. The games are {games:and}.")
NOT_FOUND = phrases.add(
    "not_found", "There is no such route. /docs lists them; the games are {games:and}."
)
WRONG_METHOD = phrases.add("wrong_method", "This route takes {allowed:or}.")
WRONG_TYPE = phrases.add("wrong_type", "This route takes a body of type {accepted:or}.")
TOO_SLOW = phrases.add("too_slow", "The body did not arrive within {limit:second}.")
TOO_LARGE = phrases.add(
    "too_large", "The body is over this route's limit of {size} ({limit:byte})."
)
TOO_LARGE_UNZIPPED = phrases.add(
    "too_large_unzipped", "Unzipped, the workbook is over the limit of {size} ({limit:byte})."
)
SIZE = phrases.text("size", "{number} {unit}")
TOO_MANY = phrases.add("too_many", "This is over the limit of {limit} {things}.")
OVER_BUDGET = phrases.add("over_budget", "This takes more than a job's budget of {budget}.")
BUSY = phrases.add("busy", "Too much work of this kind is waiting. Try again in {seconds:second}.")
UNAVAILABLE = phrases.add("unavailable", "{cause} Try again in {seconds:second}.")
REFUSED = phrases.add("refused", "{reason}")
FAILED = phrases.add(
    "failed", "The referee failed on this request. That is a bug: please report it."
)

# Why a job was ended

PROCESSOR_TIME = phrases.text("job.processor_time", "{limit:second} of processor time")
MEMORY = phrases.text("job.memory", "{limit:byte} of memory")
HUNG_UP = phrases.text("job.hung_up", "The client hung up before its answer was ready.")
NO_PROCESS = phrases.text("job.no_process", "The server cannot run this job now: {reason}.")
NO_TEMPORARY_FILE = phrases.text(
    "job.no_temporary_file", "The server cannot write to its temporary folder: {reason}."
)
KILLED = phrases.text("job.killed", "The job was ended from outside, by the signal {signal}.")
STARVED = phrases.text("job.starved", "The server is too busy to finish this job in time.")

# Why a body is not JSON

EMPTY = phrases.text("json.empty", "it is empty")
NOT_UTF8 = phrases.text("json.not_utf8", "it is not UTF-8")
TOO_DEEP = phrases.text("json.too_deep", "it is nested deeper than {most}")
NOT_A_NUMBER = phrases.text("json.not_a_number", "{found} is not a number in JSON")
OUT_OF_RANGE = phrases.text("json.out_of_range", "a number or an escape is out of range")
UNEXPECTED = phrases.text("json.unexpected", "a character is out of place")
JSON_FAULTS = {  # by the standard parser's own words
    complaint: phrases.text(f"json.{name}", complaint)
    for name, complaint in {
        "value": "expecting value",
        "name": "expecting property name enclosed in double quotes",
        "colon": "expecting ':' delimiter",
        "comma": "expecting ',' delimiter",
        "string": "unterminated string starting",
        "control": "invalid control character",
        "escape": "invalid \\escape",
        "extra": "extra data",
    }.items()
}

# Why a request was not read as far as its body

LINE_TOO_LONG = phrases.text(
    "head.line_too_long", "The request line, with its query, is over the limit of {limit:byte}."
)
HEADERS_TOO_LARGE = phrases.text(
    "head.headers_too_large", "The headers are over the limit of {count}, of {limit:byte} each."
)

# Why a body cannot be read

NOT_A_FORM = phrases.text("body.not_a_form", "it is not the multipart form that its type says")
BROKEN_OFF = phrases.text("body.broken_off", "its chunks are malformed, or it broke off")
TOO_SHORT = phrases.text("body.too_short", "it is shorter than its Content-Length")

# How a request breaks its schema

THE_TOP = phrases.text("schema.top", "the top")
PARAMETERS = phrases.text("schema.parameters", "The parameters are {names:and}.")
PARAMETER_TWICE = phrases.text("schema.parameter_twice", "Expected this parameter once.")
MEMBER_TWICE = phrases.text(
    "schema.member_twice", "Expected each member of an object once, but found {found}."
)
MISSING = phrases.text("schema.missing", "The member {member} is missing.")
NO_MEMBER = phrases.text("schema.no_member", "There is no member {member}.")
VERSION = phrases.text(
    "schema.version", "Version {found} is unknown: this referee reads version {limit}."
)
NO_CHOICE = phrases.text("schema.choice", "Expected {choices:or}, not {found}.")
NO_OBJECT = phrases.text("schema.object", "Expected an object, not {found}.")
OTHER_TYPE = phrases.text("schema.type", "Expected type {types:or}, not {found}.")
NO_NUMBERS = phrases.text(
    "schema.numbers", "Expected numbers with commas between them, not {found}."
)
NO_JSON_VALUE = phrases.text("schema.no_json", "Expected values that JSON can hold: {found}.")
MISFIT = phrases.text("schema.other", "The value {found} does not fit.")
BOUNDS = {  # by the keyword of JSON Schema
    keyword: phrases.text(f"schema.{keyword.lower()}", f"Expected {bound}, not {{found}}.")
    for keyword, bound in {
        "minimum": "a minimum of {limit}",
        "maximum": "a maximum of {limit}",
        "minLength": "at least {limit:character}",
        "maxLength": "at most {limit:character}",
        "minItems": "at least {limit:item}",
        "maxItems": "at most {limit:item}",
        "maxProperties": "at most {limit:item}",
    }.items()
}
