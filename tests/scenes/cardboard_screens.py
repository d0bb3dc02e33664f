from tests.scenes.props import Scene


def scenes(language):
    """The large parts are left out, as their pages would take long to check and show nothing new."""
    return {
        "print-towers": Scene(
            ["part:actions", "part:gear", "part:reference"], address="#/print/towers", fits=False
        ),
        "print-rendezvous": Scene(["part:words", "part:keys"], address="#/print/rendezvous", fits=False),
        "two-keys": Scene(address="#/keys"),
    }
