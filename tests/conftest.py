import pytest
from hypothesis import HealthCheck, settings

from hanpan.resources import read_asset
from ui.kit.i18n import use_language

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english():
    use_language("en", read_asset)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("long") is None)
