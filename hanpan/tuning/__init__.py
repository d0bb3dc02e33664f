"""Self-play for Four Towers: it tunes the bots and the presets, and measures both. See docs/bots.md."""
