"""A file is a document: the user's work on each maze of each page is kept, and no file goes unaccounted."""

import io

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.cli.board_drawing import Look, drawn
from tests.cli.documents import A4, in_pixels, pdf, placed, stroked, word_search
from tests.e2e.puzzles import RING, drawing, encoded, pixel_maze
from tests.unit.picture_mazes import design, middle

CLOSED = [placed(1, 150, 60, 300, doors=0), placed(2, 150, 450, 300, doors=0)]
WARM_UP = design("square", 5, 3).moved(lambda point: (80 + 30 * point[0], 60 + 30 * point[1]))
WORKBOOK = pdf(
    "".join(map(stroked, CLOSED)), word_search(), "", stroked(WARM_UP) + stroked(placed(4, 80, 320))
)


def place_on_route(made, step):
    """The pixel of a PDF's page, as x and y, in the middle of a room on a maze's route."""
    return middle(in_pixels(made, 3000 / A4[1]).rooms[made.route[step]])


def turn_to(me, page, pages=4):
    """Choose a page in the pager that is on screen."""
    me.page.get_by_role("combobox", name="Page").select_option(f"Page {page} of {pages}")


def test_the_work_on_each_page_and_maze_outlasts_turning_a_reload_and_a_second_tab(visit):
    me = visit("#words")
    me.upload("#picture-file", "workbook.pdf", WORKBOOK, "application/pdf")
    me.sees("Tap the start of maze 1")
    me.press("Wall")
    me.drag((100, 100), (300, 100))
    me.settles()
    expect(me["#tools [aria-pressed=true]"]).to_have_text("Wall")
    me.press("Start")
    for made, outcome in zip(CLOSED, ("1 solved · maze 2 needs its ends", "all solved"), strict=True):
        me.tap(*place_on_route(made, 0))
        me.sees("Tap the goal")
        me.tap(*place_on_route(made, -1))
        me.sees(outcome)
    me.press("Next page")
    me.sees("4 words")
    edited = me.letters.input_value().replace("HORSE", "HORSE\nMOP")
    me.letters.fill(edited)
    me.sees("5 words")
    me.press("Next page")
    for _ in range(2):
        expect(me["#source-note"]).to_have_text("No board was found on this page")
        expect(me.letters).to_have_value("")
        me.page.reload()
    me.press("Next page")
    me.sees(r"2 mazes all solved.* maze 1 is about [\d,]+ pixels")  # one is a third of the other's size
    me.page.reload()
    twin = me.another_tab(me.address("kept="))
    turn_to(twin, 2)
    expect(twin.letters).to_have_value(edited)
    turn_to(twin, 1)
    twin.sees("2 mazes all solved")
    assert twin.colour(200, 100) == (0, 0, 0)
    twin.unfold("Mend the reading")
    twin.press("Reset")
    twin.sees("Tap the start")
    turn_to(me, 1)
    expect(me["#reading"]).to_contain_text("from the chosen point to the chosen point")
    me.sees("2 mazes all solved")
    me.press("Undo")
    expect(me.page.get_by_role("combobox", name="Page")).to_have_value("Page 4 of 4")


def test_pages_can_be_turned_while_one_is_still_being_read(visit):
    me = visit("#words")
    me.upload("#picture-file", "book.pdf", pdf(word_search(), "", "", word_search(), ""), "application/pdf")
    me.sees("4 words")
    for delay in (30, 150, 400):  # milliseconds into the reading of the page before
        me.press("Next page")
        me.page.wait_for_timeout(delay)
    me.press("Next page")
    expect(me["#source-note"]).to_have_text("No board was found on this page")
    me.settles()
    expect(me.page.get_by_role("combobox", name="Page")).to_have_value("Page 5 of 5")


def test_each_tab_keeps_its_own_board_picture_and_its_own_maze(visit):
    me = visit("#maze")
    other = me.another_tab("#maze")
    for tab, side, rows in ((me, 7, "STRE ANEL DEPA TMCH"), (other, 9, "CATS HORE BIND LUMP")):
        tab.upload("#photo-file", "maze.png", encoded(pixel_maze(side, 10)[0]), "image/png")
        tab.address("kept=")
        image = drawn([list(row) for row in rows.split()], Look())
        if tab is me:
            ImageDraw.Draw(image).ellipse((146, 146, 178, 178), "black")
        tab.upload("#photo-file", "board.png", encoded(image), "image/png")
        expect(tab["#source-crop"]).to_be_visible()
    me.page.reload()
    expect(me["#source-note"]).to_have_text("Check 1 marked tile")
    me.switch("Maze")
    expect(me["#reading"]).to_contain_text("7 × 7")


def test_several_files_are_all_opened_or_named(visit):
    me = visit("#maze")
    (small, few), (large, many) = pixel_maze(7, 10), pixel_maze(9, 10)
    me.drop_all(
        {"ring.txt": RING.encode(), "a.png": encoded(small), "none.png": b"", "b.png": encoded(large)}
    )
    me.sees(f"{few} steps")
    me.is_told("“none.png” is empty")
    turn_to(me, 2, pages=2)
    me.sees(f"{many} steps")
    me.page.go_back()
    expect(me.maze).to_have_value(RING)
    me.upload("#photo-file", "book.pdf", pdf("", stroked(placed(1, 30, 30))), "application/pdf")
    expect(me["#toast"]).to_contain_text("Opened at page 2 of 2")


def test_a_file_that_waits_for_python_says_so_and_gives_way_to_typing(visit, host):
    host.faults[".wasm"] = "held"
    me = visit("#maze")
    expect(me.maze).to_be_visible()
    me.hand_over("drop", "ring.txt", RING.encode(), "text/plain")
    expect(me["#opening"]).to_have_text("Opening “ring.txt”…")
    me.maze.fill("S.E")
    host.release.set()
    expect(me["#unopened"]).to_contain_text("“ring.txt”")
    expect(me.maze).to_have_value("S.E")
    me["#unopened button"].click()
    me.sees("6 steps")
    me.paste("S.T\n#.#\nA.E")
    for _ in range(2):
        expect(me["#other-kind"]).to_contain_text("Open it in Words")
        me.page.reload()


def test_a_png_is_of_the_crop_and_paper_has_no_controls(visit):
    me, (image, _) = visit("#maze"), drawing()
    wide = Image.new("RGB", (3 * image.width, image.height), "white")
    wide.paste(image, (image.width, 0))
    me.upload("#photo-file", "wide.png", encoded(wide), "image/png")
    me.sees("Route found")
    me.press("Crop")
    me.drag((image.width, 1), (2 * image.width, image.height - 1))
    me.settles()
    saved = Image.open(io.BytesIO(me.download("PNG"))).convert("L")
    assert 0.95 < saved.width / saved.height < 1.05
    assert saved.crop((0, 0, saved.width // 4, saved.height)).getextrema()[0] < 50
    me.page.emulate_media(media="print")
    for link in ("", "#words?text=catsrendlopestab&v=1", "#maze?v=1"):
        if link:
            me.go(link).settles()
        expect(me[":is(button:not(.tile), select, textarea, input):visible"]).to_have_count(0)
