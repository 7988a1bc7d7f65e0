"""The table as an SVG: the piles, the trucks, and a panel for each zoo."""

from collections import Counter
from collections.abc import Iterator, Sequence

from referee.core.messages import FINISHED, ROUND_TITLE, TO_MOVE, WINNER
from referee.core.phrases import Json, Message
from referee.core.scoring import scoring
from referee.drawing import svg
from referee.drawing.svg import (
    BLACK,
    FAINT,
    GREEN,
    PAPER,
    Panel,
    at,
    badge,
    box,
    caption,
    icon,
    tag,
    text,
)
from referee.games.zooloretto_junior import messages as say
from referee.games.zooloretto_junior.pieces import ENCLOSURE_SIZE, KIND, LANDSCAPES, OFFSPRING
from referee.games.zooloretto_junior.scoring import tally
from referee.games.zooloretto_junior.state import State, Truck, Zoo
from referee.games.zooloretto_junior.summary import prompt, summary

TILE = 46
STEP = 50  # from one tile to the next
ROW = 58
TRUCK_ROW = 64  # five trucks and a zoo must fit on a phone together
COLOURS = {
    "giraffe": "#fdf0c2",
    "impala": "#fbdcc3",
    "llama": "#ecd9f2",
    "meerkat": "#f1e6cf",
    "ostrich": "#fde0e4",
    "rhinoceros": "#dfe5ea",
    "wolf": "#d5def5",
    "bush": "#e4f4d4",
    "pond": "#e4f4d4",
    "rock": "#e4f4d4",
}


def draw(state: State) -> str:
    names, tallies = [zoo.name for zoo in state.players], list(map(tally, state.players))
    winners = scoring(names, tallies, final=state.to_move is None)["winners"]
    piles = summary(state, state.face_down())
    title = say.LAST_ROUND_TITLE if piles["last_round"] else ROUND_TITLE
    return svg.drawing(
        title(game="Zooloretto Junior", round=state.round),
        FINISHED(winners=winners) if winners else prompt(state),
        _description(state, piles),
        svg.icons(__package__),
        [
            _piles(state, piles),
            _trucks(state),
            *(_zoo(state, zoo, winners) for zoo in state.players),
        ],
    )


def pictures() -> tuple[str, dict[str, str]]:
    return svg.icons(__package__), {tile: _tile(tile, 0, 0) for tile in KIND}


def _tile(tile: str, x: float, y: float, move: Json | None = None, copies: int = 1) -> str:
    kind, _, variety = tile.partition("-")
    baby = tile in OFFSPRING
    label = (
        say.BABY()
        if baby
        else say.RHINO()
        if kind == "rhinoceros"
        else say.phrases.piece(piece=kind)
    )
    return at(
        x,
        y,
        box(
            0, 0, TILE, TILE, COLOURS[kind], TILE / 2 if baby else 6, stroke=FAINT, stroke_width=0.8
        ),
        icon(f"zoo-{kind}", 10, 5, 26) if baby else icon(f"zoo-{kind}", 7, 2.5, 32),
        text(label, TILE / 2, 40.5 if baby else 43, 10, room=TILE - 4, anchor="middle", fill=BLACK),
        icon(f"zoo-{variety}", 31, -2, 17) if variety and not baby else "",
        badge(copies, 38, 26) if copies > 1 else "",
        move=move,
        piece=tile,
        count=copies,
    )


def _space(x: float, y: float, stroke: str) -> str:
    return box(x + 1, y + 1, TILE - 2, TILE - 2, "none", 6, stroke=stroke, stroke_dasharray="4 3")


def _stack(x: float, count: int, label: Message, fill: str, move: Json | None) -> str:
    back = box(0, 0, TILE, TILE, fill, 6, stroke=PAPER)
    number = text(count, 23, 30, 19, anchor="middle", fill=PAPER if count else FAINT, bold=True)
    top = back if count else _space(0, 0, FAINT)
    return at(
        x,
        34,
        box(0, 0, 78, 82, svg.CLOTH),
        at(17, 13, back) if count > 1 else "",
        at(14, 10, top, number, piece=svg.FACE_DOWN, count=count),
        text(label, 39, 75, 12, room=76, anchor="middle"),
        move=move,
    )


def _piles(state: State, piles: Json) -> Panel:
    left = Counter[str]()
    for tile, count in state.face_down().items():
        left[KIND[tile]] += count
    draws, from_end = {"type": "draw"}, not piles["pile"]
    hand = _tile(state.drawn, 16, 10) if state.drawn else _space(16, 10, FAINT)
    body = [
        caption(say.TILES()),
        _stack(12, piles["pile"], say.PILE(), GREEN, None if from_end else draws),
        _stack(98, piles["end_pile"], say.END_PILE(), "#a5382b", draws if from_end else None),
        at(
            184,
            34,
            box(0, 0, 78, 82, svg.CLOTH),
            hand,
            text(say.IN_HAND(), 39, 75, 12, anchor="middle"),
        ),
        _stack(270, len(state.removed), say.OUT_OF_PLAY(), "#8b857a", None),
        text(say.FACE_DOWN(), 14, 135, 11, fill=FAINT),
    ]
    doubtful = state.species_in_doubt()
    for index, (kind, count) in enumerate(left.items()):
        x, shown = 13 + index * 33.5, "?" if kind in doubtful else count
        body += [
            box(x + 1, 139, 28, 28, COLOURS[kind], 5),
            icon(f"zoo-{kind}", x + 3, 141, 24),
            text(shown, x + 15, 181, 12, anchor="middle"),
        ]
    return Panel(192, "".join(body))


def _trucks(state: State) -> Panel:
    trucks = [
        at(
            10 + index % 2 * 174,
            32 + index // 2 * TRUCK_ROW,
            _truck(state, truck, index + 1),
            move={"truck": index + 1},
        )
        for index, truck in enumerate(state.trucks)
    ]
    return Panel(36 + (len(trucks) + 1) // 2 * TRUCK_ROW, caption(say.TRUCKS()) + "".join(trucks))


def _truck(state: State, truck: Truck, number: int) -> str:
    unloading = truck.taken_by is not None and truck.taken_by == state.to_move
    gone = truck.taken_by is not None and not unloading
    paint, length = "#b5ae9f" if gone else "#3a6ea5", 4 + 44 * truck.capacity
    loads = [
        at(
            4 + 44 * index,
            4,
            _tile(truck.tiles[index], 0, 0, {"tile": truck.tiles[index]} if unloading else None),
            scale=0.88,
        )
        if index < len(truck.tiles)
        else at(4 + 44 * index, 4, _space(0, 0, PAPER), scale=0.88)
        for index in range(truck.capacity)
    ]
    wheels = [
        tag("circle", cx=x, cy=52, r=5, fill="#cfc8b8", stroke=FAINT, stroke_width=3.5)
        for x in (16, length + 14)
    ]
    # The taker's name stands in place of the wheels, which keeps the rows low.
    taker = text(say.TAKEN_BY(player=truck.taken_by), 2, 59.5, 11, room=160, fill=FAINT)
    return "".join(
        [
            box(-2, -2, 170, TRUCK_ROW - 1, PAPER, fill_opacity=0),
            box(0, 0, length, 49, paint, 5),
            tag("path", d=f"M{length + 2} 12h16l10 15v22h-26z", fill=paint),
            tag("path", d=f"M{length + 6} 16h10l7 11h-17z", fill="#dcecf7"),
            text(number, length + 14, 42, 13, anchor="middle", fill=PAPER, bold=True),
            *([taker] if truck.taken_by else wheels),
            *loads,
        ]
    )


def _zoo(state: State, zoo: Zoo, winners: Sequence[str]) -> Panel:
    moving = zoo.name == state.to_move
    resting = zoo.name in [truck.taken_by for truck in state.trucks]
    status = (
        TO_MOVE()
        if moving
        else WINNER()
        if zoo.name in winners
        else say.SITS_OUT()
        if resting
        else None
    )
    active = moving or zoo.name in winners
    body = [svg.nameplate(zoo.name, say.POINTS(points=tally(zoo).score), status, active=active)]
    for index, enclosure in enumerate(zoo.enclosures):
        tiles = sorted(enclosure, key=lambda tile: (tile in LANDSCAPES, tile))
        body.append(
            at(
                12,
                38 + index * ROW,
                box(0, 0, 336, 54, "#b9d9a0", stroke="#7fa866"),
                text(index + 1, 16, 33, 16, anchor="middle", fill=BLACK, bold=True),
                *(_tile(tile, 34 + STEP * n, 4) for n, tile in enumerate(tiles)),
                *(_space(34 + STEP * n, 4, "#6f9858") for n in range(len(tiles), ENCLOSURE_SIZE)),
                move={"enclosure": index + 1} if moving else None,
            )
        )
    rows = max((len(set(zoo.barn)) + ENCLOSURE_SIZE - 1) // ENCLOSURE_SIZE, 1)
    top = 38 + len(zoo.enclosures) * ROW
    body.append(at(12, top, _barn(zoo, rows, moving), move={"type": "store"} if moving else None))
    return Panel(top + STEP * rows + 16, "".join(body), active)


def _barn(zoo: Zoo, rows: int, moving: bool) -> str:
    use = {"type": "discard"} if moving else {"opponent": zoo.name}
    return "".join(
        [
            box(0, 0, 336, STEP * rows + 4, "#e3c7a4", stroke="#b8946a"),
            tag("path", d="M7 34V19l10-9 10 9v15h-6v-9h-8v9z", fill="#a5382b"),
            text(say.BARN(), 17, 46, 10, room=32, anchor="middle", fill=BLACK),
            *(
                _tile(
                    tile,
                    34 + STEP * (n % ENCLOSURE_SIZE),
                    4 + STEP * (n // ENCLOSURE_SIZE),
                    use | {"tile": tile},
                    copies,
                )
                for n, (tile, copies) in enumerate(sorted(Counter(zoo.barn).items()))
            ),
        ]
    )


def _description(state: State, piles: Json) -> Iterator[Message]:
    def named(tiles: Sequence[str]) -> Message:
        return say.SOME_TILES(tiles=sorted(tiles)) if tiles else say.NOTHING()

    yield say.PILES_HOLD(pile=piles["pile"], end_pile=piles["end_pile"])
    for number, truck in enumerate(state.trucks, 1):
        holds = say.TAKEN_TRUCK_HOLDS if truck.taken_by else say.TRUCK_HOLDS
        yield holds(
            truck=number, size=truck.capacity, player=truck.taken_by, load=named(truck.tiles)
        )
    for zoo in state.players:
        yield say.PLAYER_HAS(player=zoo.name, points=tally(zoo).score)
        for number, enclosure in enumerate(zoo.enclosures, 1):
            yield say.ENCLOSURE_HOLDS(enclosure=number, tiles=named(enclosure))
        yield say.BARN_HOLDS(tiles=named(zoo.barn))
