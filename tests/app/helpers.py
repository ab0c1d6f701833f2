"""A learner at the app in a real browser, and a plain web host for a site."""

import json
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from autograder.app import outside
from autograder.cli.asking import COMMANDS

AXE = ["axe-core@4.14.1"]
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}


@contextmanager
def hosting(folder):
    """Serve a folder on loopback. Yield its address."""

    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@cache
def axe_source():
    def fill(folder):
        for files in outside.npm_packages(AXE, "axe-core"):
            (folder / "axe.js").write_bytes(files["axe.min.js"])

    return (outside.cached(outside.cache_folder("axe", AXE), fill) / "axe.js").read_text("utf-8")


class Visitor:
    def __init__(self, context, address, route=""):
        self.page = context.new_page()
        self.page.set_default_timeout(180_000)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.goto(f"{address}#/{route}" if route else address)
        self.settle()

    def settle(self):
        """Wait until the page has its reply."""
        self.page.locator("main .loading, [aria-busy]").first.wait_for(state="detached")
        assert not self.errors

    def go(self, route):
        self.page.evaluate(
            """route => new Promise(done => {
                addEventListener("hashchange", () => done(), {once: true});
                location.hash = `#/${route}`;
            })""",
            route,
        )
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def text(self, selector="main"):
        return " ".join(self.page.locator(selector).first.inner_text().split())

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.settle()

    def write_code(self, source):
        self.page.locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)

    def reply(self, text):
        """Give a reply with whatever form is shown, or else use the command of that name."""
        form = self.page.locator(".reply form")
        if text in COMMANDS:
            self.page.locator(f"[data-command={text}]").click()
        elif form.locator("[data-picks=one]").count():
            form.locator(f"[data-letter={text}]").click()
        else:
            if form.locator(".editor").count():
                self.write_code(text)
            elif form.locator("[data-picks]").count():
                for letter in text.split(", "):
                    form.locator(f"[data-letter={letter}]").click()
            elif form.locator("[name=tick]").count():
                for number in text.split():
                    form.locator(f'[name=tick][value="{number}"]').check()
            elif text:
                form.locator("[name=text]").fill(text)
            form.locator(".primary").click()
        self.settle()

    def export(self):
        self.go("progress")
        with self.page.expect_download() as download:
            self.click("Export")
        return json.loads(download.value.path().read_bytes())

    def barriers(self):
        """What axe-core finds on the page, and whether the page scrolls sideways."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(axe_source())
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        faults = [(each["id"], each["nodes"][0]["html"][:150]) for each in found]
        width = self.page.evaluate("document.documentElement.scrollWidth")
        return faults + ([("too wide", width)] if width > self.page.viewport_size["width"] else [])
