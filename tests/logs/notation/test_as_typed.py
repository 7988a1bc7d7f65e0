"""Moves, pieces and headers as people type them."""

import pytest

from referee.language import ENGLISH
from tests.logs.files import read

ZOO_START = 'game: Zooloretto Junior\nplayers: Ana, Mary Jo, Ana Lena, "2, Jr"\n'
WILD_START = "game: wildtastic_five\nplayers: Ana, Ben\n"
TYPED = {
    ZOO_START: {
        "Ana draw wolf-male": [
            "ana Draws a male wolf",
            "12. Ana: draw Wolf_Male # lucky",
            "3 ANA  draw wolf male.",
            "Ana:draw wolf-male",
            "Ana\tdraw\u00a0wolf-male",
        ],
        "Ana draw rhinoceros-offspring": ["Ana draw baby rhino", "Ana draw rhino offspring"],
        "Mary Jo load 2": [
            "mary jo loads truck 2",
            "MaryJo: load on truck 2",
            '"Mary Jo" load 2.0',
        ],
        "Ana Lena place pond 1": [
            "Ana Lena places pond in enclosure 1",
            "7) ana lena place ponds, 1",
        ],
        'Ana take_over "2, Jr" bush 3': [
            'Ana take over from "2, Jr" bush enclosure 3',
            "Ana takeover \u201c2, Jr\u201d, bushes, 3",
        ],
        "Ana take_over Ana Lena wolf 3": [
            "Ana takes over ana lena wolves 3",
            "Ana take-over Ana Lena wolf 3",
        ],
    },
    WILD_START: {
        "Ana roll 1 3 6": ["Ana rolls 1, 3, 6", "Ana roll 1-3-6", "Ana roll dice 1,3 and 6"],
        "Ben reveal 3 fish fish polar-bear": [
            "Ben reveals die 3, Fish, fish, Polar Bear",
            "Ben reveal 3 2 fish polar_bear",
        ],
        "Ben pass": ["Ben passes", "BEN: Pass."],
    },
}


@pytest.mark.parametrize(
    ("start", "clean", "typed"),
    [
        (start, clean, typed)
        for start, moves in TYPED.items()
        for clean, ways in moves.items()
        for typed in ways
    ],
)
def test_moves_as_people_type_them(start, clean, typed):
    [expected], [found] = (read((start + line).encode())[0].entries for line in (clean, typed))
    assert found.move == expected.move


@pytest.mark.parametrize(
    "cell",
    [
        "2 wolf, pond",
        "wolf, wolf, pond",
        "2x Wolves; 1 pond",
        "wolf x2, pond",
        "2 wolves and pond",
        "wolf wolf pond",
    ],
)
def test_a_cell_of_pieces(cell):
    [log] = read(f'game,player,barn\nzooloretto junior,Ana,"{cell}"'.encode())
    assert log.boards[0]["barn"] == ["wolf", "wolf", "pond"]


def test_ids_and_seeds_keep_their_case_and_any_hash():
    [log] = read(
        b"Spring Cup\nid: Table #1\ngame: zooloretto-junior # ours\nplayers: Ana, Ben\nseed: aB#c\n"
    )
    assert (log.id, log.seed, ENGLISH.plain(log.notes)) == (
        "Table #1",
        "aB#c",
        ["Line 1 is taken for a title: Spring Cup"],
    )
