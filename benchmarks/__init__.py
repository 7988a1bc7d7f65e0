"""Measurements. Each is a module to run from the top of the checkout: see README.md here."""
