"""Where a word list starts and ends, among the titles, menus and footers round a board.

The core of a list is the lines whose words are on the board. Lines beyond its ends belong to it if they are
written in the same style, and so a missing word is told from boilerplate.
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

from gridwalk.judge import Clue
from gridwalk.words.read.layout import clues
from gridwalk.words.read.layout.lines import TextLine
from gridwalk.words.read.plain import MIN_FOUND_WORDS
from gridwalk.words.wordlists.tables import LIST_HEADING

PAGE_BOILERPLATE = (  # lines of a web page or a message that are no entries, unless they stand among some
    r"(?i)\W*+(?:home|menu|search|print|printables?|share|download|help|faq|about|contact|privacy|terms|cookies?"
    r"|advertisements?|ads?|log ?(?:in|out)|sign ?(?:in|up)|register|subscribe|settings|games?|next|previous"
    r"|back|hints?|answers?|solutions?|comments?|thanks|easy|medium|hard)\W*+"
    r"|(?:score|total|time|points|name|date|class)(?::| *+[\d_]).*"
    r"|(?:related|more|new|show|play|about|contact|privacy|terms|skip|print|share|download|thanks?)"
    r" (?!york|zealand|year).*|good luck\b.*|have fun\b.*"
)
WORD = re.compile(r"[^\W\d_]++(?:['’-][^\W\d_]++)*+")
MIN_FOUND_SHARE = 0.25  # the share of a list's words that must be on the board, unless it is a dictionary
MAX_GAP_LINES = 2  # after more lines with no word on the board, one found word may be an accident
MAX_EDGE_LINES = 2  # if more lines at a list's end have no word on the board, they are in doubt
MAX_TITLE_WORDS = 4  # a line with more words between spaces may be a list rather than a title
MAX_MISSING_WORDS = 8  # the most words missing from the board that count against a list
SAMPLED_LINES = 40  # lines at each end of a long list that are looked for on the board

ListRole = Literal["", "search", "round", "dictionary"]  # a round is the words that someone played


class EntryCounts(NamedTuple):
    """How many entries a line lists, and how many of them are on the board."""

    found: int = 0  # entries that are on the board, and too long to be there by chance
    entries: int = 0
    is_remark: bool = False  # whether it is prose; a heading is not, though it has no entries either
    may_be_menu: bool = True  # False for a lone word of a round, even if it is "Game" or "Home"


class OtherLines(NamedTuple):
    """The lines of a text that are not part of its board."""

    above: list[TextLine]
    after: list[TextLine]  # beside it, then below it
    kept: set[int]  # `at` of each line that the user says are part of the puzzle


class ListCandidate(NamedTuple):
    """A guess that some lines round a board are a word list, with the clues against that.

    `role` is "search" for a word search's list, "round" for the words that someone played, "dictionary" for
    the words to solve the board with, or "" for no list or one whose kind is not yet set.
    """

    role: ListRole
    lines: list[TextLine]
    clues: dict[Clue, float]
    found: Sequence[TextLine] = ()  # the lines whose words are on the board
    words: int = 0  # how many of the list's words are on the board
    doubtful: Sequence[TextLine] = ()  # lines that may be no entries after all


def is_heading(line: TextLine) -> bool:
    """Whether a line may announce a list: it names one, ends in a colon, or is a count."""
    text = line.text.strip(" \t,#*")
    return text.endswith(":") or text.isdecimal() or line.is_list_heading


def is_boilerplate(line: TextLine) -> bool:
    """Whether a line is like an item of a web page's menu or footer, or a greeting such as "Good luck"."""
    is_run_of_words = len(line.tokens) > MAX_TITLE_WORDS and line.case in ("lower", "upper")
    if is_run_of_words and line.text.replace(" ", "").isalpha():  # which may begin with "new" or "play"
        return False
    return (line.separated or line.case != "lower") and bool(re.fullmatch(PAGE_BOILERPLATE, line.text[:100]))


def find_list(
    role: ListRole, other_lines: OtherLines, count: Callable[[TextLine], EntryCounts], certain: bool
) -> ListCandidate | None:
    """Pick out the lines round a board that make up a word list, with any heading and the clues against it.

    `role` is the kind of list, and is only passed on. `count` tells how many words a line lists, and how many
    of them are on the board. Lines that the user kept are included. It is None if no line has words on the
    board, or under MIN_FOUND_SHARE of the list's are. But if there is `certain` to be a list, that share does
    not matter, and the first paragraph after the board will do.
    """
    above, after = _split_paragraphs(other_lines.above), _split_paragraphs(other_lines.after)
    counts = _count_entries(above + after, count)
    is_above = set(map(id, other_lines.above))
    parts = [
        part for each in above + after if (part := _list_in_paragraph(each, counts, id(each[0]) in is_above))
    ]
    if parts:
        main = max(parts, key=lambda part: (part.words, id(part.lines[0]) not in is_above))
        parts = [part for part in parts if part is main or _continues_list(part, main, is_above)]
    elif certain and (first := next((each for each in after if not is_heading(each[-1])), None)):
        entries = takewhile(lambda line: not (is_boilerplate(line) or line.has_spaced_letters), first)
        parts = [ListCandidate(role, [line for line in entries if not counts[id(line)].is_remark], {})]
    chosen = {id(line) for part in parts for line in part.lines}
    if not chosen and not (certain and other_lines.kept):
        return None
    counted = chosen | {
        id(line) for line in other_lines.above + other_lines.after if line.at in other_lines.kept
    }
    words = sum(counts[line].found for line in counted)
    missing = sum(counts[line].entries for line in counted) - words
    if not certain and words < MIN_FOUND_SHARE * (words + missing):
        return None
    used = counted | _heading_ids(other_lines.above, chosen) | _heading_ids(other_lines.after, chosen)
    lines = [line for line in other_lines.above + other_lines.after if id(line) in used]
    label, colon, _ = lines[0].text.partition(":")
    labelled = colon and ((words > 1 and not missing) or re.fullmatch(LIST_HEADING, label.strip()))
    like_title = len(lines) == 1 and id(lines[0]) in is_above and not labelled
    values: dict[Clue, float] = {
        clues.FEW_FOUND: max(0, MIN_FOUND_WORDS - words),
        clues.MISSING: min(missing, MAX_MISSING_WORDS),
        clues.LONE_ABOVE: like_title and words < MIN_FOUND_WORDS,
    }
    doubtful = [line for part in parts for line in part.doubtful if line.at not in other_lines.kept]
    return ListCandidate(
        role, lines, values, [line for part in parts for line in part.found], words, doubtful
    )


def _count_entries(
    paragraphs: list[list[TextLine]], count: Callable[[TextLine], EntryCounts]
) -> dict[int, EntryCounts]:
    """Apply `count` to each line of some paragraphs, and give the results by the line's `id`.

    To save time, a one-word line that is SAMPLED_LINES or more from both ends of its paragraph is not looked
    for on the board. It gets the result of a line near the start.
    """
    counts: dict[int, EntryCounts] = {}
    for paragraph in paragraphs:
        for at, line in enumerate(paragraph):
            deep = SAMPLED_LINES <= at < len(paragraph) - SAMPLED_LINES and line.text.isalpha()
            counts[id(line)] = counts[id(paragraph[at % SAMPLED_LINES])] if deep else count(line)
    return counts


def _heading_ids(lines: list[TextLine], listed: set[int]) -> set[int]:
    """The `id` of each of `lines` that is a heading of a word list.

    `listed` has the `id` of each of the list's own lines. A heading counts if it stands just above one of
    those, or just above another heading that counts.
    """
    headings: set[int] = set()
    for line, following in reversed(list(pairwise(lines))):
        leads_up = id(following) in listed or id(following) in headings
        if leads_up and id(line) not in listed and is_heading(line):
            headings.add(id(line))
    return headings


def _split_paragraphs(lines: list[TextLine]) -> list[list[TextLine]]:
    """The lines in paragraphs, cut at empty lines. Three or more in a row that each stand alone are one."""
    cuts = [at for at, line in enumerate(lines) if not at or line.follows_blank] + [len(lines)]
    lone = [stop - start == 1 for start, stop in pairwise(cuts)]
    trios = [at for at in range(1, len(lone) - 1) if all(lone[at - 1 : at + 2])]
    joined = {cuts[at + step] for at in trios for step in (0, 1)}
    return [lines[start:stop] for start, stop in pairwise(cut for cut in cuts if cut not in joined)]


def _continues_list(part: ListCandidate, main: ListCandidate, above: set[int]) -> bool:
    """Whether `part`, the words found in another paragraph, is more of the list `main` and no title or menu.

    It is if at least MIN_FOUND_WORDS of its words are on the board. With fewer, it must be on the same side
    of the board, in the same style, and mostly found. `above` has the `id` of each line above the board.
    """
    same_side = (id(part.lines[0]) in above) == (id(main.lines[0]) in above)
    follows = part.words > 1 or part.lines[0].at > main.lines[0].at  # one word before a list is its title
    alike = same_side and follows and line_style(part.found[0]) in map(line_style, main.found)
    mostly_found = 2 * len(part.found) >= len(part.lines) and not part.doubtful
    return part.words >= MIN_FOUND_WORDS or (alike and mostly_found)


def _list_in_paragraph(
    paragraph: list[TextLine], counts: dict[int, EntryCounts], above: bool
) -> ListCandidate | None:
    """The part of one paragraph that is a word list, or None if no line of it has words on the board.

    It runs from the first such line to the last, without remarks or stray matches far from the rest, and
    takes in lines of the same style at either end. `counts` has each line's numbers of words, by its `id`.
    `above` says that the paragraph is above the board, where its first line may be a title. The result has no
    role or clues yet.
    """
    hits = [at for at, line in enumerate(paragraph) if _has_found_words(line, counts[id(line)])]
    if not hits:
        return None
    if _is_title_of_bullets(paragraph[hits[0]], [paragraph[at] for at in hits[1:]]):
        del hits[0]
    cuts = [at for at in range(1, len(hits)) if hits[at] - hits[at - 1] > MAX_GAP_LINES + 1]
    groups = [hits[start:stop] for start, stop in pairwise([0, *cuts, len(hits)])]
    significant = [group for group in groups if sum(counts[id(paragraph[at])].found for at in group) > 1]
    start, stop = (significant or groups)[0][0], (significant or groups)[-1][-1] + 1
    found = [paragraph[at] for at in hits if start <= at < stop]
    before, doubted_before = _entries_beyond_end(paragraph[:start][::-1], found, counts, may_be_title=above)
    after, doubted_after = _entries_beyond_end(paragraph[stop:], found, counts, may_be_title=False)
    headed = start and is_heading(paragraph[start - 1])
    if above and not headed and any(found[0].text.lower() in line.text.lower() for line in found[1:]):
        doubted_before = found[:1]  # a title such as "Fish" lies in the grid with "Swordfish"
    inside = [line for line in paragraph[start:stop] if not counts[id(line)].is_remark]
    return ListCandidate(
        "",
        before[::-1] + inside + after,
        {},
        found,
        sum(counts[id(line)].found for line in found),
        doubted_before + doubted_after,
    )


def _is_title_of_bullets(first: TextLine, rest: list[TextLine]) -> bool:
    """Whether `first` lacks a bullet because it is the title of the bulleted lines in `rest`."""
    if first.has_bullet or len(rest) < 2 or not all(line.has_bullet for line in rest):
        return False
    is_part_of_entry = any(first.text.lower() in line.text.lower() for line in rest)
    return is_part_of_entry or first.case not in {line.case for line in rest}


def _has_found_words(line: TextLine, count: EntryCounts) -> bool:
    """Whether enough of a line's words are on the board for that to be more than chance.

    `count` has its numbers of words listed and found. MIN_FOUND_WORDS found are always enough. Two, or half
    of its words, are enough unless the line is like a menu's item or ends in a colon.
    """
    if count.found >= MIN_FOUND_WORDS:
        return True
    likely = count.found > 1 or 2 * count.found >= count.entries > 0
    return likely and not (is_boilerplate(line) or line.text.endswith(":"))


def _entries_beyond_end(
    outward: list[TextLine], found: list[TextLine], counts: dict[int, EntryCounts], may_be_title: bool
) -> tuple[list[TextLine], list[TextLine]]:
    """Extend a word list at one end, by lines in its style whose words may be missing from the board.

    It gives the lines to add, nearest first, and those of them that may be no part of the list after all.
    `outward` has the lines past that end, nearest first, and `found` the list's lines whose words are on the
    board. `counts` has each line's numbers of words, by its `id`. `may_be_title` says that a title could
    stand at this end.
    """
    if not outward:
        return [], []
    styles = set(map(line_style, found))
    longest = max(2, *(len(WORD.findall(line.text)) for line in found))

    def may_be_entry(line: TextLine) -> bool:
        """Whether a line lists some word, and is no menu item, heading or row of spaced letters."""
        count = counts[id(line)]
        like_the_rest = (count.found or not count.may_be_menu) and line_style(line) in styles
        is_menu = is_boilerplate(line) and not like_the_rest
        if line.at > found[-1].at and line.text.isalpha() and line_style(line) in styles and is_heading(line):
            return line is outward[-1]  # "TERM" heads nothing at the end of a list
        return count.entries > 0 and not (is_menu or line.has_spaced_letters or is_heading(line))

    entries = list(takewhile(may_be_entry, outward))
    headed = len(entries) < len(outward) and is_heading(outward[len(entries)])
    closed = headed or len(entries) == len(outward)
    taken = list(
        takewhile(
            lambda line: line_style(line) in styles and len(WORD.findall(line.text)) <= longest, entries
        )
    )
    is_lone_word = closed and len(entries) == 1 and not (taken or may_be_title or entries[0].separated)
    if is_lone_word and entries[0].has_bullet in {line.has_bullet for line in found}:
        return entries, entries
    missing = [line for line in taken if not counts[id(line)].found]
    plain = closed and taken == entries and len(missing) <= MAX_EDGE_LINES and (headed or not may_be_title)
    return taken, [] if plain else missing


def line_style(line: TextLine) -> tuple[str, bool, bool, bool]:
    """How a line is written: its case, and whether it has a leading number, a bullet and a colon."""
    return line.case, line.text[0].isdigit(), line.has_bullet, ":" in line.text
