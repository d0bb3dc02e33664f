"""Play over a chat app, one link a turn, and what happens when a link to a match is opened."""
