"""Looking back on saved matches: replays and records."""
