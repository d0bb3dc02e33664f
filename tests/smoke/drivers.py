"""Three engines behind one small interface. Playwright cannot drive Debian's Firefox or WebKit."""

import base64
import contextlib
import http.client
import json
import os
import shutil
import socket
import subprocess
import time
from itertools import count
from urllib.parse import urlsplit

import pytest

from hanpan.bench.chromium import chromium
from hanpan.bench.host import serving
from tests.browser.touch import AS_AN_IPAD

WIDTH, HEIGHT = 1180, 900
PATIENCE_SECONDS = 120
INSTALL = "sudo apt-get install firefox-esr webkit2gtk-driver xvfb"


def eventually(attempt, what):
    """The first true result of `attempt`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with contextlib.suppress(ConnectionRefusedError, FileNotFoundError):
            if result := attempt():
                return result
        time.sleep(0.2)
    pytest.fail(f"Gave up waiting for {what}.")


class PlaywrightDriver:
    def __init__(self, page):
        self.open, self.evaluate = page.goto, page.evaluate
        self.tap, self.screenshot = page.touchscreen.tap, page.screenshot


class WebDriver:
    """`send` takes a command's path in the W3C protocol, and its parameters."""

    def __init__(self, send):
        self._send = send
        send("window/rect", {"width": WIDTH, "height": HEIGHT})

    def open(self, url):
        self._send("url", {"url": url})

    def evaluate(self, expression):
        return self._send("execute/sync", {"script": f"return ({expression})", "args": []})

    def tap(self, x, y):
        steps = [
            {"type": "pointerMove", "x": int(x), "y": int(y)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._send("actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def screenshot(self):
        return base64.b64decode(self._send("screenshot", None))


@contextlib.contextmanager
def chromium_as_ipad(_folder):
    with chromium() as browser:
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, has_touch=True)
        page.add_init_script(AS_AN_IPAD)
        yield PlaywrightDriver(page)


@contextlib.contextmanager
def webkit(folder):
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        port = placeholder.getsockname()[1]

    def request(method, path, parameters=None):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
            connection.request(method, path, None if parameters is None else json.dumps(parameters))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == http.HTTPStatus.OK, value
        return value

    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1100x24"]
    with _running(screen, folder, stdout=subprocess.PIPE) as xvfb:
        display = f":{int(xvfb.stdout.readline())}"
        with _running(["WebKitWebDriver", f"--port={port}"], folder, display=display):
            eventually(lambda: request("GET", "/status"), "WebKitWebDriver")
            session = f"/session/{request('POST', '/session', {'capabilities': {}})['sessionId']}"
            try:
                yield WebDriver(
                    lambda path, body: request("GET" if body is None else "POST", f"{session}/{path}", body)
                )
            finally:
                request("DELETE", session)


# Debian has no geckodriver, so this speaks Marionette, the WebDriver that is built into Firefox.
MARIONETTE_COMMANDS = {
    "actions": "PerformActions",
    "execute/sync": "ExecuteScript",
    "screenshot": "TakeScreenshot",
    "session": "NewSession",
    "url": "Navigate",
    "window/rect": "SetWindowRect",
}


@contextlib.contextmanager
def firefox(folder):
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", folder]
    with serving({}) as dead_end:
        (folder / "user.js").write_text(_preferences(urlsplit(dead_end).port))
        with _running(command, folder):
            port = eventually((folder / "MarionetteActivePort").read_text, "Firefox")
            with socket.create_connection(("127.0.0.1", int(port))) as link, link.makefile("rwb") as stream:
                yield WebDriver(_marionette(stream))


def _preferences(proxy_port):
    """The proxy leads nowhere, which keeps Firefox from calling home."""
    preferences = {"marionette.port": 0, "network.proxy.type": 1, "network.proxy.failover_direct": False}
    for scheme in ("http", "ssl"):
        preferences |= {f"network.proxy.{scheme}": "127.0.0.1", f"network.proxy.{scheme}_port": proxy_port}
    return "".join(f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())


def _marionette(stream):
    numbers = count()

    def receive():
        length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
        return json.loads(stream.read(int(length)))

    def send(path, parameters):
        message = json.dumps([0, next(numbers), f"WebDriver:{MARIONETTE_COMMANDS[path]}", parameters or {}])
        stream.write(f"{len(message)}:{message}".encode())
        stream.flush()
        _, _, error, result = receive()
        assert not error, error
        return result and result.get("value")

    receive()  # the greeting
    send("session", {})
    return send


@contextlib.contextmanager
def _running(command, home, *, display="", stdout=None):
    if not shutil.which(command[0]):
        pytest.fail(f"{command[0]} is missing. On Debian: {INSTALL}", pytrace=False)
    environment = os.environ | {"HOME": str(home), "DISPLAY": display}
    with subprocess.Popen(command, env=environment, stdout=stdout) as process:
        try:
            yield process
        finally:
            process.terminate()
