"""A server for the built site that a test can break, take down or deploy to."""

import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Event
from types import SimpleNamespace

from tools import brotli
from tools.serve import PREFIX, SiteHandler, serving

USED_ADDRESSES = set()
DISTANT_SECONDS = 0.03  # more than NEARBY_SERVER_MS in site/app/fetch-asset.js


@contextmanager
def serving_anew(folder, handler):
    """Serves at an origin that is new to this process's browsers, so they hold nothing from it."""
    while True:
        with serving(folder, handler=handler) as address:
            if address not in USED_ADDRESSES:
                USED_ADDRESSES.add(address)
                yield address
                return


@contextmanager
def hosting(folder):
    """Yields the host, which answers at `url` and at each address that `another_url` gives.

    `faults` maps the end of a path to "missing", "cut", "garbled" or "held". A `distant` host is slow to
    send the page, which then asks for Brotli copies. Any other host has no copies.
    """
    host = SimpleNamespace(folder=folder, faults={}, down=False, uncached=False, served=[], release=Event())
    host.distant = False

    class Faulty(SiteHandler):
        """Serves the host's folder, with the faults that the test has set."""

        def do_GET(self):
            self.directory = str(host.folder)
            fault = next((kind for end, kind in host.faults.items() if self.path.endswith(end)), None)
            if fault == "held":
                host.release.wait(60)
            if host.distant and self.path == PREFIX:
                time.sleep(DISTANT_SECONDS)
            if host.down:
                self.close_connection = True
            elif fault == "missing" or (self.path.endswith(brotli.SUFFIX) and not host.distant):
                self.send_error(404)
            elif fault in ("cut", "garbled"):
                self.send_damaged(fault)
            else:
                host.served.append(self.path)
                super().do_GET()

        def send_damaged(self, fault):
            """Send the file's first half if the fault is "cut", and otherwise zeros in its place."""
            data = Path(self.translate_path(self.path)).read_bytes()
            data = data[: len(data) // 2] if fault == "cut" else bytes(len(data))
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(self.path))
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

        def end_headers(self):
            if host.uncached:
                self.send_header("Cache-Control", "no-store")
                self.send_header("Vary", "*")
            super().end_headers()

    with ExitStack() as servers:
        host.another_url = lambda: servers.enter_context(serving_anew(folder, Faulty))
        host.url = host.another_url()
        yield host
        host.release.set()
