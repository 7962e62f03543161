"""The ways in which work on a puzzle stops early."""


class InputError(ValueError):
    """The input cannot be used. The message is one sentence, fit to show to the user."""

    @property
    def pointer(self) -> str:
        """Lines at the end of the message that show where the fault is."""
        return ""


class OutOfTime(Exception):
    """The time allowed for one puzzle has run out."""


class OutOfMemory(InputError):
    """The puzzle has outgrown its allowance, or what the machine can give."""

    def __str__(self) -> str:
        return "The puzzle is too large: it needs more than 2 GB of memory, or more than is free."
