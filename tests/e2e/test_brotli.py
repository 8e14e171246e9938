"""A distant server's large files come as Brotli copies, and the files themselves stand in if those fail."""

import pytest
from playwright.sync_api import expect

from tests.e2e.test_start import LINKS

DECODER = "decoder.wasm"  # fetched only by a browser that cannot decompress Brotli itself
FIRST_ANSWER = {"pyodide.asm.wasm", "words-snapshot.bin", "en.bin"}
LINK, SUMMARY = LINKS["words"]
DISTANT = "self.isTimingReal = true;"  # without this script, the host seems nearby
# The addresses of the files in the offline copy whose content is not what the service worker lists.
DAMAGED_OFFLINE_FILES = """async () => {
  const { files, lazy } = JSON.parse(/{.*}/.exec(await (await fetch("offline.js")).text())[0]);
  const damaged = [];
  for (const [url, integrity] of Object.entries(files)) {
    if (!url.startsWith("assets/") || lazy.includes(url)) continue;
    const digest = await crypto.subtle.digest("SHA-256", await (await caches.match(url)).arrayBuffer());
    if (`sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}` !== integrity) damaged.push(url);
  }
  return damaged;
}"""


@pytest.fixture(autouse=True)
def distant(host):
    """Make the host distant, and keep it from starting the offline copy, which would fetch every file."""
    host.distant, host.faults["offline.js"] = True, "missing"


def binaries_served(host):
    """The names of the binary files and the Brotli copies that the host has served."""
    return {path.rpartition("/")[2] for path in host.served if path.endswith((".wasm", ".bin", ".brotli"))}


def copies_of(names):
    """The names of these files' Brotli copies."""
    return {f"{name}.brotli" for name in names}


@pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)
def test_a_first_answer_needs_only_the_copies(visit, host):
    visit(LINK, DISTANT).sees(SUMMARY)
    assert binaries_served(host) - {DECODER} == copies_of(FIRST_ANSWER)


def test_a_nearby_server_is_asked_for_the_files_themselves(visit, host):
    visit(LINK).sees(SUMMARY)
    assert binaries_served(host) == FIRST_ANSWER


@pytest.mark.parametrize(
    ("file", "fault", "stand_ins"),
    [
        (".brotli", "missing", FIRST_ANSWER),
        (DECODER, "cut", FIRST_ANSWER),
        ("snapshot.bin.brotli", "garbled", {"words-snapshot.bin"}),
    ],
)
def test_a_file_stands_in_for_its_copy(visit, host, file, fault, stand_ins):
    host.faults[file] = fault
    visit(LINK, f"{DISTANT} delete self.DecompressionStream").sees(SUMMARY)
    assert binaries_served(host) & FIRST_ANSWER == stand_ins


@pytest.mark.parametrize(("file", "fault"), [("pyodide.asm.wasm", "garbled"), ("en.bin", "cut")])
def test_a_copy_that_is_damaged_on_the_way_says_so_and_a_retry_does_without_it(visit, host, file, fault):
    host.faults |= {f"{file}.brotli": fault, file: "missing"}  # or the page might try again by itself
    me = visit(LINK, DISTANT)
    me.is_told("could not be loaded")
    del host.faults[file]
    me.press("Retry")
    me.sees(SUMMARY)


@pytest.mark.parametrize(
    ("script", "plain"), [(DISTANT, set()), ("", FIRST_ANSWER)], ids=["distant", "nearby"]
)
def test_the_offline_copy_is_exact_and_fetches_no_file_in_both_forms(visit, host, script, plain):
    host.faults.clear()
    me = visit(LINK, script=script, service_workers="allow")
    expect(me["#offline-state"]).to_contain_text("ready to work offline")
    served = binaries_served(host) - {DECODER}
    assert {name for name in served if not name.endswith(".brotli")} == plain
    assert served.isdisjoint(
        copies_of(plain - {"pyodide.asm.wasm"})
    )  # too large for a private profile's cache
    assert me.page.evaluate(DAMAGED_OFFLINE_FILES) == []
    host.down = True
    me.page.reload()
    me.sees(SUMMARY)
