"""One WebKitGTK for all these tests, driven by Selenium on a virtual screen."""

import os
import shutil
import subprocess
import warnings
from pathlib import Path

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.e2e.host import hosting
from tests.e2e.webkit.visitor import Visitor
from tools.assemble import SITE, assemble
from tools.browsers import webkit_path

# Optimising Python's WebAssembly, and imitating a graphics card, cost a short visit more than they save.
THRIFTY = {"JSC_useOMGJIT": "false", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}


@pytest.fixture(scope="session")
def display():
    """The name of a virtual X screen. Skips the test if WebKitGTK cannot be run."""
    if not webkit_path():
        pytest.skip("WebKitGTK's driver or Xvfb is not installed")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture(scope="session")
def webkit(display):
    """The WebDriver of one WebKitGTK, which all tests share."""
    options = WebKitGTKOptions()
    options.binary_location = str(webkit_path())
    options.add_argument("--automation")
    environment = os.environ | THRIFTY | {"DISPLAY": display, "GDK_BACKEND": "x11"}
    driver = WebKitGTKService(service_args=["--host=127.0.0.1"], env=environment)
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # Selenium's, of itself
        browser = WebKitGTK(options, driver)
    with browser:
        yield browser


@pytest.fixture(scope="session")
def iphone_build(tmp_path_factory):
    """The site, with iphone.js run first in the page and in the worker."""
    site, dist = tmp_path_factory.mktemp("site"), tmp_path_factory.mktemp("dist")
    shutil.copytree(SITE, site, dirs_exist_ok=True)
    shutil.copy(Path(__file__).with_name("iphone.js"), site)
    page, worker = site / "index.html", site / "worker/python.js"
    script = '<script type="module" src="$app/iphone.js"></script>'
    page.write_text(page.read_text("utf-8").replace("<script", f"{script}<script", 1), "utf-8")
    worker.write_text(f'import "../iphone.js";\n{worker.read_text("utf-8")}', "utf-8")
    assemble(dist, site)
    return dist


@pytest.fixture
def me(webkit, iphone_build, tmp_path):
    """A new visitor: each test has a port, and so a storage, of its own. None may end with a script error."""
    with hosting(iphone_build) as host:
        visitor = Visitor(webkit, host.url, tmp_path)
        visitor.resize(1200, 1000)
        yield visitor
        visitor.leave()
