import subprocess
import sys

from hanpan.resources import ROOT


def test_the_home_screen_is_drawn_without_importing_the_engine():
    script = (
        "import sys, ui.app, ui.towers, ui.rendezvous.daily.tile;"
        "print([name for name in ('game.protocol', 'game.record') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip() == "[]"
