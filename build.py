"""Build Gridwalk. It needs Python 3.11+ and Node 20+, and fetches the rest into .venv/ and node_modules/."""

import argparse
import sys
import time
from contextlib import suppress

from tools.steps import DIST, ROOT, run

sys.path.insert(0, str(ROOT / "py"))

from tools import checks, install, serve
from tools.assemble import assemble
from tools.runtime import update_runtime
from tools.wordlists.remake import remake

DEFAULT_PORT = 8000
COMMANDS = f"""
  (none)        write the site to dist/
  serve [PORT]  build, then serve the site on this computer (port {DEFAULT_PORT}, or else a free one)
  test          build, then run lint, types and every test
  bench [...]   build, then run the benchmark: all of it, or the sections and maze files named
  screenshots   build, then remake the manual's pictures from the site
  lists [...]   remake the built-in word lists from their pinned sources: all, or those named, such as de
  font          remake the font of printed sheets, and the stencils of outline letters, from Noto Sans
  glyphs        remake the networks that read letter boards, from the pinned fonts (about 15 minutes)
  lines         remake the network that reads printed word lists, likewise (about 30 minutes)
"""


def build_site(trimmed: bool, compressed: bool) -> None:
    """Bring dist/ up to date, with Pyodide trimmed or as it was released, and with Brotli copies or none."""
    update_runtime(trimmed)
    assemble(DIST, compressed=compressed)
    print(f"Built {DIST.name}/" + ("" if trimmed else ", with Pyodide untrimmed"), flush=True)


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
    parser.add_argument(
        "command",
        nargs="?",
        choices=["serve", "test", "bench", "screenshots", "lists", "font", "glyphs", "lines"],
    )
    parser.add_argument("args", nargs="*")
    parser.add_argument(
        "--untrimmed", action="store_true", help="ship Pyodide as it was released: see docs/pyodide.md"
    )
    options = parser.parse_intermixed_args()
    if options.command == "lists":
        remake(options.args)
        return
    if options.command in ("font", "glyphs", "lines"):
        install.install_python_packages(options.command)
        run(install.PYTHON, "-m", f"tools.{options.command}")
        return
    build_site(trimmed=not options.untrimmed, compressed=options.command != "serve")
    if options.command == "serve":
        serve_site(int(options.args[0]) if options.args else serve.port_if_free(DEFAULT_PORT))
    elif options.command == "test":
        install.install_test_tools()
        checks.run_all()
    elif options.command == "bench":
        install.install_test_tools()
        run(install.PYTHON, "-m", "tests.bench", *options.args)
    elif options.command == "screenshots":
        install.install_test_tools()
        run(install.PYTHON, "-m", "tools.screenshots")


if __name__ == "__main__":
    main()
