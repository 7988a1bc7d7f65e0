"""The rules that hold in every game, as the catalogue shows them."""

from referee.core.messages import phrases

COMMON_RULES = (
    phrases.rule("game-over", "Once the game has ended, nobody moves."),
    phrases.rule(
        "turn-order",
        "Only the player to move may move. The list of players is the clockwise seating. "
        "A player who could only pass is skipped; any other move is asked for, even a forced one.",
        "The first player listed starts. The printed rules leave the choice to the table, "
        "so draw lots before you list the players.",
    ),
    phrases.rule("phase", "The steps of a turn come in order, and a move must fit the step."),
    phrases.rule(
        "dealer",
        "When the players draw and roll for themselves, a move that turns up dice or face-down "
        "pieces says what they show. When the referee draws and rolls, it must not.",
    ),
    phrases.rule(
        "components", "No piece appears more often than the box holds it for this game's options."
    ),
    phrases.rule(
        "setup",
        "The player count and the options fit the game. Names differ by more than letter case, "
        "spacing or the way their accents were typed.",
    ),
)
