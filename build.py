"""Build Gridwalk. It needs Python 3.11+ and Node 20+, and fetches the rest into .venv/ and node_modules/."""

import argparse
import sys
import time
from contextlib import suppress

from tools.steps import DIST, ROOT, run

sys.path.insert(0, str(ROOT / "py"))

from tools import assemble, checks, install, serve
from tools.wordlists.remake import remake

COMMANDS = """
  (none)        write the site to dist/
  serve [PORT]  build, then serve the site on this computer (port 8000, or a free one if that is taken)
  test          build, then run lint, types and every test
  bench [...]   build, then run the benchmark: all of it, or the sections and maze files named
  lists [...]   remake the built-in word lists from their pinned sources: all, or those named, such as de
  glyphs        remake the networks that read letter boards, from the pinned fonts (about seven minutes)
"""


def serve_site(port: int) -> None:
    """Serve dist/ until interrupted."""
    with serve.serving(DIST, port) as address, suppress(KeyboardInterrupt):
        print(f"Gridwalk is at {address} (Ctrl+C stops it)", flush=True)
        while True:
            time.sleep(60)


def main() -> None:
    """Carry out the command on the command line."""
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=f"commands:{COMMANDS}", formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("command", nargs="?", choices=["serve", "test", "bench", "lists", "glyphs"])
    parser.add_argument("args", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    if options.command == "lists":
        remake(options.args)
        return
    if options.command == "glyphs":
        install.python_packages("glyphs")
        run(install.PYTHON, "-m", "tools.glyphs")
        return
    assemble.build()
    if options.command == "serve":
        serve_site(int(options.args[0]) if options.args else serve.free_or_any(8000))
    elif options.command == "test":
        install.test_tools()
        checks.run_all()
    elif options.command == "bench":
        install.test_tools()
        run(install.PYTHON, "-m", "tests.bench", *options.args)


if __name__ == "__main__":
    main()
