"""From a mission's address to its match, which is dealt if this device has none."""

from dataclasses import replace
from datetime import timedelta

from game.errors import HanpanError
from game.missions import FIRST_DAY, MissionId, parse_mission
from game.protocol import Player
from game.record import Record, Start, new_record
from game.rendezvous.daily import RULES, deal_mission, parse_groups
from game.rendezvous.model import AGENTS
from ui.context import Context, new_id
from ui.kit import routes
from ui.kit.dates import format_day, today
from ui.kit.i18n import LANGUAGES, _, current_language
from ui.kit.ports import ReadAsset
from ui.kit.screen import Redirect, Screen
from ui.match.players import known_people
from ui.rendezvous import partner
from ui.rendezvous.daily.diary import Diary
from ui.store.attempts import RETRY
from ui.table.naming import names_problem
from ui.table.setup import open_new_match

_ID_DIGITS = 12
_TIME_ZONES = timedelta(days=2)  # the furthest that a friend's date can be ahead


def mission_record(mission: MissionId, name: str, tag: str, read_asset: ReadAsset) -> Record:
    """Deal a mission, with its opening clue already given. The tag ends its id."""
    dealt = deal_mission(mission, parse_groups(read_asset(f"daily/{mission.language}.txt").decode()))
    players = [Player(partner.default_name(), "bold"), Player(name)]
    record = new_record("rendezvous", f"{dealt.seed}-{tag}", players, Start(dealt.seed, RULES, dealt.setup))
    return replace(record, actions=(dealt.opening,))


def open_mission(context: Context) -> Screen:
    """Go on to the mission that the address names, or else to today's."""
    mission, now = _named(context), today(context.ports.clock)
    entries = Diary(context).entries(mission)
    saved = [entry.slot for entry in entries if entry.is_saved]
    if any(context.route[1:]):  # a dated link means the one board, and never an earlier version's two
        saved = [
            slot for slot in saved if (header := context.saves.header(slot)) and header.summary.goal == AGENTS
        ]
    if saved:
        context.go(routes.play(saved[-1]), replace=True)
    elif mission.day == now or FIRST_DAY <= mission.day <= now + _TIME_ZONES:
        _begin(mission, context, is_again=any(not entry.is_saved for entry in entries))
    else:
        day = format_day(mission.day)
        if mission.day > now:
            context.notify(_("That mission opens on {day}.", day=day))
        else:
            context.notify(_("There was no mission on {day}.", day=day))
        context.go(routes.MISSIONS, replace=True)
    return Redirect()


def _named(context: Context) -> MissionId:
    match context.route[1:]:
        case [] | [""]:
            return MissionId(today(context.ports.clock), current_language())
        case [day, language] if language in LANGUAGES:
            mission = parse_mission(f"daily-{day}-{language}")
            if mission and mission.language == language:
                return mission
    raise HanpanError("no_such_page")


def _own_name(context: Context) -> str:
    """Name the device's owner, where that can stand beside the computer partner's name."""
    name = known_people(context.storage).owner.name
    return _("You") if names_problem((name, partner.default_name())) else name


def _begin(mission: MissionId, context: Context, *, is_again: bool) -> None:
    """Open a fresh attempt."""
    ports, is_first = context.ports, Diary(context).is_empty
    tag = (RETRY if is_again else "") + new_id(ports.random_bytes)[:_ID_DIGITS]
    open_new_match(context, mission_record(mission, _own_name(context), tag, ports.read_asset))
    if is_again:
        context.notify(
            _("You have tried this mission before, so this is a retry. It does not count in Records.")
        )
    elif is_first:
        context.notify(_("Find the 8 agents with few clues and few misses. Never pick the black agent."))
