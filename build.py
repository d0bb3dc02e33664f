#!/usr/bin/env python3
"""Build, serve, test or measure Hanpan from a checkout.

    python3 build.py serve [--dev] [--port N] [--host H] [--relay URL... | --no-relay]
    python3 build.py build [--out DIR] [--relay URL... | --no-relay]
    python3 build.py test [--quick | --thorough] [pytest's arguments]
    python3 build.py bench [--rounds N] [--only TABLE...]
    python3 build.py smoke [pytest's arguments]

Needs nothing but Python 3.11 or later: the first run installs the rest into .venv.
"""

import os
import platform
import shlex
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
LOCK = ROOT / "requirements" / "dev.txt"
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")
INSTALLED_LOCK = VENV / "installed.txt"
# Those that hanpan/bench/relays.py starts, so that no test touches a public relay.
TEST_RELAYS = [f"--relay=ws://127.0.0.1:{port}" for port in (17441, 17442, 17443)]


def main(arguments: list[str]) -> int:
    command, *options = arguments or ["--help"]
    if command not in ("serve", "build", "test", "bench", "smoke"):
        print(__doc__)
        return 0 if command in ("-h", "--help") else 2
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Hanpan needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    set_up_venv()
    os.environ["PYTHONPATH"] = str(ROOT)
    if command == "test":
        return test(options)
    if command == "smoke":
        return hand_over([PYTHON, "-m", "pytest", str(ROOT / "tests/smoke/other_browsers.py"), *options])
    if command == "bench":
        return hand_over([PYTHON, "-m", "hanpan.bench", *options])
    return hand_over([PYTHON, "-m", "hanpan", command, *options])


def set_up_venv() -> None:
    if INSTALLED_LOCK.exists() and INSTALLED_LOCK.read_bytes() == LOCK.read_bytes():
        return
    print("Installing the Python tools into .venv, which takes a minute", flush=True)
    run_or_exit(
        [sys.executable, "-m", "venv", str(VENV)],
        advice="On Debian or Ubuntu, run this first: sudo apt-get install python3-venv",
    )
    pip_install = [PYTHON, "-m", "pip", "install", "--quiet", "--require-hashes", "--only-binary=:all:"]
    run_or_exit(
        [*pip_install, "-r", str(LOCK)],
        advice=(
            "If pip could not reach its registry, check your connection or name another in PIP_INDEX_URL.\n"
            "If it only found no matching version, that tool has no wheel for "
            f"Python {platform.python_version()} on {sysconfig.get_platform()}. Try another Python."
        ),
    )
    INSTALLED_LOCK.write_bytes(LOCK.read_bytes())


def run_or_exit(command: list[str], *, advice: str) -> None:
    if subprocess.call(command) != 0:
        sys.exit(f"This command failed: {shlex.join(command)}\n{advice}")


def hand_over(command: list[str]) -> int:
    """Become `command`, so that stopping this process stops the server too."""
    if os.name != "nt":  # Windows has no true exec
        os.execv(command[0], command)
    return subprocess.call(command)


def test(options: list[str]) -> int:
    """Run every check, even after one has failed, and name those that did."""
    # Without stealing, the first worker is dealt every browser test.
    pytest = [PYTHON, "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    checks = {
        "lint": [PYTHON, "-m", "ruff", "check"],
        "format": [PYTHON, "-m", "ruff", "format", "--check"],
        "types": [PYTHON, "-m", "mypy"],
        "imports": [str(SCRIPTS / "lint-imports")],
    }
    with tempfile.TemporaryDirectory() as scratch:
        if "--quick" in options:
            pytest += ["--ignore=tests/browser", "-m", "not slow"]
        else:
            pytest += [] if "--thorough" in options else ["-m", "not thorough"]
            checks["chromium"] = [PYTHON, "-m", "hanpan.bench.chromium"]
            if "HANPAN_SITE" not in os.environ:
                site = os.environ["HANPAN_SITE"] = str(Path(scratch, "site"))
                checks["build"] = [PYTHON, "-m", "hanpan", "build", "--out", site, *TEST_RELAYS]
        failed = run_at_once(checks)
        print("\n== tests", flush=True)
        pytest += [option for option in options if option not in ("--quick", "--thorough")]
        if subprocess.call(pytest, cwd=ROOT) != 0:
            failed.append("tests")
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def run_at_once(commands: dict[str, list[str]]) -> list[str]:
    """Run the commands side by side, show each one's output whole, and name those that failed."""

    def run(command: list[str]) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(
            command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
        )

    failed = []
    with ThreadPoolExecutor(len(commands)) as pool:
        for name, outcome in zip(commands, pool.map(run, commands.values()), strict=True):
            print(f"\n== {name}\n{outcome.stdout.decode(errors='replace').rstrip()}", flush=True)
            if outcome.returncode != 0:
                failed.append(name)
    return failed


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
