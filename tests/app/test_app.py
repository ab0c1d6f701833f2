"""`drillbook app` in a real browser."""

import pytest

from autograder.study.store import Store
from tests.app.helpers import PHONE, Visitor
from tests.study.helpers import drawn, keys, reference_code, review
from tests.web.helpers import fetch, serving


@pytest.fixture
def address():
    with serving("app") as address:
        yield address


def test_calls_and_code_need_the_token(address):
    for path in ("/call", "/run", "/stop", "/editor"):
        assert fetch(address, path, "{}").status == 403


def test_a_round_by_keyboard_alone(browser, address):
    choice = drawn("rapid-01").parts[0].key_text(drawn("rapid-01"))
    learner = Visitor(browser.new_context(), address, "quiz?item=rapid-01,drill-05,ridge&seed=1")
    keyboard = learner.page.keyboard
    learner.press(choice.lower(), "Enter")
    first, second = keys("drill-05")
    keyboard.type(first)
    learner.page.locator("output math").wait_for()
    learner.reload()  # what is typed is still there
    learner.page.locator("output math").wait_for()
    learner.press("Enter")
    keyboard.type(second)
    learner.press("Enter", "Enter")

    learner.page.locator(".cm-focused").wait_for()
    keyboard.press("ControlOrMeta+a")
    keyboard.insert_text("while True: pass")
    keyboard.press("Control+Enter")
    learner.page.get_by_role("button", name="Stop").press("Enter")
    learner.settle()
    assert "does not count" in learner.text(".feedback")
    learner.reload()
    assert learner.text(".cm-content") == "while True: pass"
    learner.press("Escape", "Tab")
    assert learner.text(":focus").startswith("Run")
    learner.write_code(reference_code(drawn("ridge")))
    learner.press("Control+Enter", "Enter")
    assert "3 right at the first try" in learner.text()
    assert Store().count() == 4


def test_the_clock_ends_an_idle_interview(browser, address):
    learner = Visitor(browser.new_context(), address, "interview/start?minutes=0.01&seed=1")
    learner.page.get_by_role("heading", name="Scorecard").wait_for()
    assert "Time is up" in learner.text()


@pytest.mark.parametrize(
    "device", [{"color_scheme": "light"}, PHONE | {"color_scheme": "dark"}], ids=["desk", "phone"]
)
def test_no_page_has_a_barrier(browser, address, device):
    learner = Visitor(browser.new_context(**device), address)
    found = {"welcome": learner.barriers()}
    review("drill-05", right=False)
    pages = ["", "library?q=ridge+path", "topic/ridge", "item/card-06", "interview", "progress"]
    for route in [*pages, "pictures", "picture/l1-diamond"]:
        learner.go(route)
        found[route] = learner.barriers()
    scenes = {
        "quiz?item=card-06": ["X'y", "2 +* ("],
        "quiz?item=question-17": ["In my own words."],
        "quiz?item=rapid-01": [],
        "quiz?item=ridge": ["hint", "def ridge_fit(X, y, lam):\n    return X[0], 0"],
    }
    for route, replies in scenes.items():
        learner.go(route)
        for reply in replies:
            learner.reply(reply)
        found[route] = learner.barriers()
    learner.go("interview/start?seed=1")
    learner.page.on("dialog", lambda dialog: dialog.accept())
    learner.reply("skip")
    found["interview/start"] = learner.barriers()
    learner.reply("quit")
    found["debrief"] = learner.barriers()
    assert {route: faults for route, faults in found.items() if faults} == {}
