"""Finds the tables in the rows of a spreadsheet, and the logs in those tables."""
