"""Which mission a match is, and what the bar calls it."""

from game.missions import MissionId, parse_mission
from ui.kit.dates import today
from ui.kit.i18n import LANGUAGES, _
from ui.rendezvous.daily.tile import name_by_day, name_mission, name_words
from ui.store.attempts import is_retry
from ui.table.table import Table


def mission_at(table: Table) -> MissionId | None:
    """Find this device's own mission. A friend's, which it only watches, is none."""
    mission = parse_mission(table.slot) if table.slot and table.local_seats else None
    return mission if mission and mission.language in LANGUAGES else None


def title(table: Table) -> str:
    """Name this device's own mission. Any other match has no title."""
    mission = mission_at(table)
    if not (mission and table.slot):
        return ""
    now = today(table.context.ports.clock)
    # The first release dealt missions of two boards, and gave them no numbers.
    name = name_mission(mission, now) if table.view.position.is_mission else name_by_day(mission)
    if is_retry(table.slot):
        name = _("{mission} (retry)", mission=name)
    return f"{name} · {name_words(mission.language)}"


def subtitle(table: Table, turn: int) -> str:
    return title(table) or _("Turn {number}", number=turn)
