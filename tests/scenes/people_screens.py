from functools import cache

from game.protocol import Player
from tests.scenes.history_screens import LOST, WON_WITH_6, Shelved, random_towers, with_players
from tests.scenes.props import LONG_NAMES, NAMES, Scene, rendezvous, stored


def evening(*matches, hour=17):
    """Finished in this order, twenty minutes apart, on the day of `NOW`."""
    return {
        f"hanpan:match:at{hour}-{n}": stored(
            match, saved=f"2026-12-25T{hour + n // 3:02}:{n % 3 * 20:02}:00+09:00"
        )
        for n, match in enumerate(matches)
    }


@cache
def game_night(language):
    names = (*NAMES[language][:5], LONG_NAMES[language][5])
    alone = with_players(rendezvous(language, LOST), Player("신입"), Player("Echo", "sharp"))
    towers = (random_towers(names, seed) for seed in range(3))
    return evening(alone, *towers, rendezvous(language, WON_WITH_6))


def scenes(language):
    night = game_night(language)
    names = NAMES[language]
    picks = [f"person:{name}" for name in names[:5]]
    teams = ("Red team", "Blue team") if language == "en" else ("빨강 팀", "파랑 팀")
    sides = [Player(team, members=tuple(names[seat::2])) for seat, team in enumerate(teams)]
    edit = f"edit:0:{NAMES[language][0].lower()}"
    return {
        **{f"games-{way}": Scene(address=f"#/{way}") for way in ("alone", "together", "apart")},
        "towers-setup-alone": Scene(address="#/alone/towers"),
        "towers-picker": Shelved(picks, address="#/together/towers", items=night),
        "rendezvous-setup-alone": Scene(address="#/alone/rendezvous"),
        "rendezvous-apart": Shelved(picks[:1], address="#/apart/rendezvous", items=night),
        "sides-setup": Shelved(picks, address="#/together/rendezvous", items=night),
        "sides-guess": Scene(match=with_players(rendezvous(language, "2AAp 2A. 3A"), *sides)),
        "home-cardboard": Scene(["cardboard"], address="#/"),
        "home-tonight": Shelved(address="#/", items=night),
        "tonight": Shelved(address="#/tonight", items=night, fits=False),
        "tonight-empty": Scene(address="#/tonight"),
        "people": Shelved(address="#/people", items=night, fits=False),
        "people-edit": Shelved([edit], address="#/people", items=night, fits=False),
        "people-merge": Shelved([edit, "ask_to_merge"], address="#/people", items=night, fits=False),
    }
