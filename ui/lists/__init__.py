"""A player's own word lists: their screens, and choosing among them for a game."""
