"""The partner as company: its face, and the few words with which it takes each turn."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from game.rendezvous.view import RendezvousView
from ui.kit.i18n import N_, _
from ui.kit.page import lazy
from ui.rendezvous import partner
from ui.rendezvous.owl import Look, view_owl
from ui.table.names import name_of
from ui.table.table import Table

if TYPE_CHECKING:
    from game.rendezvous.bot.reactions import Reaction

# The lines of one reaction take turns, and all say the same: a choice among them could be a hint.
_LINES: "Mapping[Reaction, tuple[Look, tuple[str, ...]]]" = {
    "ready": ("calm", (N_("Ready when you are."),)),
    "offers": (
        "calm",
        (
            N_("Try this one."),
            N_("Over to you."),
            N_("See what you make of it."),
            N_("How about this?"),
            N_("Take your time."),
        ),
    ),
    "dares": (
        "sly",
        (
            N_("Let’s go big."),
            N_("I’m feeling lucky."),
            N_("Stay with me on this one."),
            N_("Here comes a big one."),
            N_("Trust me."),
        ),
    ),
    "gambles": ("sly", (N_("Time is short. All in!"), N_("No time to play safe."))),
    "cheers": ("happy", (N_("Yes!"), N_("One of ours!"), N_("Good eye."))),
    "delighted": ("thrilled", (N_("You read my mind!"), N_("What a team!"), N_("Beautifully done."))),
    "sorry": ("sad", (N_("Ouch. Blame my clue."), N_("Never mind. On we go."), N_("Oh no, not that one."))),
    "accepts": ("calm", (N_("Fair enough."), N_("Better safe than sorry."))),
    "listens": ("thinking", (N_("Hmm, let me see…"), N_("Give me a moment…"), N_("Interesting…"))),
    "sure": ("sly", (N_("And I know the next one."), N_("I see where you’re going."))),
    "pleased": ("happy", (N_("Got one!"), N_("So far, so good."))),
    "puzzled": ("thinking", (N_("Now it gets tricky…"), N_("But what else…?"))),
    "proud": ("thrilled", (N_("Got them all. Great clue!"), N_("That clue was a gift."), N_("Nailed it!"))),
    "oops": ("sad", (N_("Oops. My fault."), N_("Sorry! That one fooled me."))),
    "stops": ("calm", (N_("I’ll stop while I’m ahead."), N_("I daren’t guess more."))),
    "won": ("thrilled", (N_("We did it! Same time tomorrow?"), N_("Every agent is home. Well played!"))),
    "lost": ("sad", (N_("We’ll get them next time."), N_("That one hurt. Again?"))),
    "leaves": ("calm", (N_("Another day, then."),)),
}


def view_companion(table: Table, turns_ago: int = 0) -> Node:
    """Draw the partner as it reacts to the turn that is shown, if it is playing."""
    view: RendezvousView = table.view
    seat = partner.seat_of(view)
    if seat is None:
        return None
    from game.rendezvous.bot.reactions import react  # two people never need the bot's code

    loader = partner.loader_for(view, table.context)
    reaction = react(view, seat, loader.knowledge if loader else None, turns_ago)
    look, lines = _LINES["ready" if table.posture == "private" else reaction]  # it waits for a clue there
    rounds = (len(view.position.turns) - turns_ago) // len(view.position.boards)
    start = sum(map(ord, view.position.boards[0].words[0]))  # so that games open on different lines
    line = lines[(start + rounds) % len(lines)]
    return view_speech(name_of(view, seat), look, _(line), is_bold=view.players[seat].bot == "bold")


@lazy
def view_speech(name: str, look: Look, line: str, *, is_bold: bool) -> Node:
    return h.div(".companion")[view_owl(look, is_bold=is_bold), h.p[h.span(".sr-only")[f"{name}: "], line]]
