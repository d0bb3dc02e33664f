"""The engine: no DOM, files, clock or global randomness."""
