"""The page, as a visitor uses it through WebDriver."""

import re
from base64 import b64decode

from selenium.common import ElementClickInterceptedException, ElementNotInteractableException
from selenium.common import StaleElementReferenceException as Stale
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_S = 45
NOT_YET = (ElementClickInterceptedException, ElementNotInteractableException, Stale)
# WebDriver presses where a control was when it looked, so the control must be in view and no longer moving.
AT_REST = """const [control, done] = arguments;
control.scrollIntoView({ block: "nearest", behavior: "instant" });
const top = control.getBoundingClientRect().top;
setTimeout(() => done(control.getBoundingClientRect().top === top), 250);"""


class Visitor:
    """One window of the site, in Selenium. Files to upload are written to `folder`."""

    def __init__(self, browser, url, folder):
        self.browser, self.url, self.folder = browser, url, folder
        self.run = browser.execute_script

    def __getitem__(self, selector):
        """The first element that matches a CSS selector."""
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def until(self, condition, wanted):
        """The condition's first true value."""
        waiting = WebDriverWait(self.browser, PATIENCE_S, 0.05, NOT_YET)
        return waiting.until(lambda _: condition(), f"never saw {wanted}")

    def go(self, fragment):
        """Go to the site's address with this ending."""
        self.browser.get(self.url + fragment)

    def resize(self, width, height):
        """Resize the window, and wait until the page has that width."""
        self.browser.set_window_size(width, height)
        self.until(lambda: self.run("return innerWidth") == width, f"a window {width} wide")

    def leave(self):
        """Go to a blank page. Fails if the site had a script error."""
        errors = self.run("return self.observed?.errors ?? []")
        self.browser.get("about:blank")
        assert errors == []

    def texts(self, selector):
        """The text of every element that matches a CSS selector."""
        return self.run(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector
        )

    def type(self, selector, text):
        """Type into a field, once it is displayed."""
        self.until(self[selector].is_displayed, selector)
        self[selector].send_keys(text.replace("\n", Keys.RETURN))

    def tap(self, selector):
        """Click an element, once it is in view and has stopped moving."""
        self.until(lambda: self.browser.execute_async_script(AT_REST, self[selector]), f"{selector} at rest")
        self.until(lambda: self[selector].click() or True, selector)

    def sees(self, summary):
        """Wait until the summary line matches a regular expression. Fails if an alert shows first."""

        def reported():
            assert not self["[role=alert]"].is_displayed(), self["[role=alert]"].text
            return re.search(rf"(?<![\d,]){summary}", self["[role=status]"].text)

        self.until(reported, summary)

    def address(self, part):
        """The fragment, once it holds this."""
        self.until(lambda: part in self.browser.current_url, part)
        return "#" + self.browser.current_url.partition("#")[2]

    def upload(self, picker, name, data):
        """Choose a file with this name and content in the file input that `picker` selects."""
        file = self.folder / name
        file.write_bytes(data.encode() if isinstance(data, str) else data)
        self[picker].send_keys(str(file))

    def download(self, button):
        """Tap a button, and return the bytes of the file that it would download."""
        self.run("observed.download = null")
        self.tap(button)
        return b64decode(self.until(lambda: self.run("return observed.download"), "a download").split(",")[1])

    def clipboard(self):
        """What a paste into another page gives, once this one has confirmed a copy."""
        self.until(lambda: "copied" in self["#toast"].text.lower(), "a copy confirmed")
        self.leave()
        self.run("document.body.append(document.createElement('textarea'))")
        self["textarea"].send_keys(Keys.CONTROL, "v")
        return self.until(lambda: self["textarea"].get_property("value"), "the pasted text")
