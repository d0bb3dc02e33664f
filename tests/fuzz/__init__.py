"""Fuzz targets for the parsers and a room's messages. `python -m tests.fuzz` says how to run them."""
