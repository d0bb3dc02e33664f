"""Events as sentences and as effects. Both are public."""

from collections.abc import Iterator
from itertools import takewhile

import htpy as h

from game.rendezvous.model import Event, Turn
from game.rendezvous.view import RendezvousView
from ui.kit.i18n import N_, _, ngettext
from ui.kit.page import Cue, Effect
from ui.kit.widgets import icon
from ui.rendezvous.cards import card_id, view_card
from ui.rendezvous.sides import giver_of
from ui.table.log import Heading
from ui.table.names import name_of

_SENTENCES = {
    ("found", None): N_("{guesser} guessed “{word}”: an agent."),
    ("missed", None): N_("{guesser} guessed “{word}”: a miss."),
    ("black_agent", None): N_("{guesser} guessed “{word}”: the black agent."),
    ("pass", None): N_("{guesser} ended the turn."),
    ("cleared", None): N_("All of {giver}’s agents are found."),
    ("taken", "civilian"): N_("A civilian is lost."),
    ("taken", "double_agent"): N_("The double agent has appeared. From now on, one miss loses."),
    ("placed", "civilian"): N_("A civilian now covers “{word}”."),
    ("placed", "double_agent"): N_("The double agent now covers “{word}”."),
}
_CUES: dict[str, Cue] = {"found": "good", "missed": "bad", "black_agent": "doom"}


def narrate(event: Event, view: RendezvousView) -> str:
    giver, guesser = name_of(view, event.board), name_of(view, 1 - event.board)
    if event.kind == "clue":
        return Heading(_tell_clue(_giver_of_clue(event, view), event.word, event.count or 0))
    word = "" if event.card is None else view.position.boards[event.board].words[event.card]
    return _(_SENTENCES[event.kind, event.tile], giver=giver, guesser=guesser, word=word)


def _giver_of_clue(clue: Event, view: RendezvousView) -> str:
    """Name a clue's giver. Two members of a side may give equal clues, so it is found by identity."""
    before = takewhile(lambda event: event is not clue, view.events)
    return giver_of(view, clue.board, sum(event.kind == "clue" for event in before))


def _tell_clue(giver: str, word: str | None, count: int) -> str:
    if word:
        return _("{giver} gave the clue “{word}” for {count}.", giver=giver, word=word, count=count)
    return _("{giver} gave a spoken clue for {count}.", giver=giver, count=count)


def how_the_turn_ended(view: RendezvousView, turn: Turn) -> tuple[str, str]:
    """Tell how a turn ended, in a heading and a line under it."""
    board = view.position.boards[turn.giver]
    is_miss = turn.guesses[-1] not in board.found
    if is_miss and len(turn.guesses) > 1:
        word = board.words[turn.guesses[-1]]
        outcome = _("{found} found, then a miss: “{word}”", found=len(turn.guesses) - 1, word=word)
    elif is_miss:
        outcome = _("“{word}” was not an agent", word=board.words[turn.guesses[-1]])
    elif not board.agents_left:
        outcome = _("This board is clear!")
    elif len(turn.guesses) > turn.count:
        outcome = _("{count} of {count} found, and one more!", count=turn.count)
    elif len(turn.guesses) == turn.count:
        outcome = _("{count} of {count} found!", count=turn.count)
    elif view.seat == 1 - turn.giver:
        outcome = _("You stopped at {found} of {count}", found=len(turn.guesses), count=turn.count)
    else:
        guesser = name_of(view, 1 - turn.giver)
        outcome = _(
            "{name} stopped at {found} of {count}", name=guesser, found=len(turn.guesses), count=turn.count
        )
    if turn.cost == "double_agent":
        warning = _("From now on: no passing, and one miss loses.")
        return _("The double agent has appeared"), f"{outcome.rstrip('!')}. {warning}"
    if turn.cost is None:
        return outcome, " ".join([_("This turn cost nothing."), *_who_gives_the_rest(view, turn)])
    position = view.position
    if board.waiting_tile and turn is next(one for one in position.turns if one.giver == turn.giver):
        return outcome, _(
            "Each turn uses a civilian. Before their next clue, the giver covers a card with it."
        )
    if is_miss or len(turn.guesses) < turn.count:
        return outcome, _("A civilian is lost.")
    to_go = position.agents_in_all - position.agents_found
    return outcome, _(
        "Agents to go: {agents}. Civilians left: {left}.", agents=to_go, left=position.civilians_left
    )


def _who_gives_the_rest(view: RendezvousView, turn: Turn) -> list[str]:
    """Say who gives every clue once one board is clear, as the roles then no longer swap."""
    boards = view.position.boards
    if boards[turn.giver].agents_left or not any(board.agents_left for board in boards):
        return []
    if view.seat == 1 - turn.giver:
        return [_("From now on, you give every clue.")]
    return [_("From now on, {name} will give every clue.", name=name_of(view, 1 - turn.giver))]


def news(view: RendezvousView) -> str:
    """Tell how the sender's guessing went, and then their clue."""
    turns, lines = view.position.turns, []
    guessed = next((turn for turn in reversed(turns) if turn.guesses), None)
    if guessed and guessed.giver in view.waiting:
        lines += _tell_guesses(view, guessed)
    return " ".join(lines + [narrate(event, view) for event in view.events[-1:] if event.kind == "clue"])


def _tell_guesses(view: RendezvousView, turn: Turn) -> list[str]:
    board, name = view.position.boards[turn.giver], name_of(view, 1 - turn.giver)
    missed = [board.words[card] for card in turn.guesses if card not in board.found]
    found = len(turn.guesses) - len(missed)
    if missed and found:
        tally = _(
            "{name} found {count}, then guessed “{word}”: a miss.", name=name, count=found, word=missed[0]
        )
    elif missed:
        tally = _(_SENTENCES["missed", None], guesser=name, word=missed[0])
    else:
        tally = ngettext("{name} found {count} agent.", "{name} found {count} agents.", found, name=name)
    lines = [tally, *_who_gives_the_rest(view, turn)]
    if turn.cost == "double_agent":
        lines.append(_(_SENTENCES["taken", "double_agent"]))
    return lines


def headline(view: RendezvousView) -> str:
    if view.result and view.result.winners:
        return _("Contact made!")
    is_early = view.result is not None and view.result.reason == "ended_early"
    return _("Mission called off") if is_early else _("Mission failed")


def verdict(view: RendezvousView) -> str:
    position = view.position
    reason = view.result and view.result.reason
    if reason == "all_found":
        return _("All {count} agents are found. You both win.", count=position.agents_in_all)
    if reason == "ended_early":
        return _("The game was ended early. Nobody wins.")
    word = position.boards[position.giver].words[position.turns[-1].guesses[-1]]
    if reason == "black_agent":
        return _("“{word}” was the black agent. You both lose.", word=word)
    return _("“{word}” was a miss, with the double agent watching. You both lose.", word=word)


def act_out(event: Event, view: RendezvousView) -> Iterator[Effect]:
    if event.card is not None:
        word = view.position.boards[event.board].words[event.card]
        yield Effect(
            "turn-over",
            card_id(event.board, event.card),
            view_card(word),
            stir="turn-up",
            cue=_CUES.get(event.kind, "tap"),
        )
    elif event.tile == "civilian":
        yield Effect("rise", "tiles", [icon("person"), "−1"], stir="shudder")
    elif event.tile == "double_agent":
        yield Effect("darken", "app", h.div[icon("duality-mask")], cue="doom")
