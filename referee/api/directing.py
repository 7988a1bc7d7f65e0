"""What the page's view for directors must know of events, so that it keeps no copy."""

from referee.api.director_messages import WORDS
from referee.core.phrases import Json
from referee.language import Language, capital
from referee.tournament import messages as say
from referee.tournament.ranking.records import KEYS, USUAL_ORDER
from referee.tournament.seating.wishes import USUAL_SIZE
from referee.wire.shared import MAX_SCORE

FACTS: Json = {
    "keys": list(KEYS),
    "usual_order": USUAL_ORDER,
    "verdicts": list(say.VERDICT),
    "usual_size": USUAL_SIZE,
    "largest_number": MAX_SCORE,
}
_PHRASES = {
    **WORDS,
    **{f"means_{meaning}": phrase for meaning, phrase in say.MEANING.items()},
    **{f"cell_means_{meaning}": phrase for meaning, phrase in say.REMARK_MEANS.items()},
    **{f"{name} means_{meaning}": it.phrase for (name, meaning), it in say.SPECIAL_MEANING.items()},
    "ask_the_table": say.ASK_THE_TABLE,
    "place_short": say.PLACE,
    "round_named": say.ROUND,
    "table_named": say.TABLE,
    "first_starts": say.FIRST_STARTS,
    "rematches": say.REMATCHES,
}


def words(language: Language) -> dict[str, str]:
    """The view's own, and those that it shares with `referee check` and `referee seat`."""
    found = {name: language.template(phrase) for name, phrase in _PHRASES.items()}
    for name, verdict in say.VERDICT.items():
        found[f"verdict_{name}"] = language.word(verdict).replace("_", " ")
    for name in KEYS:
        found[f"key_{name}"] = capital(language.word(say.COLUMN[name]))
    return found | {"bye_table": capital(language.word(say.BYE()))}
