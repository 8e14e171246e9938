"""Finds the browsers that the tests drive, and gives Playwright's options for launching them.

Run as a program, it fails unless Chromium, Firefox and WebKit are all installed.
"""

import shutil
from pathlib import Path
from typing import Any

# Flags that keep Chromium from using the network on its own account.
QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
]


def chromium_path() -> str | None:
    """The Chromium on PATH, if there is one."""
    return shutil.which("chromium") or shutil.which("chromium-browser")


def chromium_options() -> dict[str, Any]:
    """Arguments for Playwright's `launch` that start the Chromium on PATH, or else Playwright's own."""
    return {"executable_path": chromium_path(), "args": QUIET_FLAGS}


def headless_shell_path() -> str | None:
    """Chromium's headless shell, a lighter build with no user interface, if it is on PATH."""
    return shutil.which("chromium-headless-shell")


def light_chromium_options() -> dict[str, Any]:
    """Arguments for Playwright's `launch` that make tabs cheap: the headless shell, one process per site."""
    return {
        "executable_path": headless_shell_path() or chromium_path(),
        "args": [*QUIET_FLAGS, "--process-per-site"],
    }


def firefox_options() -> dict[str, Any] | None:
    """Arguments for Playwright's `launch` that drive the Firefox ESR on PATH, or None without one."""
    path = shutil.which("firefox-esr")
    return {"channel": "moz-firefox", "executable_path": path} if path else None


def webkit_path() -> Path | None:
    """The path of WebKitGTK's MiniBrowser. None if it, its WebDriver or Xvfb is not installed."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        return None
    places = ("lib/*/webkit*gtk-*/MiniBrowser", "libexec/webkit*gtk-*/MiniBrowser")
    return next((path for place in places for path in sorted(Path("/usr").glob(place))), None)


if __name__ == "__main__":
    found = {"Chromium": chromium_path(), "Firefox": firefox_options(), "WebKit": webkit_path()}
    if missing := [name for name, browser in found.items() if not browser]:
        raise SystemExit(f"Not installed: {', '.join(missing)}")
