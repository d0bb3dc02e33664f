"""Builds the site and serves it until interrupted."""

import contextlib

from hanpan.resources import ROOT
from hanpan.site.build import assemble
from hanpan.site.commands import announce
from hanpan.site.output import publish
from hanpan.site.server import PAGE, SiteServer
from hanpan.site.sources import SOURCE_ROOT


class DevServer(SiteServer):
    """Builds anew whenever the page is asked for. A failed build is shown in place of the page."""

    def find(self, name: str) -> bytes | None:
        if name == PAGE:
            self.files = assemble(dev=True)
        return super().find(name)


def serve(host: str, port: int, *, dev: bool) -> None:
    """Build and serve the site. In a checkout, a normal build is also written to dist/."""
    server_type = DevServer if dev else SiteServer
    with server_type(host, port) as server:  # first, so that a taken port is reported before a long build
        server.files = assemble(dev=dev)
        is_checkout = ROOT == SOURCE_ROOT
        if is_checkout and not dev:
            publish(server.files, ROOT / "dist")
        announce(f"Serving Hanpan at {server.url} (Ctrl+C stops it)")
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
