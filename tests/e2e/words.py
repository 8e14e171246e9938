"""What the Words mode's tests share."""

FIVE_WORDS = ["seat", "teas", "ate", "eat", "tea"]
FIVE_WORD_LIST = "tea\neat\nate\nteas\nseat\nzoo\nat\n"


def with_five_words(me):
    """Enter a 2×2 board and a word list that give FIVE_WORDS, and return the visitor."""
    me.use_list(FIVE_WORD_LIST)
    me.letters.fill("TE\nSA")
    me.sees("5 words")
    return me


def enter_word(me, word):
    """Type a word in the box above the list, and press Enter."""
    me["#filter"].fill(word)
    me["#filter"].press("Enter")


def set_option(me, control, value):
    """Set one checkbox or select in the Options dialog, and close the dialog."""
    me.press("Options")
    if isinstance(value, bool):
        me[control].set_checked(value)
    else:
        me[control].select_option(value)
    me.press("Done")
