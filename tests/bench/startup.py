"""From navigation to the first answer, on a first visit and on later ones, beside a stock `loadPyodide()`."""

import gzip
import shutil
import tempfile
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

from playwright.sync_api import expect, sync_playwright

from tests.bench.tables import ms, table, verdict
from tools.browsers import chromium_options
from tools.install import PYODIDE
from tools.serve import PREFIX, SiteHandler, serving
from tools.steps import DIST

ROUNDS = 7
TARGETS = {"First visit": 2.5, "Second visit": 6, "Third visit": 6}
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


def gridwalk_visits(playwright, url):
    """The time of each of a new visitor's visits. Each lasts until the site is ready for use offline."""
    times = []
    with tempfile.TemporaryDirectory() as profile:
        for _ in TARGETS:
            with visiting(playwright, profile, url) as (page, time):
                expect(page.locator("#offline-state")).to_contain_text("ready to work", timeout=60_000)
                times.append(time)
    return times


def measure(playwright, folder, visits, link):
    """Serve a folder and call `visits` on a link. Returns its times, and the paths fetched first.

    Those are the paths that came before the service worker, which fetches all the rest.
    """
    fetched = []

    class RecordingHandler(SiteHandler):
        def do_GET(self):
            fetched.append(self.path.removeprefix(PREFIX))
            super().do_GET()

    with serving(folder, handler=RecordingHandler) as url:
        return visits(playwright, url + link), set(takewhile("offline.js".__ne__, fetched))


def gzipped_size(folder, paths):
    """The total gzipped size of the files at these paths in a site's folder, as text in megabytes."""
    files = [folder / path / "index.html" if (folder / path).is_dir() else folder / path for path in paths]
    return f"{sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file()) / 1e6:.2f} MB"


def run():
    """The table of download sizes and median start-up times, with each time's ratio to stock Pyodide's."""
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = shutil.copytree(DIST, Path(scratch, "site"))
        shutil.copytree(PYODIDE, folder / "stock")
        (folder / "stock/index.html").write_text(STOCK_PAGE)
        (folder / "stock/stock.js").write_text(STOCK_SCRIPT)
        starts = [(stock_visit, "stock/"), *((gridwalk_visits, link) for link in LINKS.values())]
        rounds = [[measure(playwright, folder, *start) for start in starts] for _ in range(ROUNDS)]
        stock_size, *sizes = [gzipped_size(folder, paths) for _, paths in rounds[0]]
    (stock,), *medians = [
        [median(visit) for visit in zip(*(times for times, _ in results), strict=True)]
        for results in zip(*rounds, strict=True)
    ]
    rows = [["Stock `loadPyodide()`, doing nothing", stock_size, f"{ms(stock)} ms", "", ""]]
    for name, size, times in zip(LINKS, sizes, medians, strict=True):
        paired = zip(times, TARGETS.values(), strict=True)
        rows.append([name, size, *(f"{ms(time)} ms, {verdict(stock / time, aim)}" for time, aim in paired)])
    return table(["To the first answer", "Gzipped", *TARGETS], rows)
