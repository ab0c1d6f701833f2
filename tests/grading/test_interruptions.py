"""Kills, rivals and a full disk."""

import contextlib
import errno
import os
import resource
import signal
import sqlite3
import subprocess
import sys
from pathlib import Path

import pexpect
import psutil
import pytest

from autograder.course.grading.batch import grade_assignment
from autograder.course.grading.options import Options
from tests.grading.helpers import FULL, RIGHT, alive, environment, load, right_answers, wait_for

pytestmark = pytest.mark.slow

SLOW = RIGHT | {"double": f"import time\ntime.sleep(0.05)\n{RIGHT['double']}"}
WORSE = FULL | {"square-test": 0}

# Grades, and kills itself just before the nth step that changes the course.
DYING = """
import os, signal, sys
from pathlib import Path
from autograder.course.grading.batch import grade_assignment

left = int(sys.argv[1])
def count(event, arguments):
    global left
    steps = ("os.rename", "os.mkdir", "os.chmod", "os.rmdir", "os.remove")
    if event in steps and ("autograded" in str(arguments[0]) or event == "os.remove"):
        left -= 1
        if left < 0:
            os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(count)
grade_assignment(Path.cwd(), "hw1")
"""


def hand_in_class(course, count, answers=SLOW):
    students = [f"s{number:02}" for number in range(count)]
    for student in students:
        course.hand_in(student, answers)
    return students


def assert_whole(course, allowed):
    """Everyone has one whole set of scores, and any folder agrees with it."""
    with contextlib.closing(sqlite3.connect(course.root / "gradebook.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    scores = course.scores()
    assert all(own in allowed for own in scores.values())
    for folder in course.root.glob("autograded/*/hw1"):
        right = "x * x" in str(load(folder / "hw1.ipynb"))
        assert scores[folder.parent.name] == (FULL if right else WORSE)


def test_a_kill_at_each_step_of_storing_loses_nothing(plain, tmp_path):
    plain.hand_in("ann", RIGHT)
    plain.grade()
    plain.hand_in("ann", {"double": RIGHT["double"]})
    for step in range(50):
        course = plain.copy(tmp_path / str(step))
        code = subprocess.run([sys.executable, "-c", DYING, str(step)], cwd=course.root).returncode
        assert_whole(course, [FULL, WORSE])
        grade_assignment(course.root, "hw1")
        assert course.scores() == {"ann": WORSE}
        assert list(course.files("autograded")) == ["autograded/ann/hw1/hw1.ipynb"]
        if code == 0:
            break
    assert 5 < step < 49


def test_signals_leave_no_process_and_the_next_run_finishes(plain, tmp_path):
    students = hand_in_class(plain, 80)
    (scratch := tmp_path / "scratch").mkdir()

    def done():
        return len(list(plain.root.glob("autograded/*/hw1")))

    for number, ending in enumerate([signal.SIGINT, signal.SIGKILL, signal.SIGTERM] * 2):
        before = done()
        grader = plain.start("--jobs", 2, env=environment(TMPDIR=scratch))
        process = psutil.Process(grader.pid)
        wait_for(process.children if number < 3 else lambda before=before: done() > before)
        family = process.children(recursive=True)
        os.killpg(grader.pid, ending)
        said = grader.communicate()[0]
        assert "Traceback" not in said
        assert grader.returncode == (130 if ending == signal.SIGINT else -ending)
        wait_for(lambda family=family: not any(map(alive, family)))
        assert_whole(plain, [FULL])
    wait_for(lambda: not list(scratch.iterdir()))
    assert f"{done()} unchanged" in plain.grade()
    assert plain.scores() == dict.fromkeys(students, FULL)


def test_a_kill_ends_student_code_that_would_run_on(plain):
    endless = "import subprocess\nsubprocess.Popen(['sleep', '999'])\nwhile True: pass"
    plain.hand_in("ann", {"double": endless})
    grader = plain.start("--timeout", 900)
    process = psutil.Process(grader.pid)

    def sleeping():
        with contextlib.suppress(psutil.Error):
            return any(child.name() == "sleep" for child in process.children(recursive=True))

    wait_for(sleeping)
    family = process.children(recursive=True)
    grader.kill()
    grader.communicate()
    wait_for(lambda: not any(map(alive, family)))
    assert plain.scores() == {}


def test_a_stopped_forced_run_is_finished_without_the_flag(plain):
    hand_in_class(plain, 3, RIGHT)
    plain.grade()

    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        grade_assignment(plain.root, "hw1", Options(force=True), interrupt)
    assert_whole(plain, [FULL])
    assert "3 graded." in plain.grade()


def test_a_dead_worker_is_replaced(plain):
    students = hand_in_class(plain, 30)
    grader = plain.start("--jobs", 2)
    wait_for(lambda: list(plain.root.glob("autograded/*/hw1")))
    psutil.Process(grader.pid).children()[0].kill()
    assert "30 graded." in grader.communicate()[0]
    assert plain.scores() == dict.fromkeys(students, FULL)


def test_two_graders_at_once_grade_everyone_once(plain):
    students = hand_in_class(plain, 10)
    graders = [plain.start(), plain.start()]
    said = sorted(grader.communicate()[0].splitlines()[-1] for grader in graders)
    assert [grader.returncode for grader in graders] == [0, 0]
    assert said[0].startswith("hw1: 0 graded, 10 unchanged")
    assert said[1] == "hw1: 10 graded."
    assert plain.scores() == dict.fromkeys(students, FULL)


def test_a_gradebook_that_cannot_grow_stops_the_run(plain):
    plain.hand_in("ann", RIGHT)
    plain.grade()
    plain.hand_in("ann", {"double": RIGHT["double"]})
    students = hand_in_class(plain, 30, RIGHT)
    grader = plain.start()
    size = (plain.root / "gradebook.db").stat().st_size
    process = psutil.Process(grader.pid)
    wait_for(process.children)
    process.rlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
    said = grader.communicate()[0]
    assert (grader.returncode, "Traceback" in said) == (2, False)
    assert "the gradebook cannot be used" in said
    assert_whole(plain, [FULL, WORSE])
    assert plain.path("autograded", "ann").exists()
    plain.grade()
    assert plain.scores() == {"ann": WORSE, **dict.fromkeys(students, FULL)}


def test_a_full_disk_keeps_the_earlier_result(plain, monkeypatch):
    plain.hand_in("ann", RIGHT)
    plain.grade()
    before = plain.files("autograded")
    plain.hand_in("ann", {"double": RIGHT["double"]})

    def half_written(path, content):
        path.write_text("{")
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(path))

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(Path, "write_bytes", half_written)
        grade_assignment(plain.root, "hw1")
    assert (plain.scores(), plain.files("autograded")) == ({"ann": FULL}, before)


def test_a_broken_reference_stops_the_run_and_keeps_earlier_scores(ours):
    ours.hand_in("ann", right_answers(ours))
    ours.grade()
    before = ours.scores()
    (reference,) = (ours.root / ".drillbook").rglob("solutions/ess.py")
    reference.write_text(reference.read_text() + "\nraise RuntimeError('broken')")
    said = ours.grade("--force", code=2)
    assert ("broken" in said, "Traceback" in said) == (True, False)
    assert ours.scores() == before


def test_a_terminal_shows_progress(plain):
    hand_in_class(plain, 3)
    arguments = ["-m", "autograder", "grade", "source/hw1/"]
    terminal = pexpect.spawn(sys.executable, arguments, cwd=plain.root, timeout=120)
    said = terminal.read().decode()
    terminal.close()
    assert "3/3" in said
    assert "hw1: 3 graded." in said
