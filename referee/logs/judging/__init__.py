"""Replays a log, and gives the verdict on it."""
