"""Play on several devices at once: a host's tablet, and guests on their own phones."""
