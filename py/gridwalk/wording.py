"""Turns of phrase that many messages share."""

MAY_BE_LIST_NOTE = "Every row could be a word: this may be a list of words, and no board."


def counted(count: int, noun: str) -> str:
    """A count with its noun, in the plural unless it is one: "1 step", "1,200 steps"."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
