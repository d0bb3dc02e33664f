"""Builds the static site, and serves it. Start reading at `assemble` in build.py."""
