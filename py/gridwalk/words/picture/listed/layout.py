"""Telling the list from the other print on a sheet, by how it is laid out.

Entries of like size that stand in a column or a row are linked into blocks. A block is the list, or a part of
it, if more of it lies in the grid than chance would put there. Print that is not in the grid belongs to the
list only where an entry would stand.
"""

from collections import Counter

from gridwalk.image.model import Box, bounding_box
from gridwalk.image.sampling import median
from gridwalk.words.picture.listed.entries import PrintedEntry
from gridwalk.words.picture.listed.grid_lines import MIN_TELLING_EVIDENCE

MAX_HEIGHT_RATIO = 1.9  # between the entries of a list, as "acorn" is lower than "Spring"
MAX_UNFOUND_HEIGHT_RATIO = 1.45  # the same, of print that is not in the grid to the usual entry
MAX_MISALIGNMENT = 0.8  # line heights, between the edges or the centres of the entries in a column
MAX_LINE_SPACING = 6.0  # line heights, from one entry of a column to the next
MAX_WRAP_SPACING = 3.0  # line heights, from one line of entries that run on to the next
MAX_ROW_GAP = 4.0  # line heights, from an entry to unclear print beside it that is in the grid
MAX_EXTRA_SPACING = 1.3  # of the list's usual spacing, for print that is not in the grid
MIN_ENTRIES = 3  # fewer are a title, or chance
MIN_LIST_EVIDENCE = 9.0  # the log-odds against chance that make a block a list, if much of it is not found
MIN_FOUND_SHARE = 0.7  # of a block, for it to be a list with less evidence
MIN_LONE_EVIDENCE = 3.0  # of a part of the list that stands apart from the rest
MIN_SOLE_EVIDENCE = 14.0  # of an entry that is the whole list
MIN_CLUE_WORDS = 5  # in a line that holds an entry and its clue
MIN_UNREAD_ENTRIES = 4  # in a column that looks like a list, though it is not in the grid
MAX_UNREAD_WORDS = 3  # in each of those


def choose_list(entries: list[PrintedEntry]) -> list[PrintedEntry]:
    """The entries that make up the list, in its order; none if there is no list."""
    placed = [entry for entry in entries if _is_placed(entry)]
    counts, found = (Counter(entry.line for entry in each for _ in entry.text) for each in (entries, placed))
    prose = {line for line in counts if 2 * found[line] < counts[line]}  # where short words lie by chance
    placed = [entry for entry in placed if entry.line not in prose or entry.evidence > MIN_TELLING_EVIDENCE]
    blocks = [block for block in _blocks(placed) if _is_mostly_placed(block, entries)]
    main = max(blocks, key=lambda block: len(block) + _evidence(block), default=[])
    count = len({entry.text for entry in main})
    if count < MIN_ENTRIES and (count < 2 or _evidence(main) < MIN_LIST_EVIDENCE):
        return []
    height, area = median([entry.box.height for entry in main]), bounding_box([entry.box for entry in main])
    listed = [
        entry for block in blocks if block is main or _is_more_of(block, area, height) for entry in block
    ]
    spacing = _usual_spacing(listed)
    is_one_to_a_line = len({entry.line for entry in listed}) == len(listed)
    words = Counter(entry.line for entry in entries for _ in entry.text.split())
    # Lines that hold an entry and its clue, but whose colon was missed
    clues = {line for line in prose if is_one_to_a_line and words[line] >= MIN_CLUE_WORDS}
    rest = [entry for entry in entries if entry not in listed and entry.line not in clues]
    while more := [entry for entry in rest if _has_a_place(entry, listed, height, spacing)]:
        listed, rest = listed + more, [entry for entry in rest if entry not in more]
    return _in_reading_order(listed)


def sole_entry(entries: list[PrintedEntry]) -> list[PrintedEntry]:
    """A list of one entry, if just one is a line to itself and far too long to be in the grid by chance.

    It is in doubt, as it may be a title.
    """
    counts = Counter(entry.line for entry in entries)
    alone = [entry for entry in entries if counts[entry.line] == 1 and entry.is_found]
    telling = [entry._replace(is_sure=False) for entry in alone if entry.evidence >= MIN_SOLE_EVIDENCE]
    return telling if len(telling) == 1 else []


def has_print_left_over(listed: list[PrintedEntry], entries: list[PrintedEntry]) -> bool:
    """Whether some of `entries` that are not `listed` might be more of the list, by their size and place."""
    boxes = [entry.box for entry in listed]
    height, area = median([box.height for box in boxes]), bounding_box(boxes)
    return any(
        _are_alike(entry.box.height, height, MAX_HEIGHT_RATIO)
        and (entry.box.distance_to(area) < MAX_LINE_SPACING * height or _are_in_row(entry.box, area))
        for entry in entries
        if entry not in listed
    )


def adjoins_list(box: Box, listed: list[PrintedEntry]) -> bool:
    """Whether some print is just above or below an entry, where the list would go on."""
    return any(_are_wrapped(entry.box, box._replace(bottom=box.top + entry.box.height)) for entry in listed)


def looks_like_a_list(entries: list[PrintedEntry]) -> bool:
    """Whether some print has a column of words or short phrases, as a list has, or illegible rows."""
    counts = Counter(entry.line for entry in entries)
    words = [
        entry for entry in entries if counts[entry.line] == 1 and entry.text.count(" ") < MAX_UNREAD_WORDS
    ]
    blurred = [entry for entry in entries if not entry.is_legible and entry.box.width > 2 * entry.box.height]
    blocks = [*_blocks(words, in_rows=False), *_blocks(blurred)]
    return any(len({entry.line for entry in block}) >= MIN_UNREAD_ENTRIES for block in blocks)


def _is_placed(entry: PrintedEntry) -> bool:
    """Whether an entry is in the grid, or nearly, and was read well enough for that to count."""
    if not entry.is_legible:
        return entry.evidence > MIN_TELLING_EVIDENCE
    return entry.evidence > MIN_LONE_EVIDENCE or (entry.is_found and len(entry.text) > 2)


def _evidence(block: list[PrintedEntry]) -> float:
    """The log-odds against some entries being in the grid by chance."""
    return sum({entry.text: entry.evidence for entry in block}.values())


def _blocks(entries: list[PrintedEntry], in_rows: bool = True) -> list[list[PrintedEntry]]:
    """Group entries that are linked, directly or through others, as neighbours in a column or in a row."""
    blocks, rest = [], entries[:]
    while rest:
        block = [rest.pop()]
        for entry in block:
            box, apart = entry.box, list[PrintedEntry]()
            for other in rest:
                is_linked = _are_alike(box.height, other.box.height, MAX_HEIGHT_RATIO) and (
                    _are_in_column(box, other.box, MAX_LINE_SPACING * min(box.height, other.box.height))
                    or (in_rows and (_are_in_row(box, other.box) or _are_wrapped(box, other.box)))
                )
                (block if is_linked else apart).append(other)
            rest = apart
        blocks.append(block)
    return blocks


def _is_mostly_placed(block: list[PrintedEntry], entries: list[PrintedEntry]) -> bool:
    """Whether a block of entries in the grid is more than the few that any print would have there."""
    area = bounding_box([entry.box for entry in block])
    among = sum(area.intersects(entry.box) for entry in entries)
    return len(block) >= MIN_FOUND_SHARE * among or _evidence(block) >= MIN_LIST_EVIDENCE


def _is_more_of(block: list[PrintedEntry], area: Box, height: float) -> bool:
    """Whether a block is a further part of the list that fills `area` with entries of about `height`."""
    box = bounding_box([entry.box for entry in block])
    is_near = box.distance_to(area) < MAX_WRAP_SPACING * height
    is_alike = _are_alike(median([entry.box.height for entry in block]), height, MAX_UNFOUND_HEIGHT_RATIO)
    # Words of the list often stand in the title too.
    is_many = len({entry.line for entry in block}) > 1 or len(block) >= MIN_ENTRIES
    is_clear = any(entry.is_sure for entry in block)  # any blur can be spelt as something in the grid
    return is_alike and _evidence(block) >= MIN_LONE_EVIDENCE and (is_near or (is_many and is_clear))


def _usual_spacing(listed: list[PrintedEntry]) -> float:
    """The usual distance from an entry down to the next in its column; 0 if there are no columns."""
    boxes = [entry.box for entry in listed]
    drops = [
        [
            other.centre[0] - box.centre[0]
            for other in boxes
            if other.top > box.top and _are_aligned(box, other)
        ]
        for box in boxes
    ]
    return median([min(below) for below in drops if below] or [0])


def _has_a_place(entry: PrintedEntry, listed: list[PrintedEntry], height: float, spacing: float) -> bool:
    """Whether print that the grid does not vouch for stands where an entry of the list would.

    That is in a line of entries, or next in a column, or in a row with entries on both sides. A line above
    all of a list with several columns is a heading.
    """
    box, boxes = entry.box, [other.box for other in listed]
    if any(other.line == entry.line for other in listed):
        return entry.is_legible or entry.is_found or len(entry.text) > 3
    is_above = all(box.centre[0] < other.top for other in boxes)
    if not _are_alike(box.height, height, MAX_UNFOUND_HEIGHT_RATIO if is_above else MAX_HEIGHT_RATIO):
        return False
    if is_above and any(_are_in_row(one, other) for one in boxes[:1] for other in boxes[1:]):
        return False
    if any(_are_in_column(box, other, MAX_EXTRA_SPACING * spacing) for other in boxes):
        return not any(box.intersects(other.expanded(-other.height // 4)) for other in boxes)
    row = [other for other in boxes if _are_in_row(box, other)]
    if entry.evidence > MIN_LONE_EVIDENCE and any(
        box.distance_to(other) < MAX_ROW_GAP * height for other in row
    ):
        return True
    is_between = len({other.left < box.left for other in row}) == 2
    is_next = len(row) > 1 and min(map(box.distance_to, row)) < MAX_EXTRA_SPACING * _widest_gap(row)
    return entry.is_legible and (is_between or is_next)


def _widest_gap(row: list[Box]) -> float:
    """The widest space between neighbours in a row."""
    return max(min(box.distance_to(other) for other in row if other is not box) for box in row)


def _are_alike(height: float, other: float, ratio: float) -> bool:
    """Whether neither of two heights is over `ratio` times the other, give or take a pixel."""
    return max(height, other) <= ratio * (min(height, other) + 1)


def _are_aligned(box: Box, other: Box) -> bool:
    """Whether two boxes in different rows share their left edge, their centre or their right edge."""
    left, right = box.left - other.left, box.right - other.right
    shift = min(abs(left), abs(right), abs(left + right) / 2)
    return shift < MAX_MISALIGNMENT * max(box.height, other.height) and not _are_in_row(box, other)


def _are_in_column(box: Box, other: Box, reach: float) -> bool:
    """Whether two boxes are aligned, one above the other, with their middles at most `reach` apart."""
    return abs(box.top + box.bottom - other.top - other.bottom) <= 2 * reach and _are_aligned(box, other)


def _are_in_row(box: Box, other: Box) -> bool:
    """Whether two boxes are level with each other."""
    return 2 * (min(box.bottom, other.bottom) - max(box.top, other.top)) > min(box.height, other.height)


def _are_wrapped(box: Box, other: Box) -> bool:
    """Whether one box is close under another, as in lines of entries that run on like prose."""
    is_close = abs(box.top - other.top) < MAX_WRAP_SPACING * min(box.height, other.height)
    return is_close and box.left < other.right and other.left < box.right


def _in_reading_order(listed: list[PrintedEntry]) -> list[PrintedEntry]:
    """A list's entries down each column, from the left; or row by row, if they do not form columns."""
    boxes = [entry.box for entry in listed]
    columns: list[list[PrintedEntry]] = []
    right = 0
    for entry in sorted(listed, key=lambda entry: entry.box.left):
        if not columns or entry.box.left >= right:
            columns.append([])
        columns[-1].append(entry)
        right = max(right, entry.box.right) if len(columns[-1]) > 1 else entry.box.right

    def row_first(entry: PrintedEntry) -> tuple[int, int]:
        """The top of an entry's row, and its own left edge."""
        return min(box.top for box in boxes if _are_in_row(box, entry.box)), entry.box.left

    return [entry for column in columns for entry in sorted(column, key=row_first)]
