"""The example in docs/developers/adding-a-rule.md, added to a copy of the package as a file and a line."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gridwalk.page.catalog import catalog

ROOT = Path(__file__).parents[2]
FIELD = "#######\n#S.~.E#\n#.###.#\n#.....#\n#######\n"  # 4 steps through the mud, or 8 round it


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python with that copy, and gives what it prints."""
    home = tmp_path_factory.mktemp("mud")
    shutil.copytree(ROOT / "py/gridwalk", home / "gridwalk")
    section = (ROOT / "docs/developers/adding-a-rule.md").read_text("utf-8")
    module, line = re.findall(r"(?s)```python\n(.*?)```", section)
    rules = home / "gridwalk/maze/rules"
    (rules / "mud.py").write_text(module, "utf-8")
    table = (rules / "__init__.py").read_text("utf-8")
    (rules / "__init__.py").write_text(table.replace("RULE_MODULES = {", "RULE_MODULES = {" + line), "utf-8")

    def run(*args, text=""):
        env = os.environ | {"PYTHONPATH": str(home), "PYTHONUTF8": "1"}
        command = [sys.executable, *args]
        done = subprocess.run(command, input=text, env=env, capture_output=True, encoding="utf-8")
        assert not done.stderr
        return done.stdout

    return run


def solved(python, text, *options):
    return json.loads(python("-m", "gridwalk", "maze", "--json", *options, text=text))


@pytest.mark.parametrize(("extra", "steps", "cost"), [(3, 4, 7), (5, 8, 8)])
def test_its_options_and_its_lines_in_a_text_give_the_same_answer(python, extra, steps, cost):
    by_options = solved(python, FIELD, "--role", "~=mud", "--mud-cost", str(extra))
    by_text = solved(python, f"{FIELD}~ = swamp\nmud_cost = {extra}\n")
    for answer in by_options, by_text:
        assert (answer["steps"], answer["cost"], answer["sure"], answer["skipped"]) == (steps, cost, True, [])
        assert f"mud costs {extra} extra" in answer["reading"]


def test_an_answer_states_the_rule_and_reads_back(python):
    output = python("-m", "gridwalk", "maze", "--role", "~=mud", "--mud-cost", "3", text=FIELD)
    _, *exported, length = output.splitlines()
    assert length == "4 steps, 5 cells, cost 7"
    assert solved(python, "\n".join(exported))["cost"] == 7


def test_the_page_gets_its_control_its_role_and_its_sign(python):
    script = f"""
import json
from gridwalk.page import Session
from gridwalk.page.catalog import catalog
puzzle = dict(text={FIELD!r}, roles={{"~": "mud"}}, rules={{"mud_cost": 3}}, moves="", n=0, edits={{}})
puzzle |= dict(start=None, goal=None)
reply, _ = Session(print).handle("maze.solve", json.dumps(dict(puzzle=puzzle)))
print(json.dumps([catalog()["rules"], json.loads(reply)["result"]["scene"]["rules"]]))
"""
    offered, shown = json.loads(python("-c", script))
    assert "mud" in offered["roles"]
    assert ("mudCost", "amount") in [(each["field"], each["kind"]) for each in offered["settings"]]
    assert shown["settings"]["mud_cost"] == 3
    assert shown["signs"] == [{"shape": "badge", "places": [[3.5, 1.5]], "label": "M", "hue": 0}]


def test_the_rules_still_have_every_field_and_role_that_links_may_hold():
    stored, now = json.loads((ROOT / "tests/samples/rule-fields-v1.json").read_bytes()), catalog()["rules"]
    kinds = {each["field"]: (each["kind"], {*each["choices"]}) for each in now["settings"]}
    for each in stored["settings"]:
        kind, choices = kinds[each["field"]]
        assert kind == each["kind"]
        assert choices >= {*each["choices"]}
    assert {*now["roles"]} >= {*stored["roles"]}
    assert now["maxWaypoints"] >= stored["maxWaypoints"]
