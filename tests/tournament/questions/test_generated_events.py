"""Whatever a sheet holds, under whatever title, the standings are true or a question is open."""

import re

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


each_harm = pytest.mark.parametrize("harm", HARMFUL, ids=lambda harm: harm.__name__)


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


@each_harm
def test_the_standings_are_true_or_a_question_is_open(harm):
    for seed in SEEDS:
        event = event_with(harm, seed)
        result = audit(event.sheet())
        assert is_true(event, result) or result["questions"], event.sheet()


@each_harm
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


@each_harm
def test_ids_survive_inserted_rows(harm):
    for seed in SEEDS:
        event = event_with(harm, seed)
        before = audit(event.sheet())
        event.insert_table()
        after = audit(f"\n\n{event.sheet()}")
        assert ids(before) <= ids(after), event.sheet()


@each_harm
def test_ids_survive_new_rounds(harm):
    """More rounds may show that a column is harmless. What is still asked has its old id."""
    for seed in SEEDS:
        event = event_with(harm, seed)
        whole = audit(event.sheet())["questions"]
        last = event.tables[-1].round
        event.tables = [table for table in event.tables if table.round < max(last, 2)]
        later = {asked_about(question): question["id"] for question in whole}
        for question in audit(event.sheet())["questions"]:
            assert later.get(asked_about(question), question["id"]) == question["id"], event.sheet()


def asked_about(question):
    """The titles and texts that it quotes, or else all its words."""
    return tuple(re.findall("`(.*?)`", question["text"])) or question["text"]
