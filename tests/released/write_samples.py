"""Writes samples.tar.xz and expected.json with the drillbook of commit e4b528e.

Run it with the Python of a checkout of that commit. It uses that commit's modules, so it need not
work with today's. The students are simulated.
"""

import csv
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from autograder.course.frozen import Frozen
from nbgrader.api import Gradebook

from autograder.files import BUILTIN_ROOT
from autograder.notebooks.render import assignment_notebook
from autograder.pack.library import load_library
from autograder.pack.model import Assignment
from autograder.pack.solutions import Solution

HERE = Path(__file__).resolve().parent
ITEMS = "drill-05,question-17,ess,at-the-top,braking,highest-point,distance"
ROSTER = """\
Student,ID,SIS User ID,SIS Login ID,Section,Lab (8)
    Points Possible,,,,,100.00
"Right, Rae",101,,rright,A,
"Slip, Sam",102,,sslip,A,
"Cut, Cy",103,,ccut,A,
"Late, Lee",104,,llate,A,
"Own, Olu",105,,oown,A,
"Blank, Bo",106,,bblank,A,
"Wait, Wen",107,,wwait,A,
"Away, Al",108,,aaway,A,
"""


def drillbook(*arguments, cwd=".", typed=""):
    command = [sys.executable, "-m", "autograder", *arguments]
    done = subprocess.run(command, cwd=cwd, input=typed, capture_output=True, text=True)
    assert done.returncode in (0, 1) and "Traceback" not in done.stderr, done.stderr
    return done.stdout


def load(path):
    return json.loads(Path(path).read_bytes())


def marks(cell):
    return cell["metadata"].get("nbgrader", {})


def answers_in(source):
    cells = [cell for cell in source["cells"] if marks(cell).get("solution")]
    return {marks(cell)["grade_id"]: cell["source"] for cell in cells}


def filled(path, answers):
    notebook = load(path)
    for cell in notebook["cells"]:
        cell["source"] = answers.get(marks(cell).get("grade_id"), cell["source"])
    return json.dumps(notebook, indent=1)


def own_cell(grade_id, source, **flags):
    nbgrader = {"grade": False, "solution": False, "locked": False, "schema_version": 3}
    return {
        "cell_type": "code",
        "id": grade_id,
        "metadata": {"nbgrader": nbgrader | flags | {"grade_id": grade_id}},
        "source": source,
        "outputs": [],
        "execution_count": None,
    }


def set_assignment():
    shutil.copytree(BUILTIN_ROOT / "examples/mechanics", "course/pack")
    os.chdir("course")
    options = ["--assignment", "lab", "--items", ITEMS, "--seed", "7", "--pack", "pack"]
    drillbook("course", "init", ".", *options)
    with open("nbgrader_config.py", "a") as config:
        config.write('c.LateSubmissionPlugin.penalty_method = "zero"\n')
    source = load("source/lab/lab.ipynb")
    solution = "def double(x):\n    ### BEGIN SOLUTION\n    return 2 * x\n    ### END SOLUTION"
    test = "### BEGIN HIDDEN TESTS\nassert double(4321) == 8642\n### END HIDDEN TESTS"
    source["cells"] += [
        own_cell("double", solution, solution=True),
        own_cell("double-test", test, grade=True, locked=True, points=2),
    ]
    Path("source/lab/lab.ipynb").write_text(json.dumps(source, indent=1))
    drillbook("nbgrader", "generate_assignment", "lab")
    drillbook("nbgrader", "db", "assignment", "add", "lab", "--duedate=2026-12-01 12:00:00 UTC")
    Path("../canvas.csv").write_text(ROSTER)
    lines = ROSTER.splitlines(keepends=True)
    Path("own.csv").write_text("".join([*lines[:2], lines[6]]))
    drillbook("course", "versions", "lab", "own.csv")


def hand_in():
    snapshot = Frozen.load(Path.cwd(), "lab")
    right = answers_in(load("source/lab/lab.ipynb"))
    ess = Solution(snapshot.library, snapshot.library.item("ess"))
    slips = {
        "ess": ess.source(next(iter(ess.mistakes))),
        "drill-05-df-answer": 'drill_05_df = "40"',
        "highest-point-velocity-answer": 'highest_point_velocity = "u - g t/2"',
        "double": "def double(x):\n    return x",
    }
    own = right | answers_in(snapshot.source_notebook("105"))
    released = "release/lab/lab.ipynb"
    with zipfile.ZipFile("../download.zip", "w") as download:
        for name, text in {
            "rightrae_101_9001_lab.ipynb": filled(released, right),
            "slipsam_102_9002_lab (1).ipynb": filled(released, right | slips),
            "cutcy_103_9003_lab.ipynb": filled(released, right)[:500],
            "latelee_LATE_104_9004_lab.ipynb": filled(released, right),
            "ownolu_105_9005_lab.ipynb": filled("versions/lab/105/lab.ipynb", own),
            "blankbo_106_9006_lab.ipynb": filled(released, {}),
            "waitwen_107_9007_lab.ipynb": filled(released, right),
        }.items():
            download.writestr(name, text)
    drillbook("course", "import", "lab", "../download.zip", "--roster", "../canvas.csv")


def grades_in(gradebook):
    for submission in gradebook.assignment_submissions("lab"):
        for grade in submission.notebooks[0].grades:
            yield submission.student_id, grade


def write_course():
    set_assignment()
    hand_in()
    drillbook("grade", "lab")
    by_hand = {"101": 1.0, "102": 0.5, "104": 0.0, "105": 1.0}
    with Gradebook("sqlite:///gradebook.db") as gradebook:
        for student, grade in grades_in(gradebook):
            if grade.needs_manual_grade and student in by_hand:
                grade.manual_score, grade.needs_manual_grade = by_hand[student], False
        gradebook.find_grade("double-test", "lab", "lab", "101").extra_credit = 0.25
        overruled = gradebook.find_grade("double-test", "lab", "lab", "102")
        overruled.manual_score, overruled.needs_manual_grade = 1.0, False
        gradebook.find_comment("double", "lab", "lab", "102").manual_comment = "Nearly there."
        gradebook.db.commit()
        cells = {}
        for student, grade in grades_in(gradebook):
            cells.setdefault(student, {})[grade.name] = [grade.auto_score, grade.manual_score]
    drillbook("course", "export", "lab", "-o", "../grades.csv")
    drillbook("course", "export", "lab", "--into", "../canvas.csv", "-o", "../canvas-filled.csv")
    os.chdir("..")
    with open("grades.csv", encoding="utf-8-sig") as file:
        return {"cells": cells, "export": list(csv.DictReader(file))}


def write_practice():
    drillbook("start", "all", "--seed", "7")
    path = next(Path("all").glob("*-ridge.ipynb"))
    library, stamp = load_library(), load(path)["metadata"]["drillbook"]
    everything = Assignment(id="all", title="All", items=stamp["items"])
    answers = answers_in(assignment_notebook(library, everything, stamp["draw"]))
    ridge = Solution(library, library.item("ridge"))
    answers["ridge"] = ridge.source("penalized-intercept")
    answers.popitem()  # the last exercise is left unanswered
    Path("practice").mkdir()
    Path("practice", path.name).write_text(filled(path, answers))
    shutil.rmtree("all")
    checked = json.loads(drillbook("check", f"practice/{path.name}", "--json"))
    return {item["id"]: [item["score"], item["max_score"]] for item in checked["items"]}


def write_progress():
    pack = ["--pack", "course/pack"]
    drillbook("quiz", "--item", "highest-point", *pack, typed="u - g t/2\nu/g\nu^2/(2g)\nquit\n")
    drillbook("quiz", "--item", "drill-09", typed="hint\nexplain\nquit\n")
    drillbook("quiz", "--exam", "2099-03-15", typed="quit\n")
    drillbook("progress", "--export", "progress.json")
    return json.loads(drillbook("progress", "--json", *pack))


def without_owner(member):
    if "__pycache__" in member.name or member.name.endswith(".lock"):
        return None
    return member.replace(uid=0, gid=0, uname="", gname="", deep=False)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["DRILLBOOK_HOME"] = f"{scratch}/home"
        expected = {"course": write_course(), "practice": write_practice()}
        progress = write_progress()
        expected["progress"] = {key: progress[key] for key in ("reviews", "seen", "exam")}
        expected["progress"]["mistakes"] = [[m["item"], m["id"]] for m in progress["mistakes"]]
        show = ["bank", "show", "braking", "--seed", "7", "--json", "--pack", "course/pack"]
        expected["braking"] = json.loads(drillbook(*show))["parts"][0]["answer"]
        for leftover in [*Path("home").glob("*/"), Path("course/versions")]:
            shutil.rmtree(leftover)
        with tarfile.open(HERE / "samples.tar.xz", "w:xz") as archive:
            archive.add(".", filter=without_owner)
    (HERE / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")


if __name__ == "__main__":
    main()
