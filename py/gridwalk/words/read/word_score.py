"""How likely some letters are to be a word, and so a title rather than a row.

A word list is asked first. Failing that, a regular expression of phonotactics says whether they can be
pronounced.
"""

import re

from gridwalk.words.model.alphabet import fold
from gridwalk.words.read.grid import MIN_SIDE
from gridwalk.words.wordlists.wordlist import WordList

BOARD_NAMES = r"board|grid|letters|puzzle|boggle|coggle|squaredle|ruzzle|wordament|strands"


TITLE_WORDS = re.compile(
    rf"(?i)\b(?:{BOARD_NAMES}|easy|medium|hard|daily|today|level|round|game|test|title|example"
    r"|word ?search)\b"
    r"|\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|(?-i:[a-z]{3}!$)"
)
ONSET = (  # the consonants that can begin a word
    r"[^aeiou]|[bcfgkps]l|[bcdfgkptvw]r|s[cklmnptw]|[cgkprstw]h|s[cpt]r|spl|sch[lmnrw]?|[cpst]hr|[dtz]w|kn|pf"
)
CODA = (  # the consonants that can end a word
    r"[^aeiouy]|[lmnrsw][^aeiouyjqvw]|ck|[cfpx]t|[cgpst]h|ght|[lnrt][ct]h|mp[ht]|ngth|rld"
    r"|[lr]st|tz|ff|tt|zz|gg|dd|gn"
)
PRONOUNCEABLE = re.compile(
    rf"(?!.*q[^ua]|.*[aeiou]{{4}})(?:{ONSET})?[aeiouy]++(?:[^aeiouy]{{1,3}}+[aeiouy]++)*+(?:{CODA})?s?"
)
MAX_WORD_LETTERS = 14  # in a line that is taken for a word just because it can be pronounced
# Values of `TextLine.word_score`, besides 0 for letters that cannot be pronounced
KNOWN_WORD = 1.0  # the score of a word that is in the word list, or is usual in titles
LIKELY_WORD = 0.5  # the score of letters that can be pronounced, with no built-in list to check
UNLISTED_WORD = 0.25  # the score of an unlisted word that can be pronounced, or is in another script


def score_word(token: str, words: WordList | None) -> float:
    """How likely a piece of text is to be a word rather than a row of random letters, from 0 to 1.

    It is KNOWN_WORD if the list `words` has it or it is usual in titles. It is LIKELY_WORD or UNLISTED_WORD
    if it can only be pronounced, and 0 if not even that. One with punctuation, such as "x-ray", gets
    LIKELY_WORD at most.
    """
    key = fold(token if token.isalpha() else token.strip(":()*").removeprefix("#"))
    if not key.isalpha():  # "x-ray" or "Hello!", rather than a row with wildcards and holes
        spelled = re.fullmatch(r"([^\W\d_]++)(?:[-'’][^\W\d_]++)?[.!?]?", key)
        if not spelled or spelled[1] == key:  # the pattern also takes signs such as ² for letters
            return 0
        return min(score_word(spelled[1], words), LIKELY_WORD)
    if not key.isascii():  # nothing is known of how other scripts sound
        if words is not None and key in words:
            return KNOWN_WORD
        return UNLISTED_WORD if len(key) <= MAX_WORD_LETTERS else 0
    if len(key) <= MAX_WORD_LETTERS and TITLE_WORDS.fullmatch(key):
        return KNOWN_WORD
    is_pronounceable = len(key) <= MAX_WORD_LETTERS and PRONOUNCEABLE.fullmatch(key)
    if words is None:
        return LIKELY_WORD if is_pronounceable else 0
    if (
        (is_pronounceable or not re.search("[^aeiouy]{6}|[jqv][^aeiouy]", key))
        and len(key) > 1
        and key in words
    ):
        return KNOWN_WORD
    if not is_pronounceable:
        return 0
    return UNLISTED_WORD if words.has_common else LIKELY_WORD


MIN_TITLE_LETTERS = 6  # a row of so many letters is rarely a known word by chance
MIN_UNLISTED_TITLE_LETTERS = 8  # a row of so many letters can rarely be pronounced by chance


def title_likeness(word_score: float, rows: int, cols: int) -> float:
    """How likely a grid's first row is to be a title instead, from 0 to 1.

    `word_score` is what `score_word` gives for that row, and `rows` counts it too. The result is high for a
    long known word, or for a word without which the grid would be square.
    """
    if not word_score or rows <= MIN_SIDE:
        return 0
    if word_score == KNOWN_WORD:
        if cols >= MIN_TITLE_LETTERS:
            return 1
        return 0.25 if rows > cols else 0
    shortest = MIN_TITLE_LETTERS if word_score == UNLISTED_WORD else MIN_TITLE_LETTERS - 1
    if rows - 1 == cols >= shortest:  # the other rows make a square
        return 0.8
    return 0.2 if rows != cols >= MIN_UNLISTED_TITLE_LETTERS else 0
