"""Measures how much text the readers give to patterns and to Unicode normalisation."""

import re
import sys
import unicodedata

READERS = ("referee.logs", "referee.tournament", "referee.core.names")


class Meter:
    """Watches every pattern that the log readers have compiled, and every normalisation.

    `work` counts each character as often as it is scanned, but cannot see a pattern backtrack.
    What bounds backtracking is `longest`, the length of the longest text.
    """

    def __init__(self, monkeypatch):
        self.work = self.longest = 0
        for name, module in list(sys.modules.items()):
            if name.startswith(READERS):
                for member, value in vars(module).items():
                    if isinstance(value, re.Pattern):
                        monkeypatch.setattr(module, member, _Watched(value, self))
        normalize = unicodedata.normalize

        def watched(form, text):
            # Sorting a run of accents takes time that grows with the square of its length.
            accents = sum(map(bool, map(unicodedata.combining, text)))
            self.saw(text, work=accents**2 // 200)
            return normalize(form, text)

        monkeypatch.setattr(unicodedata, "normalize", watched)

    def saw(self, text, work):
        self.longest = max(self.longest, len(text))
        self.work += work


class _Watched:
    def __init__(self, pattern, meter):
        self.pattern, self.meter = pattern, meter

    def __getattr__(self, method):
        def call(*arguments):
            text, *begin = arguments[method == "sub" :]
            found = getattr(self.pattern, method)(*arguments)
            if begin:  # a scan that walks through a whole file, from a given place
                end = found.end() if isinstance(found, re.Match) else len(text)
                self.meter.work += end - begin[0]
            else:
                self.meter.saw(text, work=len(text))
            return found

        return call
