"""From navigation to the first answer, on a fast line and on a slow one, beside a stock `loadPyodide()`."""

import shutil
import tempfile
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

from playwright.sync_api import expect, sync_playwright

from tests.bench.line import Line, serving_through
from tests.bench.tables import ms, table, verdict
from tools.browsers import chromium_options
from tools.install import PYODIDE
from tools.steps import DIST

ROUNDS = 7
# For each line: a function that makes it, and each visit's target, as a ratio to stock Pyodide's time.
RACES = {
    "On a fast line": (Line, {"First visit": 2.5, "Second visit": 6, "Third visit": 6}),
    "At 10 Mbit/s, with a 40 ms round trip": (partial(Line, 10e6, 0.040), {"First visit": 2}),
}
LINKS = {
    "Words: a 4×4 board": "#words?text=streanildepoxmch&v=1",
    "Words: a board of 1,300": "#words?text=perslatgsineters&v=1",
    "Maze": "#maze?" + urlencode({"text": "#####\nS...#\n###.E", "v": 1}),
}
BROWSER_START_MS = 1500  # for the browser itself to finish starting
STOCK_PAGE = '<!doctype html><p id="summary"></p><script type="module" src="stock.js"></script>'
STOCK_SCRIPT = """import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.getElementById("summary").textContent = "0 steps";"""
# Settles just after the frame that shows an answer, with the time since navigation began.
STOPWATCH = """window.answered = new Promise((resolve) => {
  new MutationObserver(() => {
    if (!/\\d (word|step)/.test(document.getElementById("summary")?.textContent)) return;
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { childList: true, subtree: true });
});"""


@contextmanager
def visiting(playwright, profile, url):
    """A page in a browser that has just been started, and the milliseconds that its first answer took."""
    with playwright.chromium.launch_persistent_context(profile, **chromium_options()) as browser:
        page = browser.pages[0]
        page.add_init_script(STOPWATCH)
        page.wait_for_timeout(BROWSER_START_MS)
        page.goto(url, wait_until="commit")
        yield page, page.evaluate("window.answered")


def stock_visit(playwright, url):
    """A list of one time: the milliseconds that stock Pyodide takes to load on a first visit."""
    with tempfile.TemporaryDirectory() as profile, visiting(playwright, profile, url) as (_, time):
        return [time]


def gridwalk_visits(playwright, url, count):
    """The time of each of a new visitor's visits. Each lasts until the site is ready for use offline."""
    times = []
    with tempfile.TemporaryDirectory() as profile:
        for _ in range(count):
            with visiting(playwright, profile, url) as (page, time):
                expect(page.locator("#offline-state")).to_contain_text("ready to work", timeout=60_000)
                times.append(time)
    return times


def measure(playwright, folder, line, visits, link):
    """Serve a folder through a line, and call `visits` on a link.

    Returns the bytes sent before the service worker, those sent in all, and then the times.
    """
    with serving_through(line, folder) as url:
        times = visits(playwright, url + link)
    first = takewhile(lambda response: response.path != "offline.js", line.sent)
    return [sum(response.size for response in first), sum(response.size for response in line.sent), *times]


def megabytes(size):
    """A size in bytes, as text."""
    return f"{size / 1e6:.2f} MB"


def race(playwright, folder, title, new_line, targets):
    """The table of median sizes and times on one line, with each time's ratio to stock Pyodide's."""
    visits = partial(gridwalk_visits, count=len(targets))
    starts = [(stock_visit, "stock/"), *((visits, link) for link in LINKS.values())]
    rounds = [[measure(playwright, folder, new_line(), *start) for start in starts] for _ in range(ROUNDS)]
    (stock_size, _, stock), *medians = [
        [median(figure) for figure in zip(*results, strict=True)] for results in zip(*rounds, strict=True)
    ]
    blanks = [""] * (len(targets) - 1)
    rows = [["Stock `loadPyodide()`, doing nothing", megabytes(stock_size), "", f"{ms(stock)} ms", *blanks]]
    for name, (first, whole, *times) in zip(LINKS, medians, strict=True):
        paired = zip(times, targets.values(), strict=True)
        cells = [f"{ms(time)} ms, {verdict(stock / time, aim)}" for time, aim in paired]
        rows.append([name, megabytes(first), megabytes(whole), *cells])
    return table([title, "To the first answer", "In all", *targets], rows)


def run():
    """A table of download sizes and start-up times for each line."""
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = shutil.copytree(DIST, Path(scratch, "site"))
        shutil.copytree(PYODIDE, folder / "stock")
        (folder / "stock/index.html").write_text(STOCK_PAGE)
        (folder / "stock/stock.js").write_text(STOCK_SCRIPT)
        return "\n".join(race(playwright, folder, title, *setting) for title, setting in RACES.items())
