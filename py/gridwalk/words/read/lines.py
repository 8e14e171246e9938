"""A text as numbered lines, without the code, frames and bullets round them, and the looks of each."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple
from unicodedata import normalize

from gridwalk.text.captions import Size, is_horizontal_rule, parse_size
from gridwalk.text.clean import normalize_text, remove_code_fences, simplify_emoji
from gridwalk.text.literals import array_spans
from gridwalk.text.tables import are_column_labels, split_cells
from gridwalk.words.model.alphabet import distinct_characters, fold
from gridwalk.words.model.board import MAX_SIDE
from gridwalk.words.model.tiles import HOLES, face_of, is_tile, join_qu, split_run
from gridwalk.words.read.grid import MAX_TEXT, too_large
from gridwalk.words.read.rows import SMALLEST_SIDE, pieces
from gridwalk.words.wordlists.tables import LIST_HEADING
from gridwalk.words.wordlists.wordlist import WordList

NAMES = r"board|grid|letters|puzzle|boggle|coggle|squaredle|ruzzle|wordament|strands"
TITLE_WORDS = re.compile(
    rf"(?i)\b(?:{NAMES}|easy|medium|hard|daily|today|level|round|game|test|title|example|word ?search)\b"
    r"|\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|(?-i:[a-z]{3}!$)"
)
BARS = dict.fromkeys("│┃║", "|")
BOXED_LETTERS = "🅐🅰🇦"  # each starts a run from A to Z that Unicode gives no plain form
FLAT_ARRAY = r"""(?m)(^[ \t]*+|[=:][\w .(]*+(?:\[\] ?)?)?[\[{]([^\[\]{}]*+)[\]}]"""
LIST_NAME = r"""(?i)\b(?:word_?list|words|dictionary)["']?\s*+[:=][^=:]*+\Z"""
NAMED = rf"""(?i)^[^:=]{{0,30}}?\b(?:{NAMES})\w*+["']? ?[:=] *+(?=\D{{9}})"""
CODE = r"""^[\s\[\]{}(),;]*+$|^.*[=:][\w .]*+[\[{(]++\s*+$|^[\w ]++= ?(?:\"\"\"|'''|`)\\?"""
BULLET = r"^ *+[-*•] (?=[^\W\d_]{3,}+(?: [^\W\d_]{2,}+)*+ *+$)"
BULLETS = tuple("-*•◦▪·☐▢✓✔")
LETTER_BULLET = rf"^[ \t]*+[{''.join(BULLETS)}][ \t]++(?=(?:[^\W\d_]|Q[Uu]|qu)[ \t]*+$)"
BRACKETED_BONUS = (  # "S(DL)", "S [2W]", or one that the end of the text cuts short
    r"(?i)(?:(?<=\w)|(?<=\b\w) )[(\[]([23DT][LWM])[)\]]|(?<=\b[^\W\d_])[(\[]([23DT]?[LWM]?)\Z"
)
ONSET = (
    r"[^aeiou]|[bcfgkps]l|[bcdfgkptvw]r|s[cklmnptw]|[cgkprstw]h|s[cpt]r|spl|sch[lmnrw]?|[cpst]hr|[dtz]w|kn|pf"
)
CODA = (
    r"[^aeiouy]|[lmnrsw][^aeiouyjqvw]|ck|[cfpx]t|[cgpst]h|ght|[lnrt][ct]h|mp[ht]|ngth|rld"
    r"|[lr]st|tz|ff|tt|zz|gg|dd|gn"
)
PRONOUNCEABLE = re.compile(
    rf"(?!.*q[^ua]|.*[aeiou]{{4}})(?:{ONSET})?[aeiouy]++(?:[^aeiouy]{{1,3}}+[aeiouy]++)*+(?:{CODA})?s?"
)
LONGEST_WORD = 14  # letters, in a line that is taken for a word by its sound alone
SHORTEST_SPACED_TITLE = 5  # letters; fewer often spell a word by chance
LIST_CONTEXT = 5  # lines on each side of one, which show whether it is inside a list
MOST_COLUMNS = 3  # of a table of words
FEWEST_IN_COLUMN = 9  # lines of one letter each, for them to be a grid that was copied cell by cell
KEPT_APART = 250  # lines at each end of a long list, where a grid may touch it
WORDS_APART = 12  # lines at each end of a stretch of words, which may be a title, a menu or a small board
FEWEST_MERGED = 30  # lines in the middle of such a stretch
MAX_LINES = 5_000  # besides those inside a long list

KNOWN, SOUNDS_RIGHT, UNKNOWN = 1.0, 0.5, 0.25  # values of `Line.word`

EMPTY_LINE = ((0,), "")  # one that stands for no line of the text

Numbered = tuple[int, str]  # a line's number and its text


class Line(NamedTuple):
    """A line that is not empty. A column of single letters, or the middle of a long list, counts as one."""

    at: int  # its place among such lines
    numbers: Sequence[int]  # from 1, as the user's editor counts them
    text: str
    apart: bool  # whether an empty line comes before it
    pieces: list[str]  # what stands between its separators
    parted: bool  # whether it has several pieces
    width: int  # in cells, if it is a row
    case: str  # "upper", "lower", "title", or "" for any other
    word: float  # how surely its first run of letters is a word, from 0 to 1
    tiles: bool  # whether it holds only tiles
    cells: bool  # whether it is parted, and mostly into single letters
    bulleted: bool = False  # whether it was typed after a bullet

    @property
    def is_like_row(self) -> bool:
        """Whether it holds only tiles, but for a slip such as 0 for O."""
        if self.tiles or self.cells:
            return True
        cells = self.pieces if self.parted else split_run(self.pieces[0])
        slips = sum(not is_tile(cell) for cell in cells)
        return slips == 1 < len(cells) and not self.is_phrase and not self.size

    @property
    def is_filler(self) -> bool:
        """Whether it is a run of letters that could be no word."""
        if self.word or self.parted or self.width <= 2:
            return False
        return self.text.isalpha() or (self.is_like_row and not is_horizontal_rule(self.text))

    @property
    def is_phrase(self) -> bool:
        """Whether its pieces are words rather than tiles."""
        if self.cells or not self.parted:
            return False
        lengths = [len(piece) for piece in self.pieces if piece.isalpha() and len(piece) > 2]
        long = sum(length > 3 for length in lengths)
        return (bool(lengths) and not self.tiles) or 2 * long >= self.width or len(lengths) > 2

    @property
    def has_runs(self) -> bool:
        """Whether its pieces are runs of tiles of one length, as in "abc def gh". The last may be shorter."""
        if self.cells or not self.parted or any("/" in piece for piece in self.pieces):
            return False
        if len(self.pieces) == 2 and set(run_widths(self.pieces[0])).isdisjoint(run_widths(self.pieces[1])):
            return False
        runs = list(map(split_run, self.pieces))
        widths = set.intersection(*({len(run), len(join_qu(run))} for run in runs[:-1]))
        even = any(len(join_qu(runs[-1])) <= width > 1 for width in widths)
        return even and all(map(is_tile, set().union(*runs))) and (len(runs) > 2 or len(runs[-1]) in widths)

    @property
    def is_list_heading(self) -> bool:
        """Whether it names a list of words, or heads a table of them. "term" or "word" is an entry."""
        if len(self.numbers) > 1 or (self.text.isalpha() and self.case == "lower"):
            return self.text == "words"
        name, *columns = re.split("[,;|\t]", self.text.strip(" \t,|#*:"), maxsplit=MOST_COLUMNS)
        return len(columns) < MOST_COLUMNS and bool(re.fullmatch(LIST_HEADING, name.strip()))

    @property
    def size(self) -> Size | None:
        """The rows and columns that it gives. A lone number of four digits is a year or the like."""
        first = self.pieces[0]
        if not first[0].isdecimal() or (not self.parted and first.isdecimal() and len(first) > 3):
            return None
        return parse_size(" ".join(self.pieces))

    def misfit(self, width: int) -> int:
        """By how many cells it misses a width, whether it is read as parted or as a run."""
        if self.width == width:
            return 0
        most, fewest = run_widths("".join(self.pieces))
        return min(abs(width - self.width), abs(width - most), abs(width - fewest))


def run_widths(run: str) -> tuple[int, int]:
    """How many cells a run of unparted letters has: as written, and with each QU as one."""
    if run.isascii() and run.isalpha():
        return len(run), len(run) - run.lower().count("qu")
    cells = split_run(run)
    return len(cells), len(join_qu(cells)) if "qu" in run.lower() else len(cells)


def lines_of(sources: list[str], skip: frozenset[int], words: WordList | None) -> list[Line]:
    """The lines among a text's `sources`, but for those to `skip`. `words` helps to tell words from rows."""
    lines: list[Line] = []
    apart, length = False, 0
    for numbers, text in _gathered(_unwrapped(_cleaned(sources, skip))):
        if "\n" in text:
            first = described(len(lines), numbers, text[: text.index("\n")], apart, words)
            lines.append(first._replace(text=text))
        elif (length := length + len(text)) > 2 * MAX_TEXT or len(lines) > MAX_LINES:
            raise too_large()
        elif not text or not (text[0].isalpha() or pieces(text)):
            apart = bool(lines)
        elif (text[0].isalpha() and not text.startswith("sep=")) or not _is_frame(text):
            lines.append(described(len(lines), numbers, text, apart, words))
            apart = False
    for line in lines:
        if 1 < line.width <= 3 and line.parted and (joined := _without_stray_spaces(line, lines, words)):
            lines[line.at] = joined
        elif line.word < SOUNDS_RIGHT and _is_inside_list(line, lines):
            lines[line.at] = line._replace(word=SOUNDS_RIGHT)  # of another language, perhaps
        elif line.cells and _is_spaced_title(line, lines, words):
            lines[line.at] = line._replace(cells=False)
    if not any(map("".join(sources).__contains__, BULLETS)):
        return lines
    return [
        line._replace(bulleted=True) if sources[line.numbers[0] - 1].lstrip().startswith(BULLETS) else line
        for line in lines
    ]


def _is_spaced_title(line: Line, lines: list[Line], words: WordList | None) -> bool:
    """Whether a line of single letters spells words, and stands alone above a grid or a list."""
    if (line.at and not line.apart) or [each.apart for each in lines[line.at + 1 : line.at + 3]] != [
        True,
        False,
    ]:
        return False
    spelled = [word.replace(" ", "") for word in re.split(" {2,}", line.text)]
    is_long = len("".join(spelled)) == line.width >= SHORTEST_SPACED_TITLE
    return is_long and all(wordiness(word, words) == KNOWN for word in spelled)


def _is_inside_list(line: Line, lines: list[Line]) -> bool:
    """Whether a line has runs of letters on both sides, with lengths too uneven for a grid's rows."""
    if not (LIST_CONTEXT <= line.at < len(lines) - LIST_CONTEXT and line.text.isalpha()):
        return False
    near = lines[line.at - LIST_CONTEXT : line.at + LIST_CONTEXT + 1]
    for side in near[:LIST_CONTEXT], near[-LIST_CONTEXT:]:
        if len({other.width for other in side}) <= 2:
            return False
    return not any(other.parted or other.apart for other in near[1:])


def _without_stray_spaces(line: Line, lines: list[Line], words: WordList | None) -> Line | None:
    """A line as one run, if that is as long as the runs next to it and its pieces are not all words."""
    run = "".join(line.pieces)
    near = [other for other in lines[max(0, line.at - 3) : line.at + 4] if not other.parted]
    alike = [other for other in near if other.width == len(run) and other.word < KNOWN]
    if sum(other.case == _case(run) for other in alike) < 2:
        return None
    if len(run) == line.width or not re.fullmatch(r"[^\W\d_]++(?: [^\W\d_]++)++", line.text):
        return None
    word = min(wordiness(piece, words) for piece in line.pieces)
    if word == KNOWN or (word and (line.width > 2 or line.apart)):
        return None
    return described(*line[:2], run, line.apart, words)._replace(text=line.text)


def described(at: int, numbers: Sequence[int], text: str, apart: bool, words: WordList | None) -> Line:
    """A line with all that can be said of it alone."""
    text = text.strip(" ")
    found = [text] if text.isalpha() else pieces(text) or [text]
    if len(found) == 1:
        is_plain = found[0].isalpha()
        run = found[0] if is_plain else split_run(found[0])
        tiles = is_plain or all(is_tile(cell) for cell in set(run) - {"/"})
        case = _case(found[0].replace("Qu", "Q").replace("ß", ""))
        word = wordiness(found[0], words)
        return Line(at, numbers, text, apart, found, False, len(run), case, word, tiles, False)
    joined = "".join(found)
    if len(joined) == len(found) and joined.isalpha():
        is_head = len(found) > 5 and (TITLE_WORDS.fullmatch(joined) or _is_alphabet(found))
        return Line(at, numbers, text, apart, found, True, len(found), _case(joined), 0, True, not is_head)
    tiles = all(map(is_tile, set(found)))
    short = sum(len(face_of(piece)) == 1 and not piece.isdigit() for piece in found)
    cells = 2 * short > len(found)
    if 2 * short == len(found):
        cells = tiles and not re.search(r"[^\W\d]{4}", text)
    case = _case("".join([piece.lstrip("-")[:1] for piece in found]) if cells else text)
    line = Line(at, numbers, text, apart, found, True, len(found), case, 0, tiles, cells)
    if cells:
        return line
    lettered = [piece for piece in found[:MAX_SIDE] if any(map(str.isalpha, piece))]
    telling = lettered if line.has_runs else lettered[:1] or [""]
    return line._replace(word=sum(wordiness(piece, words) for piece in telling) / len(telling))


def _is_alphabet(letters: list[str]) -> bool:
    return letters[0] in "Aa" and letters[1] in "Bb" and are_column_labels(letters)


def _case(text: str) -> str:
    if text.isupper() or text.islower():
        return "upper" if text.isupper() else "lower"
    return "title" if re.sub(r"^[\W\d_]++|[ \t,].*", "", text).istitle() else ""


def wordiness(piece: str, words: WordList | None) -> float:
    """How surely a piece is a word: by the word list if there is one, and else by its sound."""
    key = fold(piece if piece.isalpha() else piece.strip(":()*").removeprefix("#"))
    if not key.isalpha():  # "x-ray" or "Hello!", rather than a row with wildcards and holes
        spelled = re.fullmatch(r"([^\W\d_]++)(?:[-'’][^\W\d_]++)?[.!?]?", key)
        if not spelled or spelled[1] == key:  # the pattern also takes signs such as ² for letters
            return 0
        return min(wordiness(spelled[1], words), SOUNDS_RIGHT)
    if not key.isascii():  # nothing is known of how other scripts sound
        if words is not None and key in words:
            return KNOWN
        return UNKNOWN if len(key) <= LONGEST_WORD else 0
    if len(key) <= LONGEST_WORD and TITLE_WORDS.fullmatch(key):
        return KNOWN
    sounds_right = len(key) <= LONGEST_WORD and PRONOUNCEABLE.fullmatch(key)
    if words is None:
        return SOUNDS_RIGHT if sounds_right else 0
    if (sounds_right or not re.search("[^aeiouy]{6}|[jqv][^aeiouy]", key)) and len(key) > 1 and key in words:
        return KNOWN
    if not sounds_right:
        return 0
    return UNKNOWN if words.has_common else SOUNDS_RIGHT


def _cleaned(sources: list[str], skip: frozenset[int]) -> list[Numbered]:
    """The lines as they showed. A tag such as <br> makes several of one, with the same number."""
    if skip:
        sources = ["\0" if number in skip else line for number, line in enumerate(sources, 1)]
    text = remove_code_fences(_plain_forms(simplify_emoji(normalize_text("\n".join(sources)))))
    if "(" in text or "[" in text:
        text = re.sub(BRACKETED_BONUS, r":\1\2", text)
    texts = text.split("\n")
    numbers: Sequence[int] = range(1, len(texts) + 1)
    if len(texts) != len(sources):
        numbers = [at for at, line in enumerate(sources, 1) for _ in normalize_text(line + " ").split("\n")]
    return [(number, text) for number, text in zip(numbers, texts, strict=False) if number not in skip]


def _plain_forms(text: str) -> str:
    """The text with a plain character for each full-width, bold or boxed one, and plain bars."""
    if text.isascii():
        return text
    forms = {char: plain for char in distinct_characters(text) if len(plain := normalize("NFKC", char)) == 1}
    boxed = {chr(ord(first) + at): chr(ord("A") + at) for first in BOXED_LETTERS for at in range(26)}
    changes = {char: plain for char, plain in forms.items() if plain.isascii()} | boxed | BARS | {"、": ","}
    return text.translate(str.maketrans(changes))


def _unwrapped(lines: list[Numbered]) -> list[Numbered]:
    """The lines without the code, the name or the bullets round them. An array's rows are lines."""
    text = "\n".join([line for _, line in lines])
    if len(text) > 2 * MAX_TEXT or not re.search(r"[-\[{(*•◦▪·>=]|:(?![23])", text):
        return lines
    if re.search(r"\[ ?\w\w? ?\] ?\[ ?\w\w? ?\] ?\[", text):  # each tile in brackets
        return [(number, re.sub(r"[\[\]]", " ", line)) for number, line in lines]
    wrapping = ["^ *+>(?: |$)", NAMED, CODE]
    if len(re.findall(f"(?m){BULLET}", text)) > 1:
        wrapping.append(BULLET)
    if len(re.findall(f"(?m){LETTER_BULLET}", text)) >= FEWEST_IN_COLUMN:
        wrapping.append(LETTER_BULLET)
    unwrap = re.compile("|".join(wrapping).replace("(?i)", ""), re.IGNORECASE).sub
    bold = re.compile(r"\*\*(\w++)\*\*").sub
    return [
        (number, line if line.isalpha() else unwrap("", bold(r"\1", line) if "**" in line else line))
        for number, line in _with_arrays_opened(lines, text)
    ]


def _with_arrays_opened(lines: list[Numbered], text: str) -> list[Numbered]:
    """The lines, where each array is a paragraph in place of the code that holds it."""
    opened: list[Numbered] = []
    done = offset = at = 0
    for before, rows in _arrays(text):
        places = []
        for start, _ in rows:
            at, offset = at + text.count("\n", offset, start), start
            places.append(at)
        opened += [*lines[done : places[0]], (0, "")]
        if re.search(LIST_NAME, before):
            opened.append((lines[places[0]][0], "words:"))
        contents = [(lines[place][0], row) for place, (_, row) in zip(places, rows, strict=True)]
        opened += [*contents, (0, "")]
        done = at + 1
    return opened + lines[done:]


def _arrays(text: str) -> list[tuple[str, list[tuple[int, str]]]]:
    """Each array in a text: the code before it, and its rows with their offsets."""
    arrays, taken = [], []
    for spans in array_spans(text):
        rows = [(start, _row_of_array(text[start:stop])) for start, stop in spans]
        arrays.append((spans[0][0], [*rows, (spans[-1][1], "")]))
        taken.append(range(spans[0][0], spans[-1][1] + 1))
    for flat in re.finditer(FLAT_ARRAY, text) if "]" in text or "}" in text else ():
        quoted = flat[2].count('"') > 1 or flat[2].count("'") > 1
        is_array = quoted or (flat[1] is not None and len(pieces(flat[2])) > 1)
        if is_array and not any(flat.start(2) in span for span in taken):
            parts = re.finditer(r"(?m)^.*$", flat[2])
            arrays.append((flat.start(2), [(flat.start(2) + part.start(), part[0]) for part in parts]))
    return [(text[max(0, start - 40) : start], rows) for start, rows in sorted(arrays)]


def _row_of_array(inside: str) -> str:
    cells = split_cells(inside.replace("\n", " ").strip().rstrip(","), "," if "," in inside else " ")
    return " ".join(cell.strip() or HOLES[0] for cell in cells)


def _gathered(lines: list[Numbered]) -> Iterator[tuple[Sequence[int], str]]:
    """The lines, with each column of single letters as rows, and the middle of each long list as one."""
    if sum([len(text.strip()) <= len("Qu") for _, text in lines]) < FEWEST_IN_COLUMN:
        yield from _with_middle_as_one(lines)
        return
    stretch: list[Numbered] = []
    for short, group in groupby(lines, lambda line: _is_letter_or_empty(line[1].strip())):
        part = list(group)
        if short and len(part) >= FEWEST_IN_COLUMN <= sum(bool(text.strip()) for _, text in part):
            yield from _with_middle_as_one(stretch)
            yield from _column_as_rows(part)
            stretch = []
        else:
            stretch += part
    yield from _with_middle_as_one(stretch)


def _with_middle_as_one(lines: list[Numbered]) -> Iterator[tuple[Sequence[int], str]]:
    middle = [line for line in lines[KEPT_APART:-KEPT_APART] if line[1].strip()]
    is_long = len(middle) >= KEPT_APART
    start, stop = (KEPT_APART, len(lines) - KEPT_APART) if is_long else _middle_of_words(lines)
    if start == stop:
        yield from [((number,), text) for number, text in lines]
        return
    middle = middle if is_long else lines[start:stop]
    yield from _with_middle_as_one(lines[:start])
    yield [number for number, _ in middle], "\n".join([text for _, text in middle])
    yield from _with_middle_as_one(lines[stop:])


def _middle_of_words(lines: list[Numbered]) -> tuple[int, int]:
    """The start and stop of the first long stretch of lone words in one case, less its ends; or (0, 0).

    Lines of one length may be a grid, and end the stretch, unless all but two can be pronounced.
    """
    if len(lines) < FEWEST_MERGED + 2 * WORDS_APART:
        return 0, 0
    texts, marks = [text.rstrip(" ") for _, text in lines], list[bool]()
    for _, group in groupby(texts, len):
        alike = list(group)
        is_even = len(alike) >= SMALLEST_SIDE
        may_be_grid = is_even and sum([not PRONOUNCEABLE.fullmatch(text.lower()) for text in alike]) > 2
        marks += [False] * len(alike) if may_be_grid else map(str.isalpha, alike)
    for found in re.finditer(b"\1{%d,}" % (FEWEST_MERGED + 2 * WORDS_APART), bytes(marks)):
        words = " ".join(texts[slice(*found.span())])
        if words.isupper() or words.islower() or words.istitle():
            return found.start() + WORDS_APART, found.end() - WORDS_APART
    return 0, 0


def _is_letter_or_empty(text: str) -> bool:
    return not text or (len(text) == 1 and not text.isdigit()) or text in ("Qu", "QU", "qu")


def _column_as_rows(part: list[Numbered]) -> Iterator[tuple[Sequence[int], str]]:
    """Lines of one letter each as one row, or as several if wider gaps part them."""
    filled = [at for at, (_, text) in enumerate(part) if text.strip()]
    step = min(after - before for before, after in pairwise(filled))
    starts = [at for at in range(1, len(filled)) if filled[at] - filled[at - 1] > step]
    cuts = [0, *(starts if len(starts) > 1 else ()), len(filled)]
    if filled[0] > 0:
        yield EMPTY_LINE
    for start, stop in pairwise(cuts):
        row = [part[at] for at in filled[start:stop]]
        yield [number for number, _ in row], " ".join([text.strip() for _, text in row])
    if filled[-1] < len(part) - 1:
        yield EMPTY_LINE


def _is_frame(line: str) -> bool:
    """Whether a line is part of a drawn table, or a spreadsheet's note of its separator."""
    if re.fullmatch(r"[-=+|:\s─-╿]+", line):
        return bool(re.search("[=─-╿]|[-+]\\+|\\+ ?-", line)) or ("|" in line and "--" in line)
    return line.startswith("sep=")
