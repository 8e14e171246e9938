"""`build.py --untrimmed` gives a working site, for when a release of Pyodide does not fit the trimming."""

import zipfile

import pytest

from gridwalk import solve_words
from tests.e2e.puzzles import BOARD
from tests.e2e.test_start import AGENTS, trampoline_in_use
from tools.assemble import assemble
from tools.install import PYODIDE
from tools.runtime import write_runtime
from tools.trim import GLUE, WASM, write_trimmed_pyodide

WORD_SEARCH = "G O A T H X\nI I Y O W Q\nP U T H O Z\nH E N E C V\nR E D F O X\n\nWords: goat, pig, cow, hen"


@pytest.fixture
def untrimmed_site(tmp_path):
    """The untrimmed build, made from the bytecode of the main build, which it only reads."""
    write_runtime(tmp_path / "runtime", trimmed=False)
    assemble(tmp_path / "dist", runtime_dir=tmp_path / "runtime", compressed=False)
    return tmp_path / "dist"


def test_the_untrimmed_site_ships_all_of_pyodide_and_solves_puzzles(visit, host, untrimmed_site):
    for name in (GLUE, WASM):
        assert next(untrimmed_site.rglob(name)).read_bytes() == (PYODIDE / name).read_bytes()
    with (
        zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as stock,
        zipfile.ZipFile(next(untrimmed_site.rglob("library.bin"))) as shipped,
    ):
        assert set(stock.namelist()) <= set(shipped.namelist())
    assert "WebAssembly are served unchanged" in (untrimmed_site / "notices.txt").read_text("utf-8")

    host.folder = untrimmed_site
    me = visit(f"#words?text={BOARD}&v=1")
    me.sees(f"{solve_words(BOARD).count} words")
    assert not any(path.endswith("/word-search.bin") for path in host.served)
    me.paste_into(me.letters, WORD_SEARCH)
    me.sees("4 words none missing")
    assert any(path.endswith("/word-search.bin") for path in host.served)
    me.go("#maze?text=S.E&v=1").sees("2 steps")
    assert not any(path.endswith("/library.bin") for path in host.served), "the snapshot did not work"
    assert trampoline_in_use(me) == "wasm-gc"

    for fault in (None, "missing"):
        host.faults["snapshot.bin"] = fault
        me = visit("#maze?text=S.E&v=1", user_agent=AGENTS["iPad"])
        me.sees("2 steps")
        assert any(path.endswith("/library.bin") for path in host.served) == bool(fault)
        assert trampoline_in_use(me) == "JavaScript"


def test_a_script_that_does_not_fit_names_the_pattern_and_the_way_out(tmp_path):
    (tmp_path / GLUE).write_text("export default function () {}")
    (tmp_path / WASM).write_bytes(b"")
    with pytest.raises(SystemExit, match=r'(?s)"module factory".*--untrimmed.*docs/pyodide\.md'):
        write_trimmed_pyodide(tmp_path, tmp_path, callers="")
