"""The rules that hold in every game, as the catalogue shows them."""

from msgspec import Struct


class Rule(Struct, frozen=True):
    id: str
    text: str
    ruling: str | None = (
        None  # what we decided where the printed rules are silent or wrong, and why
    )


COMMON_RULES = (
    Rule("game-over", "Once the game has ended, nobody moves."),
    Rule(
        "turn-order",
        "Only the player to move may move. The list of players is the clockwise seating. "
        "A player who could only pass is skipped; any other move is asked for, even a forced one.",
        "The first player listed starts. The printed rules leave the choice to the table, "
        "so draw lots before you list the players.",
    ),
    Rule("phase", "A move must be of a type that the current phase admits."),
    Rule(
        "dealer",
        "With the table dealer, a move that turns up dice or face-down pieces says what they show. "
        "With the random or seeded dealer it must not, because the referee deals them.",
    ),
    Rule(
        "components", "No piece appears more often than the box holds it for this game's options."
    ),
    Rule(
        "setup",
        "The player count and the options fit the game. Names differ by more than letter case, "
        "spacing or the way their accents are encoded.",
    ),
)
