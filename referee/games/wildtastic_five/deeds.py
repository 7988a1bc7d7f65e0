"""Each move in a family's words."""

from referee.core.deeds import PASSING, Deed, Deeds, Detail
from referee.core.phrases import Message
from referee.games.wildtastic_five import messages as say
from referee.games.wildtastic_five.moves import Buy, Collect, Place, Reveal, Roll
from referee.games.wildtastic_five.pieces import Animals


def _animal(animal: str) -> Message:
    return say.AN_ANIMAL(animal=animal)


def _animals(animals: Animals) -> Message:
    return say.THE_ANIMALS(animals=[_animal(animal) for animal in animals])


def _die(die: int) -> Message:
    return say.WITH_DIE(die=die)


_ANIMAL = Detail(_animal, say.SOME_ANIMAL(), say.ANOTHER_ANIMAL())
_ANIMALS = Detail(_animals, say.SOME_ANIMALS(), say.OTHER_ANIMALS())
_DICE = Detail(lambda dice: say.THE_DICE(dice=dice), say.SOME_DICE(), say.OTHER_DICE())
_ANY_DIE = Detail(_die, say.WITH_SOME_DIE(), say.WITH_ANOTHER_DIE())

DEEDS: Deeds = {
    Roll: Deed(say.TO_ROLL(), say.DID_ROLL, {"dice": _DICE}),
    Collect: Deed(say.TO_COLLECT(), say.DID_COLLECT, {"die": _ANY_DIE}, opens_turn=True),
    Reveal: Deed(
        say.TO_REVEAL(), say.DID_REVEAL, {"die": Detail(_die), "animals": _ANIMALS}, opens_turn=True
    ),
    Place: Deed(say.TO_PLACE(), say.DID_PLACE, {"animal": _ANIMAL}),
    Buy: Deed(say.TO_BUY(), say.DID_BUY, {"animal": _ANIMAL}),
    **PASSING,
}
