"""Pieces by their names in the catalogues."""

import subprocess
import sys

import pytest
from fluent.syntax import ast, parse

from referee.games import GAMES
from referee.language import CATALOGUES
from referee.logs.notation import boards, values
from referee.logs.parsing import Unreadable
from tests.support import ZOO
from tests.tournament.directors import audit, is_clean


def barn(text):
    return boards.read_cell(GAMES[ZOO], boards.columns(GAMES[ZOO])["barn"], text)


def forms_as_fluent_reads_them():
    for path in CATALOGUES.glob("*/*.ftl"):
        text = path.read_text("utf-8")
        for node in parse(text).body if "piece-" in text else ():
            if isinstance(node, ast.Message) and node.id.name.startswith("piece-"):
                for form in (node, *node.attributes):
                    [element] = form.value.elements
                    yield node.id.name.removeprefix("piece-"), form.id.name, element.value


def test_every_form_names_its_own_piece_unless_it_is_negated():
    forms = list(forms_as_fluent_reads_them())
    for game in GAMES.values():
        pieces = tuple(game.info.phrasebook.nouns)
        assert {piece for piece, _, _ in forms} >= set(pieces)
        for piece, form, text in forms:
            expected = piece if piece in pieces and form != "no" else None
            assert values.choice_named(game, pieces, text) == expected, text


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("5 Wölfe, Teich", "5 wolves, pond"),
        ("2 WOELFE und 1 Wolfsbaby und ein Strauss", "2 wolves, baby wolf, ostrich"),
        ("2x Nashorner + Lama-Männchen", "2 rhinos, male llama"),
        ("Wo\u0308lfe x2; Strauße x 2", "2 wolves, 2 ostriches"),
        ("2 wilki i staw", "2 wolves, pond"),
        ("wilk i struś i 5 wilków", "wolf, ostrich, 5 wolves"),
        ("2x żyrafa, 5 młodych zyraf, skala", "2 giraffes, 5 baby giraffes, rock"),
        ("samiec wilka samica wilka", "male wolf, female wolf"),
        ("brak", "-"),
    ],
)
def test_a_cell(text, english):
    assert barn(text) == barn(english)


@pytest.mark.parametrize("text", ["kein Wolf", "Lama Baby Wolf", "2 ryby", "samiec"])
def test_what_is_not_plainly_a_piece_is_refused(text):
    with pytest.raises(Unreadable):
        barn(text)


@pytest.mark.parametrize(
    "titles",
    [
        "Fische,Erdmaennchen,Alpakas,Orang-Utans,Eisbären",
        "ryb,surykatek,alpak,orangutanów,Niedźwiedzie polarne",
    ],
)
def test_titles(titles):
    sheet = f"table,player,{titles}\n1,Ana,5,4,3,2,1\n1,Ben,1,1,1,1,0"
    result = audit(sheet, game="wildtastic-five")
    assert result["reports"][0]["result"]["scores"] == {"Ana": 15, "Ben": 4}
    assert is_clean(result)


def test_fluent_is_not_loaded():
    program = (
        "import sys; from referee.games import GAMES; from referee.logs.notation import values;"
        f"print(values.choice_named(GAMES['{ZOO}'], ('wolf',), 'wilki'), 'fluent' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "wolf False\n"
