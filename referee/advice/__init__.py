"""Hints and bots, for any game. They see public states only."""
