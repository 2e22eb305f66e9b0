"""What nimkit raises, and what it warns of."""


class Error(Exception):
    """The base of nimkit's own exceptions. An exception in your rule is passed on as it is."""


class InputError(Error, ValueError):
    """The question is malformed. The message names the cause and, where there is one, the fix."""


class RulesError(Error):
    """A game's rules failed, or gave something that is not a position."""


class LimitError(Error):
    """The work reached a limit, which `limit` names: "time", "memory", "positions" and so on."""

    def __init__(self, message: str, limit: str) -> None:
        super().__init__(message, limit)
        self.limit = limit

    def __str__(self) -> str:
        return str(self.args[0])


class InputWarning(UserWarning):
    """The question was answered, but it may not say what you meant, or a limit cut its answer short."""
