"""Times the app and the site in Chromium: `python -m benchmarks.app [SITE]`."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from autograder.pack.draw import draw
from autograder.pack.library import load_library

RUNS = 3
DRILLBOOK = [sys.executable, "-m", "autograder"]
#: Notes when the question appears, and how long after each submission its verdict does.
WATCH = """
    window.marks = {waits: []};
    addEventListener("submit", () => { marks.sent = performance.now(); }, true);
    new MutationObserver(() => {
        if (document.querySelector(".part")) marks.read ??= performance.now();
        if (marks.sent && !document.querySelector("[aria-busy]")) {
            marks.judged ??= performance.now();
            marks.waits.push(performance.now() - marks.sent);
            marks.sent = null;
        }
    }).observe(document, {subtree: true, childList: true, attributes: true});
"""


@contextmanager
def server(command: list[str]) -> Iterator[str]:
    """Start a server, and yield the address that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        found = re.search(r"http://[^\s)]+", process.stdout.readline().decode())
        assert found
        try:
            yield found[0]
        finally:
            process.terminate()


def answer(page: Any, text: str) -> dict[str, Any]:
    count = page.evaluate("marks.waits.length")
    page.locator("[name=text], .cm-content").fill(text)
    page.locator(".reply .primary").dispatch_event("click")
    page.wait_for_function("count => marks.waits.length > count", arg=count)
    return page.evaluate("marks")


def time_site(page: Any, address: str) -> dict[str, float]:
    library = load_library()
    card, ridge = draw(library.item("card-06"), "1"), library.item("ridge")
    page.goto(address)
    first = answer(page, "12345")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.goto("about:blank")
    page.goto(f"{address}#/quiz?item=card-06&seed=1")
    later = [answer(page, part.key_text(card)) for part in card.parts][-1]
    page.goto(f"{address}#/quiz?item=ridge")
    page.locator(".cm-content").wait_for()
    names = ridge.parts[0].answer_names(ridge)
    code = [answer(page, f"def {names[0]}(X, y, lam): return X[0], {b}") for b in range(4)][-1]
    return {
        "Site, first visit: question readable": first["read"],
        "Site, first visit: first verdict": first["judged"],
        "Site, later visit: first verdict": later["judged"],
        "Site: a further typed verdict": statistics.median(later["waits"][1 : len(card.parts)]),
        "Site: the first code check, at once": code["waits"][-4],
        "Site: a further code check": statistics.median(code["waits"][-3:]),
    }


def time_app(page: Any) -> dict[str, float]:
    started = time.perf_counter()
    with server([*DRILLBOOK, "app", "--no-browser", "--port=0"]) as address:
        page.goto(address)
        answer(page, "12345")
        return {"App: start to first verdict": 1000 * (time.perf_counter() - started)}


def main(*built: str) -> None:
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(*built) if built else Path(folder, "site")
        if not built:
            subprocess.run([*DRILLBOOK, "site", str(site)], check=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        host = [sys.executable, "-um", "http.server", "0", "-b", "127.0.0.1", "-d", str(site)]
        with server(host) as address:
            for run in range(RUNS):
                os.environ["DRILLBOOK_HOME"] = f"{folder}/home-{run}"
                page = browser.new_page()
                page.set_default_timeout(120_000)
                page.add_init_script(WATCH)
                for name, milliseconds in (time_site(page, address) | time_app(page)).items():
                    times[name].append(milliseconds)
                page.close()
    for name, found in times.items():
        print(f"{name}: {statistics.median(found):.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:2])
