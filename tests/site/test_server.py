"""The local server."""

import gzip
import http.client
import threading
from urllib.parse import urlsplit

import pytest

from hanpan.bench.host import serving
from hanpan.site import serve
from hanpan.site.errors import BuildError


def get(url, path, **headers):
    connection = http.client.HTTPConnection(urlsplit(url).netloc)
    connection.request(
        "GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()}
    )
    with connection.getresponse() as response:
        result = response.status, response.headers, response.read()
    connection.close()
    return result


@pytest.fixture
def url():
    with serving({"index.html": b"page", "python.wasm": b"code"}, prefix="/sub/") as address:
        yield address


def test_the_page_is_served_whatever_the_query(url):
    status, _, body = get(url, "/sub/?from=chat")
    assert (status, body) == (200, b"page")


def test_files_are_gzipped_for_those_who_ask(url):
    _, headers, body = get(url, "/sub/python.wasm", Accept_Encoding="gzip, br")
    assert headers["Content-Type"] == "application/wasm"
    assert gzip.decompress(body) == get(url, "/sub/python.wasm")[2] == b"code"


@pytest.mark.parametrize("path", ["/", "/index.html", "/sub/missing.js", "/sub/../pyproject.toml"])
def test_nothing_else_is_served(url, path):
    assert get(url, path)[0] == 404


def test_a_taken_port_is_reported_before_building(url):
    port = urlsplit(url).port
    with pytest.raises(BuildError, match=f"Port {port} is already in use"):
        serve.serve("127.0.0.1", port, dev=False)


def test_the_dev_server_builds_on_each_reload_and_shows_a_failure(monkeypatch):
    builds = [{"index.html": b"first"}, BuildError("line 3: oops"), {"index.html": b"mended"}]

    def assemble(*, dev, relays):
        if isinstance(build := builds.pop(0), BuildError):
            raise build
        return build

    monkeypatch.setattr(serve, "assemble", assemble)
    with serve.DevServer("127.0.0.1", 0, None) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        pages = [get(server.url, "/")[2] for _ in range(3)]
        server.shutdown()
    assert pages == [b"first", b"line 3: oops", b"mended"]
