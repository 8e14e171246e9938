import io
import json
import sys
import zipfile
from importlib import import_module
from importlib.util import find_spec
from types import SimpleNamespace

from gridwalk.page import HANDLERS, Session, packs
from gridwalk.progress import LOOKING_HARDER, report


def test_the_longest_name_gives_a_module_its_pack():
    assert packs.pack_of("gridwalk.maze.graph") == packs.pack_of("gridwalk.maze.rules") == "maze"
    assert packs.pack_of("gridwalk.maze.rules.keys") == "maze-rules"
    assert packs.pack_of("gridwalk.maze.search.states.count") == "maze-rules"
    assert packs.pack_of("gridwalk.page.mazes") is packs.pack_of("gridwalk.page") is None


def test_every_name_in_a_pack_is_a_module():
    names = [name for names in packs.PACKS.values() for name in names.split() if name.startswith("gridwalk")]
    assert [name for name in names if not find_spec(name.rstrip("."))] == []


def test_a_request_names_the_pack_that_it_needs_and_works_once_that_is_installed(tmp_path, monkeypatch):
    monkeypatch.setitem(packs._PACK_OF, "gridwalk.page.echo", "echo")
    monkeypatch.setitem(HANDLERS, "echo", ("gridwalk.page.echo", "Echo"))
    monkeypatch.setattr(sys, "meta_path", [f for f in sys.meta_path if not isinstance(f, packs.Packs)])
    session = Session(lambda stage, done: None, packs.enable(str(tmp_path)))
    assert json.loads(session.handle("echo.say", "{}")[0]) == {"needs": "echo"}
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as zipped:
        zipped.writestr("gridwalk/page/echo.py", "class Echo:\n    def say(self): return 'here'")
    session.handle("packs.install", '{"name": "echo"}', archive.getvalue())
    assert json.loads(session.handle("echo.say", "{}")[0]) == {"result": "here"}
    del sys.modules["gridwalk.page.echo"], import_module("gridwalk.page").echo


def test_long_work_asks_for_the_pack_that_it_will_need_as_it_begins(tmp_path):
    session = Session(lambda stage, done: None, packs.Packs(str(tmp_path)))
    session._handlers["slow"] = SimpleNamespace(look=lambda: report(LOOKING_HARDER, 0.2))
    assert json.loads(session.handle("slow.look", "{}")[0]) == {"needs": "networks"}
    session.handle("packs.install", '{"name": "networks"}', b"")
    assert json.loads(session.handle("slow.look", "{}")[0]) == {"result": None}
