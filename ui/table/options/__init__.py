"""House rules: setting them behind "More options", and showing those in force."""
