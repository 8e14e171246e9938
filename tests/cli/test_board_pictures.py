"""Known boards, drawn and then spoiled. Each must be read exactly, or else not be sure."""

from contextlib import suppress
from itertools import chain, product

import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from gridwalk import PuzzleError, read_board_picture
from gridwalk.image.blob_grids import is_filled_by_board
from gridwalk.image.model import Box
from gridwalk.image.networks import LETTER_CLASSIFIER
from gridwalk.maze.picture.mending import Mending
from gridwalk.maze.picture.sheet import PictureMazes
from gridwalk.words.model.games import GAMES
from gridwalk.words.model.tiles import read_tile
from gridwalk.words.picture import NoBoardError, may_hold_board
from gridwalk.words.picture.bounds import cells_in
from gridwalk.words.picture.game import recognise_game, value_to_type
from gridwalk.words.picture.letters import TileGuess
from gridwalk.words.picture.locate import locate_board
from gridwalk.words.picture.small_print import NO_SMALL_PRINT
from gridwalk.words.picture.templates import settle_by_templates
from tests.cli import picture_drawing
from tests.cli.board_drawing import WORDS, Look, drawn, random_rows
from tests.cli.picture_drawing import Style, picture_of
from tests.unit.picture_mazes import design

WOOD = Look(ground="#474", tile="#ec8", chrome=True)
PLAIN = Look(ground="#348", tile="#eee", pitch=120)
PRINT = Look(pitch=34, letter=0.65, margin=1)
CAMERA = Style(shade=0.5, blur=0.9, noise=8, quality=70)
DICE = Look(pitch=70, letter=0.6, ground="#157", tile="#ddc", ink="#168", round=0.3, dice=True)


def rows_in(text):
    """Split a board that is written as "A B / C D" into rows of tiles."""
    return [row.split() for row in text.split(" / ")]


def seen_in(rows, look, seed=0):
    """Draw a board's rows of tiles in the style `look`, and read the board back from that picture."""
    return read_board_picture(picture_of(drawn(rows, look, seed)))


@pytest.mark.parametrize(
    ("size", "look", "game"),
    [
        ((4, 4), WOOD, None),
        ((3, 3), Look(ruled=True), None),
        ((5, 5), Look(ground="#111", tile="#335", ink="#eee", chrome=True), None),
        ((4, 4), WOOD._replace(pitch=36, chrome=False, margin=0), None),
        ((4, 4), WOOD._replace(slant=-14, camera=CAMERA), None),
        ((4, 4), WOOD._replace(swiped=(0, 1, 6, 9), trail="#ff2020a0"), None),
        ((4, 4), Look(50, ground="#000", tile="#f90", ink="#fff", margin=4), None),
        ((5, 5), Look(tile="#eee", letter=0.45, hints=True, greyed=(0, 1, 2, 3, 4, 12)), "squaredle"),
        ((8, 6), Look(60, 0.42, ground="#111", ink="#eee", swiped=(0, 1, 2, 3, 4, 5, 11)), "strands"),
        ((12, 10), PRINT._replace(chrome=True), "word-search"),
        ((9, 11), PRINT._replace(small=True, ruled=True), "word-search"),
        ((10, 10), PRINT._replace(pitch=44, tall=1.3, slant=9, camera=CAMERA), "word-search"),
        ((30, 30), PRINT._replace(pitch=26), "word-search"),
    ],
)
def test_a_board_of_single_letters_is_read(size, look, game):
    rows = random_rows(*size, seed=1)
    seen = seen_in(rows, look)
    assert (seen.rows, seen.game) == (rows, game)


@pytest.mark.parametrize(
    ("text", "printed", "game"),
    [
        (". A B C . / D E F G H / I K . L M / N O P R S / . T U V .", None, "word-hunt"),
        (". . A . . / . B C D . / E F G H K / . L M N . / . . O . .", None, "squaredle"),
        ("A B C D / E Qu G H / I K L M / N O P R", None, "boggle"),
        ("T:2W E A S / B:3L P M O / N Y:2L R D / C H E L:3W", "ruzzle", "ruzzle"),
        ("T:2W E A S / B:3L P M O / N Y:2L R D / C H E L:3W", "word-blitz", "word-blitz"),
        ("T E A S / B P M O / N Y R D / C H E L", "ruzzle", "ruzzle"),
        ("RE- E A S / B At=6 M O / N Y R U/M / C H E=3 -ING", "wordament", "wordament"),
    ],
)
def test_holes_long_tiles_and_small_print_are_read_and_show_the_game(text, printed, game):
    seen = seen_in(rows_in(text), PLAIN._replace(game=printed, framed="." in text))
    assert (seen.rows, seen.game) == (rows_in(text), game)


@pytest.mark.parametrize(
    ("side", "look", "game"),
    [(10, "tiles", "squaredle"), (10, "paper", "word-search"), (13, "tiles", "word-search")],
)
def test_a_large_board_with_holes_is_a_word_search_in_a_shape(side, look, game):
    faces = {(row, col): "A" for row in range(side) for col in range(row + 1)}
    assert recognise_game(faces, Box(0, 0, side, side), look, NO_SMALL_PRINT).name == game


@pytest.mark.parametrize("seed", range(3))
def test_dice_are_read_any_way_up(seed):
    rows = rows_in("M W Z N / E Qu A C / U H I T / S L D R")
    seen = seen_in(rows, DICE._replace(slant=6, camera=CAMERA), seed)
    assert (seen.rows, seen.game) == (rows, "boggle")


@pytest.mark.parametrize(("printed", "typed"), [(1, None), (3, None), (6, 6), (2, 6)])
def test_a_value_under_a_letter_bonus_is_multiplied_once(printed, typed):
    assert value_to_type(read_tile("E:3L", False), printed, GAMES["word-blitz"]) == typed


def test_a_clean_screenshot_is_sure_and_its_crop_is_the_board():
    rows, look = rows_in("T E A S / B P M O / N Y R D / C H E L"), WOOD._replace(chrome=False, margin=2)
    seen = seen_in(rows, look)
    assert (seen.text, seen.sure, seen.doubts) == ("T E A S\nB P M O\nN Y R D\nC H E L", True, [])
    assert seen.crop == pytest.approx([2 * look.pitch] * 2 + [6 * look.pitch] * 2, abs=look.pitch / 4)


def test_a_misread_board_is_never_sure():
    blurs = [1 + n / 8 for n in range(12)] + [1 + n / 40 for n in range(12)]  # the worst are refused
    right, wrong = {}, {}  # whether each board is sure, by its seed
    for seed, blur in enumerate(blurs):
        rows, ruined = random_rows(4, 4, seed), Style(shade=0.6, blur=blur, noise=14, quality=30)
        with suppress(NoBoardError):
            seen = seen_in(rows, (DICE if seed % 2 else WOOD)._replace(pitch=32, camera=ruined), seed)
            (right if seen.rows == rows else wrong)[seed] = seen.sure
    assert [seed for seed, sure in wrong.items() if sure] == []
    assert len(right) >= 6
    assert any(right.values())
    assert len(wrong) >= 2, "too few boards are misread to show anything: spoil them more"


def test_a_covered_tile_is_in_doubt():
    image = drawn(random_rows(4, 4, 2), PLAIN._replace(margin=0))
    ImageDraw.Draw(image).circle((2.5 * PLAIN.pitch, 1.5 * PLAIN.pitch), PLAIN.pitch / 4, "#a65")
    seen = read_board_picture(picture_of(image))
    assert (seen.sure, [doubt.cell for doubt in seen.doubts]) == (False, [(1, 2)])


def test_a_badge_that_cannot_be_read_is_in_doubt():
    image = drawn(random_rows(4, 4, 2), PLAIN._replace(margin=0, game="ruzzle"))
    ImageDraw.Draw(image).circle((1.14 * PLAIN.pitch, 2.14 * PLAIN.pitch), PLAIN.pitch / 6, "#d33")
    seen = read_board_picture(picture_of(image))
    assert not seen.sure
    assert seen.rows[2][1] + ":3W" in {doubt.cell: doubt.others for doubt in seen.doubts}[2, 1]


def test_of_two_boards_neither_is_sure_until_one_is_cropped():
    boards, image = [random_rows(4, 4, seed) for seed in (3, 4)], Image.new("RGB", (1200, 600), "white")
    for left, rows in zip((0, 640), boards, strict=True):
        image.paste(drawn(rows, PLAIN), (left, left // 16))
    assert not read_board_picture(picture_of(image)).sure
    assert read_board_picture(picture_of(image), crop=(0, 600, 600, 1200)).rows == boards[1]


def prose():
    """An image of some lines of ordinary words, which is no board."""
    image = Image.new("RGB", (700, 500), "white")
    text = "\n".join(" ".join(WORDS[line:] + WORDS[:line]) for line in range(len(WORDS)))
    ImageDraw.Draw(image).text((20, 20), text, "black", ImageFont.load_default(28))
    return image


def maze(shape):
    """An image of a maze of some shape, which is no board."""
    return picture_drawing.drawn(design(shape, 12, seed=1), Style())[0]


@pytest.mark.parametrize(
    "made",
    [
        prose,
        lambda: maze("square"),
        lambda: maze("round"),
        lambda: Image.new("RGB", (300, 200), "white"),
        lambda: Image.new("RGB", (2, 900), "white"),
    ],
)
def test_a_picture_with_no_board_is_refused(made):
    with pytest.raises(NoBoardError, match="No letter board"):
        read_board_picture(picture_of(made()))


def test_a_grid_of_one_letter_is_no_board():
    with pytest.raises(NoBoardError):
        seen_in([["O"] * 5] * 5, PLAIN)


@pytest.mark.parametrize("look", [PLAIN._replace(pitch=60), PRINT])
def test_a_board_in_another_alphabet_is_refused_by_name(look):
    russian = ImageOps.mirror(drawn(rows_in("T O N M / A R H O / N X A T / O M R N"), look))  # with Я and И
    with pytest.raises(NoBoardError, match=r"another alphabet.*Type"):
        read_board_picture(picture_of(russian))


def test_a_grid_of_digits_is_refused_by_name():
    image = Image.new("RGB", (220, 220), "white")
    for at, digit in enumerate("5378691248357629"):
        ImageDraw.Draw(image).text((25 + at % 4 * 50, 20 + at // 4 * 50), digit, "black", font_size=30)
    with pytest.raises(NoBoardError, match="digits"):
        read_board_picture(picture_of(image))


def test_a_letter_with_a_rare_accent_is_read_and_in_doubt():
    image = drawn(rows_in("T E A S / B Z M O / N Y R D / C H E L"), Look(60, margin=0))
    ImageDraw.Draw(image).circle((90, 73), 2, "black")
    seen = read_board_picture(picture_of(image))
    assert (seen.rows[1][1], [doubt.cell for doubt in seen.doubts]) == ("Ż", [(1, 1)])


def cropped(size, look, margins):
    """A board, read from a crop that lies so many steps outside its cells."""
    top, left, bottom, right = margins
    crop = [look.pitch * (2 + at) for at in (-top, -left, size[0] + bottom, size[1] + right)]
    rows = [[*("TEASBPMONYRDCHEL" * 2)[2 * row :][: size[1]]] for row in range(size[0])]
    return read_board_picture(picture_of(drawn(rows, look._replace(margin=2))), crop)


@pytest.mark.parametrize(
    ("size", "look", "margins", "shown", "sure"),
    [
        ((8, 8), PRINT, (2, 2, -1, 2), (7, 8), False),
        ((8, 7), PRINT._replace(ruled=True), (2, 2, -1, 2), (7, 7), False),
        ((5, 5), PLAIN._replace(pitch=50), (2, 2, -1, -1), (4, 4), False),
        ((8, 7), PRINT, (0, 0, -0.55, 0), (7, 7), False),  # the tops of the next letters show
        ((7, 8), PRINT, (0, 0.1, 0.1, 0), (7, 8), True),
        ((7, 8), PRINT, (2, 2, 0.45, 2), (7, 8), True),
        ((4, 4), PLAIN._replace(pitch=50), (2, 0, 2, 0), (4, 4), True),
    ],
)
def test_a_board_that_may_run_off_the_picture_is_in_doubt_but_a_close_crop_is_not(
    size, look, margins, shown, sure
):
    seen = cropped(size, look, margins)
    assert ((len(seen.rows), len(seen.rows[0])), seen.doubts, seen.sure) == (shown, [], sure)


def test_a_word_search_in_a_shape_is_read_within_its_outline_and_with_a_list_in_its_corner():
    lines = ["A", "COW", "SHEEP", "HORSELM", "RBGOATDUN", "TRACTOR", "BARNE", "HEN", "K"]
    rows, listed = [[*line.center(9, ".")] for line in lines], ["SHEEP", "HEN", "BARN"]
    image = drawn(rows, PRINT._replace(margin=2))
    pen, middle = ImageDraw.Draw(image), image.width / 2
    pen.regular_polygon((middle, middle, 5.5 * PRINT.pitch), 4, 45, None, "black", 2)
    pen.text((50, 50), "\n".join(listed), "black", font_size=17, spacing=8)
    seen = read_board_picture(picture_of(image))
    assert (seen.rows, seen.game, seen.listed, seen.sure) == (rows, "word-search", listed, True)
    assert may_hold_board(picture_of(image))


def test_the_search_for_a_maze_gives_way_to_a_board_but_not_to_a_maze():
    def gives_up(image):
        picture = picture_of(image)
        return PictureMazes(picture).gives_up(Mending(), lambda: is_filled_by_board(picture))

    assert not gives_up(maze("square"))
    assert gives_up(drawn(random_rows(6, 6, 5), PLAIN))


def test_a_board_is_told_from_a_maze():
    assert may_hold_board(picture_of(drawn(random_rows(4, 4, 5), WOOD)))
    assert not any(may_hold_board(picture_of(maze(shape))) for shape in ("square", "round"))


@pytest.mark.parametrize(("given", "why"), [(b"ABC", "not a picture"), ("board.png", "pass Path")])
def test_what_is_no_picture_is_refused(given, why):
    with pytest.raises(PuzzleError, match=why):
        read_board_picture(given)


def test_a_printed_list_is_read_and_an_entry_that_is_not_in_the_grid_is_a_doubt():
    rows, listed = random_rows(9, 9, 6), ["Barn", "Green land", "Horse", "TRACTOR"]
    rows[0][:4], rows[2][:5], rows[8][:7] = "BARN", "ESROH", "TRACTOR"
    rows[4] = list("GREENLAND")
    grid, page = drawn(rows, PRINT), Image.new("RGB", (600, 400), "white")
    page.paste(grid)
    pen, font = ImageDraw.Draw(page), ImageFont.load_default(20)
    pen.text((400, 40), "\n".join(listed), "black", font, spacing=12)
    pen.text((400, 8), "TRY TO FIND", "black", font)
    seen = read_board_picture(picture_of(page))
    assert (seen.text, seen.sure) == (seen.grid + "\n\nBARN\nGREEN LAND\nHORSE\nTRACTOR", True)
    pen.text((400, 170), "SHEEP", "black", font)
    seen = read_board_picture(picture_of(page))
    assert (seen.listed[-1], seen.sure) == ("SHEEP", False)


def test_a_staggered_board_is_never_sure():
    image, rows = Image.new("RGB", (540, 500), "white"), random_rows(8, 8, 10)
    for row, col in product(range(8), repeat=2):
        place = 70 + 50 * col + 25 * (row % 2), 70 + 44 * row
        ImageDraw.Draw(image).text(place, rows[row][col], "black", anchor="mm", font_size=28)
    assert not read_board_picture(picture_of(image)).sure


@pytest.mark.parametrize("in_rows", [False, True])
def test_a_grid_whose_every_other_line_is_pale_is_read_whole(in_rows):
    rows, pitch = random_rows(10, 10, 1), PRINT.pitch
    image = drawn(rows, PRINT)
    for at in range(2 * pitch, 11 * pitch, 2 * pitch):
        line = (0, at, image.width, at + pitch) if in_rows else (at, 0, at + pitch, image.height)
        image.paste(image.crop(line).point(lambda intensity: 235 + intensity * 20 // 255), line)
    assert read_board_picture(picture_of(image)).rows == rows


@pytest.mark.parametrize(("pitch", "letter"), [(36, 0.66), (44, 0.5), (50, 0.58)])
def test_a_small_i_on_a_tile_is_sure_and_is_neither_a_ruled_line_nor_an_l(pitch, letter):
    rows = random_rows(8, 8, 1)
    seen = seen_in(rows, Look(pitch, letter, ground="#999", tile="#d4d4d4", small=True))
    assert (seen.rows, seen.doubts) == (rows, [])


def test_a_button_under_a_square_board_is_no_row_of_it():
    rows = random_rows(4, 4, 3)
    assert read_board_picture(picture_of(drawn([*rows, [".", ".", ".", "C"]], Look()))).rows == rows


def test_a_small_ruled_grid_is_read_with_a_list_close_beside_it():
    rows = random_rows(10, 10, 4)
    rows[0][:5], rows[3][:7], rows[6][2:8] = "CABLE", "CIRCUIT", "SOLDER"
    grid, page = drawn(rows, Look(pitch=21, letter=0.7, ruled=True)), Image.new("RGB", (340, 260), "white")
    page.paste(grid, (90, 20))
    ImageDraw.Draw(page).text((90, 26), "CABLE\nCIRCUIT\nSOLDER", "black", anchor="ra", font_size=15)
    seen = read_board_picture(picture_of(page))
    assert (seen.rows, seen.listed) == (rows, ["CABLE", "CIRCUIT", "SOLDER"])


def test_a_board_that_could_as_well_be_greek_is_in_doubt():
    rows = rows_in("T O N E / P A T H / K I M O / E N A B")
    assert (seen := seen_in(rows, PLAIN)).rows == rows
    assert not seen.sure
    assert seen_in([*rows[:3], [*"SNAB"]], PLAIN).sure


def test_a_grid_of_tiny_letters_is_found_whole_and_is_in_doubt():
    seen = read_board_picture(picture_of(drawn(random_rows(10, 12, 1), Look(36, 0.6, margin=1)).reduce(3)))
    assert (len(seen.rows), len(seen.rows[0]), seen.sure) == (10, 12, False)


@pytest.mark.parametrize("row", [0, 6, 7])
def test_a_row_that_is_struck_through_in_colour_belongs_to_the_grid(row):
    rows = random_rows(8, 8, 2)
    look = PRINT._replace(trail="#f01818", swiped=(8 * row, 8 * row + 7))
    seen = seen_in(rows, look)
    assert len(seen.rows) == 8
    wrong = {(row, col) for row, col in product(range(8), repeat=2) if seen.rows[row][col] != rows[row][col]}
    assert wrong <= {doubt.cell for doubt in seen.doubts}


def test_a_dash_in_a_grid_is_no_i():
    rows, image = random_rows(8, 8, 3), drawn(random_rows(8, 8, 3), PRINT)
    pen, centre = ImageDraw.Draw(image), 4.5 * PRINT.pitch
    pen.circle((centre, centre), 15, "white")
    pen.line((centre - 6, centre, centre + 6, centre), "black", 2)
    rows[3][3] = "."
    assert read_board_picture(picture_of(image)).rows == rows


def test_the_edge_of_a_window_is_no_column_that_the_picture_cuts():
    rows = random_rows(9, 9, 4)
    image = drawn(rows, PRINT._replace(ruled=True, margin=0.4))
    seen = read_board_picture(picture_of(ImageOps.expand(image, (6, 0), "black")))
    assert (seen.rows, seen.sure) == (rows, True)


def test_tiles_in_several_colours_have_no_badges():
    rows = random_rows(4, 4, 5)
    image = drawn(rows, Look(ground="#036", tile="#e80", ink="white", round=0, game="wordament"))
    for col in range(3):
        ImageDraw.floodfill(image, (72 + 90 * col, 108), (40, 170, 60), thresh=90)
    seen = read_board_picture(picture_of(image))
    assert (seen.rows, seen.game, seen.sure) == (rows, "wordament", True)


def test_a_doubtful_tile_is_settled_by_its_like_but_not_by_a_near_letter():
    rows = random_rows(10, 10, 6)
    rows[0][:3] = "EEQ"
    picture = picture_of(drawn(rows, PRINT))
    reader = locate_board(picture, Box(0, 0, picture.height, picture.width), LETTER_CLASSIFIER).reader
    cells = cells_in(reader.cells.grid.box)
    doubts = [TileGuess("E", ["F"], False), TileGuess("F", ["E"], False), TileGuess("Q", ["O"], False)]
    guesses = {cell: TileGuess(tile, [], True) for cell, tile in zip(cells, chain(*rows), strict=True)}
    guesses.update(zip(cells, doubts, strict=False))
    assert settle_by_templates(reader, guesses, cells[:3]) == {cells[0]: ("E", [], True)}


def test_a_grid_of_letters_with_no_space_between_them_is_read():
    rows = [[tile.replace("M", "N").replace("W", "V") for tile in row] for row in random_rows(10, 10, 7)]
    assert seen_in(rows, Look(pitch=30, letter=1.02, tall=1.5, margin=1)).rows == rows


def test_letters_that_label_the_rows_are_no_column():
    rows = random_rows(9, 9, 8)
    seen = seen_in([[label, *row] for label, row in zip("ABCDEFGHI", rows, strict=True)], PRINT)
    assert (seen.rows, seen.sure) == (rows, True)


def test_the_crossings_of_faint_lines_are_no_part_of_a_grid():
    rows = random_rows(9, 9, 9)
    image = drawn(rows, Look(pitch=40, letter=0.42, margin=1))
    pen = ImageDraw.Draw(image)
    for x, y in product(range(40, 401, 40), repeat=2):
        pen.line([(x - 6, y), (x + 6, y), (x, y), (x, y - 6), (x, y + 6)], "#888", 2)
    assert read_board_picture(picture_of(image)).rows == rows


def test_round_tiles_with_values_are_no_dice():
    rows = rows_in("A:3W W L D / O F E:2W M / R U D L / M T Z P")
    seen = seen_in(rows, Look(letter=0.66, ground="#322", tile="#ddd", round=0.3, game="word-blitz"))
    assert seen.game == "word-blitz"


@pytest.mark.parametrize("seed", range(2))
def test_a_plain_i_in_a_grainy_photo_is_sure(seed):
    rows = rows_in("S I R E / I D U N / L A I G / C I W F")
    seen = seen_in(rows, PLAIN._replace(slant=5, camera=CAMERA), seed)
    assert (seen.rows, seen.doubts) == (rows, [])
