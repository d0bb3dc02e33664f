"""Phones as hands: the tablet owns the match, and a paired phone plays one seat of it."""
