"""The errors that bad input raises, and the limit on a grid's size."""

MAX_CELLS = 26_000_000


class PuzzleError(ValueError):
    """Bad input. The message is one line for the user: what is wrong, where, and what to try."""


class InputTypeError(PuzzleError, TypeError):
    """An argument, or a part of one, is of a type that is not accepted. The message says which types are."""
