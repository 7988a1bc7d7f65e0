"""The sentences of a review. They speak kindly, since the player may be a child."""

from referee.core.phrases import Phrasebook

phrases = Phrasebook("review.")

MOMENT = phrases.text(
    "moment",
    "An idea for next time, {player}: “{better}”. "
    "Your chance to win would have been {chance}%, and after “{played}” it was {left}%.",
)
EXPLAINED = phrases.text("explained", "{moment} {reason}")
LUCK = phrases.text(
    "luck", "{event} That was lucky for {player}, whose chance to win rose by {points} in 100."
)
