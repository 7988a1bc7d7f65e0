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
TOO_MANY = phrases.add("too_many", "This is over the limit of {limit} {things}.")
BUSY = phrases.add("busy", "Too much work of this kind is waiting. Try again in {seconds:second}.")
REFUSED = phrases.add("refused", "{reason}")
FAILED = phrases.add(
    "failed", "The referee failed on this request. That is a bug: please report it."
)
