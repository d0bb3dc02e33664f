from dataclasses import replace

from game.link import KeyLink, MatchLink
from hanpan.resources import read_asset
from tests.scenes.props import NAMES, Scene, rendezvous
from ui.sharing.opening import write_link


def scenes(language):
    midway = rendezvous(language, "2AAp 2A. 3A")
    turn = write_link(MatchLink("turn", replace(midway.record, id="elsewhere"), 1), read_asset)
    unnamed = rendezvous(language, "2", [NAMES[language][0], {"ko": "파랑", "en": "Blue"}[language]])
    invitation = write_link(MatchLink("turn", unnamed.record, 1), read_asset)
    key = KeyLink(0, NAMES[language][0], midway.state.boards[0].words, midway.state.keys[0], language)
    return {
        "home": Scene(address="#/"),
        "home-continue": Scene(match=midway, address="#/"),
        "paste": Scene(["ask_for_link", "pasted=hello", "open_pasted"], address="#/"),
        "credits": Scene(address="#/credits", fits=False),
        "games": Scene(match=midway, address="#/games", fits=False),
        "games-export": Scene(["export"], midway, "#/games", fits=False),
        "games-deleted": Scene(["delete:scene"], midway, "#/games", fits=False),
        "menu": Scene(["menu"], midway),
        "end-early": Scene(["menu", "ask_to_end"], midway),
        "log": Scene(["log"], midway),
        "share": Scene(["share", "share_move"], midway),
        "share-qr": Scene(["share", "share_move", "show_qr"], midway),
        "key-qr": Scene(["look", "key_to_phone"], rendezvous(language)),
        "link-who": Scene(address=turn),
        "link-invitation": Scene(address=invitation),
        "link-name-taken": Scene([f"my_name={NAMES[language][0]}"], address=invitation),
        "link-fork": Scene(
            match=rendezvous(language, "2AAp 2A. 3"),
            address=write_link(MatchLink("turn", rendezvous(language, "2AAp 2A. 4").record, 1), read_asset),
            header={"mode": "link", "seat": 1},
        ),
        "link-moved": Scene(["share", "share_move", "close"], midway),
        "link-result-who": Scene(
            address=write_link(MatchLink("show", rendezvous(language, "2X").record), read_asset)
        ),
        "link-early-ending": Scene(
            match=midway,
            address=write_link(MatchLink("show", rendezvous(language, "2X").record), read_asset),
            header={"mode": "link", "seat": 1},
        ),
        "link-cut": Scene(address=turn[:-9]),
        "link-key": Scene(["turn"], address=write_link(key, read_asset)),
        "link-unsent-result": Scene(
            ["ask_to_rematch"], rendezvous(language, "2X"), header={"mode": "link", "seat": 1, "sent": 1}
        ),
        "link-sent-result": Scene(
            match=rendezvous(language, "2X"), header={"mode": "link", "seat": 1, "sent": 2}
        ),
        "link-copied": Scene(["share", "copy_link"], midway, header={"mode": "link", "seat": 0}),
        "link-send": Scene(match=midway, header={"mode": "link", "seat": 0}),
    }
