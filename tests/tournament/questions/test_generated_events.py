"""Whatever a sheet holds, under whatever title, the standings are true or a question is open."""

import random
import re
from functools import cache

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


@cache
def first_audit(harm, seed):
    """Before any answer. Shared between tests: change none."""
    return audit(event_with(harm, seed).sheet())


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
        event, result = event_with(harm, seed), first_audit(harm, seed)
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
def test_an_ordinary_event_needs_at_most_one_answer(titles):
    for seed in SEEDS:
        event = Event(seed)
        for title, add in ORDINARY.items():
            add(event, title if titles == "english" else event.word())
        result = audit(event.sheet())
        assert is_true(event, result), event.sheet()
        if titles == "unknown":
            [question] = result["questions"]
            result = audit(event.sheet(), question["answers"][0]["event"])
        assert is_clean(result), event.sheet()
        assert is_true(event, result), event.sheet()


def any_column(event):
    """Some of a few words or numbers, on some of the rows or tables. Returns its title."""
    title, pick = event.word(), event.random.choice
    texts = pick([[event.word().title(), event.word()], ["0", "3", "8"], ["Y", "N"]])
    texts += [""] * pick([0, 1, 20])
    rows = pick([event.tables, event.seats])
    for row in rows:
        row.cells[title] = pick(texts)
    rows[0].cells[title], rows[-1].cells[title] = texts[:2]
    return title


def test_any_added_column_is_shown():
    for seed in range(200):
        event = Event(f"column {seed}")
        title = any_column(event)
        result = audit(event.sheet())
        assert title in result["questions"][0]["text"], event.sheet()
        assert is_true(event, result), event.sheet()


def test_any_added_line_is_shown_or_is_a_fault():
    for seed in range(200):
        event, pick = Event(f"line {seed}"), random.Random(seed).choice
        word, lines = event.word(), event.sheet().splitlines()
        cells = pick([[word], [f"{word}:", "M. Lis"], [f"round 1 table 2 {word}"], [word, "?"]])
        commas = lines[0].count(",")
        line = "," * pick(range(commas + 2 - len(cells))) + ",".join(cells)
        lines.insert(pick(range(1, len(lines) + 1)), line)
        result = audit("\n".join(lines))
        if all(report["stands"] for report in result["reports"]):
            assert word in " ".join(question["text"] for question in result["questions"]), lines


@each_harm
def test_ids_survive_inserted_rows(harm):
    for seed in SEEDS:
        event, before = event_with(harm, seed), first_audit(harm, seed)
        event.insert_table()
        after = audit(f"\n\n{event.sheet()}")
        assert ids(before) <= ids(after), event.sheet()


@each_harm
def test_ids_survive_new_rounds(harm):
    """More rounds may show that a column is harmless. What is still asked has its old id."""
    for seed in SEEDS:
        event, whole = event_with(harm, seed), first_audit(harm, seed)["questions"]
        last = event.tables[-1].round
        event.tables = [table for table in event.tables if table.round < max(last, 2)]
        later = {asked_about(question): question["id"] for question in whole}
        for question in audit(event.sheet())["questions"]:
            assert later.get(asked_about(question), question["id"]) == question["id"], event.sheet()


def asked_about(question):
    """The titles and texts that it quotes, or else all its words."""
    return tuple(re.findall("`(.*?)`", question["text"])) or question["text"]
