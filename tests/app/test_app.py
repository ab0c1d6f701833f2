"""`drillbook app` in a real browser."""

import pytest

from autograder.pack.library import load_library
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


def test_ticks_picks_and_settings_outlast_a_reload(browser, address):
    learner = Visitor(browser.new_context(), address, "quiz?item=question-08")
    learner.reply("Bias rises, and variance falls.")
    learner.press("1", "2")
    learner.reload()
    assert learner.page.locator("[name=tick]:checked").count() == 2

    items = load_library().items.values()
    several = next(item for item in items if item.parts[0].picks == "several")
    learner.go(f"quiz?item={several.id}")
    learner.press("c", "a")
    learner.reload()
    learner.press("b")
    assert learner.page.locator(".chosen .letter").all_inner_texts() == ["A", "B", "C"]

    learner.go("interview")
    learner.page.fill("[name=minutes]", "12")
    learner.reload()
    assert learner.page.input_value("[name=minutes]") == "12"


def test_a_slow_page_takes_the_place_of_the_one_that_was_left(browser, address):
    learner = Visitor(browser.new_context(), address)
    held = []
    learner.page.route("**/call", lambda route: held.append(route), times=1)
    learner.page.get_by_role("link", name="Library").click()
    learner.page.get_by_text("Loading…").wait_for()
    assert not learner.page.locator(".reply").count()
    while not held:
        learner.page.wait_for_timeout(50)
    held[0].continue_()
    learner.settle()
    learner.page.get_by_role("searchbox").fill("ridge")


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
