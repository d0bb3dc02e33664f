"""Every screen, as a saved game or an address and the taps that lead to it.

Each `*_screens.py` here exports `scenes(language)`. The monkey starts from all of them, and the browser
tests check the fit and accessibility of each.
"""

from importlib import import_module
from pathlib import Path


def scenes(language):
    modules = sorted(path.stem for path in Path(__file__).parent.glob("*_screens.py"))
    return {
        name: scene
        for module in modules
        for name, scene in import_module(f"{__name__}.{module}").scenes(language).items()
    }
