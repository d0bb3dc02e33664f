"""Whole games by touch, and the frames that are drawn while their big moments play."""

from game.match import Match
from game.protocol import Player
from game.record import Start, new_record
from game.towers.model import Setup
from game.towers.presets import preset
from hanpan.bench.tablet import Pace, Tablet
from ui.kit import routes
from ui.match.host import first_save
from ui.store.safe_storage import PREFIX
from ui.store.saves import MATCH_PREFIX, format_save

PACE = Pace(before_touch=250, finger_down=60)
_SEATS = 6
_WATCH_A_MOMENT = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const gaps = [];
  for (let last = await frame(); document.querySelector(".effect-moment"); ) {
    const now = await frame();
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}"""


def frame_gaps(device: Tablet, seed: str) -> list[float]:
    """Let bots play Four Towers, and give the time between frames while a big moment is on the screen."""
    players = [Player(f"Bot {seat}", "sharp") for seat in range(_SEATS)]
    record = new_record("towers", "bench", players, Start(seed, preset("classic", _SEATS).rules, Setup()))
    save = format_save(first_save(Match.replay(record), "2026-01-01T20:00:00+09:00"))
    device.replace_storage({f"{PREFIX}{MATCH_PREFIX}bench": save})
    device.open(routes.play("bench"))
    gaps: list[float] = []
    while not device.page.locator("main.ending").count():
        device.page.evaluate("probe.skipPauses()")
        gaps += device.page.evaluate(_WATCH_A_MOMENT)
    return gaps
