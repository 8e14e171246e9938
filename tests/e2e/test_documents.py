"""PDF and SVG in the page, and files that are cut short."""

from PIL import Image
from playwright.sync_api import expect

from tests.cli.documents import pdf, placed, stroked, svg, word_search
from tests.e2e.puzzles import drawing, encoded
from tests.e2e.test_offline import CONTROLLED, KEPT
from tools import assemble

MAZE = placed(1, 30, 30)
BOOK = pdf("", stroked(MAZE, width=0), word_search())
KEPT_PAGES = """async () => {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open("gridwalk"));
  const kept = await result(database.transaction("kept").objectStore("kept").getAll());
  database.close();
  return kept.filter((each) => each.mending).map((each) => each.picture.page);
}"""


def is_on_page(me, number):
    """Wait until the pager shows this page of a three-page PDF."""
    expect(me.page.get_by_role("combobox", name="Page")).to_have_value(f"Page {number} of 3")


def test_a_pdf_opens_at_its_first_puzzle_and_its_pages_turn_even_offline(visit, host):
    me = visit("#maze", service_workers="allow")
    me.page.evaluate(CONTROLLED)
    assert not any("/pdf-" in path for path in host.served)
    me.upload("#photo-file", "book.pdf", BOOK, "application/pdf")
    me.sees("Route found")
    is_on_page(me, 2)
    me.until(lambda: sum("/pdf-" in url for url in me.page.evaluate(KEPT)) == len(assemble.PDFJS_FILES))
    me.page.get_by_role("combobox", name="Page").select_option("Page 1 of 3")
    me.is_told("No maze")
    me.until(lambda: me.page.evaluate(KEPT_PAGES) == [1])
    me.press("Undo")
    me.until(lambda: me.page.evaluate(KEPT_PAGES) == [2])
    host.down = True
    me.page.reload()
    me.sees("Route found")
    is_on_page(me, 2)
    me.press("Next page")
    me.sees("4 words")
    is_on_page(me, 3)
    me.page.go_back()
    is_on_page(me, 2)


def test_an_svg_is_only_a_picture_whatever_size_it_states(visit, host):
    me = visit("#maze")
    active = (
        f'<script>fetch("{host.url}ran")</script><image href="{host.url}linked.png" width="9" height="9"/>'
    )
    for drawn in (svg(MAZE, 'viewBox="0 0 500 500" width="100%"', more=active), svg(MAZE, "", namespace="")):
        me.hand_over("drop", "download", drawn, "")
        me.sees("Route found")
        expect(me.page.get_by_role("combobox", name="Page")).to_be_hidden()
        me.press("Clear")
        expect(me.canvas).to_be_hidden()
    assert not any(path.endswith(("ran", "linked.png")) for path in host.served)


def test_a_file_that_cannot_be_read_says_why(visit):
    me, image = visit("#maze"), drawing()[0]
    halves = {f"half.{kind}": (data := encoded(image, kind))[: len(data) // 2] for kind in ("jpeg", "png")}
    for name, data in (halves | {"half.pdf": BOOK[:-400], "half.svg": svg(MAZE)[:-9]}).items():
        me.hand_over("drop", name, data, "")
        me.is_told(f"“{name}” is damaged or cut short")
    me.hand_over("drop", "locked.pdf", pdf("", locked=True), "application/pdf")
    me.is_told("locked with a password")
    expect(me.canvas).to_be_hidden()
    me.hand_over("drop", "thin.gif", encoded(Image.new("P", (38_185, 3)), "GIF"), "image/gif")
    me.is_told("No maze")
