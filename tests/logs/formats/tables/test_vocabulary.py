"""Titles, headings and cells all know the same words."""

import pytest

import referee
from referee.logs.vocabulary import WORDS
from tests.support import ZOO


def games_played(sheet):
    [table] = referee.audit(sheet, game=ZOO)["standings"]
    assert table["warnings"] == []
    return [row["played"] for row in table["rows"]]


@pytest.mark.parametrize("word", [*WORDS["round"], *WORDS["heat"]])
@pytest.mark.parametrize("form", ["{} 2", "2. {}", "{} nr 02"])
def test_a_round_is_the_same_under_any_word(word, form):
    name = form.format(word.title())
    cells = f"round,table,player,score\n2,1,Ana,10\n2,1,Ben,5\n{name},1,Ana,10\n{name},1,Ben,5"
    block = "table,player,score\n1,Ana,10\n1,Ben,5\n"
    assert games_played(cells) == games_played(f"Round 2\n{block}{name}\n{block}") == [1, 1]


@pytest.mark.parametrize("word", [*WORDS["table"], *WORDS["match"]])
def test_a_table_is_the_same_under_any_word(word):
    sheet = f"round,table,player,score\n1,3,Ana,10\n1,{word.title()} 3,Ben,5"
    assert games_played(sheet) == [1, 1]
