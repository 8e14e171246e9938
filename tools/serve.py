"""A local server that, like GitHub Pages, puts a folder under a sub-path."""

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


class Handler(SimpleHTTPRequestHandler):
    """Serves files under PREFIX and nowhere else."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def do_GET(self) -> None:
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
        return super().translate_path(path.removeprefix(PREFIX[:-1]))

    def send_response(self, code: int, message: str | None = None) -> None:
        """Files under assets/ are named by their content, so only they may be cached."""
        super().send_response(code, message)
        lasting = code == HTTPStatus.OK and "/assets/" in self.path
        self.send_header("Cache-Control", "max-age=600" if lasting else "no-store")

    def copyfile(self, source: Any, outputfile: Any) -> None:
        self.connection.sendfile(source)

    def handle(self) -> None:
        with suppress(ConnectionError):  # the browser left mid-file
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing."""


class Server(ThreadingHTTPServer):
    """Takes a page's whole burst of connections at once."""

    request_queue_size = 64


def free_or_any(port: int) -> int:
    """The port if nothing listens on it, or else 0, which asks for any free one."""
    with socket.socket() as probe:
        return port if probe.connect_ex(("127.0.0.1", port)) else 0


@contextmanager
def serving(folder: Path | str, port: int = 0, handler: type[Handler] = Handler) -> Iterator[str]:
    """The address, ending in "/", at which `folder` is served to this computer alone."""
    with Server(("127.0.0.1", port), partial(handler, directory=str(folder))) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{PREFIX}"
        finally:
            server.shutdown()
