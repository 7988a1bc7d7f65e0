"""Counts the work done on text: the steps of each pattern, and of Unicode normalisation."""

import re
import sys
import unicodedata
from functools import cache
from re import _constants as op
from re import _parser

CLASSES = {op.CATEGORY_DIGIT: r"\d", op.CATEGORY_SPACE: r"\s", op.CATEGORY_WORD: r"\w"}
CLASSES |= {op.CATEGORY_NOT_SPACE: r"\S", op.CATEGORY_NOT_DIGIT: r"\D", op.CATEGORY_NOT_WORD: r"\W"}


class Matcher:
    """Backtracks as `re` does, which does not tell how many steps it took."""

    def __init__(self, text):
        self.text, self.steps = text, 0

    def ends(self, nodes, at):
        """Each place where the nodes can stop matching, in the order that `re` tries them."""
        if not len(nodes):
            yield at
            return
        for middle in self._node(*nodes[0], at):
            yield from self.ends(nodes[1:], middle)

    def _node(self, kind, value, at):
        self.steps += 1
        if kind is op.BRANCH:
            for branch in value[1]:
                yield from self.ends(branch, at)
        elif kind is op.SUBPATTERN:
            yield from self.ends(value[3], at)
        elif kind in (op.MAX_REPEAT, op.MIN_REPEAT, op.POSSESSIVE_REPEAT):
            least, most, body = value
            stops = [at]
            while len(stops) <= most and (end := next(self.ends(body, stops[-1]), -1)) > stops[-1]:
                stops.append(end)
            stops = stops[least:] if kind is op.MIN_REPEAT else stops[least:][::-1]
            yield from stops[:1] if kind is op.POSSESSIVE_REPEAT else stops
        elif kind in (op.ASSERT, op.ASSERT_NOT):
            begin = at - (value[0] < 0)
            if (begin >= 0 and any(True for _ in self.ends(value[1], begin))) == (
                kind is op.ASSERT
            ):
                yield at
        elif kind is op.AT:
            edge = self.text[at : at + 1] if "END" in str(value) else self.text[at - 1 : at]
            yield from [at] * (edge in ("", "\n"))
        elif at < len(self.text) and _holds(kind, value, self.text[at]):
            yield at + 1


def _holds(kind, value, character):
    if kind is op.IN:
        negated = value[0][0] is op.NEGATE
        return negated != any(_holds(*item, character) for item in value[negated:])
    if kind is op.CATEGORY:
        return bool(re.match(CLASSES[value], character))
    if kind is op.RANGE:
        return value[0] <= ord(character) <= value[1]
    return kind is op.ANY or (ord(character) == value) == (kind is op.LITERAL)


@cache  # each field is grown with the same text
def steps(pattern, method, text, at=0):
    matcher, nodes = Matcher(text), _parser.parse(pattern.pattern, pattern.flags)
    while at <= len(text):
        ends = (end for end in matcher.ends(nodes, at) if method != "fullmatch" or end == len(text))
        end = next(ends, None)
        if method.endswith("match") or (method == "search" and end is not None):
            break
        at = max(at + 1, end or 0)
    return matcher.steps


class Meter:
    """Watches every pattern that the log readers have compiled, and every normalisation."""

    def __init__(self, monkeypatch, *, counting):
        self.work = self.longest = 0
        self._counting = counting
        for name, module in list(sys.modules.items()):
            if name.startswith(("referee.logs", "referee.tournament", "referee.core.names")):
                for member, value in vars(module).items():
                    if isinstance(value, re.Pattern):
                        monkeypatch.setattr(module, member, _Watched(value, self))
        normalize = unicodedata.normalize

        def watched(form, text):
            self.saw(text, lambda: sum(map(bool, map(unicodedata.combining, text))) ** 2 // 200)
            return normalize(form, text)

        monkeypatch.setattr(unicodedata, "normalize", watched)

    def saw(self, text, cost):
        self.longest = max(self.longest, len(text))
        self.work += cost() if self._counting else 0


class _Watched:
    def __init__(self, pattern, meter):
        self.pattern, self.meter = pattern, meter

    def __getattr__(self, method):
        def call(*arguments):
            text, *begin = arguments[method == "sub" :]
            if begin:  # a scan that walks through a whole file, from a given place
                self.meter.saw("", lambda: steps(self.pattern, method, text, *begin))
            else:
                self.meter.saw(text, lambda: steps(self.pattern, method, text))
            return getattr(self.pattern, method)(*arguments)

        return call
