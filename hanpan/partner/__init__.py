"""The Rendezvous partner away from the browser: loading its knowledge, playing it and measuring it."""
