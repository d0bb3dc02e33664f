from tests.scenes.props import Scene


def scenes(language):
    changed = ["options", "rule_switch:fallen_can_win", "rule_up:deck.attack", "rule:rounds=50"]
    return {
        "towers-options": Scene(changed, address="#/new/towers"),
        "rendezvous-options": Scene(
            ["options", "rule_switch:tile_on_miss", "rule_up:civilians"], address="#/new/rendezvous"
        ),
    }
