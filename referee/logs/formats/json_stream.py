"""Finds the logs in JSON of any layout: one object, a list of them, or one a line."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import TextIO

import msgspec

from referee.logs import messages as say
from referee.logs.formats.json_log import read_json_text
from referee.logs.model import LazyLog, unreadable
from referee.wire.decoding import syntax_fault
from referee.wire.game import ServedGame
from referee.wire.limits import MIB

LONGEST_LOG = 3 * MIB
_GAP = re.compile(r"(?:[\s,]|```\w*|//.*)*+")
_scan = json.JSONDecoder(parse_int=len, parse_float=len).raw_decode


class _Window:
    """The part of the file that is in memory, which is always enough for one whole log."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.text = ""
        self.at = 0
        self.line = 1
        self._ended = False
        self.move_to(0)

    def move_to(self, offset: int) -> None:
        self.line += self.text.count("\n", self.at, offset)
        self.at = offset
        if not self._ended and len(self.text) - offset < LONGEST_LOG:
            wanted = LONGEST_LOG + MIB - (len(self.text) - offset)
            more = self._stream.read(wanted)
            self.text, self.at, self._ended = self.text[offset:] + more, 0, len(more) < wanted

    def skip_gap(self) -> str:
        """Move past spaces, commas and comments. Return the next character, or "" at the end."""
        while (gap := _GAP.match(self.text, self.at)) and gap.end() > self.at:
            self.move_to(gap.end())
        return self.text[self.at : self.at + 1]

    def skip_broken(self) -> None:
        """Move to the next line that opens an object and is indented no deeper than this one."""
        before = self.text[max(self.at - 80, 0) : self.at].rpartition("\n")[2]
        opening = re.compile(rf"\n[ \t]{{0,{len(before) - len(before.lstrip())}}}(?=\{{)")
        while not (found := opening.search(self.text, self.at)) and self.at < len(self.text):
            self.move_to(len(self.text) if self._ended else len(self.text) - 100)
        if found:
            self.move_to(found.end())


def read_json(stream: TextIO, game: ServedGame | None) -> Iterator[LazyLog]:
    window, in_list = _Window(stream), False
    while character := window.skip_gap():
        if character == ("]" if in_list else "["):
            in_list = not in_list
            window.move_to(window.at + 1)
            continue
        try:
            end = _end_of_value(window.text, window.at)
        except json.JSONDecodeError as error:
            yield _broken(window, error)
        except RecursionError:
            yield unreadable(say.TOO_DEEP(), window.line)
        else:
            yield partial(read_json_text, window.text[window.at : end], window.line, game)
            window.move_to(end)
            continue
        window.skip_broken()
        in_list = in_list and window.at < len(window.text)
    if in_list:
        yield unreadable(say.LIST_CUT_SHORT(), window.line)


def _end_of_value(text: str, start: int) -> int:
    """Find where a value ends. Most fill one line, which msgspec checks much faster than json."""
    end = text.find("\n", start, start + 200_000)
    with suppress(msgspec.DecodeError):
        if end > start and msgspec.json.decode(text[start:end], type=msgspec.Raw):
            return end
    return _scan(text, start)[1]


def _broken(window: _Window, error: json.JSONDecodeError) -> LazyLog:
    if error.pos - window.at >= LONGEST_LOG - 100:
        return unreadable(say.LOG_TOO_LARGE(most=LONGEST_LOG // MIB), window.line)
    line = window.line + window.text.count("\n", window.at, error.pos)
    first_line = window.text[window.at : error.pos].partition("\n")[0]
    # The file has one log a line, and this line is cut short.
    if line > window.line and len(first_line) > 20:
        return unreadable(say.LINE_CUT_SHORT(), window.line)
    return unreadable(say.NOT_JSON(reason=syntax_fault(error), column=error.colno), line)
