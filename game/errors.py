"""Refusals carry a code and details, never a sentence: the UI words them in the player's language."""


class HanpanError(ValueError):
    """Input that was refused and changed nothing."""

    def __init__(self, code: str, /, **details: str | int) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details


class MalformedError(HanpanError):
    """The input is not a well-formed record, save or name."""


class IllegalError(HanpanError):
    """The action is well formed, but the rules forbid it at this point."""

    def __init__(self, code: str, index: int) -> None:
        super().__init__(code)
        self.index = index


def require_between(where: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise MalformedError("out_of_range", where=where, low=low, high=high)


def require_length(where: str, items: tuple[object, ...], length: int) -> None:
    if len(items) != length:
        raise MalformedError("wrong_length", where=where, length=length)
