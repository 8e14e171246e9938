"""The service worker: use offline, installing, and upgrading to a new build."""

import shutil
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from tests.e2e.puzzles import BOARD, RING, drawing, encoded
from tools import assemble as assembly
from tools.assemble import SITE, assemble
from tools.serve import PREFIX

KEPT = """async () => {
  const cache = await caches.open((await caches.keys()).find((name) => name.endsWith("/")));
  return (await cache.keys()).map(({ url }) => url);
}"""
CONTROLLED = """async () => {
  const workers = navigator.serviceWorker;
  if (!workers.controller) await new Promise((resolve) => (workers.oncontrollerchange = resolve));
}"""
KEEP_AS_RELEASE_1 = """async (url) => {
  const { scope } = await navigator.serviceWorker.ready;
  const cache = await caches.open(`gridwalk:${scope}`);
  await cache.put(`${url}?sha256-of-it`, new Response((await fetch(url)).body));
}"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((resolve) => (registration.onupdatefound = resolve));
  registration.update();
  await found;
  const worker = registration.installing;
  while (!["activated", "redundant"].includes(worker.state))
    await new Promise((r) => (worker.onstatechange = r));
  return worker.state;
}"""


@pytest.fixture
def me(visit, host):
    """A visitor whose first visit is over. The browser's own cache plays no part."""
    host.uncached = True
    me = visit("#maze", service_workers="allow")
    me.maze.fill(RING)
    me.sees("6 steps")
    me.page.evaluate(CONTROLLED)
    return me


@pytest.fixture(scope="module")
def next_build(tmp_path_factory):
    """A second real build, whose page, scripts, and French and Spanish lists all differ."""
    tmp_path = tmp_path_factory.mktemp("next")
    lists = shutil.copytree(assembly.WORD_LISTS, tmp_path / "lists")
    for code in ("fr", "es"):
        shutil.copy(lists / "it.bin", lists / f"{code}.bin")
    site = shutil.copytree(SITE, tmp_path / "site")
    for file, old, new in (
        ("index.html", ">Gridwalk</span>", ">Next</span>"),
        ("maze/summary.js", '"cell"', '"place"'),
    ):
        (site / file).write_text((site / file).read_text("utf-8").replace(old, new), "utf-8")
    with patch.object(assembly, "WORD_LISTS", lists):
        assemble(tmp_path / "dist", site)
    return tmp_path / "dist"


def french_list_in(dist):
    """The address of a build's French list."""
    return next(dist.glob("assets/*/fr.bin")).relative_to(dist).as_posix()


def kept_once(me, condition):
    """Wait until the files that are kept offline meet a condition."""
    me.until(lambda: condition(me.page.evaluate(KEPT)))


def test_after_one_visit_everything_works_offline(me, host):
    expect(me["#offline-state"]).to_contain_text("ready to work offline")
    me.go("#words?list=fr&text=ME/RE&v=1").sees("words")
    kept_once(me, lambda urls: any("fr.bin" in url for url in urls))
    host.down = True
    me.page.reload()
    expect(me.words.filter(has_text="mère")).to_have_count(1)
    me.go(f"#words?text={BOARD}&v=1")
    expect(me.words.filter(has_text="cats")).to_have_count(1)
    me.go(f"#words?list=es&text={BOARD}&v=1").is_told("Spanish word list could not be loaded")
    me.switch("Maze")
    me.upload("#maze-file", "maze.txt", RING.replace("#", "█"))
    expect(me.maze).to_have_value(RING.replace("#", "█"))
    me.upload("#photo-file", "maze.png", encoded(drawing()[0]), "image/png")
    me.sees("Route found")


def test_the_page_says_when_it_is_ready_for_use_offline_and_no_sooner(visit, host):
    host.faults["en.bin"] = "held"
    me = visit("#maze?text=S.E&v=1", service_workers="allow")
    me.sees("2 steps")
    expect(me["#offline-state"]).to_contain_text("still needs the network")
    host.release.set()
    expect(me["#toast"]).to_have_text("Ready to work offline")


def test_the_site_can_be_installed(me):
    tools = me.page.context.new_cdp_session(me.page)
    errors = {
        error["errorId"] for error in tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    }
    assert errors <= {"in-incognito"}
    assert tools.send("Page.getAppManifest")["errors"] == []


def test_an_upgrade_interrupts_nothing_mixes_nothing_and_keeps_pyodide(me, host, next_build):
    me.page.evaluate("caches.open('a neighbour').then(() => 0)")
    me.page.evaluate(KEEP_AS_RELEASE_1, french_list_in(host.folder))
    french = french_list_in(next_build)
    assert french != french_list_in(host.folder)
    host.folder, host.served = next_build, []
    assert me.page.evaluate(UPDATE) == "activated"
    fetched = [path for path in host.served if path.endswith((".wasm", ".mjs", ".bin"))]
    assert fetched == [PREFIX + french]

    with me.page.expect_worker():  # the open page can still start its own build's worker
        me.page.workers[0].evaluate("setTimeout(() => self.close())")
    me.maze.fill("S..E")
    me.sees("3 steps 4 cells")
    expect(me["h1"]).to_have_text("Gridwalk")

    host.down = True
    me.page.reload()
    me.sees("3 steps 4 places")
    expect(me["h1"]).to_have_text("Next")
    kept_once(me, lambda urls: sum("/main.js" in url for url in urls) == 1)
    assert "a neighbour" in me.page.evaluate("caches.keys()")
    me.go("#words?list=fr&text=ME/RE&v=1").sees("words")


def test_a_file_that_a_deploy_has_removed_asks_for_a_reload_which_brings_the_new_build(me, host, next_build):
    host.folder = next_build
    me.go("#words?list=es&text=ME/RE&v=1").is_told("Gridwalk has been updated")
    me.press("Reload")
    expect(me["h1"]).to_have_text("Next")
    me.sees("words")


def test_a_script_that_a_deploy_has_removed_asks_for_a_reload_too(visit, host, next_build):
    me = visit("#maze?text=S.E&v=1")
    me.sees("2 steps")
    host.folder = next_build
    me.go(f"#words?text={BOARD}&v=1").is_told("Gridwalk has been updated")
    me.press("Reload")
    me.sees("words")


def test_a_half_finished_deploy_leaves_the_old_build_whole(me, host, next_build):
    host.folder, host.faults = next_build, {"maze/page.js": "cut"}
    assert me.page.evaluate(UPDATE) == "redundant"
    me.page.reload()
    me.sees("6 steps 7 cells")
    expect(me["h1"]).to_have_text("Gridwalk")
