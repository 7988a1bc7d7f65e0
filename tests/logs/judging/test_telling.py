"""A repair is told in a family's words, whatever its edits and its game."""

import re

import pytest
from msgspec.structs import replace

from referee.core.model import Pass
from referee.games import GAMES
from referee.games.wildtastic_five import moves as park
from referee.games.zooloretto_junior.moves import Discard, Draw, Load, Place, Store, Take, TakeOver
from referee.language import CODES, load
from referee.logs.judging.repairs.edits import Edit
from referee.logs.judging.repairs.telling import tell_breach, tell_repair
from referee.logs.model import Entry, Log
from tests.language.jargon import JARGON
from tests.release.pebbles import Grab, Pebbles
from tests.support import WILD, ZOO

MOVES = {
    ZOO: [
        Draw("Ola", "wolf-male"),
        Load("Ola", 2),
        Take("Ola", 1),
        Place("Ola", "ostrich", 3),
        Store("Ola", "rock"),
        TakeOver("Ola", "Jan", "llama-offspring", 2),
        Discard("Ola", "bush"),
        Pass("Ola"),
    ],
    WILD: [
        park.Roll("Ola", (1, 4, 6)),
        park.Collect("Ola", 4),
        park.Reveal("Ola", 2, ("fish", "polar-bear")),
        park.Place("Ola", "polar-bear"),
        park.Buy("Ola", "alpaca"),
        Pass("Ola"),
    ],
}
TURN = [Draw("Ola", "wolf"), Load("Ola", 2)]
NEXT_TURN = [Draw("Jan", "wolf"), Load("Jan", 2)]
# Polish shows a gender in the past tense, and both languages in their pronouns.
GENDERED = re.compile(r"\b(\w+[aiyeą]ła?|jego|jej|gracza?|er|sie|sein\w*|ihr\w*|he|she|his|her)\b")


def tell(moves, edits, hidden=(), game=ZOO, lang="en"):
    log = Log(entries=[Entry(move) for move in moves])
    return load(lang).word(tell_repair(GAMES.get(game, game), log, edits, hidden))


def slips_with(move, other):
    """The entries and edits of each kind of slip."""
    yield [other], [Edit(0, move)]
    yield [None], [Edit(0, move)]
    yield [replace(move, player="Jan")], [Edit(0, move)]
    yield [other], [Edit(0, move, inserts=True)]
    yield [other], [Edit(1, move, inserts=True)]
    yield [move], [Edit(0, None)]
    yield [move, move], [Edit(1, None)]
    yield [other, move], [Edit(0, move), Edit(1, other)]


@pytest.mark.parametrize("lang", CODES)
@pytest.mark.parametrize("game", MOVES)
def test_every_slip_with_every_move_has_its_own_plain_sentence(game, lang):
    moves = MOVES[game]
    assert {type(move) for move in moves} == GAMES[game].schemas.moves.keys()
    sentences = [
        tell(entries, edits, game=game, lang=lang)
        for index, move in enumerate(moves)
        for entries, edits in slips_with(move, moves[index - 1])
    ]
    assert len(set(sentences)) == len(sentences)
    for sentence in sentences:
        assert re.fullmatch(r"[A-Z].*Ola.*\w\)?\.", sentence)
        assert not JARGON.search(sentence)
        assert not GENDERED.search(sentence.replace("skała", ""))


@pytest.mark.parametrize(
    ("lang", "sentence"),
    [
        ("en", "Entry 1: Zosia put an ostrich in enclosure 3, not a llama."),
        ("de", "Eintrag 1: Zosia hat einen Strauß in Gehege 3 gesetzt, nicht ein Lama."),
        ("pl", "Wpis 1: Zosia umieszcza strusia na wybiegu 3, a nie lamę."),
    ],
)
def test_a_wrong_piece_is_inflected(lang, sentence):
    edit = Edit(0, Place("Zosia", "ostrich", 3))
    assert tell([Place("Zosia", "llama", 3)], [edit], lang=lang) == sentence


@pytest.mark.parametrize(
    ("moves", "edits", "sentence"),
    [
        (TURN, [Edit(1, Load("Ola", 3))], "Entry 2: Ola put the tile on truck 3, not on truck 2."),
        (
            TURN,
            [Edit(0, Draw("Jan", "wolf"))],
            "Entry 1 was Jan's move, not Ola's: Jan drew a wolf.",
        ),
        (
            TURN,
            [Edit(0, Take("Ola", 1)), Edit(1, None)],
            "Entry 1: Ola took truck 1. It wrongly says that Ola drew a wolf. "
            "Entry 2: Ola put the tile on truck 2. That did not happen, so take it out.",
        ),
        ([None], [Edit(0, None)], "Entry 1 could not be read, and stands for no move."),
        (
            TURN[::-1],
            [Edit(0, TURN[0]), Edit(1, TURN[1])],
            "Entries 1 and 2 are the wrong way round: "
            "first Ola drew a wolf, and then Ola put the tile on truck 2.",
        ),
        (
            [Take("Ola", 1)],
            [
                *(Edit(0, move, inserts=True) for move in TURN),
                Edit(0, Take("Jan", 1), reassigns=True),
            ],
            "Before entry 1, Ola's whole turn was left out: "
            "Ola drew a wolf; Ola put the tile on truck 2.",
        ),
        (
            [*TURN, *NEXT_TURN, Take("Ola", 2)],
            [Edit(2, None), Edit(3, None), Edit(4, Take("Jan", 2), reassigns=True)],
            "Entries 3 and 4: Ola's turn was entered twice.",
        ),
        (
            [*TURN, *NEXT_TURN],
            [Edit(0, None), Edit(1, None)],
            "Entries 1 and 2: Ola's turn was entered twice.",
        ),
        (TURN, [], "The entries are right, but the result was written down wrongly."),
    ],
)
def test_a_slip_is_said_as_one_thing(moves, edits, sentence):
    assert tell(moves, edits) == sentence


def test_a_piece_that_cannot_be_told_was_another():
    edits = [Edit(0, Draw("Ola", "giraffe"))]
    assert tell(TURN, edits, hidden={0}) == "Entry 1: Ola drew another tile, not a wolf."


@pytest.mark.parametrize("lang", CODES)
@pytest.mark.parametrize(
    ("game", "one", "another"),
    [
        (ZOO, Draw("Ola", "giraffe"), Draw("Ola", "pond")),
        (ZOO, Place("Ola", "giraffe", 3), Place("Ola", "pond", 3)),
        (ZOO, Store("Ola", "giraffe"), Store("Ola", "pond")),
        (ZOO, TakeOver("Ola", "Jan", "giraffe", 2), TakeOver("Ola", "Jan", "pond", 2)),
        (ZOO, Discard("Ola", "giraffe"), Discard("Ola", "pond")),
        (WILD, park.Roll("Ola", (2, 2, 3)), park.Roll("Ola", (5, 5, 5))),
        (WILD, park.Collect("Ola", 2), park.Collect("Ola", 5)),
        (WILD, park.Reveal("Ola", 1, ("fish",)), park.Reveal("Ola", 1, ("alpaca",))),
        (WILD, park.Place("Ola", "fish"), park.Place("Ola", "meerkat")),
        (WILD, park.Buy("Ola", "fish"), park.Buy("Ola", "meerkat")),
    ],
)
def test_an_untold_piece_leaves_no_trace_in_the_sentence(game, one, another, lang):
    for written in [None, *MOVES[game]]:
        for inserts in (False, True):
            first, second = (
                tell([written], [Edit(0, move, inserts)], {0}, game, lang)
                for move in (one, another)
            )
            assert first == second


@pytest.mark.parametrize("lang", CODES)
def test_a_long_list_of_edits_is_told_whole(lang):
    edits = [Edit(at, TURN[0]) for at in range(400)]
    assert tell([None] * 400, edits, lang=lang).count("Ola") == 400


def test_a_game_with_no_words_for_its_moves_is_told_plainly():
    edits = [Edit(0, Grab("Ola", "white"), inserts=True)]
    start = "At the end, something was left out: Ola chose to grab"
    assert tell([], edits, game=Pebbles()) == f"{start} (white pebble)."
    assert tell([], edits, {0}, game=Pebbles()) == f"{start}."
    assert "Ola wybiera „grab”" in tell([], edits, game=Pebbles(), lang="pl")


def test_a_breach_is_not_told_as_a_slip_of_the_pen():
    log = Log(entries=[Entry(move) for move in [*TURN, Place("Ola", "wolf", 1)]])
    edits = [Edit(0, Pass("Jan"), inserts=True), Edit(1, None), Edit(2, Store("Ola", "wolf"))]
    assert load("en").word(tell_breach(GAMES[ZOO], log, edits)) == (
        "Before entry 1, one more move is played: Jan passed. "
        "The move of entry 2 is taken back. "
        "Entry 3 is played this way instead: Ola put a wolf in the barn."
    )
