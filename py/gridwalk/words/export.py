"""An answer as text to keep."""

from collections.abc import Iterable

from gridwalk.words.answer import Answer, Found


def summary(answer: Answer, scored: bool = True) -> str:
    """The totals, as in "1,045 words, 3,625 points"."""
    words = f"{answer.count:,} word{'s' * (answer.count != 1)}"
    return f"{words}, {answer.score:,} point{'s' * (answer.score != 1)}" if scored else words


def as_text(answer: Answer, places: Iterable[int] | None = None) -> str:
    """The words, one to a line: those at some places in `answer.words`, or else all, best first."""
    return "".join(f"{found.word}\n" for found in _chosen(answer, places))


def as_csv(answer: Answer, places: Iterable[int] | None = None) -> str:
    """A table of the same words. A path reads "r1c1 r1c2", counting from 1.

    A word starts with a letter or a digit, so none can be taken for a spreadsheet's formula.
    """
    lines = ["word,score,common,path"]
    for found in _chosen(answer, places):
        path = " ".join([f"r{row + 1}c{col + 1}" for row, col in found.path])
        lines.append(f"{_cell(found.word)},{found.score},{'yes' if found.common else 'no'},{path}")
    return "\n".join(lines) + "\n"


def _cell(word: str) -> str:
    """A word or a phrase, in quotes if it needs them."""
    return word if word.isalpha() or not {*word} & {*',;"'} else '"' + word.replace('"', '""') + '"'


def _chosen(answer: Answer, places: Iterable[int] | None) -> list[Found]:
    return answer.words if places is None else [answer.words[place] for place in places]
