"""Pebbles, a third game that exists to prove that one can be added.

A bag holds 4 white and 2 black pebbles. On your turn, grab one. If it is black you may give it to
another player, or pass. When the bag is empty, each white scores 1 and each black -1.
"""

from typing import ClassVar

from msgspec import convert
from msgspec.structs import replace

from referee.core import model
from referee.core.chance import changed, draw
from referee.core.game import Info
from referee.core.model import Pass, swapped, without
from referee.core.phrases import Phrasebook
from referee.core.refusal import Fault
from referee.core.scoring import tallied
from referee.drawing import svg
from referee.wire import parts
from referee.wire.fields import Choice, List, Name, Nested
from referee.wire.game import BaseGame, Schemas

BAG = {"white": 4, "black": 2}
POINTS = {"white": 1, "black": -1}

phrases = Phrasebook(
    "pebbles.", {colour: (f"{colour} pebble", f"{colour} pebbles") for colour in BAG}
)
GRABBED = phrases.event("grabbed", "{player} grabs {pebble:a}.")
LINE = phrases.add("score.pebble", "{pebble:one}: {points:+}", "points")
PROMPT = phrases.add("prompt.move", "{player} is to move.")
CHOICE = phrases.add("choice.move", "{type}")
WHY = phrases.add("hint.why", "is worth a try")
NONE_LEFT = phrases.refusal("components", "none_left", "The bag holds no {pebble:one}.")
NO_RIVAL = phrases.refusal("give", "no_rival", "{rival} is no rival.")
IMPOSSIBLE = phrases.fault("components", "impossible", "The bag cannot have given this.")


class Hand(model.Board, frozen=True):
    pebbles: tuple[str, ...] = ()


class State(model.State, frozen=True, kw_only=True, tag="pebbles"):
    options: model.Options = model.Options()
    players: tuple[Hand, ...]

    def face_down(self):
        return bag(self.players)

    def in_order(self):
        hands = tuple(Hand(hand.name, tuple(sorted(hand.pebbles))) for hand in self.players)
        return replace(self, players=hands)


class Grab(model.Move, frozen=True, tag="grab"):
    pebble: str | None = None
    outcome: ClassVar[str] = "pebble"


class Give(model.Move, frozen=True, tag="give"):
    rival: str


HandSchema = parts.Board.from_dict({"pebbles": List(Choice(list(BAG)), most=6)}, name="Hand")
STATE_MEMBERS = {
    "game": Choice(["pebbles"]),
    "options": Nested(parts.Options),
    "phase": Choice(["grab", "give", "over"]),
    "players": List(HandSchema, most=parts.MAX_SEATS),
}


def bag(hands):
    return changed(BAG, [pebble for hand in hands for pebble in hand.pebbles], -1)


def with_pebbles(state, name, change):
    seat = state.seat_of(name)
    return replace(
        state, players=swapped(state.players, seat, Hand(name, change(state.players[seat].pebbles)))
    )


class Dealing:
    def hide(self, state, chance):
        return (BAG,)

    def supply_sizes(self, state):
        return [sum(bag(state.players).values())]

    def deal(self, state, move, hidden, chance):
        left = bag(state.players)
        return Grab(move.player, *draw(left, 1, chance(f"pebble {sum(left.values())}")))

    def follow(self, state, events, hidden, chance):
        grabbed = [event.params["pebble"] for event in events if event.phrase is GRABBED]
        return (changed(hidden[0], grabbed, -1),)


class Advice:
    FORESIGHT = 1

    def rate(self, state, moves):
        return [float(isinstance(move, Give)) for move in moves]

    def reason(self, state, move):
        return WHY()

    def prospects(self, state):
        return [1 / len(state.players)] * len(state.players)


class Pebbles(BaseGame):
    dealing = Dealing()
    advice = Advice()
    info = Info(
        id="pebbles",
        name="Pebbles",
        min_players=2,
        max_players=3,
        phases={"grab": (Grab,), "give": (Give, Pass), "over": ()},
        rules=(
            phrases.rule("points", "White scores 1, and black -1."),
            phrases.rule("give", "A black pebble may go to another player."),
        ),
        components=BAG,
        phrasebook=phrases,
        score_range=(-2, 4),
    )
    schemas = Schemas(
        options=parts.Options,
        state=parts.State.from_dict(STATE_MEMBERS, name="State"),
        board=HandSchema,
        moves={
            Grab: parts.Move.from_dict({"pebble": Choice(list(BAG), required=False)}),
            Give: parts.Move.from_dict({"rival": Name()}),
            Pass: parts.Pass,
        },
    )

    def new(self, names, options):
        return State(
            options=model.Options(**options),
            phase="grab",
            to_move=names[0],
            players=tuple(map(Hand, names)),
        )

    def read_state(self, data):
        return convert(data, State, strict=False)

    def read_board(self, data):
        return convert(data, Hand)

    def board_faults(self, boards):
        return [Fault("/players", IMPOSSIBLE())] if min(bag(boards).values()) < 0 else []

    def faults(self, state):
        holds_black = any(
            hand.name == state.to_move and "black" in hand.pebbles for hand in state.players
        )
        stuck = {"grab": not any(bag(state.players).values()), "give": not holds_black}.get(
            state.phase
        )
        return [Fault("/phase", IMPOSSIBLE())] if stuck else self.board_faults(state.players)

    def attempts(self, state):
        if state.phase == "give":
            return [
                *(Give(state.to_move, hand.name) for hand in state.players),
                Pass(state.to_move),
            ]
        return [Grab(state.to_move)] if state.to_move else []

    def legal_moves(self, state):
        return [move for move in self.attempts(state) if not self.check(state, move)]

    def check(self, state, move):
        rivals = [hand.name for hand in state.players if hand.name != move.player]
        return (
            NO_RIVAL(rival=move.rival)
            if isinstance(move, Give) and move.rival not in rivals
            else None
        )

    def check_outcome(self, state, move):
        return None if bag(state.players)[move.pebble] else NONE_LEFT(pebble=move.pebble)

    def apply(self, state, move, events):
        if isinstance(move, Grab):
            events.append(GRABBED(player=move.player, pebble=move.pebble))
            state = with_pebbles(state, move.player, lambda held: (*held, move.pebble))
            if move.pebble == "black":
                return replace(state, phase="give")
        elif isinstance(move, Give):
            state = with_pebbles(state, move.player, lambda held: without(held, "black"))
            state = with_pebbles(state, move.rival, lambda held: (*held, "black"))
        if not any(bag(state.players).values()):
            return replace(state, phase="over", to_move=None)
        following = state.players[(state.seat_of(move.player) + 1) % len(state.players)]
        return replace(state, phase="grab", to_move=following.name)

    def tally(self, board):
        return tallied([LINE(pebble=pebble, points=POINTS[pebble]) for pebble in board.pebbles])

    def prompt(self, state):
        return PROMPT(player=state.to_move)

    def label(self, state, move):
        return CHOICE(type=move.type_name())

    def draw(self, state):
        panels = [
            svg.Panel(40, svg.caption(f"{hand.name}: {', '.join(hand.pebbles)}"))
            for hand in state.players
        ]
        return svg.drawing("Pebbles", state.phase, [], "", panels)

    # What a game with no options and no skipping has little to say about.

    def setup_faults(self, players, options):
        return []

    def guess_options(self, players, options, moves):
        return [(options, None)]

    def must_pass(self, state):
        return None

    def summary(self, state, face_down):
        return {}
