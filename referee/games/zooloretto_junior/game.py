"""Zooloretto Junior, put together."""

from referee.core.game import Info, TieBreakColumn
from referee.games.zooloretto_junior import (
    advice,
    dealing,
    drawing,
    encoding,
    endgame,
    faults,
    legality,
    messages,
    pieces,
    results,
    rules,
    scoring,
    setup,
    strategy,
    summary,
    table,
)
from referee.games.zooloretto_junior.deeds import DEEDS
from referee.games.zooloretto_junior.moves import PHASES, Move
from referee.games.zooloretto_junior.rulebook import OVERVIEW, RULES
from referee.games.zooloretto_junior.schemas import SCHEMAS
from referee.games.zooloretto_junior.state import State, Zoo
from referee.wire.game import BaseGame


class ZoolorettoJunior(BaseGame[State, Move, Zoo]):
    info = Info(
        id="zooloretto-junior",
        name="Zooloretto Junior",
        min_players=2,
        max_players=5,
        phases=PHASES,
        overview=OVERVIEW,
        rules=RULES,
        components={
            "tiles": pieces.BOX,
            "species": pieces.SPECIES,
            "landscapes": pieces.LANDSCAPES,
            "enclosures": pieces.ENCLOSURES,
            "enclosure_size": pieces.ENCLOSURE_SIZE,
            "enclosure_points": scoring.ENCLOSURE_POINTS,
            "end_pile": pieces.END_PILE,
        },
        phrasebook=messages.phrases,
        deeds=DEEDS,
        synonyms=pieces.synonyms(),
        tie_break=messages.TIE_BREAK,
        tie_break_column=TieBreakColumn(
            "landscapes",
            messages.TIE_BREAK_TITLES,
            messages.TIE_BREAK_GUIDE(),
        ),
        score_range=(-20, 36),
    )
    schemas = SCHEMAS
    dealing = dealing
    advice = advice
    encoding = encoding
    endgame = endgame

    setup_faults = staticmethod(setup.setup_faults)
    new = staticmethod(setup.new)
    guess_options = staticmethod(setup.guess_options)

    read_state = staticmethod(setup.read_state)
    read_table = staticmethod(table.read_table)
    read_board = staticmethod(setup.read_board)
    board_faults = staticmethod(faults.board_faults)
    possible_scores = staticmethod(results.possible_scores)
    result_faults = staticmethod(results.result_faults)
    faults = staticmethod(faults.faults)

    legal_moves = staticmethod(legality.legal_moves)
    attempts = staticmethod(legality.attempts)
    check = staticmethod(legality.check)
    check_outcome = staticmethod(legality.check_outcome)
    must_pass = staticmethod(legality.must_pass)
    apply = staticmethod(rules.apply)

    difference = staticmethod(advice.difference)
    could_win_now = staticmethod(strategy.could_win_now)

    tally = staticmethod(scoring.tally)
    prompt = staticmethod(summary.prompt)
    awaiting_prompt = staticmethod(summary.awaiting_prompt)
    label = staticmethod(summary.label)
    summary = staticmethod(summary.summary)
    pictures = staticmethod(drawing.pictures)
    draw = staticmethod(drawing.draw)
