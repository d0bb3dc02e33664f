"""Games that travel: making links, and opening them."""
