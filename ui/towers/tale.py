"""A finished game's story: who felled whom, where it turned, and how the bets of the fallen came out."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from game.notes import Note
from game.towers.story.bets import scores
from game.towers.story.chapters import Chapter, story
from game.towers.story.turning import Turn
from game.towers.view import TowersView
from ui.kit.faces import face_of, view_face
from ui.kit.i18n import N_, _
from ui.table.names import view_names
from ui.towers.narration import sentence
from ui.towers.scenes import view_scene
from ui.towers.terms import ROLES

_WHY: dict[Turn, str] = {
    "last_tower": N_("That saved the last tower, when Siege was about to win."),
    "denied": N_("Had it got through, that attack would have won the game."),
    "rivals_gone": N_("No {role} player was left to stand in the way."),
    "claim": N_("This wound made the kill count for the winner."),
    "escape": N_("A narrow escape, on the way to victory."),
    "set_back": N_("The Assassin had been one kind of gear short of winning."),
    "kept": N_("That saved the gear that went on to win the game."),
    "armed": N_("That hat went on to bring down the last tower."),
    "plotted": N_("A tower fell to a Siege card that had been lying face down."),
    "held": N_("That cost Siege a turn, and the clock did the rest."),
    "gear": N_("That went into the Assassin’s winning set."),
    "breach": N_("Nobody stopped this one, and the rest followed."),
    "wound": N_("This set up the final blow."),
    "rival_fell": N_("That left one {role} player fewer in the way."),
}


def view_tale(view: TowersView, notes: Iterable[Note]) -> Node:
    chapters, bets = story(view), scores(view, notes)
    return [
        bool(bets) and h.h2[_("Bets of the fallen")],
        [
            h.p(".bet-score")[
                view_face(face_of(view, score.seat)),
                view_names(view)[score.seat],
                h.b[_("{right} of {placed} right", right=score.right, placed=score.placed)],
            ]
            for score in bets
        ],
        h.h2[_("How it went")],
        h.ol[[_view_chapter(view, chapter) for chapter in chapters]]
        if chapters
        else h.p(".muted")[_("Nobody fell, and neither did a tower.")],
    ]


def _view_chapter(view: TowersView, chapter: Chapter) -> Node:
    event, when = chapter.entry.event, _("Round {number}", number=chapter.entry.round)
    return h.li(class_={"turning": chapter.turn is not None})[
        view_scene(event, view),
        h.p[
            h.small[when, chapter.turn and [" · ", _("The turning point")]],
            sentence(event, view),
            chapter.turn and h.b[_(_WHY[chapter.turn], role=ROLES[event.role].name if event.role else "")],
        ],
    ]
