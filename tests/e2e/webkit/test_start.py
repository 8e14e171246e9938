"""Starting Python in WebKit, with and without its snapshot, and never with the wasm-gc trampoline."""

from urllib.parse import urlencode

import pytest

from tests.e2e.host import hosting
from tests.e2e.test_brotli import DECODER, binaries_served
from tests.e2e.test_start import AGENTS, MIN_TABLE_READS


@pytest.mark.parametrize(("device", "fault"), [("iPhone", "garbled"), ("iPad", None), ("desktop", None)])
def test_python_starts_with_the_javascript_trampoline_whatever_the_agent(me, iphone_build, device, fault):
    with hosting(iphone_build) as host:
        host.faults = {"snapshot.bin": fault, "offline.js": "missing"}  # the offline copy fetches the rest
        me.url = host.url
        me.go(f"?{urlencode({'agent': AGENTS[device]})}#maze?text=S.E&v=1")
        me.sees("2 steps")
        assert any(path.endswith("library.bin") for path in host.served) == bool(fault)
        me.until(lambda: me.run("return observed.tableReads ?? 0") >= MIN_TABLE_READS, "calls by JavaScript")


def test_python_starts_from_brotli_copies(me, iphone_build):
    with hosting(iphone_build) as host:
        host.distant, host.faults = True, {"offline.js": "missing"}
        me.url = host.url
        me.go("#maze?text=S.E&v=1")
        me.sees("2 steps")
        served = binaries_served(host) - {DECODER}
        assert "pyodide.asm.wasm.brotli" in served
        assert all(name.endswith(".brotli") for name in served)
