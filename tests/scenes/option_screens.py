from tests.scenes.props import Scene


def scenes(language):
    changed = ["options", "rule_switch:fallen_can_win", "rule:deck.attack=40", "rule:rounds=50"]
    return {"towers-options": Scene(changed, address="#/new/towers")}
