"""Turns bytes into rows, with one reader for each kind of spreadsheet file."""
