"""The rules in words, as the catalogue and the docs show them."""

from referee.games.zooloretto_junior.messages import phrases

OVERVIEW = (
    phrases.text(
        "overview.goal",
        "Fill the three enclosures of your zoo with animals, one species in each. The most "
        "points win.",
    )(),
    phrases.text(
        "overview.turn",
        "On your turn, either draw a tile and put it on a truck, or take a truck, unload it "
        "and sit out the round. What does not fit goes to your barn. A male and a female have "
        "a baby.",
    )(),
    phrases.text(
        "overview.scoring",
        "An enclosure scores 1 for each animal, but 8 for five and 12 for six. Each type of "
        "landscape scores 2, and each kind of tile in your barn costs 2.",
    )(),
    phrases.text(
        "overview.end", "The round in which a tile is drawn from the end pile is the last."
    )(),
)

RULES = (
    phrases.rule(
        "tiles",
        "Each of the seven species has 11 tiles to draw (7 plain, 2 males, 2 females) and 2 "
        "offspring. There are 3 bushes, 3 ponds and 3 rocks. A game uses all landscapes, and two "
        "species more than it has players. A zoo is three enclosures and a barn. Each player "
        "brings a truck of 3 spaces, except that two players use trucks of 1, 2 and 3 spaces.",
        "The box has 77 animals and 14 offspring. Our copy of the rules swaps the two counts, "
        "though 14 animals could not even fill the end pile. The counts, the three enclosures and "
        "the three landscape types follow geekdad.com's 2012 review of Zooloretto Mini, which is "
        "the same game; the landscapes' names follow brettspielbox.de.",
    ),
    phrases.rule(
        "truck-room",
        "You may draw only while a truck that nobody has taken has a free space, and the tile "
        "must go on such a truck. That ends your turn.",
    ),
    phrases.rule(
        "truck-choice",
        "Instead of drawing, you may take a truck that is still there and carries at least one "
        "tile. You then sit out the rest of the round.",
    ),
    phrases.rule(
        "unload",
        "Each tile on your truck goes into one of your enclosures, or into your barn, which is "
        "always allowed and never full.",
        "You choose the order, and a birth happens before your next tile. The printed rules give "
        "no order, and it decides whether an offspring finds room.",
    ),
    phrases.rule(
        "take-over",
        "As a bonus action, you may move a tile from an opponent's barn into one of your "
        "enclosures. It cannot go to your barn.",
    ),
    phrases.rule(
        "discard", "As a bonus action, you may remove a tile in your own barn from the game."
    ),
    phrases.rule("enclosure-size", "An enclosure has 6 spaces, shared by animals and landscapes."),
    phrases.rule(
        "one-species",
        "The animals in an enclosure are all of one species. Landscapes go anywhere, and one "
        "species may live in several enclosures.",
    ),
    phrases.rule(
        "offspring",
        "When a male and a female that have not bred meet in an enclosure, they have one "
        "offspring at once. It joins them, or goes to the barn if the enclosure is full, and "
        "counts as any other animal. Nothing breeds on a truck or in a barn.",
        "Landscapes take up an offspring's room too, and a tile that is taken over breeds like "
        "any other. The printed rules mention only six animals, but six tiles is the limit "
        "everywhere else, and they hold bonus actions to the usual placement rules.",
    ),
    phrases.rule(
        "bonus",
        "Filling an enclosure while you unload, with any tile or an offspring, earns a bonus "
        "action once the truck is empty. Filling one with a bonus action earns nothing. A pass "
        "gives up all your bonuses, and one that you cannot use is lost.",
        "Each enclosure filled earns its own bonus. The printed rules do not cover filling two "
        "in one turn, so you may agree before the game on at most one bonus a turn.",
    ),
    phrases.rule(
        "round-end",
        "Turns go clockwise among the players without a truck, and the last of them plays on "
        "alone. When everyone has unloaded one, the trucks go back and the last taker starts the "
        "next round. With two players, the tiles on the third truck leave the game.",
    ),
    phrases.rule(
        "last-round",
        "The last 15 face-down tiles are the end pile. The round in which one of them is drawn "
        "is the last; emptying the main pile is not enough.",
    ),
    phrases.rule(
        "enclosure-points",
        "An enclosure with 1, 2, 3, 4, 5 or 6 animals scores 1, 2, 3, 4, 8 or 12. Landscapes do "
        "not count as animals.",
    ),
    phrases.rule(
        "landscape-points", "Each type of landscape found in your enclosures scores 2, once."
    ),
    phrases.rule(
        "barn-penalty",
        "Each species and each type of landscape in your barn costs 2, whatever the number, sex "
        "or age of its tiles.",
    ),
    phrases.rule(
        "tie-break",
        "The highest score wins. A tie goes to the most landscape tiles in enclosures; if that "
        "ties too, the win is shared.",
    ),
)
