"""What is published: the wheel, the content security policy, the licence notices and the source."""

import io
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect

from gridwalk import solve_words
from tests.e2e.puzzles import BOARD, RING
from tools import install
from tools.runtime import pdf_writer_wheel
from tools.steps import DIST, ROOT
from tools.trim import WASM

# For each library in the WebAssembly: a string that shows it to be there, and a part of its notice.
LINKED_LIBRARIES = {
    b"emscripten_stack_get_base": "Emscripten authors",
    b"__libc_": "Rich Felker",
    b"__cxa_throw": "LLVM Exceptions",
    b"hiwire_new": "hiwire",
    b"ffi_call": "Anthony Green",
    b"BZ2_bzCompress": "Julian R Seward",
    b"deflateInit": "Jean-loup Gailly",
    b"ZSTD_compress": "Meta Platforms",
    b"lzma_code": "liblzma",
    b"sqlite3_open": "SQLite",
    b"expat_": "Thai Open Source Software Center",
    b"libmpdec": "Stefan Krah",
    b"mimalloc": "Daan Leijen",
    b"PyInit__sha2": "HACL* Contributors",
    b"PyInit_unicodedata": "Unicode, Inc.",
}


def test_stock_pyodide_installs_the_published_wheel_with_micropip(visit, host, tmp_path):
    host.folder = shutil.copytree(ROOT / "tests/e2e/stock", tmp_path / "stock")
    shutil.copytree(install.PYODIDE, host.folder / "pyodide")
    wheels = {
        "wheel": next(DIST.glob("gridwalk-*.whl")),
        "pydyf": pdf_writer_wheel(),
        "micropip": install.download_pyodide_wheels("micropip")[0],
    }
    for wheel in wheels.values():
        shutil.copy(wheel, host.folder)
    query = {name: wheel.name for name, wheel in wheels.items()} | {"board": BOARD, "maze": RING}
    expect(visit("?" + urlencode(query)).status).to_have_text(f"{solve_words(BOARD).count} 6", timeout=90_000)


def test_the_policy_allows_only_the_sites_own_origin(visit):
    policy = visit()["meta[http-equiv=Content-Security-Policy]"].get_attribute("content")
    directives = {name: sources for name, *sources in map(str.split, policy.split(";"))}
    assert directives["default-src"] == ["'self'"]
    assert set().union(*directives.values()) <= {"'self'", "'none'", "'wasm-unsafe-eval'", "blob:"}


def test_notices_ship_with_the_site(visit):
    me = visit()
    me.press("Help")
    me.page.get_by_role("link", name="Licences and notices").click()
    for name in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "an-array-of-english-words",
        "naughty-words",
        "profane-words",
        "brotli-dec-wasm",
        "Dropbox",
        "SCOWL",
        "french",
        "spanish",
    ):
        expect(me["body"]).to_contain_text(name)


def test_each_library_in_the_webassembly_has_its_notice():
    wasm, notices = (install.PYODIDE / WASM).read_bytes(), (DIST / "notices.txt").read_text("utf-8")
    assert [sign for sign in LINKED_LIBRARIES if sign not in wasm] == []
    assert [notice for notice in LINKED_LIBRARIES.values() if notice not in notices] == []


def test_help_links_to_the_source_which_is_no_part_of_the_offline_copy(visit, tmp_path):
    me = visit()
    me.press("Help")
    with me.page.expect_download() as started:
        me.page.get_by_role("link", name="Source code").click()
    with zipfile.ZipFile(io.BytesIO(Path(started.value.path()).read_bytes())) as archive:
        names = archive.namelist()
        archive.extractall(tmp_path)
    assert {"gridwalk/tools/wordlists/package-lock.json", "gridwalk/tools/trim.py"} <= set(names)
    assert [name for name in names if "/." in name or "node_modules" in name or "/fr.bin" in name] == []
    subprocess.run([sys.executable, tmp_path / "gridwalk/build.py", "--help"], check=True)
    assert "source.zip" not in (DIST / "offline.js").read_text("utf-8")
