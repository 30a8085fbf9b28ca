"""The errors that a player is meant to see."""


class Refused(Exception):
    """What was asked cannot be done. The message gives the cause and the way out."""


class Barred(Refused):
    """Something else must be seen to first. The offers say what."""


class Unanswered(Refused):
    """A decision is needed and there is no terminal to ask on. `key` is the argument for it."""

    def __init__(self, key: str, question: str, options: list[str]) -> None:
        super().__init__(question)
        self.key = key
        self.options = options


class BackedOut(Exception):
    """The player has thought better of it, so nothing is written."""
