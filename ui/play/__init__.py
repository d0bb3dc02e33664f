"""Playing a match, whatever the game."""
