"""The rules in words, as the catalogue and the docs show them."""

from referee.games.wildtastic_five.messages import phrases

OVERVIEW = (
    phrases.text(
        "overview.goal",
        "Be the first to fill your park with 5 fish, 4 meerkats, 3 alpacas, 2 orangutans and "
        "a polar bear.",
    )(),
    phrases.text(
        "overview.turn",
        "Each round starts with a roll. On your turn, take a die. Then either collect a "
        "face-down token for each zone that is not full, or reveal as many of your tokens as the "
        "die shows and place one for free. The others may buy the rest from you.",
    )(),
    phrases.text(
        "overview.scoring",
        "Face-down tokens are your money: a fish costs 1, and a polar bear 5. Your score is "
        "the number of animals in your park.",
    )(),
    phrases.text("overview.end", "The game ends at once when someone places a fifteenth animal.")(),
)

RULES = (
    phrases.rule(
        "sets",
        "A set is 5 fish, 4 meerkats, 3 alpacas, 2 orangutans and a polar bear, worth 1, 2, 3, 4 "
        "and 5 each. A park has room for exactly one set. A game uses 3 to 6 sets, and no fewer "
        "than it has players. Each player gets 10 tokens, and the rest are the general supply. "
        "All lie face down, unseen even by their owner.",
        "The default is the printed table's one set a player. The retail box, though, is for 2 to "
        "5 players with one set more than players (reviews at gamesfanatic.pl and "
        "brettspiel-news.de; its 6 dice agree). So two players default to 3 sets, and six borrow "
        "a seventh die. A wrong guess would refuse an honest game many moves in, so a new table "
        "game of 3 to 5 players must say how many sets it uses.",
    ),
    phrases.rule(
        "roll", "The first player opens a round by rolling one die more than there are players."
    ),
    phrases.rule(
        "die-choice",
        "On your turn, take a die that is still on the table, and either collect or reveal.",
    ),
    phrases.rule(
        "reveal",
        "To reveal, turn up as many tokens from your supply as your die shows. You need that "
        "many. They are the offer, and you are its seller.",
    ),
    phrases.rule("offer", "Only an animal that lies face up in the offer is placed or bought."),
    phrases.rule("zone-size", "An animal needs an empty space in its own zone of your park."),
    phrases.rule(
        "price", "A buyer pays the animal's value in face-down tokens, and must have them."
    ),
    phrases.rule(
        "place",
        "The seller first places one revealed animal for free.",
        "The seller must place one if any fits. If none fits, all are offered, even a single "
        "one. The printed rules give the placement as an order, and never say what happens when "
        "it cannot be obeyed.",
    ),
    phrases.rule(
        "trade",
        "Clockwise from the seller, each other player may buy one animal. The seller is paid, "
        "and cannot refuse.",
        "The offer goes round once. The printed rules can be read as going round until it is "
        "gone, but they also give each player one purchase.",
    ),
    phrases.rule(
        "second-animal",
        "The seller may then buy one of the animals left, paying the general supply. Tokens just "
        "earned may be spent.",
    ),
    phrases.rule(
        "leftovers",
        "Animals still unsold are shuffled face down into the general supply.",
        "The printed rules announce four steps and give three. This is the fourth as "
        "gamesfanatic.pl's review describes it.",
    ),
    phrases.rule(
        "collect",
        "To collect, take one token from the general supply for each of your zones that is not "
        "full. The pips do not matter.",
    ),
    phrases.rule(
        "refill",
        "When collecting leaves the general supply empty, everyone returns half of their supply "
        "to it, rounded down.",
        "This holds also if the general supply was already empty, or held exactly enough. Tokens "
        "just taken are halved too, it happens once in a turn, and the collector then takes what "
        "is still owed, as far as it lasts. The printed rules say only that it happens as soon "
        "as the supply runs out.",
    ),
    phrases.rule(
        "known-tokens",
        "A token that everyone saw go into the general supply cannot be revealed from a "
        "player's. Unsold animals are known to lie there. Each token collected might be any of "
        "them, so after it one fewer of each animal is known to be left.",
    ),
    phrases.rule(
        "round-end",
        "When everyone has had a turn, the dice are gathered, one of them unused, and the next "
        "player clockwise becomes the first player.",
    ),
    phrases.rule(
        "win",
        "Whoever places a fifteenth animal wins at once, even by buying in another player's "
        "turn. They still pay; the seller, the offer and the dice stay as they are.",
        "The game has no points, and a tournament needs an order. So a player's score is the "
        "number of animals placed, which ranks the others.",
    ),
)
