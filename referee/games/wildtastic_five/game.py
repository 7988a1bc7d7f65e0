"""Wildtastic Five, put together."""

from referee.core.game import Info
from referee.games.wildtastic_five import (
    advice,
    dealing,
    drawing,
    encoding,
    endgame,
    faults,
    legality,
    messages,
    pieces,
    rules,
    scoring,
    setup,
    strategy,
    summary,
    table,
)
from referee.games.wildtastic_five.deeds import DEEDS
from referee.games.wildtastic_five.moves import PHASES, Move
from referee.games.wildtastic_five.rulebook import OVERVIEW, RULES
from referee.games.wildtastic_five.schemas import SCHEMAS
from referee.games.wildtastic_five.state import Player, State
from referee.wire.game import BaseGame


class WildtasticFive(BaseGame[State, Move, Player]):
    info = Info(
        id="wildtastic-five",
        name="Wildtastic Five",
        min_players=pieces.PLAYERS[0],
        max_players=pieces.PLAYERS[-1],
        phases=PHASES,
        between_turns=("roll", "turn"),
        overview=OVERVIEW,
        rules=RULES,
        components={
            "animals": {
                animal: {
                    "zone": messages.ZONE_NAME[pieces.ZONE[animal]],
                    "zone_id": pieces.ZONE[animal],
                    "spaces": spaces,
                    "value": pieces.VALUE[animal],
                }
                for animal, spaces in pieces.SPACES.items()
            },
            "sets": pieces.MAX_SETS,
            "set_size": pieces.SET_SIZE,
            "starting_supply": pieces.STARTING_SUPPLY,
        },
        phrasebook=messages.phrases,
        deeds=DEEDS,
        synonyms=pieces.SYNONYMS,
        option_values={"sets": setup.set_choices()},
        score_range=(0, pieces.SET_SIZE),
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
    result_faults = staticmethod(faults.result_faults)
    doubt_about_event = staticmethod(faults.doubt_about_event)
    faults = staticmethod(faults.faults)

    legal_moves = staticmethod(legality.legal_moves)
    attempts = staticmethod(legality.attempts)
    check = staticmethod(legality.check)
    check_outcome = staticmethod(legality.check_outcome)
    must_pass = staticmethod(legality.must_pass)
    apply = staticmethod(rules.apply)

    difference = staticmethod(advice.difference)
    could_win_now = staticmethod(strategy.could_win_now)
    worst_case = staticmethod(strategy.worst_case)

    tally = staticmethod(scoring.tally)
    prompt = staticmethod(summary.prompt)
    awaiting_prompt = staticmethod(summary.awaiting_prompt)
    label = staticmethod(summary.label)
    summary = staticmethod(summary.summary)
    pictures = staticmethod(drawing.pictures)
    draw = staticmethod(drawing.draw)
