import os
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from hanpan.resources import read_asset
from tests.ui.device import Device
from ui.kit.i18n import use_language

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english():
    use_language("en", read_asset)


@pytest.fixture(autouse=True)
def same_deals():
    """Deal a test the same cards whichever tests ran before it. HANPAN_DEALS picks other ones."""
    Device.seeds = count(1000 * int(os.environ.get("HANPAN_DEALS", "0")))


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("long") is None)
