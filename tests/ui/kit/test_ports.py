"""The fakes keep to the ports that they stand in for."""

from inspect import getmembers, isfunction, signature

import pytest

from tests.rooms import fake_nostr
from tests.ui import device, nearby
from ui.kit import nearby as nearby_ports
from ui.kit import network, ports

DEVICE = ("Storage", "Clock", "Address", "Sharing", "Downloads", "Libraries")
PAIRS = [
    *((getattr(ports, name), getattr(device, f"Fake{name}")) for name in DEVICE),
    *((getattr(nearby_ports, name), getattr(nearby, f"Fake{name}")) for name in ("Wire", "Camera", "Nearby")),
    *(
        (getattr(network, name), getattr(fake_nostr, f"Fake{name}"))
        for name in ("Socket", "Nostr", "Network")
    ),
]


def methods(kind):
    found = getmembers(kind, isfunction)
    return {name: list(signature(method).parameters) for name, method in found if not name.startswith("_")}


@pytest.mark.parametrize(("port", "fake"), PAIRS)
def test_a_fake_has_every_method_of_its_port(port, fake):
    assert methods(port)
    assert {name: methods(fake).get(name) for name in methods(port)} == methods(port)
