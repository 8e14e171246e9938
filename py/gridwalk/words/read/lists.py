"""Proposals of what the words round a board are: a word search's list, a round's words, or a dictionary.

A list is found by its words that are on the board. Lines at its ends belong to it if they are written like
those, and so a missing word is told from a title or a menu.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import dropwhile, pairwise, takewhile
from typing import Literal, NamedTuple

from gridwalk.judge import Clue
from gridwalk.words.model.alphabet import fold
from gridwalk.words.model.board import MAX_CHECKED_WORDS, Board
from gridwalk.words.model.games import MAX_TILED_SIDE, Game
from gridwalk.words.read import clues
from gridwalk.words.read.grid import retiled
from gridwalk.words.read.lines import TITLE_WORDS, Line
from gridwalk.words.read.rows import SMALLEST_SIDE
from gridwalk.words.search.bitboard import Bitboards
from gridwalk.words.wordlists.parse import list_entries
from gridwalk.words.wordlists.tables import LIST_HEADING

PAGE_FURNITURE = (  # lines of a web page or a message that are no entries, unless they stand among some
    r"(?i)\W*+(?:home|menu|search|print|printables?|share|download|help|faq|about|contact|privacy|terms|cookies?"
    r"|advertisements?|ads?|log ?(?:in|out)|sign ?(?:in|up)|register|subscribe|settings|games?|next|previous"
    r"|back|hints?|answers?|solutions?|comments?|thanks|easy|medium|hard)\W*+"
    r"|(?:score|total|time|points|name|date|class)(?::| *+[\d_]).*"
    r"|(?:related|more|new|show|play|about|contact|privacy|terms|skip|print|share|download|thanks?)"
    r" (?!york|zealand|year).*|good luck\b.*|have fun\b.*"
)
WORDS_LABEL = r"(?i)\b(?:words|found|played|dictionary)\b"
WORD = re.compile(r"[^\W\d_]++(?:['’-][^\W\d_]++)*+")
BY_CHANCE = 2  # letters: any board has most words of so few
FEWEST_TELLING = 3  # words on a board, for them to be a list and no accident
LONGEST_GAP = 2  # lines with no word on the board, beyond which one more that is may be an accident
LONGEST_EDGE = 2  # such lines at a list's end; more may be something else
LONGEST_TITLE = 4  # words that only spaces part, above a board; more may be a list
SAMPLED = 40  # lines at each end of a long list, which are looked for on the board
SAMPLED_IN_GRID = 6  # lines of its middle, which are looked for on straight lines
MOST_MISSING = 8  # more missing words say no more
FEWEST_IN_DICTIONARY = 10  # words, unless the game is Coggle
FEWEST_UNSORTED = 30
IN_ORDER = 0.9  # the share of a sorted dictionary's words that follow the one before
LEAST_FOUND = 0.25  # the share of a list's words that are on the board, unless it is a dictionary
MOST_FOUND = 0.75  # and of a dictionary's, after a board of Coggle's size
SAMPLED_TEXT = 2_000  # characters of a very long line
LONGEST_WALKED = 30  # letters of a word that are looked for
COGGLE_SIDE = 5

Role = Literal["", "search", "round", "dictionary"]


class Count(NamedTuple):
    """The entries of a line. A heading has none, and is no `remark`."""

    found: int = 0
    entries: int = 0
    remark: bool = False
    may_be_menu: bool = True  # False for a lone word of a round, even if it is "Game" or "Home"


class Around(NamedTuple):
    """The lines that are not part of a board."""

    above: list[Line]
    after: list[Line]  # beside it, then below it
    kept: set[int]  # the places of those that the user says are part of the puzzle


class Listing(NamedTuple):
    """What some of the lines round a board are."""

    role: Role
    lines: list[Line]
    clues: dict[Clue, float]
    found: Sequence[Line] = ()  # the lines whose words are on the board
    words: int = 0  # how many those are
    doubtful: Sequence[Line] = ()  # lines that may be no entries after all


def listings(around: Around, board: Board, game: Game | None, expected: Game | None) -> Iterator[Listing]:
    """The ways to take the lines round a board. `game` is a fact, and `expected` a hint."""
    large = max(board.rows, board.cols) > MAX_TILED_SIDE
    walks, search, played, dictionary = _Walker(board).walks, None, None, None
    if (game.aim == "listed") if game else large or _any_walks(around, walks):
        search = _search_list(around, board, bool(expected and expected.aim == "listed"), game is not None)
        if search:
            yield search
    clear = search and search.words >= FEWEST_TELLING and search.clues[clues.MISSING] <= 1
    if not clear and (not game or game.aim == "all"):
        oversize = {clues.LARGE_FOR_ROUND: large and not game}
        above = _list_above(around, large)
        too_many = max(_length(above), _length(around.after)) > MAX_CHECKED_WORDS
        may_be_round = (above or around.after) and not (too_many or (game and game.has_dictionary))
        if may_be_round and (played := _round(around._replace(above=above), walks)):
            straight = max(0, 2 * search.words - played.words) if search else 0  # chance straightens some
            yield played._replace(clues=played.clues | oversize | {clues.STRAIGHT_IN_ROUND: straight})
        is_listed_after = len(around.after) >= FEWEST_IN_DICTIONARY or any(
            each and each.words >= FEWEST_TELLING and each.lines[-1] in around.after
            for each in (search, played)
        )
        side = around.after if is_listed_after else max(around.after, above, key=_length)
        if side and (dictionary := _dictionary(side, around.kept, board, walks, game, expected, too_many)):
            yield dictionary._replace(clues=dictionary.clues | oversize)
    lists = [each for each in (search, played) if each]
    enumerations = [line for line in dictionary.lines if "," in line.text] if dictionary else []
    lost = sum([line.text.count(",") for line in enumerations if _may_list_words(line)])
    yield Listing(
        "", [], {clues.FOUND_LEFT: max(map(_words_lost, lists), default=0), clues.ENTRIES_LEFT: lost}
    )


def _length(lines: list[Line]) -> int:
    """About how many words some lines hold."""
    return sum([max(len(line.numbers), len(line.pieces)) for line in lines])


def _list_above(around: Around, large: bool) -> list[Line]:
    """The lines above a board that may be a round or a dictionary: several words, without the titles."""
    if not (lines := around.above):
        return []
    entries = [line for line in lines if line.at in around.kept or _may_list_words(line)]
    if not entries or sum(line.cells for line in lines) >= SMALLEST_SIDE:  # then the list follows a grid
        return []
    usual = _style(max(entries[len(entries) // 2], *entries, key=lambda line: len(line.pieces)))

    def is_title(line: Line, apart: bool) -> bool:
        is_set_off = apart or line.parted or bool(TITLE_WORDS.search(line.text))
        return _style(line) != usual and is_set_off and line.at not in around.kept

    while len(entries) > 1 and is_title(entries[0], entries[1].apart or entries[1].at > entries[0].at + 1):
        del entries[0]
    while len(entries) > 1 and is_title(entries[-1], entries[-1].apart):
        del entries[-1]
    headings = [line for line in lines if line.at == entries[0].at - 1 and is_heading(line)]
    names = [line.text.partition(":")[0] for line in lines if 0 <= entries[0].at - line.at <= 1]
    is_named = any(re.search(WORDS_LABEL, name) for name in names)
    if _length(entries) < (2 if is_named else FEWEST_IN_DICTIONARY if large else FEWEST_TELLING):
        return []  # a title's words can often be walked, above all on a large board
    return headings + [line for line in lines if entries[0].at <= line.at <= entries[-1].at]


def _may_list_words(line: Line) -> bool:
    """Whether a line holds one word or an enumeration, and is no heading, menu, title or sentence."""
    if line.cells or (not line.text.isalpha() and is_heading(line)) or not WORD.search(line.text):
        return False
    if not line.parted or len(line.numbers) > 1:
        return not _is_furniture(line) or line.case != "title"
    label, _, listed = _sample(line).rpartition(":")
    phrases = re.split(r"[,;\t]", listed)
    if len(phrases) >= FEWEST_TELLING:
        return len(WORD.findall(listed)) < 2 * len(phrases)
    if _is_sentence(line):
        return False
    words = WORD.findall(listed)
    is_too_long_for_title = len(words) > LONGEST_TITLE and (listed.islower() or listed.isupper())
    is_numbered = len(words) == 1 and line.text[0].isdigit()
    return is_too_long_for_title or is_numbered or bool(re.search(WORDS_LABEL, label))


def _words_lost(listing: Listing) -> float:
    """The value of FOUND_LEFT if a list is skipped. Some words of a title are in a grid by chance."""
    missing = listing.clues[clues.MISSING]
    if listing.words < 2:
        return listing.words
    if listing.clues[clues.LONE_ABOVE] and "," not in listing.lines[0].text:
        return max(0, listing.words - missing)
    return listing.words + missing


def listed_text(lines: list[Line]) -> str:
    """The text of a word search's list, without a label such as "Words:", which might lie in the grid."""
    return "\n".join([line.text for line in lines if not line.text.endswith(":")])


def played_words(listing: Listing) -> list[str]:
    """The words in the lines of a round."""
    last = listing.lines[-1]

    def is_no_word(heading: Line) -> bool:
        """Even "Words" may be on the board. It was played if it is written like the other words."""
        is_set_off = heading.case != last.case and (last.parted or heading.text.lower() == "words")
        return is_set_off or heading not in listing.found

    lines = dropwhile(lambda line: is_heading(line) and is_no_word(line), listing.lines)
    return [word for line in lines for text in line.text.split("\n") for word in _words_in(text)]


def dictionary_entries(lines: list[Line]) -> list[str]:
    """The entries in the lines of a dictionary."""
    return list_entries("\n".join([line.text for line in _unheaded(lines)]))


def is_heading(line: Line) -> bool:
    """Whether a line may announce a list: by name, with a colon, or by counting it."""
    text = line.text.strip(" \t,#*")
    return text.endswith(":") or text.isdecimal() or line.is_list_heading


def _unheaded(lines: list[Line]) -> list[Line]:
    return list(dropwhile(is_heading, lines))


class _Walker:
    """Tells whether a word can be walked on a board, if tiles may be used twice."""

    def __init__(self, board: Board) -> None:
        self._board, self._known = board, dict[str, bool]()

    @cached_property
    def _letters(self) -> set[str] | None:
        """Those that the tiles can stand for, or None if a wildcard stands for any."""
        tiles = dict(zip(self._board.cells, self._board.tiles, strict=True)).values()
        if any(tile.wild for tile in tiles):
            return None
        return set("".join([face for tile in tiles for face in tile.faces]))

    @cached_property
    def _field(self) -> Bitboards:
        return Bitboards(self._board, 8)

    def walks(self, word: str) -> bool:
        if word not in self._known:
            key = fold(word)[:LONGEST_WALKED]
            has_letters = self._letters is None or self._letters.issuperset(key)
            self._known[word] = bool(key and has_letters and self._field.layers(key)[0])
        return self._known[word]


def _any_walks(around: Around, walks: Callable[[str], bool]) -> bool:
    """Whether any word near the board can be walked on it. If none can, none lies on a straight line."""
    lines = around.above[-SAMPLED:] + around.after[:SAMPLED]
    return any(
        len(word) > BY_CHANCE and walks(word) for line in lines for word in WORD.findall(_sample(line))
    )


def _search_list(around: Around, board: Board, expected: bool, certain: bool) -> Listing | None:
    from gridwalk.words.wordsearch.entries import is_significant, read_entries
    from gridwalk.words.wordsearch.finder import EntryFinder

    lies = EntryFinder(
        retiled(board, qu=False), "".join([line.text for line in around.above + around.after])
    ).find
    on_board: list[str] = []

    def count(line: Line) -> Count:
        if line.text.isalpha() and len(line.text) > BY_CHANCE and lies(line.text):
            on_board.append(line.text)
            return Count(1, 1)
        is_one_word = line.text.isalpha() and lies(line.text)
        sample = _sample(line, SAMPLED_IN_GRID)
        entries, remarks = ([line.text], []) if is_one_word else read_entries(sample, lies)
        found = [entry for entry in entries if is_significant(entry, lies)]
        on_board.extend(found)
        return Count(len(found), len(entries), bool(remarks))

    def needs_top_row(entry: str) -> bool:
        return all(cells[0][0] == 0 or cells[-1][0] == 0 for cells in lies(entry))

    listing = _listing("search", around, count, certain)
    if listing and any(map(needs_top_row, on_board)):
        listing.clues[clues.ROW_HEADS_GRID] = 0  # so that row is no title
    if listing and expected:
        listing.clues[clues.FEW_FOUND] = 0
    elif listing:
        listing.clues[clues.SEARCH_LIST] = 1
    return listing


def _round(around: Around, walks: Callable[[str], bool]) -> Listing | None:
    def count(line: Line) -> Count:
        words = _words_in(_sample(line))
        found = sum(len(word) > BY_CHANCE and walks(word) for word in words)
        if _is_prose(line, found, len(words)) and not is_heading(line):
            return Count(remark=True)
        return Count(found, len(words), may_be_menu=line.parted)

    listing = _listing("round", around, count, False)
    return listing and listing._replace(clues=listing.clues | {clues.ROUND: 1})


def _is_prose(line: Line, found: int, words: int) -> bool:
    """Whether a line of some words, of which some are `found` on the board, is a remark."""
    if words < 2 or "," in line.text:
        return False
    if line.text.startswith("(") and line.text.endswith(")"):
        return True
    in_sentence_case = line.text == line.text.capitalize() and line.case == "title" and ":" not in line.text
    return found < (min(words, FEWEST_TELLING) if in_sentence_case else 2)


def _dictionary(
    side: list[Line],
    kept: set[int],
    board: Board,
    walks: Callable[[str], bool],
    game: Game | None,
    expected: Game | None,
    too_many: bool,
) -> Listing | None:
    """The lines on one side of a board as its dictionary, of which few words need be on the board."""
    lone = sum(len(line.numbers) for line in side if not line.parted)
    remarks = 2 * lone > len(side)  # among words that each have a line
    lines = [
        line
        for line in side
        if is_heading(line)
        or line.at in kept
        or not (line.cells or (line.parted and remarks and len(line.numbers) == 1) or _is_sentence(line))
    ]
    words = [word.lower() for line in _unheaded(lines) for word in WORD.findall(_sample(line))]
    sample = words[:: 1 + len(words) // SAMPLED]
    walked = sum(len(word) > BY_CHANCE and walks(word) for word in sample)
    if game and game.has_dictionary:
        return Listing("dictionary", lines, {}) if len(words) > 1 or walked else None
    in_order = sum(a <= b for a, b in pairwise(words)) >= IN_ORDER * (len(words) - 1)
    coggle = in_order and not game and board.rows == board.cols == COGGLE_SIDE
    if len(words) < (FEWEST_IN_DICTIONARY if in_order else FEWEST_UNSORTED):
        return None
    if walked > len(sample) * (MOST_FOUND if coggle else LEAST_FOUND) and not too_many:
        return None
    hinted = bool(expected and expected.has_dictionary)
    seen = {clues.DICTIONARY: not hinted, clues.UNSORTED: not coggle, clues.WALKED_IN_DICTIONARY: walked}
    return Listing("dictionary", lines, dict(seen))


def _is_sentence(line: Line) -> bool:
    """Whether a line is a remark rather than several entries."""
    return line.parted and (_is_furniture(line) or line.text.endswith((".", "!", "?", ")")))


def _is_furniture(line: Line) -> bool:
    """Whether a line is like a menu's or a footer's. Those begin with a capital."""
    is_run_of_words = len(line.pieces) > LONGEST_TITLE and line.case in ("lower", "upper")
    if is_run_of_words and line.text.replace(" ", "").isalpha():  # which may begin with "new" or "play"
        return False
    return (line.parted or line.case != "lower") and bool(re.fullmatch(PAGE_FURNITURE, line.text[:100]))


def _sample(line: Line, count: int = SAMPLED) -> str:
    """A line's text, or the start of a very long one, or of the middle of a long list."""
    start = line.text[:SAMPLED_TEXT]
    return "\n".join(start.split("\n")[:count]) if len(line.numbers) > count else start


def _words_in(text: str) -> list[str]:
    """The words of a line, without a label such as "Found:" or a heading."""
    label, colon, rest = text.partition(":")
    if (" " in text and re.fullmatch(LIST_HEADING, text)) or (colon and not rest.strip()):
        return []
    return WORD.findall(rest) or WORD.findall(label)


def _listing(role: Role, around: Around, count: Callable[[Line], Count], certain: bool) -> Listing | None:
    """The list among some lines. If there is `certain` to be one, it may have no word on the board."""
    above, after = _paragraphs(around.above), _paragraphs(around.after)
    counts = _counts(above + after, count)
    is_above = set(map(id, around.above))
    parts = [part for each in above + after if (part := _part(each, counts, id(each[0]) in is_above))]
    if parts:
        main = max(parts, key=lambda part: (part.words, id(part.lines[0]) not in is_above))
        parts = [part for part in parts if part is main or _goes_with(part, main, is_above)]
    elif certain and (first := next((each for each in after if not is_heading(each[-1])), None)):
        entries = takewhile(lambda line: not (_is_furniture(line) or line.cells), first)
        parts = [Listing(role, [line for line in entries if not counts[id(line)].remark], {})]
    chosen = {id(line) for part in parts for line in part.lines}
    if not chosen and not (certain and around.kept):
        return None
    counted = chosen | {id(line) for line in around.above + around.after if line.at in around.kept}
    words = sum(counts[line].found for line in counted)
    missing = sum(counts[line].entries for line in counted) - words
    if not certain and words < LEAST_FOUND * (words + missing):
        return None
    used = counted | _headings(around.above, chosen) | _headings(around.after, chosen)
    lines = [line for line in around.above + around.after if id(line) in used]
    label, colon, _ = lines[0].text.partition(":")
    labelled = colon and ((words > 1 and not missing) or re.fullmatch(LIST_HEADING, label.strip()))
    like_title = len(lines) == 1 and id(lines[0]) in is_above and not labelled
    seen: dict[Clue, float] = {
        clues.FEW_FOUND: max(0, FEWEST_TELLING - words),
        clues.MISSING: min(missing, MOST_MISSING),
        clues.LONE_ABOVE: like_title and words < FEWEST_TELLING,
    }
    doubtful = [line for part in parts for line in part.doubtful if line.at not in around.kept]
    return Listing(role, lines, seen, [line for part in parts for line in part.found], words, doubtful)


def _counts(paragraphs: list[list[Line]], count: Callable[[Line], Count]) -> dict[int, Count]:
    """Each line's count, by the line's `id`. Deep in a long list, words are taken to be like its first."""
    counts: dict[int, Count] = {}
    for paragraph in paragraphs:
        for at, line in enumerate(paragraph):
            deep = SAMPLED <= at < len(paragraph) - SAMPLED and line.text.isalpha()
            counts[id(line)] = counts[id(paragraph[at % SAMPLED])] if deep else count(line)
    return counts


def _headings(lines: list[Line], listed: set[int]) -> set[int]:
    """The `id` of each heading that leads up to a line of a list."""
    headings: set[int] = set()
    for line, following in reversed(list(pairwise(lines))):
        leads_up = id(following) in listed or id(following) in headings
        if leads_up and id(line) not in listed and is_heading(line):
            headings.add(id(line))
    return headings


def _paragraphs(lines: list[Line]) -> list[list[Line]]:
    """Lines as empty ones part them. Three or more that each stand alone are one paragraph."""
    cuts = [at for at, line in enumerate(lines) if not at or line.apart] + [len(lines)]
    lone = [stop - start == 1 for start, stop in pairwise(cuts)]
    trios = [at for at in range(1, len(lone) - 1) if all(lone[at - 1 : at + 2])]
    joined = {cuts[at + step] for at in trios for step in (0, 1)}
    return [lines[start:stop] for start, stop in pairwise(cut for cut in cuts if cut not in joined)]


def _goes_with(part: Listing, main: Listing, above: set[int]) -> bool:
    """Whether the list in another paragraph is more of the main one, and no title or menu."""
    same_side = (id(part.lines[0]) in above) == (id(main.lines[0]) in above)
    follows = part.words > 1 or part.lines[0].at > main.lines[0].at  # one word before a list is its title
    alike = same_side and follows and _style(part.found[0]) in map(_style, main.found)
    mostly_found = 2 * len(part.found) >= len(part.lines) and not part.doubtful
    return part.words >= FEWEST_TELLING or (alike and mostly_found)


def _part(paragraph: list[Line], counts: dict[int, Count], above: bool) -> Listing | None:
    """The lines of a paragraph that list words, if some of those are on the board."""
    hits = [at for at, line in enumerate(paragraph) if _is_hit(line, counts[id(line)])]
    if not hits:
        return None
    if _heads_bullets(paragraph[hits[0]], [paragraph[at] for at in hits[1:]]):
        del hits[0]
    cuts = [at for at in range(1, len(hits)) if hits[at] - hits[at - 1] > LONGEST_GAP + 1]
    groups = [hits[start:stop] for start, stop in pairwise([0, *cuts, len(hits)])]
    telling = [group for group in groups if sum(counts[id(paragraph[at])].found for at in group) > 1]
    start, stop = (telling or groups)[0][0], (telling or groups)[-1][-1] + 1
    found = [paragraph[at] for at in hits if start <= at < stop]
    before, doubted_before = _edge(paragraph[:start][::-1], found, counts, may_be_title=above)
    after, doubted_after = _edge(paragraph[stop:], found, counts, may_be_title=False)
    headed = start and is_heading(paragraph[start - 1])
    if above and not headed and any(found[0].text.lower() in line.text.lower() for line in found[1:]):
        doubted_before = found[:1]  # a title such as "Fish" lies in the grid with "Swordfish"
    inside = [line for line in paragraph[start:stop] if not counts[id(line)].remark]
    return Listing(
        "",
        before[::-1] + inside + after,
        {},
        found,
        sum(counts[id(line)].found for line in found),
        doubted_before + doubted_after,
    )


def _heads_bullets(first: Line, rest: list[Line]) -> bool:
    """Whether a line on the board is the title of a bulleted list. A copy may lose its first bullet."""
    if first.bulleted or len(rest) < 2 or not all(line.bulleted for line in rest):
        return False
    is_part_of_entry = any(first.text.lower() in line.text.lower() for line in rest)
    return is_part_of_entry or first.case not in {line.case for line in rest}


def _is_hit(line: Line, count: Count) -> bool:
    """Whether a line's words are on the board by more than chance."""
    if count.found >= FEWEST_TELLING:
        return True
    likely = count.found > 1 or 2 * count.found >= count.entries > 0
    return likely and not (_is_furniture(line) or line.text.endswith(":"))


def _edge(
    outward: list[Line], found: list[Line], counts: dict[int, Count], may_be_title: bool
) -> tuple[list[Line], list[Line]]:
    """Of the lines beyond one end of a list, those that belong to it, and those of them that are in doubt."""
    if not outward:
        return [], []
    styles = set(map(_style, found))
    longest = max(2, *(len(WORD.findall(line.text)) for line in found))

    def may_be_entry(line: Line) -> bool:
        count = counts[id(line)]
        like_the_rest = (count.found or not count.may_be_menu) and _style(line) in styles
        furniture = _is_furniture(line) and not like_the_rest
        if line.at > found[-1].at and line.text.isalpha() and _style(line) in styles and is_heading(line):
            return line is outward[-1]  # "TERM" heads nothing at the end of a list
        return count.entries > 0 and not (furniture or line.cells or is_heading(line))

    entries = list(takewhile(may_be_entry, outward))
    headed = len(entries) < len(outward) and is_heading(outward[len(entries)])
    closed = headed or len(entries) == len(outward)
    taken = list(
        takewhile(lambda line: _style(line) in styles and len(WORD.findall(line.text)) <= longest, entries)
    )
    is_lone_word = closed and len(entries) == 1 and not (taken or may_be_title or entries[0].parted)
    if is_lone_word and entries[0].bulleted in {line.bulleted for line in found}:
        return entries, entries
    missing = [line for line in taken if not counts[id(line)].found]
    plain = closed and taken == entries and len(missing) <= LONGEST_EDGE and (headed or not may_be_title)
    return taken, [] if plain else missing


def _style(line: Line) -> tuple[str, bool, bool, bool]:
    """How a line is written: its case, whether a number or a bullet leads it, and whether it has a colon."""
    return line.case, line.text[0].isdigit(), line.bulleted, ":" in line.text
