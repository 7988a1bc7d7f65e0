"""Accounts for the headings, and the names of tabs, files and games, that are not understood."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from referee.games import GAMES
from referee.logs.concerns import Kind, Source
from referee.logs.formats.tables import meanings as means
from referee.logs.formats.tables.meanings import cell_setting, tidy
from referee.logs.messages import AT
from referee.tournament import messages as say
from referee.tournament.event.answers import question_id
from referee.tournament.questions.columns import (
    at_cell,
    cells_under,
    is_game,
    other_game,
    text_means,
)
from referee.tournament.questions.model import Answer, Question, ask, meaning
from referee.tournament.questions.shapes import Cell, Shape
from referee.tournament.ranking.matches import Match
from referee.tournament.ranking.tournament import Tournament


def about_labels(matches: Sequence[Match], tournament: Tournament) -> Iterator[Question]:
    by_source: dict[Source, list[Match]] = defaultdict(list)
    for match in matches:
        if match.leftovers:
            by_source[match.source].append(match)
    for own in by_source.values():
        headings = [cell for match in own for cell in cells_under(means.HEADING, match, tournament)]
        about_games = list(_about_games(own, headings, tournament))
        yield from about_games or _about_headings(headings, tournament)


def about_missing_games(gameless: Sequence[Match]) -> Iterator[Question]:
    """Logs that name no game, or one that is not ours."""
    for match in gameless:
        rest = match.leftovers
        if rest and rest.named_game and "game" in rest.head.titles:
            yield _about_unknown_game(match, rest.head.titles["game"], tidy(rest.named_game))
        elif match.names_no_game:
            answers = [
                Answer(say.ALL_OF_GAME(game=game.info.name), {"game": game.info.id})
                for game in GAMES.values()
            ]
            text = AT(place=match.place, warning=say.WHICH_GAME())
            yield Question(question_id(Kind.GAME), text, answers)


def _about_unknown_game(match: Match, title: str, name: str) -> Question:
    setting = cell_setting(title, name)
    answers = [text_means(title, name, means.UNCOUNTED)]
    answers += [is_game(title, name, game) for game in GAMES]
    answers += [meaning(title, "match"), meaning(title, means.NOTHING)]
    text = AT(place=match.place, warning=say.UNKNOWN_GAME(text=name))
    return Question(question_id(Kind.GAME, setting.casefold()), text, answers)


def _about_games(
    matches: Sequence[Match], headings: Sequence[Cell], tournament: Tournament
) -> Iterator[Question]:
    """A heading, or else the tab or the file, that names another game than its logs count for."""
    labels = {cell.text: cell for cell in reversed(headings) if other_game(cell)}
    for cell in reversed(labels.values()):
        yield _about_game(means.HEADING, cell)
    source = matches[0].source
    unnamed = [match for match in matches if match.leftovers and not match.leftovers.named_game]
    for title, name in ((means.TAB, source.sheet or ""), (means.FILE, source.base_name)):
        if labels or tournament.meanings.of_cell(title, name):
            return
        cells = (Cell(match, 0, "", "", tidy(name)) for match in unnamed)
        if naming := next(filter(other_game, cells), None):
            yield _about_game(title, naming)
            return


def _about_game(title: str, cell: Cell) -> Question:
    game = other_game(cell)
    assert game
    text = at_cell(cell, say.LABEL_NAMES_GAME(text=cell.text, game=GAMES[game].info.name))
    identifier = question_id(Kind.GAME, cell_setting(title, cell.text).casefold())
    return ask(identifier, text, is_game(title, cell.text, game))


def _about_headings(cells: Sequence[Cell], tournament: Tournament) -> Iterator[Question]:
    """One title over a whole sheet is harmless. Headings between its rows may mean anything."""
    first = {cell.text: cell for cell in reversed(cells)}
    if len(first) < 2 or tournament.meanings.of_column(means.HEADING):
        return
    apart = meaning(means.HEADING, means.GROUP)
    splits = Shape(cells).splits_games()
    for cell in reversed(first.values()):
        if cell.text:
            setting = cell_setting(means.HEADING, cell.text)
            left_out = meaning(setting, means.UNCOUNTED, say.HEADED_UNCOUNTED(text=cell.text))
            answers = [meaning(means.HEADING, means.NOTHING), left_out]
            answers.insert(0 if splits else 1, apart)
            text = at_cell(cell, say.HEADING_NOT_READ(text=cell.text))
            yield ask(question_id(Kind.HEADING, cell.text.casefold()), text, *answers)
