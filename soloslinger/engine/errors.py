"""The errors that a player is meant to see."""


class Refused(Exception):
    """What was asked cannot be done. The message gives the cause and the way out."""


class Unanswered(Refused):
    """A decision is needed and there is no terminal to ask on."""

    def __init__(self, key: str, question: str, options: list[str]) -> None:
        super().__init__(question)
        self.key = key
        self.options = options
