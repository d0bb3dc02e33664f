"""Measures the built site in Chromium: `python3 build.py bench`."""
