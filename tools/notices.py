"""Composes notices.txt, the licences of everything that the site ships, from the packages' own files."""

import filecmp
import json
import zipfile
from pathlib import Path

from tools.install import PDFJS, PYODIDE
from tools.runtime import decoder_wheel
from tools.steps import ROOT
from tools.trim import GLUE

NOTICES = """\
GRIDWALK

{own}

PYODIDE {version}

This site runs Pyodide, which is subject to the Mozilla Public License 2.0:
https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{version}
{changes}

Pyodide is built with Emscripten (MIT licence, https://emscripten.org) and links in the libraries that CPython
acknowledges at https://docs.python.org/3/license.html


CPYTHON

Pyodide contains CPython. The only changes that Gridwalk makes are those named above.

{python}

{decoder}

{pdf}

LETTER SHAPES

{fonts}

WORD LISTS

{lists}"""
TRIMMED_CHANGES = """\
Its JavaScript has had unused parts removed, and its WebAssembly unused exports, by tools/trim.py in
Gridwalk's source. Both stay under that licence. Its standard library has been trimmed to the modules that
Gridwalk needs, and compiled to bytecode."""
UNTRIMMED_CHANGES = """\
Its JavaScript and its WebAssembly are served unchanged. The modules of its standard library that Gridwalk
needs have been compiled to bytecode."""
LICENCE_FILES = {  # by their fields in NOTICES
    "own": ROOT / "LICENSE",
    "python": ROOT / "tools/CPYTHON-LICENSE.txt",
    "fonts": ROOT / "py/gridwalk/image/networks/NOTICES.txt",
    "lists": ROOT / "py/gridwalk/words/lists/NOTICES.txt",
}

PDFJS_NOTICE = """\
PDF.JS {version}

This site opens PDF files with Mozilla's pdf.js, whose files are served unchanged.
Its source is at https://github.com/mozilla/pdf.js/tree/v{version}
They include parts of core-js (MIT licence, https://github.com/zloirock/core-js).
"""
PDFJS_LICENCE_FILES = {  # by their titles
    "pdf.js": PDFJS / "LICENSE",
    "Its JBIG2 decoder, from PDFium": PDFJS / "wasm/LICENSE_JBIG2",
    "That decoder's build": PDFJS / "wasm/LICENSE_PDFJS_JBIG2",
    "OpenJPEG": PDFJS / "wasm/LICENSE_OPENJPEG",
    "OpenJPEG's build": PDFJS / "wasm/LICENSE_PDFJS_OPENJPEG",
    "The Symbol and Dingbats fonts": PDFJS / "standard_fonts/LICENSE_FOXIT",
}


def notices_text(runtime_dir: Path) -> str:
    """The text of notices.txt, for a site that ships the Pyodide in `runtime_dir`."""
    is_untrimmed = filecmp.cmp(runtime_dir / GLUE, PYODIDE / GLUE, shallow=False)
    return NOTICES.format(
        version=_npm_version(PYODIDE),
        changes=UNTRIMMED_CHANGES if is_untrimmed else TRIMMED_CHANGES,
        decoder=_chardet_notice(),
        pdf=_pdfjs_notice(),
        **{field: file.read_text("utf-8") for field, file in LICENCE_FILES.items()},
    )


def _npm_version(package: Path) -> str:
    """The version of the npm package in a folder."""
    return str(json.loads((package / "package.json").read_bytes())["version"])


def _chardet_notice() -> str:
    """The section of notices.txt with chardet's version and licence."""
    wheel = decoder_wheel()
    name, version = wheel.name.split("-")[:2]
    licence = zipfile.Path(wheel, f"{name}-{version}.dist-info/licenses/LICENSE").read_text("utf-8")
    return f"CHARDET {version}\n\nFiles are opened with chardet, compiled to bytecode.\n\n{licence}"


def _pdfjs_notice() -> str:
    """The section of notices.txt with the version of pdf.js, and the licences of its parts."""
    licences = [f"{title}:\n\n{file.read_text('utf-8')}" for title, file in PDFJS_LICENCE_FILES.items()]
    return "\n".join([PDFJS_NOTICE.format(version=_npm_version(PDFJS)), *licences])
