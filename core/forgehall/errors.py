"""Errors meant for people: a cause, then a remedy."""


class ForgehallError(Exception):
    """A failure that a frontend shows as it is, with no traceback."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(cause, remedy)
        self.cause = cause
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy}".strip()


class UsageError(ForgehallError):
    """A wrong call, such as an unknown game or too many seats. A command exits with status 2."""


class IllegalMove(ForgehallError):
    """A move that the rules forbid. The game is left as it was."""


class MalformedData(ForgehallError):
    """A message or a stored file that does not have the shape it should."""


class PluginError(ForgehallError):
    """A fault in a plugin, which the cause names."""
