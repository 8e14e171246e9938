"""PDF and SVG in WebKit."""

from tests.cli.documents import pdf, placed, stroked, svg, word_search


def test_a_pdf_and_an_svg_are_solved(me):
    me.go("#maze")
    me.upload("#photo-file", "maze.pdf", pdf(stroked(placed(1, 30, 30))))
    me.sees("Route found")
    me.upload("#photo-file", "maze.svg", svg(placed(1, 30, 30, doors=0), 'width="132mm" height="132mm"'))
    me.sees("Tap the start")


def test_the_work_on_each_page_outlasts_turning_and_a_reload(me):
    me.go("#maze")
    me.upload("#photo-file", "book.pdf", pdf(stroked(placed(1, 30, 30)), word_search()))
    me.sees("Route found")
    me.tap("#tools [value=goal]")
    me.tap("#canvas")
    me.until(lambda: "chosen point" in me["#reading"].text, "the goal moved")
    me.tap("#maze-panel [aria-label='Next page']")
    me.sees("4 words")
    me.type("#letters", "\nMOP")
    me.sees("5 words")
    me.address("MOP")
    me.browser.refresh()
    me.until(lambda: me.texts("#words-panel .pager option"), "the pager")
    me.tap("#words-panel [aria-label='Previous page']")
    me.until(lambda: "chosen point" in me["#reading"].text, "the goal where it was put")
    me.tap("#maze-panel [aria-label='Next page']")
    me.sees("5 words")
