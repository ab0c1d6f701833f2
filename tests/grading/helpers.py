"""Small real courses, and the two front ends as a user runs them."""

import json
import multiprocessing
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

import psutil

from autograder.course.gradebook.flags import GRAVEST_FIRST
from autograder.course.gradebook.grades import load_grades
from autograder.course.settings import load_settings

CONFIGURE = "from autograder.course.plugin import configure\nconfigure(c)\n"
PYTHON = {"display_name": "Python 3", "language": "python", "name": "python3"}


def cell(source, grade_id=None, kind="code", **marks):
    made = {"cell_type": kind, "metadata": {}, "source": source}
    if kind == "code":
        made |= {"outputs": [], "execution_count": None}
    if grade_id:
        defaults = {"grade": False, "locked": False, "solution": False, "schema_version": 3}
        made["metadata"]["nbgrader"] = {**defaults, "grade_id": grade_id, **marks}
    return made


def answer(grade_id, signature, body):
    source = f"def {signature}:\n    ### BEGIN SOLUTION\n    {body}\n    ### END SOLUTION"
    return cell(source, grade_id, solution=True)


def graded(grade_id, source, points=1):
    return cell(source, grade_id, grade=True, locked=True, points=points)


def write_notebook(path, cells, kernelspec=PYTHON):
    cells = [{"id": f"c{number}", **each} for number, each in enumerate(cells)]
    metadata = {"kernelspec": kernelspec}
    save(path, {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5})


def save(path, notebook):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook, indent=1), encoding="utf-8")


def load(path):
    notebook = json.loads(path.read_bytes())
    for each in notebook["cells"]:
        each["source"] = "".join(each["source"])
    return notebook


def find(notebook, grade_id):
    ids = [each["metadata"].get("nbgrader", {}).get("grade_id") for each in notebook["cells"]]
    return notebook["cells"][ids.index(grade_id)]


def shown(notebook, grade_id):
    return json.dumps(find(notebook, grade_id)["outputs"], ensure_ascii=False)


def run(folder, module, *arguments, code=0, **options):
    done = subprocess.run(
        [sys.executable, "-m", module, *map(str, arguments)],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=300,
        **options,
    )
    assert done.returncode == code, done.stdout
    return done.stdout


def _nbgrader_main(folder, arguments, env, log):
    from nbgrader.apps.nbgraderapp import main

    os.chdir(folder)
    os.environ.update(env)
    for stream in (1, 2):
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), stream)
    sys.argv = ["nbgrader", *arguments]
    main()


def nbgrader(folder, *arguments, env=()):
    """nbgrader's command line, in a fork of a process that has spent the seconds to import it."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["nbgrader.apps.nbgraderapp", "pytest"])
    with tempfile.NamedTemporaryFile("r") as log:
        process = context.Process(target=_nbgrader_main, args=(folder, arguments, env, log.name))
        process.start()
        process.join()
        assert process.exitcode == 0, log.read()


def gravest_flag(grade):
    kinds = {flag.kind for flag in grade.record.flags} | ({"left"} if grade.left else set())
    return next((kind for kind in GRAVEST_FIRST if kind in kinds), "graded")


class Course:
    def __init__(self, root, assignment="hw1"):
        self.root, self.assignment = Path(root), assignment
        self.db_url = f"sqlite:///{self.root / 'gradebook.db'}"

    def copy(self, root):
        shutil.copytree(self.root, root, symlinks=True)
        return Course(root, self.assignment)

    def configure(self, lines):
        self.root.mkdir(parents=True, exist_ok=True)
        with (self.root / "nbgrader_config.py").open("a") as file:
            file.write(f"\n{lines}\n")

    def path(self, step, student=".", name="hw1.ipynb"):
        return self.root / step / student / self.assignment / name

    def generate(self):
        """`nbgrader generate_assignment`, in this process to save its start-up."""
        from nbgrader.converters import GenerateAssignment
        from nbgrader.coursedir import CourseDirectory

        from autograder.course.plugin import expose_alembic

        expose_alembic()
        directory = CourseDirectory(root=str(self.root), assignment_id=self.assignment)
        GenerateAssignment(coursedir=directory, force=True).start()
        return self

    def released(self, answers=(), name="hw1.ipynb"):
        notebook = load(self.path("release", name=name))
        for grade_id, source in dict(answers).items():
            find(notebook, grade_id)["source"] = source
        return notebook

    def hand_in(self, student, answers=(), name="hw1.ipynb", timestamp=None):
        save(self.path("submitted", student, name), self.released(answers, name))
        if timestamp:
            self.path("submitted", student, "timestamp.txt").write_text(timestamp)

    def grade(self, *arguments, **options):
        return run(self.root, "autograder", "grade", self.assignment, *arguments, **options)

    def nbgrader(self, *arguments, **options):
        nbgrader(self.root, *arguments, **options)

    def start(self, *arguments, **options):
        return subprocess.Popen(
            [sys.executable, "-m", "autograder", "grade", self.assignment, *map(str, arguments)],
            cwd=self.root,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
            **options,
        )

    def gradebook(self):
        from nbgrader.api import Gradebook

        return Gradebook(self.db_url)

    def scores(self):
        """Automatic scores by student and cell, as nbgrader's own API reads them."""
        with self.gradebook() as book:
            return {
                submission.student_id: {
                    grade.name: grade.auto_score
                    for notebook in submission.notebooks
                    for grade in notebook.grades
                }
                for submission in book.assignment_submissions(self.assignment)
            }

    def records(self):
        """What drillbook noted of each student whom it graded. `status` is the gravest flag."""
        return {
            student: SimpleNamespace(
                status=gravest_flag(grade),
                scored=grade.has_scores,
                flags=grade.record.flags,
                left={cell: cause for (_, cell), cause in grade.left.items()},
                results=grade.record.results,
            )
            for student, grade in self.grades().items()
            if grade.record.digests
        }

    def grades(self):
        return load_grades(load_settings(self.root), self.assignment, results=True).students

    def files(self, step):
        paths = (path for path in (self.root / step).rglob("*") if path.is_file())
        return {str(path.relative_to(self.root)): path.read_bytes() for path in paths}


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result


def alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def environment(**extra):
    return {**os.environ, **{name: str(value) for name, value in extra.items()}}


RIGHT = {
    "double": "def double(x):\n    return 2 * x",
    "square": "def square(x):\n    return x * x",
}
FULL = {"double-test": 1, "square-test": 2, "why": 0}


def plain_course(root):
    """Two functions and a written answer, with none of drillbook's items or configuration."""
    course = Course(root)
    course.configure("c = get_config()")
    hidden = "### BEGIN HIDDEN TESTS\nassert square(31337) == 982007569\n### END HIDDEN TESTS"
    cells = [
        cell("# Homework", kind="markdown"),
        answer("double", "double(x)", "return x + x"),
        graded("double-test", "assert double(2) == 4"),
        answer("square", "square(x)", "return x**2"),
        graded("square-test", f"assert square(3) == 9\n{hidden}", 2),
        cell("Because.", "why", "markdown", solution=True, grade=True, points=3),
    ]
    write_notebook(course.path("source"), cells)
    return course.generate()


def our_course(root, items):
    from autograder.course.init import init_course

    init_course(root, "hw1", items)
    return Course(root).generate()


def right_answers(course, student=None):
    """The source of every answer cell, as a student who is right would write it."""
    from autograder.course.snapshot import AssignmentSnapshot

    notebook = AssignmentSnapshot.load(course.root, course.assignment).source_notebook(student)
    return {
        marks["grade_id"]: each["source"]
        for each in notebook["cells"]
        if (marks := each["metadata"].get("nbgrader", {})).get("solution") and not marks["grade"]
    }
