"""Finds the slips in a faulty log: the few edits that would make it right."""
