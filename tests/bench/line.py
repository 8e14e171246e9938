"""A server that gzips as GitHub Pages does, behind a line with a set rate and round trip.

The line is imitated in the server, as a browser's own throttling leaves out its workers' requests.
"""

import gzip
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from http import HTTPStatus
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from tools.serve import PREFIX, SiteHandler, serving

GZIP_LEVEL = 6
CHUNK_BYTES = 16_384  # responses take turns on the line in pieces of this size


class Response(NamedTuple):
    """The path that was asked for, from the site's root, and the size of the body that was sent."""

    path: str
    size: int


@dataclass
class Line:
    """A line that all of a visitor's connections share. `sent` gets each response."""

    bits_per_second: float = float("inf")
    round_trip_seconds: float = 0
    sent: list[Response] = field(default_factory=list)
    _free_at: float = 0
    _lock: Lock = field(default_factory=Lock)

    def carry(self, data: bytes, ready_at: float) -> Iterator[bytes]:
        """Yield the pieces of a body that could be sent from the time `ready_at`, each as it would arrive."""
        for start in range(0, len(data), CHUNK_BYTES):
            chunk = data[start : start + CHUNK_BYTES]
            with self._lock:
                arrival = self._free_at = max(self._free_at, ready_at) + 8 * len(chunk) / self.bits_per_second
            time.sleep(max(0, arrival - time.monotonic()))
            yield chunk


@cache
def gzipped(file: Path) -> bytes:
    """A file's content, gzipped."""
    return gzip.compress(file.read_bytes(), GZIP_LEVEL)


@contextmanager
def serving_through(line: Line, folder: Path) -> Iterator[str]:
    """Serve a folder through a line during a `with` block. Yields its address."""
    bodies = {file: gzipped(file) for file in folder.rglob("*") if file.is_file()}

    class ThrottledHandler(SiteHandler):
        def do_GET(self) -> None:
            ready_at = time.monotonic() + line.round_trip_seconds
            time.sleep(line.round_trip_seconds)
            file = Path(self.translate_path(self.path))
            file = file / "index.html" if file.is_dir() else file
            if file not in bodies:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            line.sent.append(Response(self.path.removeprefix(PREFIX), len(bodies[file])))
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", self.guess_type(file))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(bodies[file])))
            self.end_headers()
            self.wfile.writelines(line.carry(bodies[file], ready_at))

    with serving(folder, handler=ThrottledHandler) as url:
        yield url
