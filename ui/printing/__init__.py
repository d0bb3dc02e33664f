"""Games on cardboard: laying pieces out on paper, and the screen that prints them."""
