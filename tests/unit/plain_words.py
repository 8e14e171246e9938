"""A plain word solver to test the tuned ones against: it tries every path, by its own copy of the rules."""

from collections.abc import Iterator
from math import prod

RUZZLE = {1: "aeilnorst", 2: "du", 3: "gm", 4: "bcfhpvwy", 5: "k", 8: "xz", 10: "jq"}
BLITZ = {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
WORDAMENT = {1: "e", 2: "ainorst", 3: "cdl", 4: "ghmpu", 5: "bfy", 6: "kvw", 8: "qz", 9: "x", 10: "j"}
SHORTEST = {"big-boggle": 4, "super-big-boggle": 4, "squaredle": 4, "ruzzle": 2, "word-blitz": 2, "coggle": 1}

Grid = list[list[str]]  # cells in lower case, such as "a", "th", "i/s", "re-", "?", "." and "t=3:2w"
Step = tuple[tuple[int, int], str]  # a cell, and the letters taken from it


def text_of(grid: Grid) -> str:
    """The grid as a board's text."""
    return f"{len(grid)} {len(grid[0])}\n" + "\n".join(map(" ".join, grid))


def walks(
    grid: Grid, game: str, moves: int, rest: str, path: tuple[Step, ...] = ()
) -> Iterator[tuple[Step, ...]]:
    """Every way to go on from a path and spell the rest of a word."""
    if not rest:
        yield path
        return
    for row, line in enumerate(grid):
        for col, cell in enumerate(line):
            if path:
                down, across = abs(row - path[-1][0][0]), abs(col - path[-1][0][1])
                if (down + across if moves == 4 else max(down, across)) != 1 or (row, col) in dict(path):
                    continue
            face = cell.split(":")[0].split("=")[0]
            for letters in [rest[0]] if face == "?" else face.strip("-").split("/"):
                letters = "qu" if face != "?" and letters == "q" and "boggle" in game else letters
                misplaced = (face[-1] == "-" and path) or (face[0] == "-" and letters != rest)
                if rest.startswith(letters) and not misplaced:
                    yield from walks(grid, game, moves, rest[len(letters) :], (*path, ((row, col), letters)))


def worth(letters: str, values: dict[int, str]) -> int:
    """The sum of some letters' values."""
    return sum(value for letter in letters for value in values if letter in values[value])


def points(cell: str, letters: str, game: str) -> int:
    """What a tile adds to a word, before any word bonus."""
    face, _, own = cell.split(":")[0].partition("=")
    times = 1 if game == "wordament" else {":2l": 2, ":3l": 3}.get(cell[-3:], 1)
    if own:
        return int(own) * (1 if game == "word-blitz" else times)
    if face == "?":
        return 0
    if game != "wordament":
        return worth(letters, RUZZLE if game == "ruzzle" else BLITZ) * times
    return 20 if "/" in face else 12 if "-" in face else worth(letters, WORDAMENT) + 5 * (len(letters) > 1)


def score(grid: Grid, game: str, path: tuple[Step, ...]) -> int:
    """What a path scores."""
    length = sum(len(letters) for _, letters in path)
    cells = [(grid[row][col], letters) for (row, col), letters in path]
    total = sum(points(cell, letters, game) for cell, letters in cells)
    times = prod({":2w": 2, ":3w": 3}.get(cell[-3:], 1) for cell, _ in cells)
    if game == "ruzzle":
        return total * times + 5 * max(length - 4, 0)
    if game == "word-blitz":
        return total * times + [0, 1, 3, 4, 6, 9, 11, 14, 17, 19, 22][length]
    if game == "wordament":
        return int(total * [1, 1, 1, 1, 1, 1.5, 2, 2, 2.5][min(length, 8)])
    if game == "word-hunt":
        return [100, 100, 100, 100, 400, 800, 1400, 1800, 2200][min(length, 8)] + 400 * max(length - 8, 0)
    if game == "super-big-boggle" and length >= 9:
        return 2 * length
    return [1, 1, 1, 1, 1, 2, 3, 5, 11][min(length, 8)] if "boggle" in game else 1


def solve(
    grid: Grid, game: str, words: list[str], moves: int = 8
) -> dict[str, tuple[int, list[list[tuple[int, int]]]]]:
    """For each word on the board, its best score and all the paths that earn it."""
    answer = {}
    for word in words:
        paths = [(score(grid, game, path), list(dict(path))) for path in walks(grid, game, moves, word)]
        if paths and len(word) >= SHORTEST.get(game, 3):
            best = max(paths)[0]
            answer[word] = best, [cells for points, cells in paths if points == best]
    return answer
