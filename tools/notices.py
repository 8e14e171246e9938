"""The licences and notices that ship with the site."""

import json

from tools import pdfjs
from tools.install import PYODIDE
from tools.runtime import decoder_notice
from tools.steps import ROOT

NOTICES = """\
GRIDWALK

{own}

PYODIDE {version}

This site runs Pyodide, which is subject to the Mozilla Public License 2.0:
https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{version}
Its JavaScript has had unused parts removed, and its WebAssembly unused exports, by tools/glue.py and
tools/wasm.py in Gridwalk's source. Both stay under that licence. Its standard library has been trimmed to the
modules that Gridwalk needs, and compiled to bytecode.

Pyodide is built with Emscripten (MIT licence, https://emscripten.org) and links in the libraries that CPython
acknowledges at https://docs.python.org/3/license.html


CPYTHON

Pyodide contains CPython. The only changes that Gridwalk makes are the trimming and compiling named above.

{python}

{decoder}

{pdf}

LETTER SHAPES

{fonts}

WORD LISTS

{lists}"""


def notices() -> str:
    """The text of notices.txt."""
    texts = {
        "own": ROOT / "LICENSE",
        "python": ROOT / "tools/CPYTHON-LICENSE.txt",
        "fonts": ROOT / "py/gridwalk/image/networks/NOTICES.txt",
        "lists": ROOT / "py/gridwalk/words/lists/NOTICES.txt",
    }
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    licences = {name: file.read_text("utf-8") for name, file in texts.items()}
    return NOTICES.format(version=version, decoder=decoder_notice(), pdf=pdfjs.notice(), **licences)
