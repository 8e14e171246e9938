"""The shortcuts for bare rectangles give what the whole reader gives."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridwalk import PuzzleError, solve_mazes
from gridwalk.maze.text import evident, mazes
from gridwalk.maze.text.bare import bare_draft
from gridwalk.maze.text.draft import Told


def rectangle(rng):
    """Walls and floor at random, perhaps framed, spaced, doubled or in a margin, with a few other glyphs."""
    rows, cols = rng.randint(2, 14), rng.choice([rng.randint(2, 14), 45])
    ground = rng.choice(["#.", "# ", "#..", "##.", "#. ", "#    ", "#" + "." * 30])
    grid = [rng.choices(ground, k=cols) for _ in range(rows)]
    for frame in rng.choice(["", "#", "#", "# ", "#."]):
        grid = [[frame, *row, frame] for row in [[frame] * len(grid[0]), *grid, [frame] * len(grid[0])]]
    for _ in range(rng.randrange(4)):
        row = rng.choice(grid)
        row[rng.randrange(len(row))] = rng.choice("SSEEGAB. F")
    cell = rng.choice(["{0}"] * 4 + ["{0} ", "{0}{0}"])
    return "\n".join("".join(map(cell.format, row)) for row in grid) + rng.choice(["", "\n"])


def outcome(text, **options):
    try:
        found = solve_mazes(text, **options)
    except PuzzleError as error:
        return str(error)
    return [
        (
            each.understood._replace(rivals=(), layout=each.understood.layout()),
            each.path,
            each.doubts,
            each.others,
        )
        for each in found
    ]


@settings(max_examples=150)
@given(st.integers(0, 2**32).map(Random))
def test_the_shortcut_changes_nothing(rng):
    text = rectangle(rng)
    options = rng.choice([{}, {}, {"start": (1, 1), "goal": (2, 2)}, {"roles": {".": "wall"}}])
    quick = outcome(text, **options)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(mazes, "bare_draft", lambda *_: None)
        assert outcome(text, **options) == quick


def field(rng):
    """Walls and dots of any size and texture, perhaps framed or doubled, with marked or chosen ends."""
    rows, cols = (rng.choice([rng.randint(5, 14), rng.randint(20, 30), 72]) for _ in range(2))
    walls = rng.choice([0, 0.001, 0.02, 0.3, 0.5, 0.7, 0.97])
    grid = [["#."[rng.random() > walls] for _ in range(cols)] for _ in range(rows)]
    for frame in rng.choice(["", "#", "#", ".", "#."]):
        grid = [[frame, *row, frame] for row in [[frame] * len(grid[0]), *grid, [frame] * len(grid[0])]]
    grid = [[glyph for glyph in row for _ in "12"] for row in grid] if rng.random() < 0.1 else grid
    ends = {}
    for end in rng.choice(
        ["S E", "S G", "start goal", "start goal", "S goal", "S E start", "E G start goal"]
    ).split():
        row, col = rng.randrange(len(grid)), rng.randrange(len(grid[0]))
        grid[row][col] = end if end.isupper() else rng.choice([".", ".", grid[row][col]])
        ends |= {} if end.isupper() else {end: (row, col)}
    return "\n".join(map("".join, grid)) + rng.choice(["", "\n", "\n", "\n#"]), ends


@settings(max_examples=100)
@given(st.integers(0, 2**32).map(Random))
def test_an_evident_reading_is_what_the_judge_would_choose(rng):
    text, ends = field(rng)
    quick = outcome(text, **ends)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("gridwalk.maze.text.evident_reading", lambda *_: None)
        patch.setattr(mazes, "bare_draft", lambda *_: None)
        assert outcome(text, **ends) == quick


def test_what_is_evident():
    text = "\n".join(["#" * 9, "#S......#", *["#.#.#.#.#"] * 4, "#.#...#E#", "#" * 9])
    assert evident.evident_reading(text, Told({})).goal.cells == ((6, 7),)
    assert evident.evident_reading(text.replace("E", "."), Told({})) is None
    assert evident.evident_reading(text.replace("E", ".").replace("S", "."), Told({}, ends=((1, 1), (6, 7))))


@pytest.mark.parametrize(
    ("text", "is_bare"),
    [
        ("#####\n#S.E#\n#####\n", True),
        ("#####\n#S E#\n#####", True),
        ("#####\n#S.E#\n####\n", False),
        ("#####\n#S*E#\n#####\n", False),
        ("# ...\n# S.E\n# ...\n", False),
        ("", False),
    ],
)
def test_what_is_bare(text, is_bare):
    assert bool(bare_draft(text, Told({}))) == is_bare
