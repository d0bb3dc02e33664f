"""Fuzz one parser with atheris: python -m tests.fuzz TARGET -max_total_time=180 [other libFuzzer flags]"""

import sys
from pathlib import Path
from tempfile import mkdtemp

import atheris

with atheris.instrument_imports(include=["game", "ui"]):
    from game.link.packed import load_packing
    from game.registry import GAME_NAMES
    from tests.fuzz.targets import TARGETS

    # Games load on first use, which would be too late to instrument them.
    for game in GAME_NAMES:
        load_packing(game)


def main():
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"{__doc__}\nTargets: {', '.join(TARGETS)}")
    program, name, *flags = sys.argv
    corpus = Path(mkdtemp(prefix=f"hanpan-fuzz-{name}-"))
    for index, seed in enumerate(TARGETS[name].seeds()):
        (corpus / f"seed-{index}").write_bytes(seed)
    atheris.Setup(
        [program, f"-artifact_prefix={corpus}/", "-timeout=10", *flags, str(corpus)], TARGETS[name].run
    )
    atheris.Fuzz()


main()
