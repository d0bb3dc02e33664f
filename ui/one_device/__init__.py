"""The ways to play on one device: a shared tablet, and one person among bots."""
