"""Starting Python in WebKit, with and without its snapshot."""

import pytest

from tests.e2e.host import hosting


@pytest.mark.parametrize("fault", [None, "garbled"])
def test_python_wakes_from_the_snapshot_unless_it_is_damaged(me, iphone_build, fault):
    with hosting(iphone_build) as host:
        host.faults = {"snapshot.bin": fault, "offline.js": "missing"}  # the offline copy fetches the rest
        me.url = host.url
        me.go("#maze?text=S.E&v=1")
        me.sees("2 steps")
        assert any(path.endswith("library.bin") for path in host.served) == bool(fault)
