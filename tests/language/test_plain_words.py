"""No sentence for players shows a programmer's word, in any language."""

from string import Formatter

import pytest

import referee
from referee.core import messages as core
from referee.games import GAMES
from referee.language import CODES, load
from referee.logs.judging import messages as telling
from referee.logs.messages import BEGINS_MIDWAY
from tests.language.jargon import JARGON
from tests.phrases import all_phrases
from tests.support import NAMES, WILD, ZOO, refused

BOOKS = [core.phrases, telling.phrases, *(game.info.phrasebook for game in GAMES.values())]
# It documents the values of a member of the request, and no form shows it to a player.
FOR_PROGRAMMERS = "field.option.dealer"
PHRASES = [
    phrase
    for phrase in all_phrases().values()
    if (phrase.book in BOOKS or phrase is BEGINS_MIDWAY)
    and not phrase.key.endswith(FOR_PROGRAMMERS)
]
# Two real values for each param that holds an id. A sentence must read the same with either.
IDS = {
    "phase": ("load", "second"),
    "type": ("take_over", "roll"),
    "allowed": (["place", "store"], ["buy", "pass"]),
    "member": ("tile", "dice"),
    "dealer": ("random", "seeded"),
    "zone_id": ("ice", "ocean"),
    "dealt": (["wolf-male"], ["polar-bear"]),
    "recorded": (["wolf-male"], ["polar-bear"]),
}
PIECE_PARAMS = {"tile", "animal", "species", "kind", "tiles", "animals", "kinds", "offer"}
each_language = pytest.mark.parametrize("lang", CODES)


def params_of(phrase, piece, which=0):
    """A param that holds a piece gets its id, whether or not the sentence knows to name it."""
    styles = {name: style for _, name, style, _ in Formatter().parse(phrase.source)}
    by_style = {"one": piece, "a": piece, "many": piece, "each": [piece, piece]}
    by_style |= dict.fromkeys(("and", "or", ";"), NAMES[:2])
    holds_words = "deed." in phrase.key or "description." in phrase.key
    params = {}
    for name in phrase.params:
        style = styles.get(name)
        if name in IDS:
            params[name] = IDS[name][which]
        elif name in PIECE_PARAMS and not holds_words:
            params[name] = [piece, piece] if style in ("each", "and", "or") else piece
        else:
            params[name] = by_style.get(style, 2)
    return params


@each_language
def test_no_phrase_shows_an_id_or_jargon(lang):
    found = {}
    for phrase in PHRASES:
        for piece in phrase.book.nouns or ["wolf-male"]:
            sentence = load(lang).word(phrase(**params_of(phrase, piece)))
            if JARGON.search(sentence):
                found[phrase.key] = sentence
    assert len(PHRASES) > 300
    assert found == {}


@each_language
def test_no_sentence_depends_on_an_id(lang):
    """Many ids are everyday words, such as `load`, so no search of the sentence would find them."""
    for phrase in PHRASES:
        piece = next(iter(phrase.book.nouns), "")
        one, other = (load(lang).word(phrase(**params_of(phrase, piece, n))) for n in (0, 1))
        assert one == other


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_game_has_words_for_every_move_and_its_members(game):
    assert game.info.deeds.keys() == game.schemas.moves.keys()
    for kind, deed in game.info.deeds.items():
        assert {"player", *deed.details} == set(deed.done.params) == set(kind.__struct_fields__)


@pytest.mark.parametrize(
    ("game", "lang", "detail"),
    [
        (ZOO, "en", "Ana cannot pass now, and must draw a tile or take a truck."),
        (WILD, "de", "Ana kann jetzt nicht passen, sondern muss würfeln."),
        (ZOO, "pl", "Ana chce spasować, ale teraz musi dobrać płytkę lub wziąć ciężarówkę."),
    ],
)
def test_a_move_out_of_order_is_told_in_words_and_keeps_its_ids(game, lang, detail):
    position = referee.new(game, NAMES[:2], lang=lang)
    problem = refused(position.play, {"player": "Ana", "type": "pass"})
    assert problem["detail"] == detail
    assert problem["params"]["type"] == "pass"
    assert problem["params"]["phase"] == position.state["phase"]
    assert problem["params"]["allowed"] == (["draw", "take"] if game == ZOO else ["roll"])
