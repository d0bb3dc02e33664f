"""What an onlooker makes of a game: who did what, what the bots say, and where it turned.

All of it is read from a view's public parts, so it is the same for every viewer.
"""
