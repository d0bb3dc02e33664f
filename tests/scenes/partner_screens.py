from dataclasses import replace
from datetime import date

from game.match import Match
from game.missions import MissionId
from game.rendezvous.model import Action
from hanpan.resources import read_asset
from tests.scenes.props import CLUES, NAMES, Scene, cards_of, rendezvous
from ui.rendezvous.daily.opening import mission_record

PARTNER = {"ko": "메아리", "en": "Echo"}
UNKNOWN = {"ko": "고얌이", "en": "elefant"}


def with_partner(match):
    own, other = match.record.players
    return Match.replay(replace(match.record, players=(own, replace(other, bot="sharp"))))


def mission(language, turns):
    """The day's mission. Each turn is its guesses, as `rendezvous` spells them, and later clues are for 3."""
    record = mission_record(MissionId(date(2026, 12, 25), language), NAMES[language][0], "scene", read_asset)
    players = (replace(record.players[0], name=PARTNER[language]), record.players[1])
    match = Match.replay(replace(record, players=players))
    for number, turn in enumerate(turns.split()):
        if number:
            match = match.apply(Action(0, "place", card=cards_of(match, 0, ".")[-1]))
            meant = tuple(cards_of(match, 0, "A")[:3])
            match = match.apply(Action(0, "clue", CLUES[language][number], len(meant), meant))
        for step in turn:
            card = None if step == "p" else cards_of(match, 0, step)[0]
            match = match.apply(Action(1, "pass" if step == "p" else "guess", card=card))
    return match


def scenes(language):
    def solo(turns=""):
        return with_partner(rendezvous(language, turns, civilians=8))

    def daily(match, *taps, address=None):
        slot = f"daily-2026-12-25-{language}-scene"
        return Scene(list(taps), match, address=address or f"#/play/{slot}", slot=slot)

    won, accomplished = solo("3AAAp 2A. 2AAA 3AAAp 2A. 2AAp 1A 2AA"), mission(language, "AAAp A. AAp AA")
    return {
        "partner-setup": Scene(["mode:solo"], address="#/new/rendezvous"),
        "partner-unknown-word": Scene([f"word={UNKNOWN[language]}", "clue"], solo()),
        "partner-recap": Scene([], solo("2AAp 2")),
        "partner-won": Scene([], won),
        "daily-guessing": daily(mission(language, "A")),
        "daily-first-guess": daily(mission(language, "")),
        "daily-rules": daily(mission(language, "A"), "rules"),
        "daily-won": daily(accomplished),
        "daily-result": daily(accomplished, "daily_result"),
        "daily-calendar": daily(accomplished, address="#/missions"),
        "daily-of-two-boards": daily(won),
    }
