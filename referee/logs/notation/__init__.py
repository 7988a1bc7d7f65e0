"""Turns words into moves, headers and boards, and back."""
