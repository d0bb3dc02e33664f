"""Offering, pasting and reading links."""
