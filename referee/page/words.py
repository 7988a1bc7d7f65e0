"""What `/page/words.json` holds: the page's words, and the lists that it must not copy."""

from referee.core.phrases import Json
from referee.games import GAMES
from referee.language import CODES, Language, capital
from referee.logs.messages import column_title
from referee.page import director_messages, messages, table_messages, verdict_messages
from referee.tournament import messages as say
from referee.tournament.ranking.records import KEYS, USUAL_ORDER
from referee.tournament.seating.plan import USUAL_SIZE
from referee.wire.envelopes import LEVELS
from referee.wire.game import ServedGame
from referee.wire.shared import MAX_SCORE

_EVENT_FACTS: Json = {
    "keys": list(KEYS),
    "usual_order": USUAL_ORDER,
    "verdicts": list(say.VERDICT),
    "usual_size": USUAL_SIZE,
    "largest_number": MAX_SCORE,
}
_DIRECTOR_PHRASES = {
    **director_messages.WORDS,
    **verdict_messages.WORDS,
    **{f"means_{meaning}": phrase for meaning, phrase in say.MEANING.items()},
    **{f"cell_means_{meaning}": phrase for meaning, phrase in say.REMARK_MEANS.items()},
    **{
        f"{name} means_{meaning}": special.phrase
        for (name, meaning), special in say.SPECIAL_MEANING.items()
    },
    "ask_the_table": say.ASK_THE_TABLE,
    "place_short": say.PLACE,
    "round_named": say.ROUND,
    "table_named": say.TABLE,
    "first_starts": say.FIRST_STARTS,
    "rematches": say.REMATCHES,
}


def words_and_lists(language: Language) -> Json:
    """All that the page must know before it asks the API anything."""
    phrases = messages.WORDS | table_messages.WORDS
    words = {name: language.template(phrase) for name, phrase in phrases.items()}
    sheets = {name: _sheet_facts(game, language) for name, game in GAMES.items()}
    return {
        "languages": CODES,
        "levels": [level for level in LEVELS if level != "random"],  # nobody enjoys that one
        "directing": _EVENT_FACTS | {"sheets": sheets},
        "words": director_words(language) | words,
    }


def _sheet_facts(game: ServedGame, language: Language) -> Json:
    """The columns that a seating's sheet leaves to be filled in."""

    def title(column: str) -> str:
        return capital(language.word(column_title(column)))

    tie_break = game.info.tie_break_column
    return {
        "score": title("score"),
        "tie_break": tie_break and {"title": title(tie_break.title), "guide": tie_break.guide},
        "goes_below_zero": game.info.score_range[0] < 0,
    }


def director_words(language: Language) -> dict[str, str]:
    """The words of the view for directors, with those of `referee check` and `referee seat`."""
    found = {name: language.template(phrase) for name, phrase in _DIRECTOR_PHRASES.items()}
    for name, verdict in say.VERDICT.items():
        found[f"verdict_{name}"] = language.word(verdict).replace("_", " ")
    for name in KEYS:
        found[f"key_{name}"] = capital(language.word(say.COLUMN[name]))
    return found | {"bye_table": capital(language.word(say.BYE()))}
