"""Questions about which game was played."""

from collections.abc import Iterator

from referee.games import GAMES
from referee.logs.concerns import Kind
from referee.logs.formats.tables import meanings as means
from referee.logs.formats.tables.meanings import cell_setting, tidy
from referee.logs.messages import AT
from referee.tournament import messages as say
from referee.tournament.event.answers import question_id
from referee.tournament.questions.columns import other_game, text_means
from referee.tournament.questions.model import Answer, Question, as_it_is, meaning
from referee.tournament.ranking.matches import Match
from referee.tournament.ranking.tournament import Tournament


def about_games(tournament: Tournament) -> Iterator[Question]:
    """Asks about logs that name no game, an unknown one, or another than they count for."""
    for match in tournament.all_matches:
        rest, question = match.leftovers, _about_label(match, tournament)
        if question:
            yield question
            if question.id not in tournament.event.settled:
                continue
        if rest and rest.named_game and "game" in rest.head.titles and not match.game:
            yield _about_unknown_game(match, rest.head.titles["game"], tidy(rest.named_game))
        elif match.names_no_game:
            answers = [
                Answer(say.ALL_OF_GAME(game=game.info.name), {"game": game.info.id})
                for game in GAMES.values()
            ]
            text = AT(place=match.place, warning=say.WHICH_GAME())
            yield Question(question_id(Kind.GAME), text, answers)


def _about_label(match: Match, tournament: Tournament) -> Question | None:
    """Asks if the heading, or else the tab or the file, mentions another of our games."""
    if not (rest := match.leftovers):
        return None
    labels = {means.HEADING: rest.seats[0].cells.get(means.HEADING, "") if rest.seats else ""}
    if not rest.named_game:
        labels |= {means.TAB: match.source.sheet or "", means.FILE: match.source.base_name}
    for title, name in labels.items():
        if name and tournament.meanings.of_label(title, name):
            return None
        if game := other_game(name := tidy(name), match):
            identifier = question_id(Kind.GAME, cell_setting(title, name).casefold())
            text = say.LABEL_NAMES_GAME(text=name, game=GAMES[game].info.name)
            answers = [_stands_for(title, name, game), as_it_is(identifier)]
            return Question(identifier, AT(place=match.source.place(None), warning=text), answers)
    return None


def _about_unknown_game(match: Match, title: str, name: str) -> Question:
    answers = [text_means(title, name, means.UNCOUNTED)]
    answers += [_stands_for(title, name, game) for game in GAMES]
    answers += [meaning(title, "match"), meaning(title, means.NOTHING)]
    text = AT(place=match.place, warning=say.UNKNOWN_GAME(text=name))
    return Question(question_id(Kind.GAME, cell_setting(title, name).casefold()), text, answers)


def _stands_for(title: str, text: str, game: str) -> Answer:
    said = say.NAMES_GAME(text=text, game=GAMES[game].info.name)
    return meaning(cell_setting(title, text), game, said)
