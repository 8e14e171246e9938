"""What is published: the wheel, the content security policy and the licence notices."""

import shutil
from urllib.parse import urlencode

from playwright.sync_api import expect

from gridwalk import solve_words
from tests.e2e.puzzles import BOARD, RING
from tools import install
from tools.steps import DIST, ROOT


def test_stock_pyodide_installs_the_published_wheel_with_micropip(visit, host, tmp_path):
    host.folder = shutil.copytree(ROOT / "tests/e2e/stock", tmp_path / "stock")
    shutil.copytree(install.PYODIDE, host.folder / "pyodide")
    wheels = {
        "wheel": next(DIST.glob("gridwalk-*.whl")),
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
        "word-list",
        "SCOWL",
        "french",
        "spanish",
    ):
        expect(me["body"]).to_contain_text(name)
