"""A local HTTP server for a built site. Like GitHub Pages, it serves the folder under a sub-path."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

PREFIX = "/gridwalk/"


class SiteHandler(SimpleHTTPRequestHandler):
    """Serves files under PREFIX and nowhere else."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def do_GET(self) -> None:
        """Serve a file under PREFIX, redirect the root to PREFIX, and answer anything else with 404."""
        if self.path.startswith(PREFIX):
            super().do_GET()
        elif self.path == "/":
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", PREFIX)
            self.send_header("Content-Length", "0")
            self.end_headers()
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def translate_path(self, path: str) -> str:
        """The file on disk for the path of a URL that starts with PREFIX."""
        return super().translate_path(path.removeprefix(PREFIX[:-1]))

    def send_response(self, code: int, message: str | None = None) -> None:
        """Send the status and Cache-Control. Only files under assets/, named by content, may be cached."""
        super().send_response(code, message)
        is_cacheable = code == HTTPStatus.OK and "/assets/" in self.path
        self.send_header("Cache-Control", "max-age=600" if is_cacheable else "no-store")

    def copyfile(self, source: Any, outputfile: Any) -> None:
        """Send an open file as the response's body, without copying it through Python."""
        self.connection.sendfile(source)

    def handle(self) -> None:
        """Answer the requests of one connection, and stay quiet if the browser drops it mid-file."""
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing."""


class SiteServer(ThreadingHTTPServer):
    """A server whose backlog is long enough for all the connections that a page opens at once."""

    request_queue_size = 64


def port_if_free(port: int) -> int:
    """The port if nothing listens on it, or else 0, which asks for any free one."""
    with socket.socket() as probe:
        return port if probe.connect_ex(("127.0.0.1", port)) else 0


@contextmanager
def serving(folder: Path | str, port: int = 0, handler: type[SiteHandler] = SiteHandler) -> Iterator[str]:
    """Serve `folder` to this computer alone during a `with` block. Yields its address, which ends in "/"."""
    with SiteServer(("127.0.0.1", port), partial(handler, directory=str(folder))) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{PREFIX}"
        finally:
            server.shutdown()
