"""Whatever a sheet holds, under whatever title, the standings are true or a question is open."""

import pytest

from tests.tournament.directors import answered, audit, is_clean, standings
from tests.tournament.questions import generated
from tests.tournament.questions.generated import HARMFUL, HARMLESS, Event, first_name

SEEDS = range(10)
ORDINARY = {
    "club": generated.clubs,
    "e-mail": generated.emails,
    "timestamp": generated.timestamps,
    "referee": generated.referees,
}


def each_harm(but=()):
    harms = [harm for harm in HARMFUL if harm not in but]
    return pytest.mark.parametrize("harm", harms, ids=lambda harm: harm.__name__)


def event_with(harm, seed):
    event = Event(f"{harm.__name__} {seed}")
    harm(event, event.word())
    for add in event.random.sample(HARMLESS, event.random.randint(0, 3)):
        add(event, event.word())
    return event


def by_first_name(tables):
    """Two players of one name may be told apart in any way."""
    return {
        game: sorted((first_name(player), total) for player, total in rows.items())
        for game, rows in tables.items()
    }


def is_true(event, result):
    return by_first_name(standings(result)) == by_first_name(event.true_standings())


def ids(result):
    return {question["id"] for question in result["questions"]}


@each_harm()
def test_the_standings_are_true_or_a_question_is_open(harm):
    for seed in SEEDS:
        event = event_with(harm, seed)
        result = audit(event.sheet())
        assert is_true(event, result) or result["questions"], event.sheet()


# A tie-break mark on few rows is asked about as a remark, which cannot be called a win.
@each_harm(but=[generated.tie_break])
def test_the_true_answers_give_the_true_standings(harm):
    for seed in SEEDS:
        event = event_with(harm, seed)
        settings = answered(event.sheet(), {}, lambda result, event=event: is_true(event, result))
        result = audit(event.sheet(), settings)
        assert is_true(event, result), event.sheet()
        assert not result["questions"], event.sheet()


@pytest.mark.parametrize("titles", ["english", "unknown"])
def test_an_ordinary_event_raises_no_question(titles):
    for seed in SEEDS:
        event = Event(seed)
        for title, add in ORDINARY.items():
            add(event, title if titles == "english" else event.word())
        result = audit(event.sheet())
        assert is_clean(result), event.sheet()
        assert is_true(event, result), event.sheet()


@each_harm()
def test_ids_survive_inserted_rows(harm):
    for seed in SEEDS:
        event = event_with(harm, seed)
        before = audit(event.sheet())
        event.insert_table()
        after = audit(f"\n\n{event.sheet()}")
        assert ids(before) <= ids(after), event.sheet()


# With these, a new round can change or withdraw the question about a column.
@each_harm(but=[generated.two_games, generated.namesakes, generated.tie_break])
def test_ids_survive_new_rounds(harm):
    for seed in SEEDS:
        event = event_with(harm, seed)
        whole = event.sheet()
        last = event.tables[-1].round
        event.tables = [table for table in event.tables if table.round < max(last, 2)]
        assert ids(audit(event.sheet())) <= ids(audit(whole)), whole
