"""The page's entry point: a request's name and JSON in, an answer's JSON and flat buffers out."""

import json
from array import array
from collections.abc import Callable
from importlib import import_module
from typing import Any

from gridwalk.errors import PuzzleError
from gridwalk.page.packs import MissingPack, Packs
from gridwalk.progress import watcher

Json = dict[str, Any]


class Session:
    """One worker's solvers. Each is imported when it is first asked for, so neither waits for the other."""

    def __init__(self, on_progress: Callable[[str, float], object], packs: Packs | None = None) -> None:
        self._on_progress, self._packs = on_progress, packs
        self._solvers: dict[str, object] = {"packs": packs}
        self._reported = ("", 0)

    def handle(self, op: str, args: str, payload: str | bytes | None = None) -> tuple[str, list[Any]]:
        """The reply to `op`, such as "words.solve".

        The reply holds a "result"; or for bad input an "error"; or the pack that it "needs" first. Bytes and
        arrays travel beside the JSON, which holds {"$buffer": index} in their place.
        """
        name, method = op.split(".")
        given = [] if payload is None else [payload]
        token = watcher.set(self._report)
        try:
            if name not in self._solvers:
                self._solvers[name] = import_module(f"gridwalk.page.{name}").Solver()
            reply = {"result": getattr(self._solvers[name], method)(*given, **json.loads(args))}
        except PuzzleError as error:
            reply = {"error": str(error)}
        except MissingPack as pack:
            reply = {"needs": str(pack)}
        finally:
            watcher.reset(token)
        return _encoded(reply)

    def _report(self, stage: str, done: float) -> None:
        """Pass progress on, once for each hundredth."""
        if self._packs:
            self._packs.foresee(stage)
        if self._reported != (now := (stage, int(100 * done))):
            self._reported = now
            self._on_progress(stage, done)


def _encoded(reply: Json) -> tuple[str, list[Any]]:
    """A reply's JSON, and the buffers that it refers to."""
    buffers: list[Any] = []

    def set_aside(buffer: "bytes | array[Any]") -> Json:
        buffers.append(buffer)
        return {"$buffer": len(buffers) - 1}

    return json.dumps(reply, default=set_aside, separators=(",", ":"), check_circular=False), buffers
