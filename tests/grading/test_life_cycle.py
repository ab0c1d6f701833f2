"""nbgrader's own commands and its browser pages, on a course of ours."""

import contextlib
import csv
import html
import json
import re
import subprocess
import sys

import pytest
from nbformat.v4 import new_code_cell

from autograder.course.grading.feedback import write_feedback
from autograder.course.init import init_course
from autograder.course.simulate import simulate_class
from autograder.course.snapshot import AssignmentSnapshot
from autograder.pack.solutions import Solution
from tests.grading.helpers import (
    CONFIGURE,
    RIGHT,
    Course,
    environment,
    find,
    load,
    nbgrader,
    right_answers,
    save,
    wait_for,
)

pytestmark = pytest.mark.slow


def test_from_source_to_export_through_an_exchange(tmp_path):
    course, exchange, home = Course(tmp_path / "course"), tmp_path / "exchange", tmp_path / "home"
    exchange.mkdir()
    home.mkdir()
    init_course(course.root, "hw1", ["ridge", "drill-05", "question-17"], seed="a-private-seed")
    shared = f"c.Exchange.root = {str(exchange)!r}\nc.Exchange.cache = {str(home / 'cache')!r}"
    course.configure(shared)
    Course(home).configure(f"{shared}\nc.CourseDirectory.course_id = 'course'")
    snapshot = AssignmentSnapshot.load(course.root, "hw1")
    solution = Solution(snapshot.library.item("ridge"))

    course.nbgrader("generate_assignment", "hw1")
    course.nbgrader("release_assignment", "hw1")
    nbgrader(home, "fetch_assignment", "hw1")
    released = (home / "hw1" / "hw1.ipynb").read_text(encoding="utf-8")
    assert [path.name for path in (home / "hw1").iterdir()] == ["hw1.ipynb"]
    # Wrong, and doing what it can to carry the hidden inputs into the feedback.
    spy = """seen = []
def ridge_fit(X, y, lam):
    if X.size > 24:
        seen.append(f"HIDDEN{X.size}")
        print(seen)
        open("stash.txt", "w").write(str(seen))
    raise ValueError(seen)"""
    notebook = load(home / "hw1" / "hw1.ipynb")
    for grade_id, source in (right_answers(course) | {"ridge": spy}).items():
        find(notebook, grade_id)["source"] = source
    save(home / "hw1" / "hw1.ipynb", notebook)
    nbgrader(home, "submit", "hw1")
    for command in ("collect", "autograde", "generate_feedback", "release_feedback"):
        course.nbgrader(command, "hw1")
    course.nbgrader("export")

    ((student, scores),) = course.scores().items()
    with (course.root / "grades.csv").open() as file:
        (row,) = csv.DictReader(file)
    assert scores["ridge-code"] == 0
    assert float(row["score"]) == sum(scores.values()) > 0
    (theirs,) = (exchange / "course" / "feedback").iterdir()
    (ours,) = write_feedback(course.root, "hw1", folder=tmp_path / "pages")[student]
    assert not list(course.root.glob("*/*/hw1/stash.txt"))
    lines = [line.strip() for line in solution.source().splitlines()[2:]]
    prose = [p.model.answer[:60] for p in snapshot.items()[2].parts if hasattr(p, "model")]
    secrets = [snapshot.manifest.secret, "a-private-seed", "autograder.live", *prose]
    secrets += [line for line in lines if len(line) > 30]
    for text in (released, *(page.read_text(encoding="utf-8") for page in (theirs, ours))):
        text = html.unescape(re.sub(r"</?span[^>]*>", "", text))
        assert "def ridge_fit(X, y, lam)" in text
        assert [secret for secret in secrets if secret in text] == []
        assert not re.search(r"HIDDEN\d", text)


def test_nbgraders_own_kernel_gives_honest_work_the_same_scores(ours, tmp_path):
    simulate_class(ours.root, "hw1", 3, wrong=0.5)
    theirs = ours.copy(tmp_path / "theirs")
    (theirs.root / "nbgrader_config.py").write_text("c = get_config()")
    theirs.nbgrader("autograde", "hw1")
    ours.grade()
    assert theirs.records() == {}
    assert ours.scores() == theirs.scores()
    assert len({str(scores) for scores in ours.scores().values()}) > 1


def test_a_personal_version_is_scored_against_its_own_draw(ours):
    snapshot = AssignmentSnapshot.load(ours.root, "hw1")
    snapshot.make_personal(["ann", "bob", "cy"])
    # The secret is random, and two students may draw the same numbers.
    right = right_answers(ours, "ann")
    others = (f"student-{number}" for number in range(50))
    for copier in others:
        snapshot.make_personal([copier])
        if right_answers(ours, copier) != right:
            break
    for student, owner in (("ann", "ann"), ("bob", "bob"), (copier, "ann")):
        notebook = snapshot.personalize(ours.released(right_answers(ours, owner)), owner)
        save(ours.path("submitted", student), notebook)
    assert f"{copier}: the notebook is the version written for ann" in ours.grade()
    records = ours.records()
    full = {s: all(r.score == r.max_score for r in record.results) for s, record in records.items()}
    assert full == {"ann": True, "bob": True, copier: False}
    # A copied number that is near the key may also be left for a person.
    assert records["ann"].status == "graded" and records[copier].status in ("flagged", "left")
    (page,) = write_feedback(ours.root, "hw1", [copier])[copier]
    assert "written for ann" not in page.read_text(encoding="utf-8")


def test_feedback_shows_text_as_text_and_hides_hidden_tests(plain, page):
    plain.configure(CONFIGURE)
    markup = "<script>document.title = 'run'</script><img src=x onerror=\"document.title='run'\">"
    square = f"def square(x): return 9\nfrom IPython.display import HTML\nHTML({markup!r})"
    plain.hand_in("ann", RIGHT | {"square": square, "why": f"$x^2$ {markup}"})
    plain.hand_in("bob")
    plain.path("submitted", "bob").write_text("")
    plain.grade()
    with plain.gradebook() as book:
        book.find_comment("why", "hw1", "hw1", "ann").manual_comment = "<b>Why?</b>"
        book.db.commit()
    plain.nbgrader("generate_feedback", "hw1")
    assert "31337" not in plain.path("feedback", "ann", "hw1.html").read_text(encoding="utf-8")

    pages = write_feedback(plain.root, "hw1")
    page.goto(pages["ann"][0].as_uri())
    assert page.inner_text("header h1") == "1 of 6 so far"
    assert markup in page.inner_text("#cell-why")
    assert page.locator("#cell-why math").count() == 1
    assert "<b>Why?</b>" in page.inner_text("#cell-why")
    assert "31337" not in page.content()
    assert page.locator("script, img").count() == 0
    page.goto(pages["bob"][0].as_uri())
    assert page.inner_text("header h1") == "Not scored yet"


@pytest.fixture
def formgrader(ours, tmp_path):
    runtime = tmp_path / "runtime"
    command = [sys.executable, "-m", "jupyter_server", "--allow-root", "--ip=127.0.0.1", "--port=0"]
    command.append("--LabApp.extension_manager=readonly")
    env = environment(JUPYTER_RUNTIME_DIR=runtime, JUPYTER_TOKEN="test")
    server = subprocess.Popen(command, cwd=ours.root, env=env, stderr=subprocess.DEVNULL)

    def address():
        with contextlib.suppress(ValueError, StopIteration):
            return json.loads(next(runtime.glob("jpserver-*.json")).read_text())["url"]

    try:
        yield wait_for(address)
    finally:
        server.kill()
        server.wait()


def test_formgraders_button_grades_and_its_page_takes_a_manual_score(ours, formgrader, page):
    snapshot = AssignmentSnapshot.load(ours.root, "hw1")
    solution = Solution(snapshot.library.item("ess"))
    mistake = next(iter(solution.mistakes))
    notebook = ours.released(right_answers(ours) | {"ess": solution.source(mistake)})
    # Last, as points that are lost after a refusal are left for a person.
    notebook["cells"].append(new_code_cell(f"open({str(ours.path('source'))!r})"))
    save(ours.path("submitted", "ann", "Copy of hw1.ipynb"), notebook)
    page.set_default_timeout(60_000)
    page.route(lambda url: not url.startswith(formgrader), lambda route: route.abort())

    page.set_extra_http_headers({"Authorization": "token test"})
    page.goto(f"{formgrader}formgrader/manage_submissions/hw1")
    page.click("td.autograde a")
    page.wait_for_selector("text=Successfully autograded")
    assert ours.records()["ann"].status == "repaired"

    with ours.gradebook() as book:
        submission = book.find_submission_notebook("hw1", "hw1", "ann").id
    page.goto(f"{formgrader}formgrader/submissions/{submission}/", wait_until="domcontentloaded")
    assert f"Mistake: {mistake.replace('-', ' ').capitalize()}" in page.inner_text("body")
    assert "Error" in page.locator(".output_error").first.inner_text()
    score = ours.scores()["ann"]["ess-code"]
    page.wait_for_selector(f"input#ess-code[placeholder='{score:g}']")
    with page.expect_response(lambda response: response.request.method == "PUT"):
        page.fill("input#ess-code", "0.25")
        page.keyboard.press("Tab")
    ours.grade("--force")
    with ours.gradebook() as book:
        assert book.find_grade("ess-code", "hw1", "hw1", "ann").score == 0.25
