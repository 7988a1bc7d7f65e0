"""How an event stands once all its logs are in: its standings, and the questions still open."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from referee.core.phrases import Json, Message
from referee.language import ENGLISH, Language
from referee.logs.concerns import Kind, Source
from referee.tournament import messages as say
from referee.tournament.questions.columns import SPLIT
from referee.tournament.questions.concerns import CODE_PAGE_ID, about_code_page, question_of
from referee.tournament.questions.copies import about_lost_results, about_seating, about_slips
from referee.tournament.questions.finals import about_stages
from referee.tournament.questions.folding import folded
from referee.tournament.questions.games import about_games
from referee.tournament.questions.model import Question, distinct
from referee.tournament.questions.not_counted import ITEM_KINDS, about_sheets
from referee.tournament.questions.players import (
    about_empty_seats,
    about_names_twice,
    about_players,
    about_strangers,
)
from referee.tournament.questions.rounds import (
    about_missing_results,
    about_odd_rounds,
    about_summaries,
)
from referee.tournament.questions.settings import about_points, about_rulings, about_settings
from referee.tournament.ranking.standings import Ranking
from referee.tournament.ranking.tournament import Tournament

_ENDED_BY_A_SPLIT = (Kind.BLOCKS, Kind.NO_TABLE, Kind.BY_DATE, Kind.BY_ROUND)


class Outcome:
    def __init__(self, tournament: Tournament, language: Language = ENGLISH) -> None:
        self.tournament, self.language = tournament, language
        self.rankings = [Ranking(tournament, game, language) for game in tournament.matches]
        self._settled = set(tournament.event.settled)
        self._open: list[tuple[Question, list[Ranking]]] = []
        # How the sheets are to be read comes first, since the answers may mend all the rest.
        matches = tournament.all_matches
        if tournament.event.encoding_is_guessed:
            self._raise([about_code_page(say.EVENT_CODE_PAGE())])
        self._raise(about_sheets(tournament))
        self._raise(about_games(tournament))
        self._raise_findings()
        self._raise(about_lost_results(tournament))
        self._raise(about_rulings(tournament))
        self._raise(about_names_twice(tournament))
        if not tournament.roster.names:  # With a roster, such a name is asked about as a stranger.
            self._raise(about_empty_seats(matches))
        for ranking in self.rankings:
            self._raise(self._about(ranking), [ranking])
        if self.rankings:
            self._raise(about_settings(tournament, self.rankings), self.rankings[:1])
        self.raised = self._warn()  # A question is here once for each place that raises it.
        # The encoding is asked first, because a wrong one would garble the names in other answers.
        self.raised.sort(key=lambda question: question.id != CODE_PAGE_ID)
        self.questions = distinct(self.raised)

    def to_json(self, *, shown: bool = False) -> Json:
        """The audit's JSON, all but its `reports`."""
        standings = [
            ranking.to_json() | ({"shown": ranking.as_shown(self.language)} if shown else {})
            for ranking in self.rankings
        ]
        questions = [
            {"id": question.id, "text": question.text, "answers": question.answers}
            for question in self.questions
        ]
        return {"standings": standings, "questions": questions, "counting": self.counting()}

    def counting(self) -> list[str]:
        """What became of each report. It is known only now, since a later log may be a copy."""
        fates = {number: "left_out" for match in self.tournament.gameless for number in match.logs}
        for ranking in self.rankings:
            fates |= ranking.counting()
        return [fates.get(number, "copy") for number in self.tournament.reported]

    def ranking_of(self, game: str) -> Ranking:
        """The ranking in that game, which is empty if it has not been played."""
        played = next((ranking for ranking in self.rankings if ranking.game == game), None)
        return played or Ranking(self.tournament, game, self.language)

    @property
    def left_out(self) -> list[str | Message]:
        labels = [match.label for ranking in self.rankings for match in ranking.left_out]
        return [*self.tournament.without_game, *labels]

    def remarks(self) -> list[Message]:
        """What the director must see before publishing."""
        left_out = [say.LEFT_OUT(logs=self.left_out)] if self.left_out else []
        return [*left_out, *(say.WARNING(warning=question.text) for question in self.raised)]

    def _about(self, ranking: Ranking) -> Iterator[Question]:
        tournament, final = self.tournament, ranking.final
        yield from (question_of(finding, tournament.references) for finding in ranking.findings)
        yield from about_slips(ranking.matches, tournament.references)
        yield from about_points(ranking.awards, tournament)
        if tournament.roster.names:
            yield from about_strangers(ranking.matches, tournament)
        # An unnamed final may put players at two tables, and a misspelt name upsets the seating.
        yield from about_odd_rounds(final, tournament)
        yield from about_players(ranking.matches, set(final.matches), tournament)
        yield from map(about_seating, ranking.not_as_seated)
        yield from about_summaries(ranking.played, tournament)
        yield from about_missing_results(ranking.unplayed, ranking.played, tournament)
        yield from about_stages(final, tournament)

    def _raise(self, questions: Iterable[Question], rankings: list[Ranking] | None = None) -> None:
        """Opens each question that is not settled, for those rankings or for all."""
        self._open += [
            (question, rankings or self.rankings)
            for question in questions
            if question.id not in self._settled
        ]

    def _warn(self) -> list[Question]:
        """Folds the open questions, warns of them in their rankings, and returns them."""
        instead = folded(distinct(question for question, _ in self._open), self._settled)
        raised = [(instead.get(own.id, own), rankings) for own, rankings in self._open]
        for ranking in self.rankings:
            texts = (question.text for question, rankings in raised if ranking in rankings)
            ranking.warnings = list(dict.fromkeys(texts))
        return list({(question.id, question.text): question for question, _ in raised}.values())

    def _raise_findings(self) -> None:
        """A concern is a warning in the standings of its games, its sheet's or else its file's."""
        games_in: dict[Source, set[str | None]] = defaultdict(set)
        for match in self.tournament.all_matches:
            games_in[match.source].add(match.game)
            games_in[Source(match.source.file)].add(match.game)
        is_split = any(question.cause == SPLIT for question, _ in self._open)
        for finding in self.tournament.findings:
            if finding.concern.kind in (*ITEM_KINDS, *(_ENDED_BY_A_SPLIT if is_split else ())):
                continue
            source = finding.concern.source
            games = {match.game for match in finding.matches}
            games = games or games_in[source] or games_in[Source(source.file)]
            question = question_of(finding, self.tournament.references)
            self._raise([question], [ranking for ranking in self.rankings if ranking.game in games])
