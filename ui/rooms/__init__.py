"""Live rooms: one device runs the match, and the others are its guests."""
