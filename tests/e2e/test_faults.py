"""Failed downloads, a worker that dies, full storage, slow work and cancelling."""

import random

import pytest
from playwright.sync_api import expect

from gridwalk import solve_words
from tests.e2e.puzzles import BOARD, RING, SMALL_LIST, serpentine

FULL_DISK = """IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
  throw new DOMException("full", "QuotaExceededError");
};"""
NO_STORAGE = """for (const name of ["localStorage", "indexedDB", "BroadcastChannel"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
}
delete Navigator.prototype.serviceWorker;
delete Navigator.prototype.locks;"""
# Run in the worker: notes its memory, which can then be measured or kept from growing.
WATCH_MEMORY = """() => {
  const grow = WebAssembly.Memory.prototype.grow;
  self.growth = 0;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (self.memoryIsFull) throw new RangeError("Maximum memory size exceeded");
    self.growth += pages;
    return grow.call(this, pages);
  };
}"""
TYPE_EACH = """async (box, texts) => {
  const panel = box.closest("main > div");
  for (const text of texts) {
    box.value = text;
    box.dispatchEvent(new Event("input"));
    await new Promise((done) => {
      const watcher = new MutationObserver(() =>
        panel.classList.contains("stale") || done(watcher.disconnect()));
      watcher.observe(panel, { attributes: true });
    });
  }
}"""


def slow_board():
    """The text of a 100×100 board with four wildcards, which takes long to solve."""
    chance = random.Random(1)
    letters = chance.choices("aeiorstnlpd", k=9996) + ["?"] * 4
    return "\n".join("".join(letters[row : row + 100]) for row in range(0, 10_000, 100))


def test_typing_while_python_loads_is_kept_under_a_true_progress_bar(visit, host):
    host.faults["pyodide.asm.wasm"] = "held"
    me = visit("#maze")
    me.maze.fill(RING)
    expect(me["#meter[value^='0.']"]).to_be_visible()
    assert float(me["#meter"].get_attribute("value")) < 0.5
    host.release.set()
    me.sees("6 steps")
    expect(me["#meter"]).to_be_hidden()


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("pyodide.asm.wasm", "missing"),
        ("pyodide.asm.wasm", "cut"),
        ("pyodide.asm.wasm", "garbled"),
        ("pyodide.asm.mjs", "cut"),
        ("worker/python.js", "missing"),
    ],
)
def test_a_failed_load_says_so_and_a_retry_mends_it(visit, host, file, fault):
    host.faults[file] = fault
    me = visit("#words")
    me.letters.fill(BOARD)
    me.is_told("could not be loaded")
    host.faults.clear()
    me.press("Retry")
    me.sees(f"{solve_words(BOARD).count} words")
    expect(me.alert).to_be_hidden()
    me.errors.clear()  # Pyodide's own, from the start that failed


@pytest.mark.parametrize(
    ("file", "fault"), [("main.js", "missing"), ("words/page.js", "missing"), ("en.bin", "cut")]
)
def test_a_script_or_list_that_fails_to_load_says_so_and_a_retry_mends_it(visit, host, file, fault):
    """The board is in the link, as typing would fetch the list again by itself."""
    host.faults[file] = fault
    me = visit(f"#words?text={BOARD}&v=1")
    me.is_told("could not be loaded")
    host.faults.clear()
    me.press("Retry")
    me.sees(f"{solve_words(BOARD).count} words")


def test_a_worker_that_dies_at_work_is_reported_and_replaced(visit):
    me = visit("#maze")
    me.maze.fill("S.E")
    expect(me["#route-text"]).to_contain_text("S*E")
    me.page.workers[0].evaluate("self.onmessage = () => self.close(); 0")
    me.maze.fill("S..E")
    me.is_told("stopped unexpectedly")
    me.press("Retry")
    me.sees("3 steps")


def test_running_out_of_memory(visit):
    me = visit("#maze")
    me.maze.fill("S.E")
    me.sees("2 steps")
    me.page.workers[0].evaluate(WATCH_MEMORY)
    me.page.workers[0].evaluate("self.memoryIsFull = true")
    me.paste(serpentine(3001)[0])
    me.is_told("ran out of memory")
    me.maze.fill(RING)
    me.sees("6 steps")
    expect(me.alert).to_be_hidden()


@pytest.mark.parametrize("script", [FULL_DISK, NO_STORAGE], ids=["full", "none"])
def test_without_room_to_store_anything(visit, script):
    me = visit("#words", script=script)
    me.use_list(SMALL_LIST)
    me.is_told("will not be here next time")
    me.letters.fill(BOARD)
    me.sees("2 words")
    me.switch("Maze")
    text, steps = serpentine(801)
    me.paste(text)
    me.sees(f"{steps:,} steps")
    me.is_told("will not survive a reload")
    me.maze.fill(RING)
    me.address("text=")
    me.page.reload()
    me.sees("6 steps")


def test_slow_work_shows_progress_and_can_be_cancelled(visit):
    me = visit("#words")
    me.letters.fill(slow_board())
    me.press("Cancel")
    me.is_told("Cancelled")
    expect(me.letters).to_have_value(slow_board())
    me.press("Retry")
    me.sees("so far")  # the quick search for the first words is over, so the slow one is at work
    expect(me["#stage"]).to_have_text("Searching")
    with me.page.expect_worker():
        me.letters.fill(BOARD)
    me.sees(f"{solve_words(BOARD).count} words")


def test_a_tile_of_the_board_before_cannot_be_edited(visit):
    me = visit(f"#words?text={BOARD}&v=1")
    me.sees("words")
    me.letters.fill(slow_board())
    me.tiles.first.click()
    expect(me["#cancel"]).to_be_visible()
    expect(me["#tile"]).to_be_hidden()


def test_fast_typing_never_shows_a_stale_answer(visit):
    me = visit("#maze")
    me.maze.fill("S.E")
    me.sees("2 steps")
    shown = me.maze.evaluate(
        """async (box) => {
          const [summary, shown] = [document.querySelector("#summary strong"), []];
          const note = () => summary.textContent && shown.push([box.value.length - 1, summary.textContent]);
          new MutationObserver(note).observe(summary, { childList: true });
          for (let dots = 2; dots < 150; dots++) {
            box.value = `S${".".repeat(dots)}E`;
            box.dispatchEvent(new Event("input"));
            await new Promise((resolve) => setTimeout(resolve, dots % 10 ? 0 : 60));
          }
          for (let wait = 0; wait < 600 && summary.textContent !== "150 steps"; wait++)
            await new Promise((resolve) => setTimeout(resolve, 50)); // a busy machine may answer only now
          return shown;
        }"""
    )
    me.sees("150 steps")
    assert shown
    assert all(summary == f"{steps} steps" for steps, summary in shown)


@pytest.mark.parametrize("solver", ["words", "maze"])
def test_a_thousand_solves_do_not_grow_memory(visit, solver):
    chance = random.Random(5)
    if solver == "words":
        texts = ["".join(chance.choices("aeiostrnldcm", k=16)) for _ in range(50)]
    else:
        texts = [serpentine(side)[0] for side in range(5, 55, 2)] * 2
    me = visit(f"#{solver}", alone=True, viewport={"width": 320, "height": 200})  # little to paint
    box, tools = me.letters if solver == "words" else me.maze, me.page.context.new_cdp_session(me.page)

    def page_memory():
        tools.send("HeapProfiler.collectGarbage")
        return tools.send("Runtime.getHeapUsage")["usedSize"], tools.send("Memory.getDOMCounters")["nodes"]

    me["html"].evaluate("page => page.style.opacity = 0")  # laid out and drawn as ever, but not composited
    box.evaluate(TYPE_EACH, texts * 2)
    me.page.workers[0].evaluate(WATCH_MEMORY)
    heap, nodes = page_memory()
    box.evaluate(TYPE_EACH, texts * 20)
    assert me.page.workers[0].evaluate("self.growth") == 0
    assert page_memory()[0] < heap + 1_000_000
    assert page_memory()[1] < nodes + 500
