"""What a reader does, in the words of the tests."""

import json
import re
from functools import cache

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.known import ROOT, pages

KEY_TOWARDS = """(target) => {
  if (!target.isConnected) return "redrawn";
  if (target === document.activeElement) return null;
  const passed = target.compareDocumentPosition(document.activeElement) & 4;
  return passed ? "Shift+Tab" : "Tab";
}"""


def pages_with_widgets():
    def source(page):
        text = (ROOT / "docs" / f"{page.rstrip('/') or 'index'}.md").read_text(encoding="utf-8")
        return re.sub(r"(?s)\{% raw %\}.*?\{% endraw %\}", "", text)

    return [page for page in pages() if "\n{{ widget(" in source(page)]


@cache
def figures(site, page):
    """Each of a built page's widgets, with the values that it starts from."""
    built = BeautifulSoup((site / page / "index.html").read_bytes(), "html.parser")
    roots = built.select("[data-widget]")
    assert roots
    return [(root, json.loads(root["data-start"])["values"]) for root in roots]


class Reader:
    def __init__(self, browser, url, options):
        context = browser.new_context(**options)
        self.url, self.options, self.page = url, options, context.new_page()
        self.errors, self.requests, self.expects_errors = [], [], False
        self.page.on("console", lambda log: log.type == "error" and self.errors.append(log.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        context.on("request", lambda request: self.requests.append(request.url))

    def forget(self):
        """Leave the tab as if it had never seen the site, though its files stay cached."""
        self.open("blank.html")
        self.page.evaluate("sessionStorage.clear(), localStorage.clear()")
        self.page.emulate_media(media="null")
        self.errors, self.requests, self.expects_errors = [], [], False

    def open(self, address, name=None, *, live=True):
        self.page.goto(address if address.startswith("http") else self.url + address)
        return self.widget(name, live=live) if name else None

    def widget(self, name, *, live=True):
        """The widget with this id, which is its name unless the page has several of a kind."""
        widget = Widget(self.page.locator(f'[data-widget][id="{name}"]'))
        widget.root.scroll_into_view_if_needed()
        if live:
            widget.settle()
        return widget

    def pythons(self):
        """The workers that run Python. The theme's search has one of its own."""
        return [worker for worker in self.page.workers if worker.url.endswith("/worker.js")]

    def violations(self, within="html"):
        if not self.page.evaluate("'axe' in window"):
            self.page.add_script_tag(url=self.url + "axe.js")
        return self.page.evaluate("(within) => violations(within)", within)

    def scrolled(self):
        """How far down the page is, once it has moved to keep the control in use still."""
        self.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        return self.page.evaluate("scrollY")

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    def drag(self, start, end, *, release=True):
        self.page.mouse.move(*centre(start))
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        if release:
            self.page.mouse.up()

    def swipe(self, start, end):
        """Drag with a finger, which Playwright has no word for."""
        touch = self.page.context.new_cdp_session(self.page)
        for n in range(6):
            x, y = (a + (b - a) * n / 5 for a, b in zip(start, end, strict=True))
            event = {"type": "touchMove" if n else "touchStart", "touchPoints": [{"x": x, "y": y}]}
            touch.send("Input.dispatchTouchEvent", event)
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def tab_to(self, target):
        element = target.element_handle()
        for _ in range(150):
            key = element.evaluate(KEY_TOWARDS)
            if key is None:
                return
            if key == "redrawn":
                element = target.element_handle()
            else:
                self.page.keyboard.press(key)
        raise AssertionError(f"the keyboard never reached {target}")


class Widget:
    def __init__(self, root):
        self.root = root
        self.status = root.get_by_role("status")
        self.caption = root.locator(".frame.current .caption")
        self.notice = root.locator(".notice")

    def settle(self):
        expect(self.root).to_have_attribute("data-live", "true")
        expect(self.root).not_to_have_attribute("aria-busy", "true")

    def field(self, name):
        return self.root.locator(f'[name="{name}"]')

    def problem(self, name):
        return self.root.locator(f'.problem[data-field="{name}"]')

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def place(self, name):
        return self.root.locator(f'[data-place="{name}"]')

    def enter(self, **values):
        for name, value in values.items():
            field = self.field(name)
            field.evaluate("(field) => field.closest('details')?.setAttribute('open', '')")
            is_choice = field.evaluate("(field) => field.localName") == "select"
            (field.select_option if is_choice else field.fill)(str(value))

    def says(self, words):
        expect(self.status).to_contain_text(words)

    def cards(self):
        shown = self.root.locator(".figure .card").filter(visible=True)
        return " ".join(shown.all_text_contents())

    def copy(self, button="Copy link"):
        self.settle()
        self.root.locator(".copy").evaluate(
            "(row) => row.closest('details')?.setAttribute('open', '')"
        )
        self.button(button).click()
        return self.root.locator(".copied textarea").input_value()


def centre(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
