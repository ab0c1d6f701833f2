"""The app's Python, called as the page calls it."""

import json
import re
from base64 import b64decode
from html import unescape
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest

from autograder.app import local, outside
from autograder.app.runner import CodeJob, CodeRunner
from autograder.app.study_app import PageCall, StudyApp
from autograder.errors import UserError
from autograder.pack.library import load_library
from autograder.study import clock
from autograder.study.store import Store
from tests.study.helpers import RAW_LATEX, drawn, keys, reference_code, review, write_pack

MARKUP = '<img src=x onerror="alert(1)">'


@pytest.fixture
def app():
    return StudyApp(load_library())


def page(app, route):
    return app.answer(PageCall("page", route))


def start(app, route):
    return page(app, route)["conversation"]


def send(app, view, text="", command="answer", **fields):
    return app.answer(PageCall("send", view["id"], text, command, view["step"], **fields))


def words(html):
    return " ".join(re.sub(r"<(pre|code)\b.*?</\1>|<[^>]*>", " ", html, flags=re.DOTALL).split())


def checked(item_id, source):
    return CodeRunner(load_library()).do(CodeJob("check", item_id, source))


@pytest.mark.slow
def test_every_link_of_the_library_opens_a_page_without_raw_latex(app):
    routes = set(re.findall(r'href="#/([^"]+)"', page(app, "library")["html"]))
    assert {f"item/{item_id}" for item_id in app.library.items} < routes
    for route in routes:
        shown = page(app, route)
        assert shown["section"], shown["html"]
        assert not RAW_LATEX.findall(words(shown["html"]).replace("$", "")), route


def test_an_item_of_each_kind_can_be_given_up_to_the_end(app):
    for item in {item.kind: item for item in app.library.items.values()}.values():
        view = start(app, f"quiz?item={item.id}")
        while view["wanted"]:
            view = send(app, view, command="answer" if view["wanted"] == "continue" else "explain")
        assert "1 to see again" in words(view["log"][-1])


def test_a_new_learner_starts_with_a_question_that_is_judged(app):
    assert start(app, "")["wanted"] == "typed"
    assert page(app, "") == page(app, "")
    review("drill-05", right=False)
    assert "Mastery by topic" in page(app, "")["html"]


def test_a_round_outlasts_the_app_and_refuses_a_tab_that_is_behind(app):
    first, second = keys("drill-05")
    behind = start(app, "quiz?item=drill-05&seed=1")
    ahead = send(app, behind, first)
    restarted = StudyApp(load_library())
    assert start(restarted, f"round/{behind['id']}") == ahead
    assert f"round/{behind['id']}" in page(restarted, "")["html"]
    assert send(restarted, behind, first) == ahead | {"stale": True}
    send(restarted, ahead, second)
    assert [stored.status for stored in Store().reviews()] == ["right", "right"]


def test_a_damaged_round_is_explained(app):
    view = start(app, "quiz")
    for path in app.saved.folder.iterdir():
        path.write_bytes(path.read_bytes()[:200])
    assert "cannot be continued" in page(app, f"round/{view['id']}")["html"]


def test_a_preview_shows_the_reading_and_stores_nothing(app):
    view = start(app, "quiz?item=card-06")
    assert "<mfrac>" in app.answer(PageCall("preview", view["id"], "w/lambda"))
    assert app.answer(PageCall("preview", view["id"], "w/(")) == ""
    assert Store().count() == 0


@pytest.mark.parametrize(
    ("text", "count"),
    [("1.8", 1), ("9/5", 1), ("1/2 pi", 2), ("2 or 1.8", 0), ("5 or 6", 0), ("3 + 4 = 2", 0)],
)
def test_a_preview_shows_every_reading_that_is_tried_or_none(app, text, count):
    view = start(app, "quiz?item=drill-03&seed=1")
    assert app.answer(PageCall("preview", view["id"], text)).count("<math") == count


def test_an_accepted_line_is_shown_in_the_reading_that_follows(app):
    view = send(app, start(app, "quiz?item=card-06"), command="chain")
    line = "(X'X + lambda I)^-1 X'y 2 lambda/2 lambda"
    assert app.answer(PageCall("preview", view["id"], line)).count("<math") == 2
    shown = send(app, view, line)["form"]
    assert "2λ2λ" in re.sub("<[^>]*>", "", unescape(shown).rpartition("</mfrac>")[0])


def test_an_unreadable_answer_stays_in_its_form(app):
    view = start(app, "quiz?item=drill-05")
    again = send(app, view, "2 +* (")
    assert "does not count" in again["feedback"]
    assert (again["formKey"], again["log"]) == (view["formKey"], view["log"])


def test_undo_gives_a_written_answer_back_to_be_edited(app):
    view = send(app, start(app, "quiz?item=question-17"), "A long answer.")
    assert ">A long answer.</textarea>" in send(app, view, command="undo")["form"]


def test_a_derivation_keeps_the_lines_that_follow(app):
    view = send(app, start(app, "quiz?item=card-06"), command="chain")
    refused = send(app, view, "X'y")
    assert "does not follow" in refused["feedback"]
    kept = send(app, refused, "(X'X + lambda I)^-1 X'(X X' + lambda I)(X X' + lambda I)^-1 y")
    assert (refused["form"].count("<li>"), kept["form"].count("<li>")) == (0, 1)
    ended = send(app, kept, "X'(XX'+λI)^-1 y")
    assert 'data-status="right"' in "".join(ended["log"])


def test_what_a_learner_types_stays_text(app):
    views = [send(app, start(app, f"quiz?item={id}"), MARKUP) for id in ("question-17", "card-06")]
    source = f"print({MARKUP!r}); raise ValueError({MARKUP!r})"
    views.append(send(app, start(app, "quiz?item=ridge"), source, outcome=checked("ridge", source)))
    views.append(CodeRunner(app.library).do(CodeJob("run", "ridge", source)))
    views += [page(app, f"library?q={MARKUP}"), page(app, f"item/{MARKUP}")]
    assert "&lt;img" in str(views[0])
    assert "<img" not in str(views)


@pytest.mark.parametrize(
    "route",
    [
        *("nowhere", "item/none", "lab/none", "picture/none", "round/..", "quiz?topic=none"),
        *("quiz?count=-1", "quiz?level=x", "interview/start?minutes=nan"),
        *("quiz?count=-1&topic=zz", "quiz?rapid=maybe", "quiz?ids=ridge", "quiz?kind=zz"),
    ],
)
def test_a_bad_address_is_explained(app, route):
    html = page(app, route)["html"]
    assert "cannot be shown" in html
    assert not re.search(r"Expected|bank list|\$\.", html)


def test_search_puts_titles_first_and_filters_by_kind(app):
    found = app.pages.index.find("Ridge  INTERC")
    assert found[0].id == "ridge"
    assert {each.kind for each in app.pages.index.find("ridge", "card")} == {"card"}
    assert "Nothing matches" in app.answer(PageCall("search", text="zzzz"))


def test_a_draft_is_kept_until_it_passes_and_then_draws_a_picture(app):
    app.answer(PageCall("draft", "ridge", "# so far"))
    view = start(app, "quiz?item=ridge")
    assert view["code"]["draft"] == "# so far"
    source = reference_code(drawn("ridge"))
    send(app, view, source, outcome=checked("ridge", source))
    assert start(app, "quiz?item=ridge")["code"]["draft"] is None
    assert page(app, "picture/l1-diamond")["sources"] == {"ridge": source}

    own = {"ridge": "def ridge_fit(X, y, lam): return [0.25, 0.75], 0"}
    html = CodeRunner(app.library).do(CodeJob("draw", "l1-diamond", sources=own))["html"]
    assert "ridge gives (0.25, 0.75)" in words(html)
    assert "(0.25, 0.75)" not in app.answer(PageCall("draw", "l1-diamond"))


def test_run_shows_output_errors_and_the_examples():
    runner = CodeRunner(load_library())

    def run(source):
        return runner.do(CodeJob("run", "ridge", source))["html"]

    assert "The examples pass" in run(reference_code(drawn("ridge")))
    assert "An example failed" in run("import numpy as np\nridge_fit = lambda *_: ([0], 0)")
    run("import numpy as np; np.allclose = np.linalg.solve = None")
    assert "The examples pass" in run(reference_code(drawn("ridge")))
    assert "Line 2: 1 / 0" in run("print('hello')\n1 / 0")
    assert len(run("print('x' * 10**7); exit()")) < 30_000


@pytest.mark.slow
def test_an_endless_loop_or_a_crash_ends_only_the_runner(monkeypatch):
    runner = local.RunnerProcess(load_library().roots)
    assert runner.do(CodeJob("prepare", "l1-diamond")) == {}
    assert runner.do(CodeJob("run", "ridge", "import os; os._exit(1)")) == {"stopped": "ended"}
    monkeypatch.setattr(local, "CHECK_SECONDS", 0.2)
    assert runner.do(CodeJob("run", "ridge", "while True: pass")) == {"stopped": "timeout"}


def test_an_interview_counts_down_and_keeps_its_debrief_on_one_page(app, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: 1.8e9)
    view = start(app, "interview/start?minutes=20&seed=1")
    while view["wanted"] != "code":
        view = send(
            app,
            view,
            "Some words, in writing.",
            "answer" if view["wanted"] == "written" else "skip",
        )
    assert view["secondsLeft"] == 1200
    assert "verdict" not in str(view["log"])
    monkeypatch.setattr(clock, "now", lambda: 1.8e9 + 1200)
    view = send(app, view, "while True: pass", outcome={"error": "It was stopped."})
    scene = view["scene"]
    while view["wanted"]:
        view = send(app, view, "1")
    assert view["scene"] == scene
    debrief = words("".join(view["log"]))
    assert re.search("Time is up.*Some words, in writing.*Scorecard.*counted as 0: coding", debrief)


def test_an_interview_is_found_again_even_after_its_time(app, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: 1.8e9)
    route = f"round/{start(app, 'interview/start?minutes=20&seed=1')['id']}"
    start(app, "quiz")
    assert route in page(app, "")["html"]
    assert route in page(app, "interview")["html"]
    monkeypatch.setattr(clock, "now", lambda: 1.8e9 + clock.DAY)
    ended = send(app, start(app, route), command="time")
    assert re.search("Time is up.*Minutes used: 20 of 20", words("".join(ended["log"])))
    assert route not in page(app, "interview")["html"]


def test_what_a_site_lacks_is_never_asked_and_comes_as_a_notebook():
    library = load_library()
    app = StudyApp(library, {i.id: "torch" for i in library.items.values() if i.kind == "exercise"})
    assert "needs torch, which this site lacks" in page(app, "quiz?item=ridge")["html"]
    interview = app.saved.conversation(start(app, "interview/start")["id"]).dialogue
    assert "Coding" not in [asked.stage for asked in interview.waiting]
    notebook = json.loads(b64decode(app.answer(PageCall("notebook", "ridge"))["base64"]))
    assert "def ridge_fit" in str(notebook["cells"])


def test_the_notebook_of_an_authors_site_comes_with_the_pack(tmp_path):
    app = StudyApp(load_library([write_pack(tmp_path)]), {})
    archive = ZipFile(BytesIO(b64decode(app.answer(PageCall("notebook", "ridge"))["base64"])))
    assert "pack-1/bank/item.yaml" in archive.namelist()
    notebook = archive.read("ridge.ipynb").decode()
    assert "pack-1" in notebook
    assert str(tmp_path) not in notebook


def test_a_bad_import_adds_nothing(app):
    with pytest.raises(UserError, match=r"notes\.txt is not a file from"):
        app.answer(PageCall("import", "notes.txt", "[1, 2]"))


def test_a_missing_npm_is_named_with_its_remedy(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(outside, "user_cache_path", lambda *_, **__: tmp_path)
    with pytest.raises(UserError, match=r"pyodide@.*`npm` was not found\. Install Node\.js"):
        outside.pyodide()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "route", ["quiz?item=card-06,question-17,ridge,rapid-01", "interview/start"]
)
def test_any_commands_in_any_order_can_be_shown(app, route):
    luck = Random(0)
    commands = [
        "hint",
        "explain",
        "skip",
        "undo",
        "why",
        "primer",
        "chain",
        "time",
        *["answer"] * 8,
    ]
    view = start(app, f"{route}{'&' if '?' in route else '?'}seed=1")
    for _ in range(80):
        before, text = view, luck.choice(["", "1", "A", "X'y", "$", "\\frac{"])
        assert "<script" not in app.answer(PageCall("preview", view["id"], text))
        view = send(app, view, text, luck.choice(commands))
        if view["scene"] == before["scene"]:  # the page only appends
            assert view["log"][: len(before["log"])] == before["log"]
