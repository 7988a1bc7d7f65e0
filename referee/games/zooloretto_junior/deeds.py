"""Each move in a family's words."""

from referee.core.deeds import PASSING, Deed, Deeds, Detail
from referee.games.zooloretto_junior import messages as say
from referee.games.zooloretto_junior.moves import Discard, Draw, Load, Place, Store, Take, TakeOver

_TILE = Detail(lambda tile: say.A_TILE(tile=tile), say.SOME_TILE(), say.ANOTHER_TILE())
_TRUCK = Detail(lambda truck: say.THE_TRUCK(truck=truck))
_ON_TRUCK = Detail(lambda truck: say.ON_TRUCK(truck=truck))
_ENCLOSURE = Detail(lambda enclosure: say.IN_ENCLOSURE(enclosure=enclosure))
_THEIR_BARN = Detail(lambda opponent: say.FROM_BARN(opponent=opponent))

DEEDS: Deeds = {
    Draw: Deed(say.TO_DRAW(), say.DID_DRAW, {"tile": _TILE}, opens_turn=True),
    Load: Deed(say.TO_LOAD(), say.DID_LOAD, {"truck": _ON_TRUCK}),
    Take: Deed(say.TO_TAKE(), say.DID_TAKE, {"truck": _TRUCK}, opens_turn=True),
    Place: Deed(say.TO_PLACE(), say.DID_PLACE, {"tile": _TILE, "enclosure": _ENCLOSURE}),
    Store: Deed(say.TO_STORE(), say.DID_STORE, {"tile": _TILE}),
    TakeOver: Deed(
        say.TO_TAKE_OVER(),
        say.DID_TAKE_OVER,
        {"opponent": _THEIR_BARN, "tile": _TILE, "enclosure": _ENCLOSURE},
    ),
    Discard: Deed(say.TO_DISCARD(), say.DID_DISCARD, {"tile": _TILE}),
    **PASSING,
}
