"""What scenes are made of: names, clues and prepared matches."""

from dataclasses import dataclass, field, replace
from functools import cache
from random import Random

from game.faces import FACES
from game.match import Match
from game.notes import Note
from game.protocol import Player
from game.record import Start, new_record
from game.rendezvous.deal import new_setup
from game.rendezvous.model import Action as Say
from game.rendezvous.model import Rules
from game.rendezvous.words import draw_order
from game.shapes import to_data
from game.towers import bot
from game.towers.presets import PRESET_NAMES, preset
from hanpan.resources import read_asset
from tests.records import replayed, towers_data
from ui.kit.built_in_words import built_in_words
from ui.kit.i18n import _, use_language
from ui.match.host import first_save
from ui.store.saves import format_save
from ui.towers.voices import VOICES

NOW = "2026-12-25T20:15:00+09:00"
NAMES = {
    "ko": ["민아", "준", "하린", "도윤", "서연", "태오", "유나", "현"],
    "en": ["Mina", "Jun", "Harin", "Doyun", "Seoyeon", "Taeo", "Yuna", "Hyun"],
}
LONG_NAMES = {
    "ko": [f"{name}네 옆집 사는 박하늘별님구름햇님" for name in NAMES["ko"]],
    "en": [f"{name} Wolfeschlegel"[:20] for name in NAMES["en"]],
}
ALIKE_NAMES = {
    "ko": [f"우리 동네 보드게임 모임 {name}" for name in NAMES["ko"]],
    "en": [f"Christopher Lee {name}"[:20] for name in NAMES["en"]],
}
CLUES = {
    "ko": ["소풍", "겨울밤", "여행", "항해", "명절", "동화", "운동회", "캠핑"],
    "en": ["holiday", "winter", "journey", "voyage", "festival", "legend", "sport", "camping"],
}
LONG_WORDS = {"ko": ["남아프리카공화국", "크리스마스"], "en": ["internationalisation", "trampoline"]}


@dataclass
class Scene:
    taps: list[str] = field(default_factory=list)  # "name" or "name:arg"; "name=text" types
    match: Match | None = None
    address: str = "#/play/scene"
    header: dict = field(default_factory=dict)
    fits: bool = True  # on a tablet, without scrolling

    slot: str = "scene"

    def storage(self):
        return {f"hanpan:match:{self.slot}": stored(self.match, **self.header)} if self.match else {}


def stored(match, **header):
    save = first_save(match, NOW)
    return format_save(save._replace(header=replace(save.header, **{"seen": match.index, **header})))


def cards_of(match, board, role):
    lying = match.state.boards[board]
    cards = (card for card, held in enumerate(match.state.keys[board]) if held == role)
    return [card for card in cards if not lying.is_covered(card) and card not in lying.missed]


def rendezvous(language, turns="", names=None, civilians=7, words=()):
    """Each turn is a clue's number, then what follows: A an agent, . a miss, X the black agent, p a pass."""
    dealt = [
        *words,
        *(w for w in draw_order(built_in_words(language, read_asset).in_use, "scene") if w not in words),
    ]
    players = [Player(name) for name in (names or NAMES[language])[:2]]
    start = Start("scene", Rules(civilians), new_setup("scene", dealt, language, first=0))
    match = Match.replay(new_record("rendezvous", "scene", players, start))
    for number, turn in enumerate(turns.split()):
        giver, count = match.state.giver, int(turn[0])
        if match.state.phase == "place":
            match = match.apply(Say(giver, "place", card=cards_of(match, giver, ".")[-1]))
        meant = tuple(cards_of(match, giver, "A")[:count])
        match = match.apply(Say(giver, "clue", CLUES[language][number % 8], count, meant))
        for step in turn[1:]:
            card = None if step == "p" else cards_of(match, giver, step)[0]
            match = match.apply(Say(1 - giver, "pass" if step == "p" else "guess", card=card))
    return match


def towers(names, bots=(), actions=(), rules=None, **setup):
    """Seat 0 starts, with an attack, two sieges and three kinds of gear."""
    seats = len(names)
    roles = ["assassin", "guard", "siege", "sniper", "guard", "siege", "guard", "executioner"][:seats]
    setup = {
        "roles": ["siege" if seats == 5 and role == "sniper" else role for role in roles],
        "first": 0,
        "hands": [["attack", "siege", "siege"], *[["defend", "reflect", "siege"]] * (seats - 1)],
        "deck": ["equip", "rest", "attack"] * 12,
        "gear": [
            ["gloves", "hat", "shoes"],
            ["shirt"],
            ["gloves", "gloves", "hat", "shirt", "shoes"],
            *[["hat", "shoes"]] * (seats - 3),
        ],
        "lives": [4, 2, 3, 4, 1, 4, 3, 4][:seats],
        "fallen": 1,
        "round": 3,
        **setup,
    }
    players = [
        {"name": name, **({"bot": "sharp"} if seat in bots else {})} for seat, name in enumerate(names)
    ]
    match = replayed(towers_data(seats, id="scene", players=players, rules=rules or {}, setup=setup))
    for action in actions:
        match = match.apply(action)
    return match


def played_by_bots(names, bots=()):
    players = [
        {"name": name, **({"bot": "sharp"} if seat in bots else {})} for seat, name in enumerate(names)
    ]
    match, rng = replayed(towers_data(len(names), id="scene", players=players)), Random(1)
    while not match.result:
        match = match.apply(bot.choose(match.view(match.waiting[0]), "sharp", rng))
    return match


@cache
def _first_game_where(seats, is_wanted, first_seed):
    for seed in range(first_seed, first_seed + 500):
        players = [{"name": "A", "face": "rabbit"}]
        players += [{"name": face, "bot": "sharp", "face": face} for face in FACES[: seats - 1]]
        rules = to_data(preset(PRESET_NAMES[0], seats).rules)
        match = replayed(towers_data(seats, id="scene", seed=f"s{seed}", players=players, rules=rules))
        rng = Random(seed)
        while not match.result:
            if is_wanted(match):
                return match
            match = match.apply(bot.choose(match.view(match.waiting[0]), "sharp", rng))
    raise LookupError


def among_bots(language, seats, is_wanted, first_seed=0):
    """The first position of a lone player's game that is wanted, with the names that set-up gives."""
    match = _first_game_where(seats, is_wanted, first_seed)
    use_language(language, read_asset)
    players = [
        replace(one, name=_(VOICES[one.face].name) if one.bot else _("You")) for one in match.record.players
    ]
    return replace(match, record=replace(match.record, players=tuple(players)))


def everyone_met(seats):
    return {"notes": tuple(Note(0, "met", seat) for seat in range(seats))}
