"""The desk in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.desk.helpers import CLASS, grades, scores
from tests.web.helpers import serving

pytestmark = pytest.mark.slow


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        page.wait_for_selector("body:not(.busy)")


def open_desk(page, address):
    page.goto(address)
    page.wait_for_selector("article")


def find(page, student):
    press(page, "/")
    page.keyboard.type(student)
    press(page, "Enter")


def test_a_class_is_marked_by_keyboard_under_a_prefix(course, page):
    with serving("mark", "hw1", "--course", course.root, "--base-url", "/user/x/") as address:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        open_desk(page, address)
        expect(page.locator("#prompt")).to_contain_text("What does the penalty do?")
        expect(page.locator("#model")).to_contain_text("It shrinks weights.")
        find(page, "dan")
        expect(page.locator("article")).to_contain_text("<script>")
        assert "dan" not in page.inner_text("main")
        press(page, "n")
        page.wait_for_selector("#cells >> text=return 7")
        press(page, "n", "i")
        expect(page.locator("article")).to_contain_text("dan")
        assert page.evaluate("window.ran") is None
        assert page.locator("a[href^=javascript]").count() == 0

        find(page, "ada")
        expect(page.locator("article math")).to_be_visible()
        press(page, "e")
        press(page, *"Shrinks", "Tab", "2", "Tab", *"Names", "Tab", "9", "Enter")
        expect(page.locator("#editor")).to_contain_text("worth more than")
        page.keyboard.press("Backspace")
        page.keyboard.type("1")
        press(page, "Enter")
        page.keyboard.type("1cGood.\n")  # without waiting for the replies
        press(page, "Enter", "s", "f", "Enter", "2", "u", "a", "Enter")
        assert sorted(scores(course, "why").values()) == [0, 2, 2, 2, 3]
        press(page, *["1", "Enter"] * len(CLASS))
        expect(page.locator("#overview")).to_contain_text("Everything is marked")
    assert {grade.status for grade in grades(course).values()} == {"graded"}
    assert all(url.startswith(address.partition("?")[0]) for url in requests)


def test_a_failed_save_is_shown_and_survives_a_reload(course, page):
    gradebook, away = course.root / "gradebook.db", course.root / "away.db"
    with serving("mark", "--course", course.root) as address:
        page.set_viewport_size({"width": 390, "height": 800})
        open_desk(page, address)
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        find(page, "cat")
        gradebook.rename(away)
        press(page, "a", "Enter")
        expect(page.get_by_role("alert")).to_contain_text("Not saved")
        expect(page.locator("article")).to_contain_text("variance for bias")
        page.reload()
        page.wait_for_selector("#trouble")
        expect(page.get_by_role("alert")).to_contain_text("Not saved")
        away.rename(gradebook)
        press(page, "Enter")
        expect(page.get_by_role("alert")).to_be_hidden()
        assert scores(course, "why")["cat"] == 3
        assert page.evaluate("localStorage.length") == 0
