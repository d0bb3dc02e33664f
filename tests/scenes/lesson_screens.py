from tests.scenes.props import Scene


def scenes(_language):
    return {
        "lesson-rendezvous": Scene(["next_step"], address="#/learn/rendezvous"),
        "lesson-towers": Scene(["met"], address="#/learn/towers"),
    }
