"""Builds the site and serves it until interrupted."""

import contextlib
from collections.abc import Sequence

from hanpan.resources import ROOT
from hanpan.site.build import assemble
from hanpan.site.commands import announce
from hanpan.site.output import publish
from hanpan.site.server import PAGE, SiteServer
from hanpan.site.sources import SOURCE_ROOT


class DevServer(SiteServer):
    """Builds anew whenever the page is asked for. A failed build is shown in place of the page."""

    def __init__(self, host: str, port: int, relays: Sequence[str] | None) -> None:
        super().__init__(host, port)
        self._relays = relays

    def find(self, name: str) -> bytes | None:
        if name == PAGE:
            self.files = assemble(dev=True, relays=self._relays)
        return super().find(name)


def serve(host: str, port: int, *, dev: bool, relays: Sequence[str] | None = None) -> None:
    """Build and serve the site. In a checkout, a normal build is also written to dist/."""
    # The server comes first, so that a taken port is reported before a long build.
    with DevServer(host, port, relays) if dev else SiteServer(host, port) as server:
        server.files = assemble(dev=dev, relays=relays)
        is_checkout = ROOT == SOURCE_ROOT
        if is_checkout and not dev:
            publish(server.files, ROOT / "dist")
        announce(f"Serving Hanpan at {server.url} (Ctrl+C stops it)")
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
