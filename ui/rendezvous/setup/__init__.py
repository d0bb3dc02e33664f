"""Setting up a game of Rendezvous, on its own screen or in a room's lobby."""
