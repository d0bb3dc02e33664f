"""Defines the one error that building and serving report."""


class BuildError(Exception):
    """The site cannot be built or served. The message is for the user, and says what to do."""
