from dataclasses import replace

from game.match import Match
from tests.scenes.props import Scene, rendezvous

UNKNOWN = {"ko": "고얌이", "en": "elefant"}


def with_partner(match):
    own, other = match.record.players
    return Match.replay(replace(match.record, players=(own, replace(other, bot="sharp"))))


def scenes(language):
    def solo(turns=""):
        return with_partner(rendezvous(language, turns, civilians=8))

    won = solo("3AAAp 2A. 2AAA 3AAAp 2A. 2AAp 1A 2AA")
    daily = "daily-2026-12-25-scene"
    return {
        "partner-setup": Scene(["mode:solo"], address="#/new/rendezvous"),
        "partner-unknown-word": Scene([f"word={UNKNOWN[language]}", "clue"], solo()),
        "partner-recap": Scene([], solo("2AAp 2")),
        "daily-won": Scene([], won, address=f"#/play/{daily}", slot=daily),
        "daily-result": Scene(["daily_result"], won, address=f"#/play/{daily}", slot=daily),
    }
