"""A file as people save it reads as the clean one does."""

import pytest

import referee
from referee.language import ENGLISH
from referee.logs.messages import CODE_PAGE
from tests.logs.formats.gists import gist
from tests.support import DATA

SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a BOM": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "stray spaces": lambda text: text.replace("\n", " \n ").replace(", ", " ,  "),
    "capitals": str.upper,
    "accents apart": lambda text: text.replace("ë", "e\u0308", 1),
    "a code fence": lambda text: f"```\n{text}```\n",
}


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize("sample", ["valid.txt", "valid-moves.csv", "results.csv", "valid.jsonl"])
def test_files_as_people_save_them(sample, how):
    text = (DATA / sample).read_text("utf-8")
    assumed = '"the file: ' + ENGLISH.word(CODE_PAGE()).lower() + '"'
    found = gist(SAVED[how](text))
    assert (assumed in found) == (how == "Windows-1252" and not text.isascii())
    assert found.replace(assumed, "") == gist(text)


@pytest.mark.parametrize("sample", ["valid.txt", "valid-moves.csv", "results.csv"])
def test_a_file_in_two_encodings_is_not_misread_in_silence(sample):
    result = referee.audit((DATA / sample).read_bytes().replace("ë".encode(), b"\xeb", 1))
    doubts = [report.get("problem", {}).get("detail", "") for report in result["reports"]]
    doubts += [warning for table in result["standings"] for warning in table["warnings"]]
    assert any("Zoë" in doubt and "ZoÃ«" in doubt for doubt in doubts)
