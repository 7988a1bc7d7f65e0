"""Wildtastic Five."""
