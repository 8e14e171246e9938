"""What a user does while a picture is still being read."""

from playwright.sync_api import expect

from tests.e2e.puzzles import RING, encoded, pixel_maze

# Makes the next picture slow: it is kept from the worker until `release()`.
HOLD = """() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.op !== "maze.open_picture") return post.call(this, message, ...rest);
    Worker.prototype.postMessage = post;
    window.release = () => post.call(this, message, ...rest);
  };
}"""


def test_the_picture_on_show_stays_whole_and_a_later_paste_wins(visit):
    me, (image, steps) = visit("#maze"), pixel_maze(7, 10)
    me.upload("#photo-file", "first.png", encoded(image), "image/png")
    me.sees(f"{steps} steps")
    me.page.evaluate(HOLD)
    me.upload("#photo-file", "second.png", encoded(pixel_maze(9, 10)[0]), "image/png")
    me.until(lambda: me.page.evaluate("'release' in window"))

    me.unfold("Mend the reading")
    me["#show-walls"].check()
    me["#show-walls"].uncheck()
    assert me.colour(31, 11) == (255, 255, 255)

    me.paste(RING)
    me.page.evaluate("release()")
    expect(me["#route-text"]).to_contain_text("S*****E")
    expect(me.maze).to_have_value(RING)
    me.press("Undo")
    me.sees(f"{steps} steps")
