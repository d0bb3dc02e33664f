from game.protocol import TABLE
from game.shapes import to_data
from game.towers.model import GEAR
from game.towers.model import Action as Play
from game.towers.presets import RULINGS
from game.towers.story.banter import remark_in_the_air
from tests.scenes.props import (
    ALIKE_NAMES,
    LONG_NAMES,
    NAMES,
    Scene,
    among_bots,
    everyone_met,
    played_by_bots,
    towers,
)


def is_pleading(match):
    remark = remark_in_the_air(match.view(TABLE))
    return remark and remark.mood == "plead" and match.state.fallen


def is_accused_in_own_turn(match):
    remark = remark_in_the_air(match.view(TABLE))
    return remark and remark.mood == "accuse" and match.waiting == (0,) and not match.state.call


def is_besieged_in_mid_game(match):
    view = match.view(0)
    call, remark = view.position.call, remark_in_the_air(view)
    may_answer = call and call.target is None and match.waiting[0] == 0 and len(view.legal) > 1
    return may_answer and remark and view.position.fallen == 1 and len(set(view.position.hands[0])) == 3


def has_fallen(match):
    return not match.state.lives[0] and None in match.view(TABLE).position.public_roles


def scenes(language):
    names, long_names = NAMES[language], LONG_NAMES[language]
    attack = [Play(0, "attack", 1, ("gloves",))]
    hit = [*attack, Play(1, "pass"), Play(2, "pass")]
    table = {f"towers-table-{n}": Scene([], towers(names[:n]), header=everyone_met(n)) for n in (4, 5, 7)}
    six, met = towers(names[:6]), everyone_met(8)
    accused = among_bots(language, 6, is_accused_in_own_turn)
    fallen = among_bots(language, 7, has_fallen, first_seed=5)
    besieged = among_bots(language, 6, is_besieged_in_mid_game, first_seed=93)
    lacking = [["rest", "defend", "reflect"], *[["defend", "reflect", "siege"]] * 5]
    ruled = {"rules": to_data(RULINGS)}
    plots = [Play(3, "plot", card="siege"), Play(4, "plot", card="reflect"), Play(5, "plot", card="siege")]
    plotted = {"hands": lacking, "first": 3, "actions": plots, **ruled}
    hunted = {"hands": [["defend", "equip", "attack"]] * 4, "lives": [2, 4, 3, 1], "first": 2, **ruled}
    hunted["roles"] = ["siege", "guard", "sniper", "assassin"]
    last_siege = [Play(2, "siege", gear=("hat",)), Play(3, "siege")]
    return table | {
        "towers-may-force": Scene(
            [], towers(names[:6], range(1, 6), hands=lacking, **ruled), header=everyone_met(1)
        ),
        "towers-forcing": Scene(
            ["my_turn", "force:attack", "target:1", "option:shoes"],
            towers(names[:6], hands=lacking, **ruled),
            header=everyone_met(6),
        ),
        "towers-snatching": Scene(
            ["pick:0", "target:1", "snatch:hat"],
            towers(names[:6], range(1, 6), gear=[["gloves", "shoes"], list(GEAR), *[[]] * 4], **ruled),
            header=everyone_met(1),
        ),
        "towers-winning-snatch": Scene(
            ["pick:0", "target:1", "snatch:shirt"],
            towers(names[:6], range(1, 6), **ruled),
            header=everyone_met(1),
        ),
        "towers-five-options": Scene(
            ["pick:0"],
            towers(names[:6], range(1, 6), hands=[["rest"] * 3] * 6, gear=[["shirt"]] * 6, **ruled),
            header=everyone_met(1),
        ),
        "towers-asked-again": Scene(
            [], towers(names, range(1, 8), last_siege, first=2, fallen=3, **ruled), header=everyone_met(1)
        ),
        "towers-plotting": Scene(["my_turn", "pick:1"], towers(names[:6], **plotted), header=everyone_met(6)),
        "towers-uncovered": Scene([], towers(names[:6], **plotted).apply(Play(0, "siege", card="rest"))),
        "towers-two-towers": Scene([], towers(names[:6], actions=[Play(0, "siege", gear=("hat",))], **ruled)),
        "towers-shoes": Scene([], towers(names[:6], actions=[Play(0, "attack", 3, ("shoes",))], **ruled)),
        "towers-shield-from-shoes": Scene(
            ["pick:0"],
            towers(names[:4], range(1, 4), [Play(2, "attack", 3, ("shoes",)), Play(3, "pass")], **hunted),
            header=everyone_met(1),
        ),
        "towers-faces": Scene(["alone", "face:0"], address="#/new/towers"),
        "towers-banter": Scene([], accused),
        "towers-besieged": Scene([f"pick:{besieged.state.hands[0].index('siege')}"], besieged),
        "towers-plea": Scene([], among_bots(language, 8, is_pleading)),
        "towers-log": Scene(["log"], accused),
        "towers-deeds": Scene(["deeds:2"], accused),
        "towers-fallen": Scene([], fallen),
        "towers-bets": Scene(["bets"], fallen),
        "towers-setup": Scene(address="#/new/towers"),
        "towers-setup-8": Scene(["add:person", "add:person", "add:bot", "add:bot"], address="#/new/towers"),
        "towers-rules": Scene(["rules:towers"], address="#/alone"),
        "towers-meeting": Scene(["look"], six),
        "towers-hand": Scene(["my_turn", "pick:0", "target:3", "option:gloves"], six, header=everyone_met(6)),
        "towers-role": Scene(["my_turn", "pick:1", "role"], six, header=everyone_met(6)),
        "towers-drawn": Scene(["my_turn", "pick:1", "play"], six, header=everyone_met(6)),
        "towers-call": Scene([], towers(names[:6], actions=attack)),
        "towers-last-chance": Scene(["let_it_happen"], towers(names[:6], actions=attack)),
        "towers-answer": Scene(["seat:1", "look", "pick:1"], towers(names[:6], actions=attack)),
        "towers-hunters-left": Scene(
            [], towers(names[:6], lives=[4, 0, 0, 4, 0, 0], fallen=3, round=6), header=everyone_met(6)
        ),
        "towers-alike-names": Scene([], towers(ALIKE_NAMES[language], actions=attack)),
        "towers-crowded": Scene([], towers(long_names, actions=hit)),
        "towers-crowded-siege": Scene([], towers(long_names, actions=[Play(0, "siege", gear=("hat",))])),
        "towers-crowded-hand": Scene(["my_turn", "pick:0", "target:4"], towers(long_names), header=met),
        "towers-crowded-answer": Scene(["seat:2", "look"], towers(long_names, actions=attack)),
        "towers-alone": Scene(["pick:0", "target:1"], towers(names[:6], range(1, 6)), header=everyone_met(1)),
        "towers-alone-8": Scene(["pick:1"], towers(names, range(1, 8)), header=everyone_met(1)),
        "towers-alone-call": Scene([], towers(names, [0, *range(2, 8)], attack)),
        "towers-suspect": Scene(["deeds:2"], towers(names[:6], range(1, 6)), header=everyone_met(1)),
        "towers-ending-4": Scene([], played_by_bots(names[:4])),
        "towers-ending-8": Scene([], played_by_bots(long_names), fits=False),
        "towers-ending-bots": Scene([], played_by_bots(names[:6], range(1, 6))),
        "towers-beliefs": Scene(["beliefs"], played_by_bots(names[:6], range(1, 6))),
    }
