"""What the page holds on to, as game follows game."""

from itertools import cycle

from game.registry import GAME_NAMES
from hanpan.bench.tablet import Tablet
from hanpan.site.commands import announce
from ui.kit import routes

WARM_UP_TAPS = 1000  # enough to fill the caches of rendered HTML
TAPS_BETWEEN_SAMPLES = 1000
SAMPLES = 3

Sample = dict[str, float]

COUNT_IN_PYODIDE = """() => {
  const { pyodide } = probe;
  const objects = pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())");
  return {
    "WebAssembly heap, kB": pyodide._module.HEAP8.length / 1000,
    "Python objects that can hold others": objects,
    "Proxies of JavaScript objects": pyodide._module._hiwire_num_refs(),
    "Proxies of Python objects, beyond those of start-up": pyodide._module.pyproxy_alloc_map.size,
  };
}"""


def samples(device: Tablet) -> dict[int, Sample]:
    """By the number of taps. Each is taken on the same screen, after a whole game."""
    device.page.evaluate("probe.pyodide._module.enable_pyproxy_allocation_tracing()")
    games, taps, found = cycle(GAME_NAMES), 0, {}
    for number in range(SAMPLES):
        while taps < WARM_UP_TAPS + number * TAPS_BETWEEN_SAMPLES:
            taps += len(list(device.new_game(next(games))))
        announce(f"Memory after {taps} taps")
        found[taps] = _sample(device)
    return found


def _sample(device: Tablet) -> Sample:
    device.open(routes.CREDITS)
    device.page.evaluate("probe.skipPauses()")
    return measure(device)


def measure(device: Tablet) -> Sample:
    """Collect the garbage, and count what is left."""
    # A cycle that spans both languages takes a collection on each side.
    for _ in range(2):
        device.devtools.send("HeapProfiler.collectGarbage")
        in_pyodide: Sample = device.page.evaluate(COUNT_IN_PYODIDE)
    dom = device.devtools.send("Memory.getDOMCounters")
    return {
        "JavaScript heap, kB": device.devtools.send("Runtime.getHeapUsage")["usedSize"] / 1000,
        **in_pyodide,
        "DOM nodes": dom["nodes"],
        "Event listeners": dom["jsEventListeners"],
    }
