"""Every screen, as a saved game or an address and the taps that lead to it."""

from dataclasses import dataclass, field, replace
from random import Random

from game.link import KeyLink, MatchLink
from game.match import Match
from game.protocol import Player
from game.rendezvous.deal import new_setup
from game.rendezvous.model import Action as Say
from game.rendezvous.model import Rules
from game.rendezvous.words import draw_order
from game.towers import bot
from game.towers.model import Action as Play
from hanpan.resources import read_asset
from tests.records import replayed, towers_data
from ui.links.opening import write_link
from ui.play.host import first_save
from ui.play.start import new_record
from ui.store.saves import Note, format_save
from ui.word_lists import built_in_words

NOW = "2026-12-25T20:15:00+09:00"
NAMES = {
    "ko": ["민아", "준", "하린", "도윤", "서연", "태오", "유나", "현"],
    "en": ["Mina", "Jun", "Harin", "Doyun", "Seoyeon", "Taeo", "Yuna", "Hyun"],
}
LONG_NAMES = {
    "ko": [f"{name}네 옆집 사는 박하늘별님구름햇님" for name in NAMES["ko"]],
    "en": [f"{name} Wolfeschlegel"[:20] for name in NAMES["en"]],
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

    def storage(self):
        return {"hanpan:match:scene": stored(self.match, **self.header)} if self.match else {}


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
    start = Rules(civilians), new_setup("scene", dealt, language, first=0)
    match = Match.replay(new_record("rendezvous", "scene", "scene", players, start))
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


def towers(names, bots=(), actions=(), **setup):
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
    match = replayed(towers_data(seats, id="scene", players=players, setup=setup))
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


def everyone_met(seats):
    return {"notes": tuple(Note(0, "met", seat) for seat in range(seats))}


def scenes(language):
    return _shared(language) | _rendezvous(language) | _towers(language)


def _shared(language):
    midway = rendezvous(language, "2AAp 2A. 3A")
    turn = write_link(MatchLink("turn", replace(midway.record, id="elsewhere"), 1), read_asset)
    key = KeyLink(0, NAMES[language][0], midway.state.boards[0].words, midway.state.keys[0], language)
    return {
        "home": Scene(address="#/"),
        "home-continue": Scene(match=midway, address="#/"),
        "paste": Scene(["ask_for_link", "pasted=hello", "open_pasted"], address="#/"),
        "credits": Scene(address="#/credits", fits=False),
        "games": Scene(match=midway, address="#/games", fits=False),
        "menu": Scene(["menu"], midway),
        "end-early": Scene(["menu", "ask_to_end"], midway),
        "log": Scene(["log"], midway),
        "share": Scene(["share", "share_move"], midway),
        "share-qr": Scene(["share", "share_move", "show_qr"], midway),
        "link-who": Scene(address=turn),
        "link-cut": Scene(address=turn[:-9]),
        "link-key": Scene(["turn"], address=write_link(key, read_asset)),
        "link-send": Scene(match=midway, header={"mode": "link", "seat": 0}),
    }


def _rendezvous(language):
    fresh, placing = rendezvous(language), rendezvous(language, "2AAp 2A.")
    guessing = rendezvous(language, "2A. 3AAAp 2Ap 2AA. 3AA")
    crowded = rendezvous(language, "2AAp 2A. 2AA", LONG_NAMES[language], 11, LONG_WORDS[language])
    first, second = cards_of(fresh, 0, "A")[:2]
    word = fresh.state.boards[0].words[0]
    return {
        "rendezvous-setup": Scene(address="#/new/rendezvous"),
        "rendezvous-rules": Scene(["rules:rendezvous"], fresh),
        "rendezvous-cover": Scene([], fresh),
        "rendezvous-clue": Scene(
            ["look", f"card:{first}", f"card:{second}", f"word={CLUES[language][0]}"], fresh
        ),
        "rendezvous-warning": Scene(["look", f"word={word}{CLUES[language][0]}", "clue"], fresh),
        "rendezvous-tile": Scene(["look", f"card:{cards_of(placing, 0, '.')[3]}"], placing),
        "rendezvous-between": Scene(["hide"], placing),
        "rendezvous-guess": Scene([f"card:{cards_of(guessing, 0, '.')[8]}"], guessing),
        "rendezvous-crowded": Scene(["card:0"] if 0 not in crowded.state.boards[0].found else [], crowded),
        "rendezvous-sudden-death": Scene([], rendezvous(language, "2A. 2AAp 2Ap 2AA 2A", civilians=2)),
        "rendezvous-won": Scene([], rendezvous(language, "3AAAp 2A. 2AAA 3AAAp 2A. 2AAp 1A 2AA")),
        "rendezvous-lost": Scene([], rendezvous(language, "2AAp 2A. 3AX")),
    }


def _towers(language):
    names, long_names = NAMES[language], LONG_NAMES[language]
    attack = [Play(0, "attack", 1, ("gloves",))]
    hit = [*attack, Play(1, "pass"), Play(2, "pass")]
    table = {f"towers-table-{n}": Scene([], towers(names[:n]), header=everyone_met(n)) for n in (4, 5, 7)}
    six, met = towers(names[:6]), everyone_met(8)
    return table | {
        "towers-setup": Scene(address="#/new/towers"),
        "towers-setup-8": Scene(["add:person", "add:person", "add:bot", "add:bot"], address="#/new/towers"),
        "towers-rules": Scene(["rules:towers"], address="#/"),
        "towers-meeting": Scene(["look"], six),
        "towers-hand": Scene(["my_turn", "pick:0", "target:3", "option:gloves"], six, header=everyone_met(6)),
        "towers-role": Scene(["my_turn", "pick:1", "role"], six, header=everyone_met(6)),
        "towers-drawn": Scene(["my_turn", "pick:1", "play"], six, header=everyone_met(6)),
        "towers-call": Scene([], towers(names[:6], actions=attack)),
        "towers-last-chance": Scene(["let_it_happen"], towers(names[:6], actions=attack)),
        "towers-answer": Scene(["seat:1", "look", "pick:1"], towers(names[:6], actions=attack)),
        "towers-crowded": Scene([], towers(long_names, actions=hit)),
        "towers-crowded-siege": Scene([], towers(long_names, actions=[Play(0, "siege", gear=("hat",))])),
        "towers-crowded-hand": Scene(["my_turn", "pick:0", "target:4"], towers(long_names), header=met),
        "towers-crowded-answer": Scene(["seat:2", "look"], towers(long_names, actions=attack)),
        "towers-alone": Scene(["pick:0", "target:1"], towers(names[:6], range(1, 6)), header=everyone_met(1)),
        "towers-alone-8": Scene(["pick:1"], towers(names, range(1, 8)), header=everyone_met(1)),
        "towers-alone-call": Scene([], towers(names, [0, *range(2, 8)], attack)),
        "towers-suspect": Scene(["suspect:2"], towers(names[:6], range(1, 6)), header=everyone_met(1)),
        "towers-ending-4": Scene([], played_by_bots(names[:4])),
        "towers-ending-8": Scene([], played_by_bots(long_names)),
        "towers-ending-bots": Scene([], played_by_bots(names[:6], range(1, 6))),
        "towers-beliefs": Scene(["beliefs"], played_by_bots(names[:6], range(1, 6))),
    }
