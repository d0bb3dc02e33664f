"""Runs other programs, and turns their failures into advice."""

import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from hanpan.site.errors import BuildError


def announce(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


def run(command: Sequence[str | Path], *, advice: str, cwd: Path | None = None) -> None:
    """Run `command` with its output in view, so that a download shows its own progress."""
    words = [str(word) for word in command]
    if subprocess.call(words, cwd=cwd, stdin=subprocess.DEVNULL) != 0:
        raise BuildError(f"This command failed: {shlex.join(words)}\n{advice}")


def output_of(command: Sequence[str | Path], *, failure: str, cwd: Path | None = None) -> str:
    """Run `command` and return what it prints. If it fails, raise `failure` with its own complaint."""
    result = subprocess.run(
        command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if result.returncode != 0:
        raise BuildError(f"{failure}\n{result.stderr.strip()}")
    return result.stdout
