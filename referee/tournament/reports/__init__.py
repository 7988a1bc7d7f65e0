"""The standings and verdicts, as a sheet or a page."""
