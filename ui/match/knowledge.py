"""What a bot must read before it can play: fetched on first use, and learnt between frames."""

import zlib
from collections.abc import Generator
from itertools import islice

from game.protocol import AnyKnowledge, Sources
from ui.kit.ports import Ports

_DOWNLOAD_SHARE = 0.7  # of the progress; the rest is learning
_STEPS_IN_A_SLICE = 6


class KnowledgeLoader:
    def __init__(self, sources: Sources, ports: Ports) -> None:
        self._sources, self._ports = sources, ports
        self.knowledge: AnyKnowledge | None = None
        self.progress = 0.0
        self.has_failed = False
        self._start()

    def retry(self) -> None:
        if self.has_failed:
            self._start()

    def _start(self) -> None:
        self.progress, self.has_failed = 0.0, False
        # After the first frame, so that a page opened on a match is ready before the download begins.
        self._ports.clock.after(0, self._fetch)

    def _fetch(self) -> None:
        names = (self._sources.pack, self._sources.table)
        self._ports.downloads.fetch(names, self._on_progress, self._on_fetched)

    def _on_progress(self, share: float) -> None:
        self.progress = share * _DOWNLOAD_SHARE

    def _on_fetched(self, files: tuple[bytes, ...] | None) -> None:
        if files is None:
            self.has_failed = True
        else:
            self._learn(self._steps(*files))

    def _steps(self, pack: bytes, table: bytes) -> Generator[float, None, None]:
        try:
            self.knowledge = yield from self._sources.learn(pack, table.decode())
        except (ValueError, zlib.error):  # damaged on the way
            self.has_failed = True

    def _learn(self, steps: Generator[float, None, None]) -> None:
        for share in islice(steps, _STEPS_IN_A_SLICE):
            self.progress = _DOWNLOAD_SHARE + share * (1 - _DOWNLOAD_SHARE)
        if self.knowledge is None and not self.has_failed:
            self._ports.clock.after(0, lambda: self._learn(steps))


class Loaders:
    """The loaders of bots' knowledge. Each language is learnt once, for all the matches of a visit."""

    def __init__(self, ports: Ports) -> None:
        self._ports = ports
        self._started: dict[Sources, KnowledgeLoader] = {}

    def start(self, sources: Sources) -> KnowledgeLoader:
        """Begin loading, unless that has begun already."""
        if sources not in self._started:
            self._started[sources] = KnowledgeLoader(sources, self._ports)
        return self._started[sources]

    def find(self, sources: Sources) -> KnowledgeLoader | None:
        return self._started.get(sources)

    def retry(self) -> None:
        for loader in self._started.values():
            loader.retry()
