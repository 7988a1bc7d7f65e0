"""The table as an SVG: the dice, the offer, and a panel for each park."""

from collections import Counter
from collections.abc import Iterator

from referee.core.messages import FINISHED, ROUND_TITLE, TO_MOVE, WINNER
from referee.core.phrases import Json, Message
from referee.drawing import svg
from referee.drawing.svg import (
    BLACK,
    FAINT,
    GREEN,
    INK,
    PAPER,
    WHITE,
    Panel,
    at,
    badge,
    box,
    caption,
    icon,
    tag,
    text,
)
from referee.games.wildtastic_five import messages as say
from referee.games.wildtastic_five.pieces import SET_SIZE, SPACES, VALUE, ZONE, is_full
from referee.games.wildtastic_five.state import Player, State
from referee.games.wildtastic_five.summary import prompt

STEP = 50  # from one token to the next
COLOURS = {
    "fish": "#a9d6ef",
    "meerkat": "#f3dd9c",
    "alpaca": "#d9cbe8",
    "orangutan": "#b3d9a0",
    "polar-bear": "#d9eef2",
}
ROWS = (("fish",), ("meerkat", "polar-bear"), ("alpaca", "orangutan"))  # five spaces each
PIPS = {
    1: "4",
    2: "26",
    3: "246",
    4: "0268",
    5: "02468",
    6: "023568",
}  # on a grid of three by three


def draw(state: State) -> str:
    winners = [player.name for player in state.players if is_full(player.park)]
    return svg.drawing(
        ROUND_TITLE(game="Wildtastic Five", round=state.round),
        FINISHED(winners=winners) if winners else prompt(state),
        _description(state),
        svg.icons(__package__),
        [_dice(state), _offer(state), *(_park(state, player) for player in state.players)],
    )


def pictures() -> tuple[str, dict[str, str]]:
    return svg.icons(__package__), {animal: _token(animal, 1, 1) for animal in SPACES}


def _die(pips: int | None, x: float, y: float, move: Json | None = None) -> str:
    if pips is None:
        return box(x, y, 40, 40, "none", stroke=FAINT, stroke_dasharray="4 3")
    spots = [
        tag("circle", cx=10 + int(n) % 3 * 10, cy=10 + int(n) // 3 * 10, r=3.6, fill=INK)
        for n in PIPS[pips]
    ]
    return at(
        x, y, box(0, 0, 40, 40, WHITE, stroke=INK, stroke_width=1.4), *spots, move=move, piece=pips
    )


def _face(animal: str) -> str:
    return box(0, 0, 44, 44, WHITE, 22, stroke=FAINT) + icon(f"park-{animal}", 6, 5, 32)


def _token(animal: str, x: float, y: float, move: Json | None = None) -> str:
    return at(x, y, _face(animal), move=move, piece=animal)


def _supply(count: int, x: float, y: float) -> str:
    back = box(0, 0, 42, 42, GREEN, 21, stroke=PAPER)
    empty = box(0, 0, 42, 42, "none", 21, stroke=FAINT, stroke_dasharray="4 3")
    number = text(count, 21, 27, 17, anchor="middle", fill=PAPER if count else FAINT, bold=True)
    top = at(x, y, back if count else empty, number, piece=svg.FACE_DOWN, count=count)
    return at(x + 2, y + 3, back) + top if count > 1 else top


def _dice(state: State) -> Panel:
    if state.phase == "roll":
        dice = [
            text(
                say.DICE_TO_ROLL(count=len(state.players) + 1),
                168,
                32,
                15,
                anchor="middle",
                fill=PAPER,
            )
        ]
    else:
        dice = [
            _die(pips, 7 + 47 * n, 7, {"die": pips}) for n, pips in enumerate(sorted(state.dice))
        ]
    known = Counter(sorted(state.known_in_general_supply, key=VALUE.__getitem__))
    general = [
        box(0, 0, 336, 58, svg.CLOTH),
        _supply(state.general_supply, 8, 6),
        text(say.GENERAL_SUPPLY(), 62, 26, 13, room=96, bold=True),
        text(
            say.KNOWN_TO_HOLD() if known else say.ALL_FACE_DOWN(), 62, 43, 11, room=102, fill=FAINT
        ),
        *(
            at(166 + 33.5 * n, 14, _face(animal), scale=0.7) + badge(count, 190 + 33.5 * n, 44)
            for n, (animal, count) in enumerate(known.items())
        ),
    ]
    tray = at(12, 34, box(0, 0, 336, 54, "#3f7a61"), *dice, move={"type": "roll"})
    return Panel(166, caption(say.DICE()) + tray + at(12, 96, *general, move={"type": "collect"}))


def _offer(state: State) -> Panel:
    tokens = [
        _token(animal, 20 + 55 * n, 52, move={"animal": animal})
        + text(say.phrases.piece(piece=animal), 42 + 55 * n, 113, 10.5, room=53, anchor="middle")
        + text(say.COSTS(price=VALUE[animal]), 42 + 55 * n, 128, 10.5, anchor="middle", fill=FAINT)
        for n, animal in enumerate(sorted(state.offer, key=VALUE.__getitem__))
    ]
    nothing = text(say.NO_OFFER(), 180, 98, 13, anchor="middle", fill=FAINT)
    title = say.OFFER_BY(seller=state.seller) if state.seller else say.OFFER()
    return Panel(
        166, caption(title) + box(12, 34, 336, 120, svg.CLOTH) + "".join(tokens or [nothing])
    )


def _zone(player: Player, animal: str, x: float, y: float) -> str:
    spaces = [
        _token(animal, 3 + STEP * n, 17)
        if n < player.park[animal]
        else box(4 + STEP * n, 18, 42, 42, "none", 21, stroke=FAINT, stroke_dasharray="4 3")
        + tag("g", icon(f"park-{animal}", 12 + STEP * n, 26, 26), opacity=0.22)
        for n in range(SPACES[animal])
    ]
    width = STEP * SPACES[animal] + (4 if len(spaces) == max(SPACES.values()) else 0)
    label = text(
        say.ZONE_LABEL(zone=say.ZONE_NAME[ZONE[animal]], price=VALUE[animal]),
        7,
        13,
        10.5,
        fill=BLACK,
        bold=True,
    )
    return at(x, y, box(0, 0, width, 65, COLOURS[animal]), label, *spaces)


def _park(state: State, player: Player) -> Panel:
    moving, won = player.name == state.to_move, is_full(player.park)
    selling = player.name == state.seller
    status = TO_MOVE() if moving else WINNER() if won else say.SELLER() if selling else None
    placed = say.PLACED_OF(count=sum(player.park.values()), most=SET_SIZE)
    body = [svg.nameplate(player.name, placed, status, active=moving or won)]
    for row, animals in enumerate(ROWS):
        x = 12
        for animal in animals:
            body.append(_zone(player, animal, x, 38 + 69 * row))
            x += STEP * SPACES[animal] + 4
    supply = (
        box(0, 0, 76, 76, svg.CLOTH)
        + _supply(player.supply, 16, 8)
        + text(say.SUPPLY(), 38, 68, 12, anchor="middle")
    )
    body += [
        at(272, 38, supply, move={"type": "reveal"} if moving else None),
        _die(player.die, 290, 128),
        text(say.DIE(), 310, 184, 12, anchor="middle"),
    ]
    if player.name == state.first_player:
        body += [
            box(272, 217, 76, 24, GREEN, 12),
            text(say.FIRST_PLAYER(), 310, 233, 12, room=72, anchor="middle", fill=PAPER),
        ]
    return Panel(253, "".join(body), moving or won)


def _description(state: State) -> Iterator[Message]:
    yield say.TABLE_HOLDS(dice=sorted(state.dice), count=state.general_supply, offer=state.offer)
    for player in state.players:
        zones = [
            say.ZONE_HOLDS(animal=animal, count=count, most=SPACES[animal])
            for animal, count in player.park.items()
        ]
        holds = say.PLAYER_HOLDS_DIE if player.die else say.PLAYER_HOLDS
        yield holds(player=player.name, count=player.supply, die=player.die, zones=zones)
