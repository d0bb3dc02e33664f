"""The toolkit that every screen is made with. It knows nothing of matches or of what is stored."""
