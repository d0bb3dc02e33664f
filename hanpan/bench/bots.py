"""How long a bot takes to decide, in the browser's Python."""

import inspect
import json

from hanpan.bench.tablet import Tablet


def _time_decisions(games: int) -> str:
    """Time the bots' decisions. This runs in the page, so it imports all that it needs."""
    from json import dumps
    from random import Random
    from time import perf_counter

    from game.match import Match
    from game.protocol import Player
    from game.record import Start, new_record
    from game.towers.bot import choose
    from game.towers.model import Setup
    from game.towers.presets import preset

    milliseconds = []
    for seed in map(str, range(games)):
        match = Match.replay(
            new_record("towers", None, [Player("bot")] * 8, Start(seed, preset("even", 8).rules, Setup()))
        )
        while not match.result:
            view, start = match.view(match.waiting[0]), perf_counter()
            action = choose(view, "sharp", Random(match.index))
            milliseconds += [(perf_counter() - start) * 1000] if len(view.legal) > 1 else []
            match = match.apply(action)
    return dumps(milliseconds)


def decision_times(device: Tablet, games: int) -> list[float]:
    program = f"{inspect.getsource(_time_decisions)}\n_time_decisions({games})"
    return list(json.loads(device.page.evaluate("(program) => probe.pyodide.runPython(program)", program)))
