"""`course paper`, `course oral`, and the revision sheet on a phone."""

import html
import re
from pathlib import Path

import pytest

from autograder.authoring.sheet import write_sheet
from autograder.course.init import init_course
from autograder.pack.draw import draw_token, token
from autograder.pack.library import load_library
from tests.commands import EXAMPLE_PACK
from tests.grading.helpers import RIGHT, Course, plain_course, right_answers
from tests.lms.helpers import drillbook

LIBRARY = load_library()
ITEMS = "drill-05,question-17,rapid-18,card-06,ess"
ROSTER = "id,name\nann,Ann Lee\nbob,Bo </style><script>Chen\n"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("roster.csv").write_text(ROSTER)


def text_of(path):
    body = Path(path).read_text("utf-8").partition("<body>")[2]
    return html.unescape(re.sub(r"<[^>]+>", "", body))


def codes(text):
    return re.findall(r"version ([0-9A-F]{4})", text)


def test_each_student_has_a_version_and_only_the_key_has_answers():
    drillbook("course", "paper", "mid", "--items", ITEMS, "--roster", "roster.csv", "--seed", "1")
    papers, key = text_of("papers/mid/papers.html"), text_of("papers/mid/key.html")
    assert codes(papers) == codes(key) and len(set(codes(key))) == 2
    assert "<script>" not in Path("papers/mid/papers.html").read_text("utf-8")
    for student, own in zip(("ann", "bob"), re.split("Ann Lee|Bo </style>", key)[1:], strict=True):
        drill = draw_token(LIBRARY.item("drill-05"), token(f"1:{student}"))
        for part in drill.parts:
            assert part.key_text(drill) in own and part.key_text(drill) not in papers
    written = LIBRARY.item("question-17").parts[0]
    for secret in (written.rubric_points()[0][:30], "return"):
        assert secret in key and secret not in papers.replace("returns", "")


def test_a_later_run_keeps_the_versions_and_another_exam_has_others():
    def written(name, copies):
        drillbook("course", "paper", name, "--items", "drill-05,rapid-18", "--copies", copies)
        return codes(text_of(f"papers/{name}/papers.html"))

    first = written("a", 6)
    assert written("a", 7)[:6] == first != written("b", 6)


def test_an_assignment_of_the_course_and_an_authors_pack():
    init_course(Path(), "hw", ["braking", "distance"], packs=[EXAMPLE_PACK])
    assert "1 paper " in drillbook("course", "paper", "hw", "--title", "Resit")
    assert "Resit" in text_of("papers/hw/papers.html")
    assert "alike" in drillbook("course", "paper", "x", "--items", "distance", "--copies", "2")
    assert "1 paper " in drillbook("course", "paper", "y", "--items", "braking,drill-05")
    assert "--items" in drillbook("course", "paper", "nothing", status=2)


@pytest.mark.slow
def test_the_whole_bank_can_be_printed(page):
    drillbook("course", "paper", "all", "--items", ",".join(LIBRARY.items))
    page.set_viewport_size({"width": 800, "height": 900})
    for name in ("papers", "key"):
        page.goto(Path(f"papers/all/{name}.html").resolve().as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 800
        assert not re.search(r"\\(frac|lambda)|<<", page.inner_text("body"))


@pytest.mark.slow
def test_oral_questions_come_from_a_students_own_work(page):
    init_course(Path("c"), "hw1", ["drill-05", "question-17", "ess"])
    course = Course(Path("c").resolve()).generate()
    own = "def effective_sample_size(w):\n    return w.sum() ** 2 / (w @ w + 0 * 4242)"
    slips = {"drill-05-df-answer": "drill_05_df = '4'", "question-17-answer": "<b>It shrinks.</b>"}
    course.hand_in("ann", right_answers(course) | slips | {"ess": own})
    course.hand_in("bob")
    course.hand_in("cyd", right_answers(course))
    course.grade()
    printed = drillbook("course", "oral", "--course", "c")
    assert "Wrote 2 pages" in printed and "bob: answered nothing" in printed
    ann, cyd = text_of("hw1-oral.html").split("cyd")
    assert "Counted columns" in ann and "4242" in ann and "<b>It shrinks.</b>" in ann
    assert "not right" not in cyd and "4242" not in cyd
    page.goto(Path("hw1-oral.html").resolve().as_uri())
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 2


@pytest.mark.slow
def test_oral_questions_on_a_plain_course():
    course = plain_course(Path("c").resolve())
    course.hand_in("ann", RIGHT | {"square": "def square(x):\n    return 3 * x"})
    course.grade()
    drillbook("course", "oral", "--course", "c", "--student", "ann")
    text = text_of("hw1-oral.html")
    assert "fails a test" in text and "What does return 2 * x do" in text
    assert "no student like" in drillbook(
        "course", "oral", "--course", "c", "--student", "z", status=2
    )


def test_no_formula_of_the_revision_sheet_is_cut_off_on_a_phone(page):
    write_sheet(LIBRARY, list(LIBRARY.items.values()), Path("sheet.html"))
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(Path("sheet.html").resolve().as_uri())
    assert page.evaluate("document.fonts.load('1em \"drillbook math\"').then(f => f.length)") == 1
    cut_off = """[...document.querySelectorAll('math')]
        .filter(m => m.getBoundingClientRect().right > 390 && !m.closest('table'))
        .map(m => m.textContent)"""
    assert page.evaluate(cut_off) == []
