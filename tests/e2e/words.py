"""What the words solver's tests share."""

FIVE_WORDS = ["seat", "teas", "ate", "eat", "tea"]


def with_five_words(me):
    me.use_list("tea\neat\nate\nteas\nseat\nzoo\nat\n")
    me.letters.fill("TE\nSA")
    me.sees("5 words")
    return me


def enter_word(me, word):
    me["#filter"].fill(word)
    me["#filter"].press("Enter")


def set_option(me, control, value):
    me.press("Options")
    if isinstance(value, bool):
        me[control].set_checked(value)
    else:
        me[control].select_option(value)
    me.press("Done")
