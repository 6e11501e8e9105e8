"""The dashboard, as someone uses it."""

import re
from urllib.parse import urlencode

from tests.web.browsing import forgive

PHONE = {"width": 390, "height": 800}
DESKTOP = {"width": 1280, "height": 800}


def notes(count):
    """The first is the newest."""
    return [{"summary": f"Note number {n}", "created_at": 1_750_000_000_000 - n * 3_600_000} for n in range(count)]


class Dashboard:
    def __init__(self, page, url):
        self.page, self._url = page, url
        self.rows = page.locator(".memory")
        self.chosen = page.get_by_role("region", name="The chosen memory")
        page.clock.install()

    def open(self, size=DESKTOP, **place):
        self.page.set_viewport_size(size)
        self.page.goto(self._url.replace("#", f"?{urlencode(place)}#"))
        self.page.wait_for_selector("[data-view]")

    def poll(self):
        """Brings on the page's next look at the store."""
        self.page.clock.fast_forward(5000)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def row(self, number):
        return self.rows.filter(has=self.page.get_by_text(f"Note number {number}", exact=True))

    def edit(self, label, text):
        if not self.button("Save").is_visible():
            self.page.get_by_text("Edit", exact=True).click()
        self.field(label).fill(text)

    def field(self, label):
        return self.page.get_by_role("textbox", name=re.compile(f"^{label}"))

    def hold(self, route):
        """The requests to this route, which wait until the test lets them go on."""
        held = []
        self.page.route(f"**/api/{route}?*", lambda request: held.append(request))
        return held

    def allow_failed_requests(self):
        forgive(self.page, "Failed to load resource")
