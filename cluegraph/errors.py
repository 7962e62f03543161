"""The two ways in which work on a puzzle stops early."""


class InputError(ValueError):
    """The input cannot be used. The message is one sentence, fit to show to the user."""


class OutOfTime(Exception):
    """The time allowed for one puzzle has run out."""
