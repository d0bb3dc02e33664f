"""The screens that belong to no game, and the table of addresses that leads to every screen."""
