"""Finds the slips in a faulty log, and the few edits that would undo them."""
