"""Turns a message into a sentence."""
