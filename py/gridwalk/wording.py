"""Turns of phrase that many messages share."""


def counted(count: int, noun: str) -> str:
    """A count with its noun, in the plural unless it is one: "1 step", "1,200 steps"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
