"""Each catalogue is whole, and only the words change with the language."""

import json
import re
from string import Formatter

import openpyxl
import pytest
from click.testing import CliRunner

import referee
from referee.cli import main
from referee.games import GAMES
from referee.language import CODES, load
from tests.phrases import all_phrases
from tests.support import DATA, NAMES, WILD, ZOO, log_of, refused

PHRASES = all_phrases()
WORDED = {"text", "detail", "notes", "warnings", "left_out", "zone", "reason", "svg"}
translated = pytest.mark.parametrize("lang", CODES[1:])


@translated
def test_no_key_is_missing_or_left_over(lang):
    pieces = {f"piece-{piece}" for game in GAMES.values() for piece in game.info.phrasebook.nouns}
    found = {name for name in load(lang).entries if not name.startswith("word-")}
    assert found == PHRASES.keys() | pieces


@translated
def test_no_param_is_missing_or_unknown(lang):
    wrong = {}
    for name, entry in load(lang).entries.items():
        if phrase := PHRASES.get(name):
            used = {*(gap.param for gap in entry.gaps), *entry.selectors}
            needed = {parsed[1] for parsed in Formatter().parse(phrase.source) if parsed[1]}
            if not needed <= used <= set(phrase.params):
                wrong[name] = needed ^ used
    assert wrong == {}


def examples(phrase):
    """Params of the kinds that the English styles call for."""
    for piece in phrase.book.nouns or [""]:
        for number in (1, 2, 5) if piece in ("", "wolf", "fish") else (1,):
            kinds = {"one": piece, "a": piece, "many": piece, "each": [piece] * number}
            kinds |= dict.fromkeys(("and", "or", ";"), NAMES[:number])
            styles = {
                parsed[1]: parsed[2] for parsed in Formatter().parse(phrase.source) if parsed[2]
            }
            yield {name: kinds.get(styles.get(name), number) for name in phrase.params}


@translated
def test_every_phrase_can_be_worded(lang):
    language = load(lang)
    for name, phrase in PHRASES.items():
        assert language.template(phrase), name
        for params in examples(phrase):
            assert not re.search(r"[{}\0]|None|-(fe)?male", language.word(phrase(**params))), name


@pytest.mark.parametrize("lang", CODES)
@pytest.mark.parametrize("count", [1, 2, 10**400], ids=["one", "two", "huge"])
def test_no_param_is_too_long(lang, count):
    text, language = "\0" + "ż" * 3000, load(lang)
    for name, phrase in PHRASES.items():
        piece = next(iter(phrase.book.nouns), "")
        kinds = {"": text, "one": piece, "a": piece, "many": piece, "each": [piece] * 1000}
        kinds |= dict.fromkeys(("and", "or", ";"), (text, *["Ana"] * 1000))
        fields = [
            (param, style) for _, param, style, _ in Formatter().parse(phrase.source) if param
        ]
        styles = dict(fields) | {param: style for param, style in fields if style}
        params = {param: kinds.get(styles.get(param), count) for param in phrase.params}
        sentence = language.word(phrase(**params))
        assert (text in sentence) == bool({"", "and", "or", ";"} & {*styles.values()}), name


def without_words(value):
    if isinstance(value, dict):
        return {name: without_words(inner) for name, inner in value.items() if name not in WORDED}
    return list(map(without_words, value)) if isinstance(value, list) else value


@translated
@pytest.mark.parametrize("game", [ZOO, WILD])
def test_a_whole_game_changes_only_in_its_words(game, lang):
    english, other = (
        referee.replay(log_of(game, 3), steps=True, lang=code) for code in ("en", lang)
    )
    assert without_words(other) == without_words(english)
    for one, two in zip(english["steps"], other["steps"], strict=True):
        for said, translation in zip(one["events"], two["events"], strict=True):
            assert translation["text"] != said["text"]
            assert said.get("player", "") in translation["text"]


@pytest.mark.parametrize(
    ("count", "words"), [(1, "1 żeton"), (2, "2 żetony"), (5, "5 żetonów"), (22, "22 żetony")]
)
def test_polish_plurals(count, words):
    collected = PHRASES["park-event-collected"](player="Ola", count=count)
    assert re.search(rf"\b{words}\b", load("pl").word(collected))


@translated
def test_a_position_keeps_its_language(lang):
    position = referee.new(ZOO, NAMES[:2], lang=lang)
    after = position.play(position.legal_moves[0])
    assert after.summary["prompt"]["text"] in after.render()
    assert after.summary["prompt"] != referee.inspect(after.state).summary["prompt"]
    assert "not Ben's" not in refused(after.play, {"player": "Ben", "type": "draw"})["detail"]


@translated
@pytest.mark.parametrize("game", GAMES)
def test_a_translated_template_is_read_as_the_english_one(tmp_path, game, lang):
    reports = []
    for code in ("en", lang):
        path = tmp_path / f"{code}.xlsx"
        CliRunner().invoke(main, ["template", game, str(path), "--lang", code])
        book = openpyxl.load_workbook(path)
        board = ["wolf"] * 4 if game == ZOO else [1] * 5
        book["Results"].append([1, 1, "Ana", *board, 9, 2])
        book["Results"].append([1, 1, "Ben", *board, 9, 1])
        book["Moves"].append([1, 2, None, "players: Cleo, Dev"])
        book["Moves"].append([1, 2, "Cleo", "pass"])
        book.save(path)
        reports.append(referee.audit(path.read_bytes()))
    assert reports[0] == reports[1]
    assert book["Results"]["C2"].value != "player"


@translated
def test_check_speaks_the_language(tmp_path, lang):
    pages = [tmp_path / "report.html", tmp_path / "players.html"]
    line = [
        "check",
        str(DATA / "faulty.txt"),
        "--lang",
        lang,
        "--html",
        pages[0],
        "--publish",
        pages[1],
    ]
    shown = CliRunner().invoke(main, list(map(str, line))).output
    for text in (shown, *(page.read_text("utf-8") for page in pages)):
        assert not re.search(r"Standings|Left out|illegal|wrong.result|\bthe\b", text)
    data = CliRunner().invoke(main, ["check", line[1], "--json", "--lang", lang]).stdout
    assert json.loads(data)["reports"][0]["verdict"] == "illegal"
