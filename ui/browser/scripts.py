"""Runs the scripts of libraries that start-up leaves out."""

import asyncio

from pyodide.ffi import create_once_callable
from pyscript import document


async def run_script(url: str) -> None:
    """Add a script to the page, and return when it has run or has failed to arrive."""
    script, settled = document.createElement("script"), asyncio.Event()
    script.src = url
    script.onload = script.onerror = create_once_callable(lambda _event: settled.set())
    document.head.append(script)
    await settled.wait()
    script.remove()
