"""The screens of Sticks: the least that a game must give the app."""

from enum import StrEnum, auto

import htpy as h
from game.sticks import Action, Rules, Setup

from game.protocol import Player
from game.record import Start, new_record
from ui.context import new_seed
from ui.kit.messages import Msg, handles, on
from ui.kit.screen import Screen
from ui.kit.widgets import button
from ui.table.bar import play_page
from ui.table.contract import GameInfo, GameRecords, GameReplay, GameUI, Lesson, LessonStep
from ui.table.cover import cover_page
from ui.table.names import name_of
from ui.table.setup_page import setup_page
from ui.table.table import PlayScreen
from ui.table.taps import CoverTap

PLAYERS = Player("Ann"), Player("Bo")


class SetupTap(StrEnum):
    START = auto()


class Tap(StrEnum):
    TAKE = auto()


class SetupScreen(Screen):
    def __init__(self, request):
        self._request = request

    @handles(SetupTap)
    def _start(self, msg):
        seed, seat = new_seed(self._request.context.ports.random_bytes), 0 if msg.arg == "link" else None
        self._request.start(PLAYERS, Start(seed, Rules(), Setup()), seat)

    def view(self):
        buttons = [button(mode, Msg(SetupTap.START, mode)) for mode in ("table", "link")]
        return setup_page("sticks", {"actions": buttons})


class Play(PlayScreen):
    def __init__(self, table):
        super().__init__(table, None)
        self._pass_it_on()

    def _pass_it_on(self):
        if self.table.public_view.waiting and not self.table.is_waiting:
            self.table.cover(self.table.public_view.waiting[0])

    def handlers(self):
        return [on(Tap, self._take), on(CoverTap, lambda _msg: self.table.look(self.table.seat))]

    def _take(self, msg):
        self.table.play(Action(self.table.view.seat, "take", int(msg.arg)))
        self._pass_it_on()

    def view(self):
        table, view = self.table, self.table.view
        if table.posture == "covered":
            return cover_page(table, story=None, opens="Show my number", back=None)
        if view.result:
            actions = table.view_ending_actions()
        elif table.is_waiting:
            actions = table.view_waiting()
        else:
            actions = [button(f"Take {count}", Msg(Tap.TAKE, str(count))) for count in (1, 2, 3)]
        return play_page("pile", table, "", {**_view_pile(view), "actions": actions})


def _view_pile(view):
    lucky = [f" Lucky for {name_of(view, s)}: {n}." for s, n in enumerate(view.position.lucky) if n]
    return {"pile": h.p[f"{view.position.sticks} sticks.", lucky]}


def _lesson():
    step = LessonStep("Take two.", ((Msg(Tap.TAKE, "2"),),))
    return Lesson(
        new_record("sticks", "lesson", PLAYERS, Start("lesson", Rules(), Setup())), (step,), "Well taken."
    )


UI = GameUI(
    setup=SetupScreen,
    play=Play,
    rules=lambda: h.p["Leave your lucky number, or none."],
    lesson=_lesson,
    replay=GameReplay(lambda moment: _view_pile(moment.view), chapter=lambda view: f"Move {view.index}"),
    records=GameRecords(
        read=lambda save: save.header.summary.winners,
        tally=lambda played: [len(played)] if played else [],
        view=lambda count: h.li[f"Piles emptied: {count}"],
        invitation=lambda: "Try Sticks.",
    ),
    default_start=lambda seed, *_: (("Ann", "Bo"), Start(seed, Rules(), Setup())),
    narrate=lambda event, view: f"{name_of(view, event.seat)} took {event.count}.",
    verdict=lambda view: f"{name_of(view, view.result.winners[0])} is in luck.",
    refusals={"too_greedy": "Two at most."},
)
INFO = GameInfo(
    title=lambda: "Sticks",
    blurb=lambda: "Take one or two.",
    players=lambda: "2 players",
    credit=lambda: "Sticks is traditional.",
    art=lambda: None,
    symbol="minus",
    progress=lambda left, _all: f"{left} left",
    load_ui=lambda: UI,
)
