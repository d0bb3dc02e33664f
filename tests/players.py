"""People who play whole games through the buttons. `seat` is a Device, or a page wrapped to look like one."""

from collections import Counter
from functools import cache
from random import Random

from game.match import Match
from game.protocol import finish
from game.rendezvous import bot as partner
from game.towers import bot
from game.towers.model import FORCIBLE, neighbours
from hanpan.resources import read_asset
from tests.scenes.props import cards_of


def rendezvous_turn(seat, turn, word=None):
    """From the giver's private screen: a turn as `scenes.rendezvous` spells it, up to the clue."""
    match = Match.replay(seat.record)
    if match.state.phase == "place":
        seat.tap(f"card:{cards_of(match, match.state.giver, '.')[-1]}", "place")
    seat.tap(f"count:{turn[0]}", *([f"word={word}"] if word else []), "clue")


def rendezvous_guesses(seat, turn):
    for step in turn[1:]:
        match = Match.replay(seat.record)
        seat.tap(
            *(["pass"] if step == "p" else [f"card:{cards_of(match, match.state.giver, step)[0]}", "guess"])
        )


def play_with_partner(seat, check=lambda: None):
    """The person takes the bot's own advice for its clues, and guesses with the key in hand."""
    while not (match := _after_the_partner(seat)).result:
        check()
        if match.state.phase == "guess":
            seat.tap(*["end_recap"] * seat.shows("end_recap"))
            turn = match.state.turns[-1]
            is_done = len(turn.guesses) >= turn.count
            rendezvous_guesses(seat, "-p" if is_done else "-A")
            continue
        seat.tap(*["next"] * seat.shows("next"))
        view = match.view(match.state.giver)
        advice = partner.choose(view, "sharp", Random(0), _knowledge(view.position.language))
        if advice.do == "place":
            seat.tap(f"card:{advice.card}", "place")
        else:
            seat.tap(f"word={advice.word}", f"count:{advice.count}", "clue")
    check()
    return match


def _after_the_partner(seat):
    seat.let_bots_play()
    return Match.replay(seat.record)


@cache
def _knowledge(language):
    sources = partner.sources_in(language)
    return finish(sources.learn(read_asset(sources.pack), read_asset(sources.table).decode()))


def towers_taps(match, action):
    """The taps that play an action, from a hand with no card chosen."""
    if action.do == "pass":
        return ["decline"]
    hand = match.state.hands[action.seat]
    taps = [f"force:{action.do}"] if action.is_forced else []
    if taps == ["force:siege"] and match.state.roles[action.seat] == "guard":  # who must choose a card first
        taps[:0] = [f"pick:{place}" for place, card in enumerate(hand) if card != "attack"][:1]
    taps.append(f"pick:{hand.index(action.cards[0])}")
    # A card that does nothing in a turn comes up as a plot, and the same tap takes that back.
    may_plot = any(legal.do == "plot" for legal in match.view(action.seat).legal)
    is_offered = may_plot and action.cards[0] not in FORCIBLE and not action.is_forced
    if (action.do == "plot") != is_offered:
        taps.append("option:plot")
    if action.target is not None:
        taps.append(f"target:{action.target}")
    is_far = action.target not in neighbours(match.state.lives, action.seat)
    taps += [f"option:{gear}" for gear in action.gear if not (gear == "shoes" and is_far)]
    if action.prize:
        taps.append(f"snatch:{action.prize}")
    if action.do == "double_siege":
        taps.append("option:both")
    return [*taps, "play"]


class TowersParty:
    """They decide as the sharp bot does, and count their taps and how often the tablet changes hands."""

    def __init__(self, seat, seed=0):
        self.seat, self.rng = seat, Random(seed)
        self.tally = Counter()

    def tap(self, *steps):
        self.tally["taps"] += len(steps)
        self.tally["hand-overs"] += sum(step in ("look", "my_turn") for step in steps)
        self.seat.tap(*steps)

    def play(self):
        while "ending" not in self.seat.screen:
            self.step()
        return Match.replay(self.seat.record)

    def step(self):
        self.seat.let_bots_play()
        screen, match = self.seat.screen, Match.replay(self.seat.record)
        if match.result:
            return
        if "cover" in screen:
            self.tap("look")
        elif "meeting" in screen:
            self.tap("met")
        elif "hand" in screen:
            holder = next(int(name[5:]) for name in screen if name.startswith("seat-"))
            self._play(match, holder) if self.seat.shows("pick") else self.tap("hide")
        elif "alone" in screen:
            self._play(match, match.waiting[0])
        elif match.state.call:
            self._answer(match)
        else:
            self.tap("my_turn")

    def _choose(self, match, seat):
        return bot.choose(match.view(seat), "sharp", self.rng)

    def _answer(self, match):
        self.tally["chances to answer"] += len(match.waiting)
        for seat in (seat for seat in match.waiting if not match.record.players[seat].bot):
            action = self._choose(match, seat)
            if action.do != "pass":
                self.tap(f"seat:{seat}", "look")
                self.carry_out(match, action)
                return
        self.tap("let_it_happen")
        self.confirm_if_asked()

    def confirm_if_asked(self):
        if self.seat.is_asking():
            self.tap("confirm")

    def _play(self, match, seat):
        self.carry_out(match, self._choose(match, seat))

    def carry_out(self, match, action):
        if action.do == "pass":
            self.tap("decline")
            self.confirm_if_asked()
            return
        answers = {legal.do for legal in match.view(action.seat).legal} - {"pass"}
        is_chosen = len(answers) == 1 if match.state.call else action.do == "attack" and not action.card
        taps = towers_taps(match, action)
        if is_chosen and "alone" not in self.seat.screen:
            taps.pop(0)
        self.tap(*taps)
        assert self.seat.record.actions[match.index] == action
