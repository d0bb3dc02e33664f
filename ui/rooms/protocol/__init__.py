"""What a room's host and guests say to each other, apart from any screen or network.

Each side only ever sends its whole state, with a number that rises. So the newest message is all that counts,
and one that is lost, doubled or late needs no handling of its own.
"""
