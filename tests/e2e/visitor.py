"""The page, as a visitor uses it."""

import re
from pathlib import Path

from playwright.sync_api import expect

PASTE = """(box, [text, replacing]) => {
  const event = new Event("paste", { bubbles: true, cancelable: true });
  event.clipboardData = new DataTransfer();
  event.clipboardData.setData("text/plain", text);
  if (replacing) box.select();
  if (box.dispatchEvent(event)) {
    box.focus();
    document.execCommand("insertText", false, text);
  }
}"""
HAND_OVER = """([type, files]) => {
  const data = new DataTransfer();
  for (const [name, mime, bytes] of files)
    data.items.add(new File([new Uint8Array(bytes)], name, { type: mime }));
  const event = new Event(type, { bubbles: true, cancelable: true });
  event.clipboardData = event.dataTransfer = data;
  document.body.dispatchEvent(event);
}"""
PAGE_OF = """async ([x, y]) => {
  const canvas = document.querySelector("#canvas");
  canvas.scrollIntoView({ block: "nearest" });
  await new Promise(requestAnimationFrame);
  const [{ left, top }, camera] = [canvas.getBoundingClientRect(), JSON.parse(canvas.dataset.camera)];
  const offset = (place, origin) => (place * camera.zoom + origin) / devicePixelRatio;
  return [left + offset(x, camera.x), top + offset(y, camera.y)];
}"""
COLOUR_AT = """(canvas, [x, y]) => {
  const { left, top } = canvas.getBoundingClientRect();
  const at = [x - left, y - top].map((px) => Math.floor(px * devicePixelRatio));
  return [...canvas.getContext("2d").getImageData(...at, 1, 1).data.slice(0, 3)];
}"""


class Visitor:
    """One tab of the site, in Playwright. It records the tab's script errors and requests."""

    def __init__(self, page, url):
        self.page, self.url, self.errors, self.requests = page, url, [], []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request.url))
        self.status, self.alert = page.get_by_role("status"), page.get_by_role("alert")
        self.letters = page.get_by_role("textbox", name="Letters")
        self.maze = page.get_by_role("textbox", name="Maze")
        self.words = page.locator("#word-list .word")
        self.tiles = page.locator(".tile")
        self.canvas = page.locator("#canvas")

    def __getitem__(self, selector):
        """The locator for a CSS selector."""
        return self.page.locator(selector)

    def go(self, fragment):
        """Go to the site's address with this ending, and return the visitor."""
        self.page.goto(self.url + fragment)
        return self

    def another_tab(self, fragment):
        """The same visitor, with the same storage."""
        return Visitor(self.page.context.new_page(), self.url).go(fragment)

    def press(self, name):
        """Click the button with this accessible name."""
        self.page.get_by_role("button", name=name, exact=True).click()

    def switch(self, mode):
        """Click a mode's tab."""
        self.page.get_by_role("link", name=mode, exact=True).click()

    def unfold(self, title):
        """Open or close the folded panel with this title."""
        self.page.get_by_text(title, exact=True).click()

    def sees(self, summary):
        """Wait until the summary line matches a regular expression, and not in the middle of a number."""
        expect(self.status).to_contain_text(re.compile(rf"(?<![\d,]){summary}"))

    def settles(self):
        """Wait for the answer to the puzzle as it stands."""
        expect(self["main > [id$=-panel]:not([hidden], .stale)"]).to_be_visible()

    def is_told(self, problem):
        """Wait until the alert holds this text."""
        expect(self.alert).to_contain_text(problem)

    def until(self, condition):
        """Wait for a condition that no locator can express, and give its value."""
        for _ in range(600):
            if value := condition():
                return value
            self.page.wait_for_timeout(50)
        raise AssertionError("the condition never held")

    def address(self, pattern):
        """The fragment, once it matches."""
        expect(self.page).to_have_url(re.compile(pattern))
        return "#" + self.page.url.partition("#")[2]

    def upload(self, picker, name, data, mime="text/plain"):
        """Choose a file with this name and content in the file input that `picker` selects."""
        data = data.encode() if isinstance(data, str) else data
        self[picker].set_input_files({"name": name, "mimeType": mime, "buffer": data})

    def use_list(self, words, name="mine.txt"):
        """Open a text as the user's own word list, and wait until it is chosen."""
        self.upload("#own-file", name, words)
        self.address("list=own")

    def paste(self, text, replacing=True):
        """Paste into the maze's text box by a synthetic event, over all its text if `replacing`."""
        self.maze.evaluate(PASTE, [text, replacing])

    def paste_into(self, box, text):
        """Replace what a box holds, by way of the real clipboard."""
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        box.select_text()
        box.press("ControlOrMeta+V")

    def hand_over(self, way, name, data, mime):
        """Drop or paste a file."""
        self.page.evaluate(HAND_OVER, [way, [[name, mime, list(data)]]])

    def drop_all(self, files):
        """Drop several files at once, given each one's bytes by its name."""
        self.page.evaluate(HAND_OVER, ["drop", [[name, "", list(data)] for name, data in files.items()]])

    def download(self, button):
        """Press a button, and return the bytes of the file that it downloads."""
        with self.page.expect_download() as started:
            self.press(button)
        return Path(started.value.path()).read_bytes()

    def clipboard(self):
        """The clipboard's text, once the page has confirmed a copy."""
        expect(self["#toast"]).to_contain_text(re.compile("copied", re.IGNORECASE))
        return self.page.evaluate("navigator.clipboard.readText()")

    def point(self, x, y):
        """Where a place in the maze, in cells or a picture's pixels, is on the page."""
        return self.page.evaluate(PAGE_OF, [x, y])

    def tap(self, x, y):
        """Click a place in the maze."""
        self.page.mouse.click(*self.point(x, y))

    def drag(self, first, last):
        """Drag the mouse from one place in the maze to another."""
        first, last = self.point(*first), self.point(*last)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        self.page.mouse.move(*last, steps=8)
        self.page.mouse.up()

    def colour(self, x, y):
        """The canvas's red, green and blue at a place in the maze."""
        return tuple(self.canvas.evaluate(COLOUR_AT, self.point(x, y)))
