"""Hints, bots and reviews, for any game. They see public states only."""
