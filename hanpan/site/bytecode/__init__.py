"""Compiles the site's Python to bytecode, since compiling takes most of a stock Pyodide's start-up.

Pyodide itself does it, under Node, so the result fits the browser's Python whichever one runs the build.
zips.py runs in the build. It starts run.mjs, which runs recipes.py inside Pyodide.
"""
