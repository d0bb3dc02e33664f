"""What a game is built on: the contract that it fulfils, and the table that its screens are given."""
