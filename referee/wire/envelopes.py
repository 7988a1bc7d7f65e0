"""Each game's requests and responses, put together from its own schemas."""

from marshmallow import Schema

from referee.core.model import VERSION
from referee.core.secret import MAX_SEED
from referee.wire import shared
from referee.wire.fields import (
    Boolean,
    Choice,
    Closed,
    Completed,
    Dict,
    Field,
    Float,
    Integer,
    List,
    Name,
    Nested,
    OneOf,
    Open,
    String,
    Whole,
)
from referee.wire.game import ServedGame, members
from referee.wire.parts import MAX_SEATS, Assumption, Wording

REPAIR = "Add `repairs` to a faulty report: the likeliest edits that would make the log right."
KEEP = "The entries, counted from 1, that repairs must leave alone. It implies `repair`."
FILLED_IN = (
    "The entries' players were filled in by an app, and not observed. Each entry then goes to "
    "whoever is to move, even if `keep` lists it, and repairs know forgotten and doubled turns. "
    "Their `edits` also give later entries to the right players. It does not imply `repair`."
)
LEVELS = ("random", "easy", "greedy", "search")
UNTIL = "Stop after this many entries, and supply no passes after the last one."
EVENTS = (
    "In order, except that each player's `score_changed` comes once, before any skip or end "
    "of round."
)
MOST_STEPS = 100  # moves in one `advance`, so that other requests never wait long for it


def prefix(game: ServedGame) -> str:
    """What the names of a game's schemas and operations start with."""
    return camel(game.info.id)


def camel(name: str) -> str:
    return "".join(word.capitalize() for word in name.replace("_", "-").split("-"))


class Envelopes(dict[str, type[Schema]]):
    """A game's schemas, by their names without its prefix."""

    def __init__(self, game: ServedGame) -> None:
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
        self._add_reviews()

    def _add(self, name: str, base: type[Schema], doc: str | None, **more: Field) -> type[Schema]:
        self[name] = base.from_dict(more, name=prefix(self.game) + name)
        self[name].__doc__ = doc
        return self[name]

    def _move(self, *, required: bool = True) -> OneOf:
        return OneOf(f"{prefix(self.game)}Move", self.branches, required=required)

    def _completed_move(self) -> Completed:
        outcomes = {kind.type_name(): kind.outcome for kind in self.game.schemas.moves}
        return Completed(self._move(), f"{prefix(self.game)}CompletedMove", outcomes)

    def _whole_state(self, *, required: bool = True) -> Whole:
        return Whole(self.game.schemas.state, f"{prefix(self.game)}WholeState", required=required)

    def catalogue(self) -> type[Schema]:
        if not (components := self.game.schemas.components):
            return shared.Catalogue
        about = shared.Catalogue.__doc__
        return self._add("Catalogue", shared.Catalogue, about, components=Nested(components()))

    def _add_positions(self) -> None:
        add, own = self._add, self.game.schemas
        add("Event", own.event, own.event.__doc__)
        add("Score", own.player_score, None, breakdown=List(own.score_line))
        add(
            "Scoring",
            Open,
            "The players in seat order, scored as if the game ended now. "
            "If a tie-break decided the game, `tie_break` says so.",
            final=Boolean(),
            winners=List(String(), "Empty until the score is final."),
            players=List(self["Score"]),
            tie_break=Nested(Wording, required=False),
        )
        position = add(
            "Position",
            Open,
            "A state, and all that follows from it.",
            state=self._whole_state(),
            legal_moves=List(
                self._move(),
                "Each once, in a stable order, without any outcome. "
                "Empty only when the game is over.",
            ),
            scoring=Nested(self["Scoring"]),
            summary=Nested(own.summary),
        )
        add(
            "Played",
            position,
            "The position after a move.",
            move=self._completed_move(),
            events=List(self["Event"], EVENTS),
        )
        add(
            "Preview",
            Open,
            "What a legal move would do.",
            move=self._move(),
            events=List(self["Event"], EVENTS),
        )
        add(
            "Choice",
            Wording,
            "A legal move, and a label for its button.",
            move=self._move(),
            outcomes=Integer("How many dice or pieces it turns up.", required=False),
        )
        add(
            "Blocked",
            Wording,
            "A move that might be tried, and why it would be refused.",
            move=self._move(),
            rule=String(),
            detail=String("The same as `text`, and as the `detail` of the refusal."),
        )
        inspection = add(
            "Inspection",
            position,
            "A position, explained if that was asked for.",
            choices=List(self["Choice"], "One for each legal move.", required=False),
            previews=List(self["Preview"], "Only moves that turn nothing up.", required=False),
            blocked=List(
                self["Blocked"], "Only moves with pieces that are in sight.", required=False
            ),
            assumed=List(Assumption, "From `inspect`: what it had to guess.", required=False),
        )
        add(
            "MoveMade",
            Open,
            "A completed move.",
            move=self._completed_move(),
            events=List(self["Event"], EVENTS),
        )
        add(
            "Advanced",
            inspection,
            "The position after a run of moves. `awaiting` is the move that was chosen next, "
            "if the table must give its outcome, and `awaiting_prompt` tells the table so.",
            steps=List(self["MoveMade"], "In the order played."),
            out_of_steps=Boolean("It stopped for its budget: ask again.", required=False),
            awaiting=self._move(required=False),
            awaiting_prompt=Nested(Wording, required=False),
            svg=String("With `render`: the drawing.", required=False),
        )
        add(
            "Hint",
            Wording,
            "A legal move, and the reason for it.",
            move=self._move(),
            win_chance=Float(
                "From 0 to 1, at level `search`, between players of equal skill. "
                "It is exact where the end of the game is solved.",
                required=False,
            ),
        )
        add("Hints", Open, None, moves=List(self["Hint"], "Best first."))
        add(
            "Problem",
            shared.Problem,
            shared.Problem.__doc__,
            legal_moves=List(self._move(), "With `illegal_move`.", required=False),
            move=Integer("From `advance`: which of `moves` was refused, from 1.", required=False),
        )

    def _add_requests(self) -> None:
        add, own = self._add, self.game.schemas
        add(
            "NewRequest",
            Closed,
            None,
            players=List(Name(), "Clockwise. The first starts.", MAX_SEATS),
            options=Nested(own.options, required=False),
            seed=_seed("Deals the whole game. A short one can be guessed from a few draws."),
        )
        add("PlayRequest", Closed, None, state=Nested(own.state), move=self._move())
        add(
            "AdvanceRequest",
            Closed,
            None,
            state=Nested(own.state),
            moves=List(self._move(), "Played first, in order.", MOST_STEPS, required=False),
            bots=Dict(Choice(LEVELS), "Each bot's level, by name.", MAX_SEATS, required=False),
            forced=Boolean("Also play for anyone with just one legal move.", required=False),
            explain=Boolean("Add all that `inspect` adds.", required=False),
            render=Boolean("Add the drawing, as `svg`.", required=False),
        )
        add(
            "InspectRequest",
            Closed,
            None,
            state=Nested(own.table or own.state),
            explain=Boolean("Add `choices`, `previews` and `blocked`.", required=False),
        )
        add("ScoreRequest", Closed, None, players=List(own.board, most=MAX_SEATS))
        add(
            "HintRequest",
            Closed,
            None,
            state=Nested(own.state),
            level=Choice(LEVELS, "The default is `greedy`.", title="Level", required=False),
            seed=_seed("The same seed gives the same answer. Never the game's own seed."),
        )
        add("RenderRequest", Closed, None, state=Nested(own.state))

    def _add_logs(self) -> None:
        add, own = self._add, self.game.schemas
        log = add(
            "Log",
            Closed,
            None,
            game=Choice([self.game.info.id]),
            version=Integer("", VERSION, VERSION, required=False),
            id=String(most=shared.MAX_ID, required=False),
            meta=Dict(
                String(most=shared.MAX_NOTE),
                most=shared.MAX_META,
                keys=String(most=shared.MAX_ID),
                required=False,
            ),
            players=List(Name(), most=MAX_SEATS),
            options=Nested(own.options, required=False),
            seed=_seed("Lets moves leave out their outcomes. With `start`, deals the rest anew."),
            start=Nested(own.state, required=False),
            moves=List(self._move(), most=shared.MAX_MOVES, required=False),
            boards=List(
                own.board,
                "The final boards. Beside `moves`, their scores are one more claim.",
                MAX_SEATS,
                required=False,
            ),
            result=Nested(shared.Claim, required=False),
            adjudication=Nested(shared.Adjudication, required=False),
        )
        add(
            "ReplayRequest",
            log,
            "A log, with at least one of `start`, `moves`, `boards`, `result` and `adjudication`, "
            "and how to replay it. `start` is the state at which the log begins. It has the same "
            "players, and takes the options that it lacks from the log. Without a seed, missing "
            "options are inferred from the moves. If the referee is to deal on, it fills them up "
            "from the defaults.",
            until=Integer(UNTIL, 0, shared.MAX_MOVES, required=False),
            steps=Boolean("Add the state and events after each move.", required=False),
            repair=Boolean(REPAIR, required=False),
            keep=List(Integer("", 1, shared.MAX_MOVES), KEEP, shared.MAX_MOVES, required=False),
            filled_in=Boolean(FILLED_IN, required=False),
        )
        add("LogFault", shared.LogFault, None, legal_moves=List(self._move(), required=False))
        add(
            "Step",
            Open,
            "A completed move, and what came of it.",
            move=self._completed_move(),
            state=self._whole_state(),
            events=List(self["Event"], EVENTS),
        )
        edit = add("Edit", shared.Edit, shared.Edit.__doc__, now=self._move(required=False))
        for name, reading in (("Repair", shared.Repair), ("Breach", shared.Breach)):
            scoring = Nested(self["Scoring"], required=False)
            add(name, reading, reading.__doc__, edits=List(edit), scoring=scoring)
        add(
            "Report",
            shared.Verdict,
            "The verdict on a log. What does not apply is left out. `position` is the last legal "
            "one. Its dealer is `seeded` with a seed or a secret. With neither, it is `random` if "
            "the log or its `start` says `random` or `seeded`, and otherwise `table`.",
            problem=Nested(self["LogFault"], required=False),
            scoring=Nested(self["Scoring"], required=False),
            position=Nested(self["Position"], required=False),
            moves=List(self._completed_move(), "Those that led to the position.", required=False),
            start=self._whole_state(required=False),
            steps=List(self["Step"], "One for each of `moves`, from `start` on.", required=False),
            doubts=List(shared.Doubt, "Where `moves` guess who made one.", required=False),
            breach=Nested(self["Breach"], required=False),
            repairs=List(
                self["Repair"],
                "Up to five, likeliest first. Only for a log that is `illegal`, has a "
                "`wrong_result`, is `unreadable` at an entry, or is `incomplete` with a result.",
                required=False,
            ),
        )

    def _add_reviews(self) -> None:
        add, replay = self._add, members(self["ReplayRequest"])
        add(
            "ReviewRequest",
            self["Log"],
            "A log, as `replay` takes it.",
            until=replay["until"],
            filled_in=replay["filled_in"],
        )
        moment = add(
            "Moment",
            Open,
            "A choice that cost a player some of their chance to win.",
            move=Integer("The entry, from 1. A pass that was not written has the next one's."),
            player=String(),
            played=self._completed_move(),
            better=self._move(),
            lost=Float("How far the choice lowers the player's chance in `chances`."),
            text=String(),
        )
        luck = add(
            "Luck",
            Open,
            "An outcome that swung the game.",
            move=Integer("The entry, from 1."),
            played=self._completed_move(),
            players=Dict(Float(), "How far the outcome moves each player's chance in `chances`."),
            text=String(),
        )
        add(
            "Review",
            Open,
            "It goes as far as the log's entries are legal.",
            verdict=shared.a_verdict("As `replay` gives it."),
            problem=Nested(self["LogFault"], required=False),
            chances=List(shared.Chances, "At the start, and after each entry."),
            moments=List(moment, "The largest first."),
            luck=List(luck, "The largest first: up to six, and any that was also a moment."),
        )


def _seed(doc: str) -> String:
    return String(doc, most=MAX_SEED, least=1, required=False)
