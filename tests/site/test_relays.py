"""The list of relays, and the policy that allows exactly those."""

import re

import pytest

import build
from hanpan.bench.relays import RELAYS
from hanpan.cli.main import main
from hanpan.site import build as site_build
from hanpan.site.relays import choose_relays


def test_the_defaults_are_three_to_five_secure_relays():
    relays = choose_relays(None)
    assert 3 <= len(relays) <= 5
    assert all(relay.startswith("wss://") for relay in relays)


def test_the_test_command_builds_for_the_relays_on_loopback():
    assert [option.partition("=")[2] for option in build.TEST_RELAYS] == list(RELAYS)


@pytest.mark.parametrize(
    "address",
    [
        "https://a.example",
        "a.example",
        "wss://",
        "wss://*.example",
        "wss://a.example; script-src *",
        "wss://a:0",
    ],
)
def test_what_is_not_a_relays_address_is_refused_before_building(address, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["build", "--relay", address])
    assert "not a relay's address" in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "allowed"),
    [
        (
            ["--relay", "wss://a.example/", "--relay", "ws://127.0.0.1:1/x"],
            "wss://a.example ws://127.0.0.1:1/x",
        ),
        pytest.param(["--no-relay"], "", marks=pytest.mark.thorough),
    ],
)
def test_the_policy_allows_exactly_the_relays_in_use(options, allowed, monkeypatch, tmp_path):
    built = {}
    monkeypatch.setattr(site_build, "publish", lambda files, _out: built.update(files))
    assert main(["build", "--out", str(tmp_path), *options]) == 0
    page = built["index.html"].decode()
    assert re.search(r"connect-src ([^;]*);", page)[1] == f"'self' {allowed}".strip()
    assert f'<meta name="relays" content="{allowed}">' in page
    assert not re.search(r'modulepreload" href="[^"]*nostr', page)
