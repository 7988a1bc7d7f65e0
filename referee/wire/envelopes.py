"""Each game's requests and responses, put together from its own schemas."""

from marshmallow import Schema

from referee.core.model import VERSION
from referee.core.secret import MAX_SEED
from referee.wire import shared
from referee.wire.fields import (
    Choice,
    Closed,
    Field,
    Flag,
    Many,
    Name,
    Number,
    OneOf,
    Open,
    Part,
    Table,
    Text,
    Whole,
)
from referee.wire.game import Box
from referee.wire.parts import MAX_SEATS, Wording

LEVELS = ("random", "greedy", "search")


def prefix(game: Box) -> str:
    """What the names of a game's schemas and operations start with."""
    return camel(game.info.id)


def camel(name: str) -> str:
    return "".join(word.capitalize() for word in name.replace("_", "-").split("-"))


class Envelopes(dict[str, type[Schema]]):
    """A game's schemas, by their names without its prefix."""

    def __init__(self, game: Box) -> None:
        self.game = game
        self.branches = {
            kind.type_name(): self._add(
                camel(kind.type_name()), schema, schema.__doc__, type=Choice([kind.type_name()])
            )
            for kind, schema in game.schemas.moves.items()
        }
        self._add_positions()
        self._add_requests()
        self._add_logs()

    def _add(self, name: str, base: type[Schema], doc: str | None, **more: Field) -> type[Schema]:
        self[name] = base.from_dict(more, name=prefix(self.game) + name)
        self[name].__doc__ = doc
        return self[name]

    def _move(self) -> OneOf:
        return OneOf(f"{prefix(self.game)}Move", self.branches)

    def _add_positions(self) -> None:
        add, own = self._add, self.game.schemas
        add("Score", own.player_score, None, breakdown=Many(own.score_line))
        add(
            "Scoring",
            Open,
            "The players in seat order, scored as if the game ended now.",
            final=Flag(),
            winners=Many(Text(), "Empty until the score is final."),
            players=Many(self["Score"]),
        )
        position = add(
            "Position",
            Open,
            "A state, and all that follows from it.",
            state=Part(own.state),
            legal_moves=Many(self._move(), "Each as `play` accepts it, less any outcome."),
            scoring=Part(self["Scoring"]),
            summary=Part(own.summary),
        )
        add(
            "Played",
            position,
            "The position after a move.",
            move=self._move(),
            events=Many(own.event),
        )
        add(
            "Preview",
            Open,
            "What a legal move would do.",
            move=self._move(),
            events=Many(own.event),
        )
        add(
            "Blocked",
            Wording,
            "A move that might be tried, and why it would be refused.",
            move=self._move(),
            rule=Text(),
            detail=Text("The same as `text`, and as the `detail` of the refusal."),
        )
        add(
            "Inspection",
            position,
            "A position, explained if that was asked for.",
            previews=Many(self["Preview"], required=False),
            blocked=Many(self["Blocked"], required=False),
        )
        add(
            "Hint",
            Wording,
            "A legal move, and the reason for it.",
            move=self._move(),
            win_chance=Number(
                "From 0 to 1, at level `search`, between players of equal skill.", required=False
            ),
        )
        add("Hints", Open, None, moves=Many(self["Hint"], "Best first."))
        add(
            "Problem",
            shared.Problem,
            shared.Problem.__doc__,
            legal_moves=Many(self._move(), "With `illegal_move`.", required=False),
        )

    def _add_requests(self) -> None:
        add, own = self._add, self.game.schemas
        add(
            "NewRequest",
            Closed,
            None,
            players=Many(Name(), "Clockwise. The first starts.", MAX_SEATS),
            options=Part(own.options, required=False),
            seed=_seed("Deals the whole game. A short one can be guessed from a few draws."),
        )
        add("PlayRequest", Closed, None, state=Part(own.state), move=self._move())
        add(
            "InspectRequest",
            Closed,
            None,
            state=Part(own.state),
            explain=Flag("Add `previews` and `blocked`.", required=False),
        )
        add("ScoreRequest", Closed, None, players=Many(own.board, most=MAX_SEATS))
        add(
            "HintRequest",
            Closed,
            None,
            state=Part(own.state),
            level=Choice(LEVELS, "The default is `greedy`.", title="Level", required=False),
            seed=_seed("The same seed gives the same answer. Never the game's own seed."),
        )
        add("RenderRequest", Closed, None, state=Part(own.state))

    def _add_logs(self) -> None:
        add, own = self._add, self.game.schemas
        add(
            "ReplayRequest",
            Closed,
            "A log, with at least one of `moves`, `boards` and `result`, and how to replay it.",
            game=Choice([self.game.info.id]),
            version=Whole("", VERSION, VERSION, required=False),
            id=Text(most=shared.MAX_ID, required=False),
            meta=Table(Text(most=shared.MAX_NOTE), most=shared.MAX_META, required=False),
            players=Many(Name(), most=MAX_SEATS),
            options=Part(own.options, required=False),
            seed=_seed("With one, moves may leave out their outcomes."),
            moves=Many(self._move(), most=shared.MAX_MOVES, required=False),
            boards=Many(own.board, most=MAX_SEATS, required=False),
            result=Part(shared.Claim, required=False),
            adjudication=Part(shared.Adjudication, required=False),
            until=Whole("Stop after this many entries.", 0, shared.MAX_MOVES, required=False),
            steps=Flag("Add the state and events after each move.", required=False),
        )
        add("LogFault", shared.LogFault, None, legal_moves=Many(self._move(), required=False))
        add(
            "Step",
            Open,
            "A completed move, and what came of it.",
            move=self._move(),
            state=Part(own.state),
            events=Many(own.event),
        )
        add(
            "Report",
            shared.Verdict,
            "The verdict on a log. What does not apply is left out.",
            problem=Part(self["LogFault"], required=False),
            scoring=Part(self["Scoring"], required=False),
            position=Part(self["Position"], required=False),
            moves=Many(self._move(), "Those that led to the position.", required=False),
            start=Part(own.state, required=False),
            steps=Many(self["Step"], "One for each of `moves`, from `start` on.", required=False),
        )


def _seed(doc: str) -> Text:
    return Text(doc, most=MAX_SEED, least=1, required=False)
