"""--out KEY.pdf: a whole book with every route drawn in, and every word ringed."""

import json

import pypdfium2
import pytest

from gridwalk import PuzzleError
from gridwalk.answer_key import pdf as key_pdf
from gridwalk.cli import run
from tests.cli.documents import A4, cover, pdf, placed, stroked, word_search
from tests.unit.picture_mazes import middle

MAZES = [placed(1, 150, 60, 300), placed(2, 150, 450, 300)]
CLOSED = placed(3, 80, 100, doors=0)
ZOOM = 2


def pages_of(data):
    """Each page of a PDF as a picture, at ZOOM pixels to the point, and its text."""
    return [
        (page.render(ZOOM).to_pil().convert("RGB"), page.get_textpage().get_text_bounded())
        for page in pypdfium2.PdfDocument(data)
    ]


def is_marked(image, x, y, reach):
    """Whether the route's colour comes within so many points of a place."""
    part = image.crop([round(ZOOM * side) for side in (x - reach, y - reach, x + reach, y + reach)])
    return any(red > green + 80 for _, (red, green, _) in part.getcolors(part.width * part.height))


def marked_rooms(image, made):
    return {room for room, corners in enumerate(made.rooms) if is_marked(image, *middle(corners), 9)}


def ringed_cells(image):
    """The cells of `word_search()` that have a ring above their letter or beside it."""
    return {
        (row, col)
        for row in range(8)
        for col in range(8)
        if is_marked(image, 138 + 44 * col, 151 + 44 * row, 21)
    }


@pytest.fixture
def save_key(tmp_path, capsys):
    def save_key(book, *flags, command="solve"):
        (tmp_path / "book.pdf").write_bytes(book)
        status = run([command, str(tmp_path / "book.pdf"), "--out", str(tmp_path / "key.pdf"), *flags])
        return status, pages_of((tmp_path / "key.pdf").read_bytes()), capsys.readouterr()

    return save_key


def test_every_page_is_kept_and_every_puzzle_is_answered(save_key):
    book = pdf(cover(), "".join(map(stroked, MAZES)), word_search(), stroked(CLOSED))
    status, (front, mazes, grid, closed), printed = save_key(book, "--json")
    assert {image.size for image, _ in (front, mazes, grid, closed)} == {(ZOOM * A4[0], ZOOM * A4[1])}
    assert not is_marked(front[0], 297, 421, 290)
    assert [marked_rooms(mazes[0], made) for made in MAZES] == [{*made.route} for made in MAZES]
    assert ringed_cells(grid[0]) >= {(0, 0), (0, 1), (0, 2), (2, 0), (3, 0), (4, 0), (6, 0), (6, 4)}
    assert ringed_cells(grid[0]).isdisjoint({(0, 6), (3, 5), (7, 7)})
    assert (mazes[1], grid[1]) == ("", "")
    assert "ends are unclear" in closed[1]
    answers = [(each["kind"], each["page"]) for each in map(json.loads, printed.out.splitlines())]
    assert (status, answers) == (1, [("maze", 2), ("maze", 2), ("words", 3)])
    assert "2 routes and 4 ringed words on 4 pages. Check page 4" in printed.err
    assert "No puzzle was found on page 1." in printed.err


def test_the_ends_that_are_given_for_a_page_are_used(save_key):
    start, goal = (middle(CLOSED.rooms[CLOSED.route[step]]) for step in (0, -1))
    pixels = [f"{y * 3000 / A4[1]:.0f},{x * 3000 / A4[1]:.0f}" for x, y in (start, goal)]
    flags = "--page", "2", "--start", pixels[0], "--goal", pixels[1]
    status, [(image, _)], _ = save_key(pdf("", stroked(CLOSED)), *flags, command="maze")
    assert (status, marked_rooms(image, CLOSED)) == (0, {*CLOSED.route})


def test_each_of_two_grids_on_a_page_is_ringed_by_its_own_list(save_key):
    other = word_search().replace("(HORSE)", "(MOP)")
    page = f"q .6 0 0 .6 0 380 cm {word_search()} Q q .6 0 0 .6 0 0 cm {other} Q"
    _, [(_, notes)], printed = save_key(pdf(page), "--json", command="words")
    lists = [
        {each["word"].upper() for each in json.loads(line)["words"]} for line in printed.out.splitlines()
    ]
    assert lists == [{"CAT", "COW", "DOG", "HORSE"}, {"CAT", "COW", "DOG", "MOP"}]
    assert "Not found" not in notes


def test_a_book_with_no_puzzle_or_too_many_pages_saves_nothing(save_key, tmp_path):
    with pytest.raises(PuzzleError, match="no maze or word search was found"):
        save_key(pdf(""))
    with pytest.raises(PuzzleError, match="401 pages, and a key has at most 400"):
        save_key(pdf(*[""] * (key_pdf.MAX_PAGES + 1)))
    assert not (tmp_path / "key.pdf").exists()
