"""What a bot must read before it can play: fetched on first use, and learnt between frames."""

import zlib

from game.protocol import AnyKnowledge, Sources
from game.steps import Steps, in_slices
from ui.kit.ports import Ports
from ui.kit.timer import Timer

_DOWNLOAD_SHARE = 0.7  # of the progress; the rest is learning
_STEPS_IN_A_SLICE = 6


class KnowledgeLoader:
    def __init__(self, sources: Sources, ports: Ports) -> None:
        self._sources, self._ports, self._timer = sources, ports, Timer(ports.clock)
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
        self._timer.start(0, self._fetch)

    def _fetch(self) -> None:
        names = (self._sources.pack, self._sources.table)
        self._ports.downloads.fetch(names, self._on_progress, self._on_fetched)

    def _on_progress(self, share: float) -> None:
        self.progress = share * _DOWNLOAD_SHARE

    def _on_fetched(self, files: tuple[bytes, ...] | None) -> None:
        if files is None:
            self.has_failed = True
        else:
            self._timer.run(in_slices(self._learn(*files), _STEPS_IN_A_SLICE))

    def _learn(self, pack: bytes, table: bytes) -> Steps[None]:
        try:
            learning = self._sources.learn(pack, table.decode())
            while True:
                self.progress = _DOWNLOAD_SHARE + next(learning) * (1 - _DOWNLOAD_SHARE)
                yield
        except StopIteration as end:
            self.knowledge = end.value
        except (ValueError, zlib.error):  # damaged on the way
            self.has_failed = True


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
