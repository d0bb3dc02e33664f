"""Fuzz targets for the parsers. `python -m tests.fuzz` says how to run them."""
