"""The manual: its examples give the output that it shows, its links lead somewhere, and it omits nothing.

A page's examples run in order, in a copy of docs/examples/. A `console` block is a transcript of commands,
with standard error among their output, and a `pycon` block is a doctest. In both, `...` stands for any text.
"""

import doctest
import io
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from unittest.mock import patch

import pytest

import gridwalk
from gridwalk import cli

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
BLOCK = re.compile(r"(?ms)^```(\w*)\n(.*?)^```$")
# The first has a test of its own, and the second's example is for micropip in a browser.
PAGES_WITH_PLAIN_PYTHON = {"docs/developers/adding-a-rule.md", "docs/hosting.md"}
MAX_PICTURE_BYTES = 150_000


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def blocks_of(page):
    """Each fenced block's language and text."""
    return BLOCK.findall(page.read_text("utf-8"))


def prose_of(page):
    return BLOCK.sub("", page.read_text("utf-8"))


def has_examples(page):
    return any(language in ("console", "pycon") for language, _ in blocks_of(page))


def run_gridwalk(args, text=""):
    """The command's exit status, standard output and standard error, from a run in this process."""
    out, err, stdin, status = io.StringIO(), io.StringIO(), io.TextIOWrapper(io.BytesIO(text.encode())), 0
    with (
        patch.multiple(sys, argv=["gridwalk", *args], stdin=stdin),
        redirect_stdout(out),
        redirect_stderr(err),
        suppress(SystemExit),  # as after --help
    ):
        status = cli.main()
    return status, out.getvalue(), err.getvalue()


class Shell:
    """As much of a shell as the manual uses. `status` is that of the last command."""

    status = 0

    def run(self, line):
        """What a pipeline prints: its standard output, and then its standard error."""
        out = errors = ""
        for command in line.split(" | "):
            self.status, out, err = self.run_program(shlex.split(command), out)
            errors += err
        return out + errors

    def run_program(self, words, text):
        """One program's exit status, standard output and standard error, given `text` as its input."""
        match words:
            case ["gridwalk", *args]:
                return run_gridwalk(args, text)
            case ["python", *args]:
                done = subprocess.run([sys.executable, *args], input=text, capture_output=True, text=True)
                return done.returncode, done.stdout, done.stderr
            case ["cat", file]:
                return 0, Path(file).read_text("utf-8"), ""
            case ["echo", "$?"]:
                return 0, f"{self.status}\n", ""
            case ["echo", word]:
                return 0, f"{word}\n", ""
            case ["printf", template]:
                return 0, template.replace(r"\n", "\n"), ""
        raise AssertionError(f"this test cannot run {words}")


def check_transcript(transcript):
    shell = Shell()
    for line, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", transcript):
        printed = shell.run(line)
        if not doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS):
            pytest.fail(f"$ {line}\nThe manual shows:\n{shown}\nIt prints:\n{printed}", pytrace=False)


def check_doctest(source, names):
    """Run a doctest with the variables in `names`, and add its own to them."""
    test, report = doctest.DocTestParser().get_doctest(source, names, "example", None, 0), io.StringIO()
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    if runner.run(test, out=report.write, clear_globs=False).failed:
        pytest.fail(report.getvalue(), pytrace=False)
    names.update(test.globs)


@pytest.mark.parametrize("page", list(filter(has_examples, PAGES)), ids=name_of)
def test_the_examples_give_the_output_that_is_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(DOCS / "examples", tmp_path / "examples"))
    names = {}
    for language, text in blocks_of(page):
        if language == "console":
            check_transcript(text)
        elif language == "pycon":
            check_doctest(text, names)


def test_no_example_is_in_a_block_that_is_not_run():
    for page in PAGES:
        for language, text in blocks_of(page):
            if language == "console":
                assert text.startswith("$ "), name_of(page)
            elif language == "python":
                assert name_of(page) in PAGES_WITH_PLAIN_PYTHON
            elif language != "pycon":
                assert not re.search(r"(?m)^(\$ |>>> |gridwalk )", text), name_of(page)


def anchors_of(page):
    """The anchors that GitHub gives a page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    """The file and the anchor of each relative link or picture on a page."""
    for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose_of(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def test_every_relative_link_and_anchor_resolves():
    broken = [
        f"{name_of(page)}: {file.name}#{anchor}"
        for page in PAGES
        for file, anchor in links_of(page)
        if not file.exists() or (anchor and anchor not in anchors_of(file))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    assert set(PAGES[1:]) - {file for file, _ in links_of(ROOT / "README.md")} == set()


def test_every_picture_is_used_and_small():
    linked = {file for page in PAGES for file, _ in links_of(page)}
    for picture in (DOCS / "images").iterdir():
        assert picture in linked
        assert picture.stat().st_size < MAX_PICTURE_BYTES, picture.name


@pytest.mark.parametrize("command", ["solve", "maze", "words", "make maze", "make word-search"])
def test_the_reference_has_every_option(command):
    option = r"(?<![\w-])--[a-z][a-z-]*"
    offered = re.findall(option, run_gridwalk([*command.split(), "--help"])[1])
    assert offered
    assert set(offered) - set(re.findall(option, prose_of(DOCS / "reference/command.md"))) == set()


def test_the_reference_has_every_public_name():
    assert set(gridwalk.__all__) - set(re.findall(r"`(\w+)", prose_of(DOCS / "reference/python.md"))) == set()


def test_the_changelog_begins_with_the_version_of_the_package():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert re.findall(r"(?m)^## (\d\S*)", prose_of(ROOT / "CHANGELOG.md"))[0] == version
