"""Where a visitor's tab opens.

A new profile compiles Python's WebAssembly again, as Chromium shares compiled code only within one. So most
tests open their tab in a profile that lasts, beside a tab that keeps the code alive. Each visitor has an
origin of their own or a cleared one, and so still starts with nothing stored.
"""

from contextlib import ExitStack, contextmanager
from urllib.parse import urljoin

from tests.e2e.host import hosting
from tests.e2e.visitor import Visitor
from tools.steps import DIST

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
IN_CHROMIUM = {"service_workers": "block", "permissions": ["clipboard-read", "clipboard-write"]}

# However busy the machine is, the server seems nearby to the page, unless a test sets `isTimingReal`.
SEEM_NEARBY = """Object.defineProperty(PerformanceNavigationTiming.prototype, "responseStart", {
  get() {
    const real = Reflect.get(PerformanceResourceTiming.prototype, "responseStart", this);
    return self.isTimingReal ? real : this.requestStart;
  },
});"""


def clear_storage(tab, url):
    """Delete all that an origin has stored in a Chromium tab's profile. Its cached files stay."""
    everything = {"origin": urljoin(url, "/").removesuffix("/"), "storageTypes": "all"}
    tab.context.new_cdp_session(tab).send("Storage.clearDataForOrigin", everything)


class Profiles(ExitStack):
    """One browser's profiles."""

    def __init__(self, browser):
        super().__init__()
        self.browser, self.is_chromium = browser, browser.browser_type.name == "chromium"
        self.lasting = {}

    def new(self, phone, **options):
        """A new, empty profile of a phone or a desktop, with more of Playwright's options."""
        defaults = (IN_CHROMIUM if self.is_chromium else {}) | (PHONE if phone else {})
        profile = self.browser.new_context(**defaults | options)
        profile.add_init_script(SEEM_NEARBY)
        return profile

    def warm(self, phone):
        """The lasting profile of a phone, or of a desktop."""
        if phone not in self.lasting:
            profile = self.lasting[phone] = self.enter_context(self.new(phone))
            if self.is_chromium:
                with hosting(DIST) as host:
                    Visitor(profile.new_page(), host.url).go("#maze?text=S.E&v=1").sees("2 steps")
        return self.lasting[phone]

    @contextmanager
    def tab(self, phone=False, alone=False, viewport=None, color_scheme=None, reduced_motion=None, **options):
        """A new tab. Any tab that is opened after it closes with it.

        It has a new profile to itself if `alone`, or if given any other option of Playwright's `new_context`.
        """
        with ExitStack() as own:
            profile = own.enter_context(self.new(phone, **options)) if alone or options else self.warm(phone)
            earlier, tab = profile.pages, profile.new_page()
            if viewport:
                tab.set_viewport_size(viewport)
            if color_scheme or reduced_motion:
                tab.emulate_media(color_scheme=color_scheme, reduced_motion=reduced_motion)
            yield tab
            for each in profile.pages:
                if each not in earlier:
                    each.close()
