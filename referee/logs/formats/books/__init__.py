"""Bytes to rows: one reader for each kind of spreadsheet file."""
