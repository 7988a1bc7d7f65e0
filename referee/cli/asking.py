"""`check --ask`: asks the open questions, and adds the answers to the event file."""

from pathlib import Path

import click

from referee.cli.common import echo
from referee.cli.failures import Failure
from referee.cli.inputs import Inputs
from referee.cli.outputs import replacing
from referee.cli.sources import EVENT_FILE
from referee.core.refusal import Refusal
from referee.language import Language
from referee.tournament import messages as say
from referee.tournament.event.answers import appended
from referee.tournament.event.settings import read_event
from referee.tournament.questions.model import Answer, Question


def ask_all(inputs: Inputs, language: Language) -> None:
    """The files are read again after each answer, since it may settle other questions too."""
    path, asked = _event_file(inputs), set[str]()
    while True:
        questions = inputs.outcome(language, quiet=True).questions
        unasked = [question for question in questions if question.id not in asked]
        if not unasked:
            return
        question = unasked[0]
        asked.add(question.id)
        try:
            answer = _chosen(question, language)
        except click.Abort:  # the answers so far are kept
            echo(err=True)
            return
        if answer:
            _add(path, question, answer, language)


def _event_file(inputs: Inputs) -> Path:
    """The file that is to keep the answers. A folder that has no event file gets one."""
    folders = [path for path in inputs.paths if path.is_dir()]
    places = inputs.chosen_event_files or [folder / EVENT_FILE for folder in folders[:1]]
    if not places or Path("-") in inputs.paths:
        raise Failure(say.NOWHERE_TO_ANSWER())
    return places[0]


def _chosen(question: Question, language: Language) -> Answer | None:
    echo(err=True)
    echo(language.word(question.text), err=True)
    for number, answer in enumerate(question.answers, 1):
        echo(f"  {number}. {language.word(answer.text)}", err=True)
    numbers = click.IntRange(0, len(question.answers))
    prompt = language.word(say.WHICH_ANSWER())
    chosen: int = click.prompt(prompt, default=0, show_default=False, type=numbers, err=True)
    return question.answers[chosen - 1] if chosen else None


def _add(path: Path, question: Question, answer: Answer, language: Language) -> None:
    comments = [language.word(question.text), language.word(answer.text)]
    new = appended(path.read_bytes() if path.exists() else b"", comments, answer.event)
    try:
        read_event(new)
    except Refusal as refusal:
        raise Failure(refusal.problem["errors"][0]["detail"]) from None
    with replacing(path) as out:
        out.write(new)
