"""How long the Rendezvous partner takes, and what it holds, in the browser's Python."""

import inspect
import json

from hanpan.bench.tablet import Tablet


async def _time_partner(language: str, games: int) -> str:
    """Time the partner. This runs in the page, so it imports all that it needs."""
    from itertools import pairwise
    from json import dumps, loads
    from random import Random
    from time import perf_counter

    from game.match import Match
    from game.protocol import Player, finish
    from game.record import new_record
    from game.rendezvous import bot
    from ui.browser.downloads import fetch_bytes
    from ui.browser.ports import read_asset
    from ui.rendezvous.setup.starting import default_start

    sources, listed = bot.sources_in(language), loads(read_asset("downloads.json"))
    pack, table = [
        await fetch_bytes(listed[name]["path"], lambda _size: None) for name in (sources.pack, sources.table)
    ]
    start = perf_counter()
    knowledge = finish(bot.learn(pack, table.decode()))
    times: dict[str, list[float]] = {"learn": [perf_counter() - start], "step": []}
    for seed in map(str, range(games)):
        names, deal = default_start(seed, 2, language, read_asset)
        match = Match.replay(new_record("rendezvous", None, [*map(Player, names)], deal))
        while not match.result:
            marks = [perf_counter()]
            thoughts = bot.think(match.view(match.waiting[0]), "sharp", Random(match.index), knowledge)
            try:
                while True:
                    next(thoughts)
                    marks.append(perf_counter())
            except StopIteration as end:
                marks.append(perf_counter())
                match = match.apply(end.value)
                times.setdefault(end.value.do, []).append(marks[-1] - marks[0])
            times["step"] += [after - before for before, after in pairwise(marks)]
    return dumps({name: [1000 * seconds for seconds in series] for name, series in times.items()})


def partner_times(device: Tablet, language: str, games: int) -> tuple[dict[str, list[float]], float]:
    """Milliseconds by the kind of work, and the megabytes by which the WebAssembly heap grew."""
    heap = "probe.pyodide._module.HEAP8.length"
    before = device.page.evaluate(heap)
    program = f"{inspect.getsource(_time_partner)}\nawait _time_partner({language!r}, {games})"
    times = json.loads(device.page.evaluate("(program) => probe.pyodide.runPythonAsync(program)", program))
    return times, (device.page.evaluate(heap) - before) / 1e6
