"""A running match: its state, who plays each seat, and the bots' pace. Nothing here draws."""
