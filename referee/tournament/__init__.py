"""From verdicts to standings, with the warnings and reports that go with them."""
