"""What the two networks can call a glyph."""

from string import ascii_lowercase, ascii_uppercase

CLUTTER = ""  # not a letter, or not a mark

# The network for letters. Whatever can be on a die has a name for each way up.
CAPITALS = list(ascii_uppercase)
PAIRS = ["Qu", "An", "Er", "He", "In", "Th"]
UNDERLINE = "_"
UNDERLINED = [letter + UNDERLINE for letter in "MWZN"]
ON_DICE = CAPITALS + PAIRS + UNDERLINED
SMALL = list(ascii_lowercase)
ACCENTED = list("ÄÅÉÑÖÜ")  # these, and the next, stand for small letters too
RARELY_ACCENTED = list("ÀÁÂÃĂĄÆÇĆČĎÐÈÊËĚĘĞÌÍÎÏİŁŃŇÒÓÔÕØŐŒŘŚŞŠŤȚÞÙÚÛŮŰÝŹŻŽ")
SIGNS = list("/!?")
# What is no Latin letter has one name for its whole kind.
FOREIGN_CAPITAL, FOREIGN_SMALL = "Я", "я"  # Cyrillic or Greek
FOREIGN_SIGN = "あ"  # of any other script
FOREIGN = [FOREIGN_CAPITAL, FOREIGN_SMALL, FOREIGN_SIGN]
DIGIT = "7"
TURNED_ACCENT = "^"  # a die with an accent that is not upright
TURNS = range(4)  # quarter turns, anticlockwise

# The network for the small print on a tile.
NUMBERS = [str(number) for number in range(31)]
BADGES = ["2L", "3L", "2W", "3W", "2M", "3M", "DL", "TL", "DW", "TW"]


def turned(face: str, turns: int) -> str:
    """The name of a face that has been turned."""
    return f"{face}@{turns}" if turns else face
